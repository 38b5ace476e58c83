// The canvas kernels. All but the stroke cut their work into blocks, one vector wide and a few rows
// tall, and visit them from left to right and then downwards:
//
//     canvas   |  |        |        |        |     |     Blocks start where memory is aligned, so
//     place          +--------------------+              no store straddles two cache lines. They
//     blocks      | 1      | 2      | 3      |           overhang the place, where they blend in
//                 | 4      | 5      | 6      |           zeros, and are cut only by the canvas.
//
// Where rows are 4,096 bytes apart, a column of pixels falls in one set of the L1 cache, so blocks
// are short. Kernels copy their arguments, so that the compiler knows that no store changes them.
#include <assert.h>

#include "kernels/kernels.h"
#include "kernels/simd/pixels.h"

enum { BLOCK_ROWS = 4 };
static_assert((int)LANES <= RM_CANVAS_PADDING, "a block may overhang a source by a vector");

typedef struct block {
    uint32_t *pixels;
    int x, y;
    int columns, rows; // there are fewer columns than LANES only at the edges of the canvas
} block;

RM_INLINE int lanes_past_alignment(const uint32_t *pixels) {
    return (int)((uintptr_t)pixels / sizeof *pixels % LANES);
}

// The first block of the rows from `y` on, for the part of a place that is on the canvas.
RM_INLINE block first_block(const rm_canvas *canvas, rm_rect part, int y, int most_rows) {
    uint32_t *row = canvas->pixels + (y - canvas->area.y) * canvas->stride;
    int offset = part.x - canvas->area.x;
    offset = rm_max(offset - lanes_past_alignment(row + offset), 0);
    int columns = rm_min(LANES - lanes_past_alignment(row + offset), canvas->area.width - offset);
    return (block){row + offset, canvas->area.x + offset, y, columns,
                   rm_min(most_rows, part.y + part.height - y)};
}

RM_INLINE block next_block(const rm_canvas *canvas, block last) {
    last.pixels += last.columns;
    last.x += last.columns;
    last.columns = rm_min(LANES, canvas->area.x + canvas->area.width - last.x);
    return last;
}

// NOLINTBEGIN(bugprone-macro-parentheses): `at` is a name that is declared
#define FOR_EACH_BLOCK(at, canvas, part, most_rows)                                                \
    for (int top = (part).y; (part).width > 0 && top < (part).y + (part).height;                   \
         top += (most_rows))                                                                       \
        for (block at = first_block(canvas, part, top, most_rows); at.x < (part).x + (part).width; \
             at = next_block(canvas, at))
// NOLINTEND(bugprone-macro-parentheses)

// ---- Cells ----

// One load towards a vector of a row of cells. A vector that spans cells takes its later lanes from
// further sources:    a a a a a a a a   then, from lane 3,   . . . b b b b b
typedef struct source {
    const uint32_t *pixels; // for lane 0, in the top row of a cell's image
    int first_lane;         // 0 starts the next vector
} source;

// The sources of a run of blocks of one width. They are the same for every row.
enum { MOST_SOURCES = 256 };
typedef struct source_list {
    source sources[MOST_SOURCES + LANES + 1], *end;
} source_list;

RM_INLINE void copy_rows(uint32_t *pixels, ptrdiff_t stride, const source_list *list,
                         ptrdiff_t image_row, ptrdiff_t image_stride, int columns, int rows) {
    for (const source *from = list->sources, *end = list->end; from < end; pixels += columns) {
        vu colors[BLOCK_ROWS];
        for (int row = 0; row < rows; row++)
            colors[row] = v_load(from->pixels + image_row + row * image_stride);
        for (from++; LANES > 1 && from->first_lane; from++) {
            vmask keep = v_less(v_lanes(), v_all((uint32_t)from->first_lane));
            for (int row = 0; row < rows; row++)
                colors[row] = v_select(keep, colors[row],
                                       v_load(from->pixels + image_row + row * image_stride));
        }
        for (int row = 0; row < rows; row++)
            v_store_part(pixels + row * stride, colors[row], columns);
    }
}

RM_INLINE void copy_run(block run, ptrdiff_t stride, const source_list *list,
                        const rm_cells_job *job) {
    ptrdiff_t image_row = (run.y - job->top) * job->stride;
    int y = 0;
    for (; y + BLOCK_ROWS <= run.rows; y += BLOCK_ROWS)
        copy_rows(run.pixels + y * stride, stride, list, image_row + y * job->stride, job->stride,
                  run.columns, BLOCK_ROWS);
    for (; y < run.rows; y++)
        copy_rows(run.pixels + y * stride, stride, list, image_row + y * job->stride, job->stride,
                  run.columns, 1);
}

void RM_KERNEL(canvas_cells)(const rm_canvas *target, const rm_cells_job *cells) {
    const rm_canvas canvas = *target;
    const rm_cells_job job = *cells;
    const rm_rect area = canvas.area;
    assert(area.width > 0 && area.x >= job.left && area.x < job.left + job.side);
    assert(area.y >= job.top && area.y + area.height <= job.top + job.side);
    assert(job.stride >= job.side + RM_CANVAS_PADDING);
    const uint32_t *const *image = job.images;
    int column = area.x - job.left; // of *image, at the block's left edge
    for (block at = first_block(&canvas, area, area.y, area.height); at.columns;) {
        const block run = at;
        source_list list;
        source *next = list.sources;
        for (; at.columns == run.columns && next < list.sources + MOST_SOURCES;
             at = next_block(&canvas, at)) {
            if (column == job.side) {
                image++;
                column = 0;
            }
            *next++ = (source){*image + column, 0};
            // An image's padding repeats it, so only a cell unlike the last needs another load.
            for (column += at.columns; column > job.side; image++) {
                column -= job.side;
                if (image[1] != image[0])
                    *next++ = (source){image[1] + column - at.columns, at.columns - column};
            }
        }
        *next = (source){nullptr, 0};
        list.end = next;
        copy_run(run, canvas.stride, &list, &job);
    }
}

// ---- Blending ----

// The colours of the vector whose first lane is at x, y from the corner of a place.
typedef vu color_function(const void *source, int x, int y);

// A store delays any later load from an address that is a multiple of 4,096 bytes away, so all of a
// block's rows are loaded first.
RM_INLINE void blend_block(block at, ptrdiff_t stride, color_function *colors, const void *source) {
    if (at.columns < LANES || at.rows < BLOCK_ROWS) {
        for (int row = 0; row < at.rows; row++, at.pixels += stride)
            v_store_part(
                at.pixels,
                v_over(colors(source, at.x, at.y + row), v_load_part(at.pixels, at.columns)),
                at.columns);
        return;
    }
    vu blended[BLOCK_ROWS];
    for (int row = 0; row < BLOCK_ROWS; row++)
        blended[row] = v_over(colors(source, at.x, at.y + row), v_load(at.pixels + row * stride));
    for (int row = 0; row < BLOCK_ROWS; row++)
        v_store(at.pixels + row * stride, blended[row]);
}

// `colors` is inlined, so each caller gets a loop of its own.
RM_INLINE void blend_place(const rm_canvas *target, rm_rect place, color_function *colors,
                           const void *source) {
    rm_canvas canvas = *target;
    canvas.area.x -= place.x;
    canvas.area.y -= place.y;
    rm_rect part = rm_rect_overlap((rm_rect){0, 0, place.width, place.height}, canvas.area);
    FOR_EACH_BLOCK(at, &canvas, part, BLOCK_ROWS)
    blend_block(at, canvas.stride, colors, source);
}

typedef struct image_source {
    const uint32_t *pixels;
    ptrdiff_t stride;
} image_source;

static inline vu image_colors(const void *source, int x, int y) {
    const image_source *image = source;
    return v_load(image->pixels + y * image->stride + x);
}

void RM_KERNEL(canvas_image)(const rm_canvas *canvas, rm_rect place, const uint32_t *image,
                             ptrdiff_t stride) {
    assert(stride >= place.width + RM_CANVAS_PADDING);
    blend_place(canvas, place, image_colors, &(image_source){image, stride});
}

typedef struct scaled_source {
    image_source image;
    uint32_t side, step; // the image's pixels to one of the canvas's, in 65,536ths
} scaled_source;

// A lane outside the place, on either side, takes the first zero of the padding.
static inline vu scaled_colors(const void *source, int x, int y) {
    const scaled_source *from = source;
    uint32_t half = from->step / 2, row = ((uint32_t)y * from->step + half) >> 16;
    v_indexes columns;
    v_keep(&columns,
           v_min(((v_lanes() + (uint32_t)x) * from->step + half) >> 16, v_all(from->side)));
    return v_gather(from->image.pixels + row * from->image.stride, &columns);
}

void RM_KERNEL(canvas_scaled)(const rm_canvas *canvas, rm_rect place, const uint32_t *image,
                              ptrdiff_t stride, int side) {
    // Rounding the step down moves the far edge by less than half a pixel, within these limits.
    assert(place.width == place.height && place.width >= 1 && place.width <= 16 * side);
    assert(side <= 128 && stride > side);
    uint32_t step = ((uint32_t)side << 16) / (uint32_t)place.width;
    blend_place(canvas, place, scaled_colors,
                &(scaled_source){{image, stride}, (uint32_t)side, step});
}

typedef struct box_source {
    uint32_t color, width;
} box_source;

static inline vu box_colors(const void *source, int x, int) {
    const box_source *box = source;
    vu columns = v_lanes() + (uint32_t)x;
    vmask inside = v_not(v_top_bit(columns)) & v_less(columns, v_all(box->width));
    return v_select(inside, v_all(box->color), v_all(0));
}

void RM_KERNEL(canvas_box)(const rm_canvas *canvas, rm_rect place, uint32_t color) {
    blend_place(canvas, place, box_colors, &(box_source){color, (uint32_t)place.width});
}

// The palette is held in registers, and a permute looks up a vector of indexes in each.
typedef struct indexed_source {
    vu palette[RM_PALETTE / LANES];
    rm_indexed_image image;
    uint32_t per_scale; // 2^18 / scale, rounded up: exact as a divisor of numbers below 2^14
} indexed_source;

RM_INLINE vu look_up(const indexed_source *source, vu indexes) {
    if (LANES == 1)
        return v_load(source->image.palette + indexes[0]);
    vu lanes = indexes % LANES, colors = v_permute(source->palette[0], lanes);
    for (uint32_t part = 1; part < RM_PALETTE / LANES; part++)
        colors = v_select(v_less(indexes, v_all(part * LANES)), colors,
                          v_permute(source->palette[part], lanes));
    return colors;
}

static inline vu indexed_colors(const void *source, int x, int y) {
    const indexed_source *from = source;
    return look_up(from, v_load_bytes(from->image.indexes + y * from->image.stride + x));
}

// One load holds every index that the vector needs, and a permute repeats each over its lanes.
static inline vu enlarged_colors(const void *source, int x, int y) {
    const indexed_source *from = source;
    uint32_t padded_x = (uint32_t)(x + LANES * from->image.scale); // so that it is not negative
    uint32_t column = padded_x * from->per_scale >> 18, row = (uint32_t)y * from->per_scale >> 18;
    vu lanes = ((v_lanes() + padded_x) * from->per_scale >> 18) - column;
    const uint8_t *indexes = from->image.indexes + row * from->image.stride + column - LANES;
    return look_up(from, v_permute(v_load_bytes(indexes), lanes));
}

void RM_KERNEL(canvas_indexed)(const rm_canvas *canvas, rm_rect place,
                               const rm_indexed_image *image) {
    assert(image->scale >= 1 && image->scale <= RM_MAX_INDEXED_SCALE && !image->palette[0]);
    assert(place.width <= RM_MAX_INDEXED_SIDE && place.height <= RM_MAX_INDEXED_SIDE);
    indexed_source source = {.image = *image,
                             .per_scale = (uint32_t)rm_divide_up(1 << 18, image->scale)};
    memcpy(source.palette, image->palette, sizeof source.palette);
    if (image->scale == 1)
        blend_place(canvas, place, indexed_colors, &source);
    else
        blend_place(canvas, place, enlarged_colors, &source);
}

// ---- Strokes ----

// A stroke is too thin for aligned blocks. Its vectors slant with it instead, each starting where
// the stroke enters its row, so that most strokes need one vector a row:
//
//     [ # # # . . . . . ]          Pixels that are left out have no cover, with 1/16 of a pixel to
//         [ # # # . . . . . ]      spare for rounding, so the width of a vector changes nothing.
//             [ # # # . . . . . ]
enum { STROKE_ROWS = 16 };
typedef struct stroke_rows {
    int top, count;
    uint32_t start[STROKE_ROWS];                   // the x of the first vector
    float across[STROKE_ROWS], along[STROKE_ROWS]; // what the row's y adds to each distance
} stroke_rows;

// Distances are in 256ths of a pixel, as a cover is.
constexpr float COVER_PER_PIXEL = 256;

// A pixel's cover falls with its distance from the line, of which one part is across the line and
// the other is past its end.
RM_INLINE vu stroke_cover(const rm_stroke *line, const stroke_rows *rows, int row, vu columns) {
    vf x = v_to_float(columns) - line->x;
    vf across = x * (line->dy * COVER_PER_PIXEL) - rows->across[row];
    vf along = x * (line->dx * COVER_PER_PIXEL) + rows->along[row];
    vf past = v_max_f(v_abs(along) - line->half_length * COVER_PER_PIXEL, v_all_f(0));
    vf cover = line->reach * COVER_PER_PIXEL - v_sqrt(across * across + past * past);
    return v_truncate(v_clamp_f(cover, 0, COVER_PER_PIXEL));
}

// Blends one vector of each row, `offset` pixels after its start. A row is one long chain of
// dependent steps, and in two passes the CPU overlaps more rows. As in a block, loads come first.
RM_INLINE void blend_stroke_rows(const rm_canvas *canvas, const rm_stroke *line,
                                 const stroke_rows *rows, int offset, uint32_t color) {
    uint32_t *first = canvas->pixels + (rows->top - canvas->area.y) * canvas->stride;
    vu covers[STROKE_ROWS], behind[STROKE_ROWS];
    for (int row = 0; row < rows->count; row++) {
        int x = (int)rows->start[row] + offset - canvas->area.x;
        behind[row] = v_load_part(first + row * canvas->stride + x, canvas->area.width - x);
        covers[row] =
            stroke_cover(line, rows, row, v_lanes() + (uint32_t)offset + rows->start[row]);
    }
    for (int row = 0; row < rows->count; row++) {
        int x = (int)rows->start[row] + offset - canvas->area.x;
        vu blended = v_over(v_scale(v_all(color), covers[row]), behind[row]);
        v_store_part(first + row * canvas->stride + x, blended, canvas->area.width - x);
    }
}

void RM_KERNEL(canvas_stroke)(const rm_canvas *target, rm_rect place, const rm_stroke *stroke,
                              uint32_t color) {
    const rm_canvas canvas = *target;
    const rm_stroke line = *stroke;
    assert(line.reach > 0 && line.half_length >= 0);
    rm_rect part = rm_rect_overlap(place, canvas.area);
    // Within a row, the stroke reaches `spread` to each side of its line, `span` pixels in all.
    bool is_level = __builtin_fabsf(line.dy) < 1.0F / 256;
    float per_dy = is_level ? 0 : 1 / line.dy, slant = line.dx * per_dy;
    float spread = is_level ? 1e6F : (line.reach + 1.0F / 16) * __builtin_fabsf(per_dy);
    int span = rm_min((int)(2 * spread) + 1, part.width), bottom = part.y + part.height;
    float least_start = (float)part.x, most_start = (float)(part.x + part.width - span);

    stroke_rows rows;
    for (rows.top = part.y; rows.top < bottom; rows.top += STROKE_ROWS) {
        rows.count = rm_min(bottom - rows.top, STROKE_ROWS);
        for (int row = 0; row < rows.count; row += LANES) {
            vf y = v_to_float(v_lanes() + (uint32_t)(rows.top + row)) - line.y;
            vf start = y * slant + (line.x - spread + 1);
            v_store(rows.start + row, v_truncate(v_clamp_f(start, least_start, most_start)));
            v_store_f(rows.across + row, y * (line.dx * COVER_PER_PIXEL));
            v_store_f(rows.along + row, y * (line.dy * COVER_PER_PIXEL));
        }
        for (int offset = 0; offset < span; offset += LANES)
            blend_stroke_rows(&canvas, &line, &rows, offset, color);
    }
}
