// The canvas kernels. Each cuts its work into blocks, one vector wide and a few rows tall, and
// visits them from left to right and then downwards:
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
_Static_assert((int)LANES <= RM_CANVAS_PADDING, "a block may overhang a source by a vector");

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
    for (; run.columns == LANES && y + BLOCK_ROWS <= run.rows; y += BLOCK_ROWS)
        copy_rows(run.pixels + y * stride, stride, list, image_row + y * job->stride, job->stride,
                  LANES, BLOCK_ROWS);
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
        *next = (source){NULL, 0};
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

typedef struct box_source {
    uint32_t color, width;
} box_source;

static inline vu box_colors(const void *source, int x, int y) {
    (void)y;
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

enum { STROKE_ROWS = 64 };

// From 0 to 256, for pixels at x, y from the stroke's middle. It falls with their distance from the
// line, of which one part is across it and the other is past its end.
RM_INLINE vu stroke_cover(const rm_stroke *line, vf x, float y) {
    vf across = x * line->dy - y * line->dx;
    vf past = v_max_f(v_abs(x * line->dx + y * line->dy) - line->half_length, v_all_f(0));
    vf distance = v_sqrt(across * across + past * past);
    return v_truncate(v_clamp_f(line->reach - distance, 0, 1) * 256);
}

// A block needs only the rows that are within `spread` of where the endless line crosses the
// block's middle. A line that is nearly upright needs all its rows. Pixels that are left out have
// no cover, with 1/16 of a pixel to spare for rounding, so the width of a block changes nothing.
void RM_KERNEL(canvas_stroke)(const rm_canvas *target, rm_rect place, const rm_stroke *stroke,
                              uint32_t color) {
    const rm_canvas canvas = *target;
    const rm_stroke line = *stroke;
    assert(line.reach > 0 && line.half_length >= 0);
    const float middle = (LANES - 1) / 2.0F;
    bool is_upright = __builtin_fabsf(line.dx) < 1.0F / 64;
    float per_dx = is_upright ? 0 : 1 / line.dx, slope = line.dy * per_dx;
    float spread =
        __builtin_fabsf(slope) * middle + (line.reach + 1.0F / 16) * __builtin_fabsf(per_dx);
    spread = is_upright ? 1e6F : spread;

    rm_rect part = rm_rect_overlap(place, canvas.area);
    FOR_EACH_BLOCK(at, &canvas, part, STROKE_ROWS) {
        float crossing = line.y - (float)at.y + ((float)at.x + middle - line.x) * slope;
        int first = rm_max((int)(crossing - spread + 1), 0);
        int end = rm_min((int)(crossing + spread + 1), at.rows);
        // A row is one long chain of dependent steps. In two passes, the CPU overlaps more rows.
        vf x = v_to_float(v_lanes() + (uint32_t)at.x) - line.x;
        vu covers[STROKE_ROWS];
        for (int row = first; row < end; row++)
            covers[row] = stroke_cover(&line, x, (float)(at.y + row) - line.y);
        for (int row = first; row < end; row++) {
            uint32_t *pixels = at.pixels + row * canvas.stride;
            vu colors = v_scale(v_all(color), covers[row]);
            v_store_part(pixels, v_over(colors, v_load_part(pixels, at.columns)), at.columns);
        }
    }
}
