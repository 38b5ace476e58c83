// Drawing bands. A vector of columns is composed in registers, from the backdrop forward, and each
// of its rows is stored once.
//
// The frame's stores push everything else out of the L1 cache, so a band's time grows with the
// cache lines that it reads besides. That is why tiles are not wider, and strips keep little.
#include <assert.h>

#include "kernels/kernels.h"
#include "kernels/simd/backdrop.h"

typedef struct band {
    const rm_screen *screen;
    rm_strip *strips;
    const rm_strip_limits *limits;
    int width;
    int run_end; // the strips before this are whole, and all the band's rows are wanted
    int top;
    uint32_t *out[2][RM_BAND_ROWS];
    ptrdiff_t stride;
    backdrop_rows backdrop;

    // Reading a vector's lanes just after storing it is slow, so a strip's indexes are made while
    // the strip before it is drawn.
    int indexed;              // the last strip that has them
    plane_indexes indexes[2]; // of even and odd strips
} band;

RM_INLINE bool shows_only_wall(const band *at, int strip) {
    return at->top < at->limits[strip].backdrop_first && at->top >= at->limits[strip].layers_end;
}

RM_INLINE bool shows_only_backdrop(const band *at, int strip) {
    return at->top >= at->limits[strip].backdrop_only_first;
}

// The indexes of a strip that shows some backdrop.
RM_INLINE const plane_indexes *index_planes(band *at, int strip, int sides) {
    if (has_planes(at->screen, sides)) {
        bool next =
            (strip + 1) * RM_STRIP < at->width && at->top >= at->limits[strip + 1].backdrop_first;
        for (int i = rm_max(at->indexed + 1, strip); i <= strip + next; at->indexed = i++)
            find_texels(at->screen, &at->backdrop, &at->strips[i], sides, &at->indexes[i & 1]);
    }
    return &at->indexes[strip & 1];
}

// The top row on each side, from which the others are a stride apart.
typedef struct run_rows {
    uint32_t *tops[2];
    ptrdiff_t stride;
} run_rows;

RM_INLINE run_rows start_run(const band *at, int strip) {
    ptrdiff_t x = (ptrdiff_t)strip * RM_STRIP;
    return (run_rows){{at->out[RM_ABOVE][RM_BAND_ROWS - 1] + x, at->out[RM_BELOW][0] + x},
                      at->stride};
}

RM_INLINE uint32_t *row_of(const run_rows *run, int side, int row) {
    return run->tops[side] + (side == RM_ABOVE ? RM_BAND_ROWS - 1 - row : row) * run->stride;
}

RM_INLINE void store_and_advance(run_rows *run, const band_pixels *pixels, int sides) {
    FOR_EACH_SIDE(side, sides) {
        FOR_EACH_ROW(row) v_store(row_of(run, side, row), pixels->rows[side][row]);
        run->tops[side] += LANES;
    }
}

RM_INLINE void draw_wall_strip(const rm_screen *screen, rm_columns *wall, int top,
                               texel_source source, run_rows *run, int sides) {
    _Pragma("GCC unroll 2") for (ptrdiff_t lane = 0; lane < RM_STRIP; lane += LANES) {
        band_pixels pixels;
        read_columns(screen, wall, lane, top, source, sides, &pixels);
        store_and_advance(run, &pixels, sides);
    }
}

// Most strips show only a wall or only the backdrop, and each of those has a loop for a whole run.
// The three loops below draw from strip `strip` on, and return the strip after their last.

RM_INLINE int draw_walls(band *at, int strip, int sides) {
    const rm_screen screen = *at->screen;
    run_rows run = start_run(at, strip);
    int top = at->top, end = strip + 1;
    while (end < at->run_end && shows_only_wall(at, end))
        end++;
    for (rm_strip *next = at->strips + strip, *last = at->strips + end; next < last; next++) {
        texel_source source = find_source(&next->wall, top);
        if (source == KEPT)
            draw_wall_strip(&screen, &next->wall, top, KEPT, &run, sides);
        else if (source == ONE_LOAD)
            draw_wall_strip(&screen, &next->wall, top, ONE_LOAD, &run, sides);
        else
            draw_wall_strip(&screen, &next->wall, top, TWO_LOADS, &run, sides);
    }
    return end;
}

RM_INLINE int draw_backdrop(band *at, int strip, int sides) {
    run_rows run = start_run(at, strip);
    band_pixels pixels;
    if (has_flat_backdrop(at->screen, sides)) {
        FOR_EACH_SIDE(side, sides)
        FOR_EACH_ROW(row) pixels.rows[side][row] = v_all(at->backdrop.color[side][row]);
        do
            for (ptrdiff_t lane = 0; lane < RM_STRIP; lane += LANES)
                store_and_advance(&run, &pixels, sides);
        while (++strip < at->run_end && shows_only_backdrop(at, strip));
        return strip;
    }
    do {
        const plane_indexes *indexes = index_planes(at, strip, sides);
        for (ptrdiff_t lane = 0; lane < RM_STRIP; lane += LANES)
            FOR_EACH_SIDE(side, sides) {
                read_backdrop(at->screen, &at->backdrop, &at->strips[strip], indexes, lane, at->top,
                              1 << side, &pixels);
                store_and_advance(&run, &pixels, 1 << side);
            }
    } while (++strip < at->run_end && shows_only_backdrop(at, strip));
    return strip;
}

// `count` is constant except in a strip that is cut.
RM_INLINE void store_band(const band *at, ptrdiff_t x, int count, int sides,
                          const band_pixels *pixels) {
    FOR_EACH_SIDE(side, sides)
    FOR_EACH_ROW(row) v_store_part(at->out[side][row] + x, pixels->rows[side][row], count);
}

RM_INLINE int draw_anything(band *at, int index, int sides) {
    const rm_screen *screen = at->screen;
    rm_strip *strip = &at->strips[index];
    rm_columns *wall = &strip->wall;
    int top = at->top, x = index * RM_STRIP, width = rm_min(at->width - x, RM_STRIP);
    bool backdrop = top >= at->limits[index].backdrop_first;
    int layers = top < at->limits[index].layers_end ? strip->layer_count : 0;
    const plane_indexes *indexes = backdrop ? index_planes(at, index, sides) : NULL;
    for (ptrdiff_t lane = 0; lane < (PARTS > 1 ? width : 1); lane += LANES) {
        band_pixels pixels;
        if (!backdrop) {
            read_columns(screen, wall, lane, top, find_source(wall, top), sides, &pixels);
        } else {
            read_backdrop(screen, &at->backdrop, strip, indexes, lane, top, sides, &pixels);
            if (top < wall->most_rows)
                cover_band(screen, wall, lane, top, sides, &pixels);
        }
        for (rm_columns *layer = strip->layers; layer < strip->layers + layers; layer++) {
            if (top >= layer->most_rows)
                continue;
            if (__builtin_expect(layer->span > 0, 1))
                cover_band(screen, layer, lane, top, sides | SEE_THROUGH, &pixels);
            else
                stand_in_band(screen, layer, lane, top, sides, &pixels);
        }
        if (__builtin_expect(width - lane >= LANES, 1))
            store_band(at, x + lane, LANES, sides, &pixels);
        else
            store_band(at, x + lane, width - (int)lane, sides, &pixels);
    }
    return index + 1;
}

// The loops are compiled apart for each set of sides, so that each has all the registers.
typedef struct band_loops {
    int (*walls)(band *, int), (*backdrop)(band *, int), (*anything)(band *, int);
} band_loops;

#define DEFINE_LOOP(name, sides)                                                                   \
    static __attribute__((noinline)) int name##_##sides(band *restrict at, int strip) {            \
        return name(at, strip, sides);                                                             \
    }
#define DEFINE_LOOPS(sides)                                                                        \
    DEFINE_LOOP(draw_walls, sides)                                                                 \
    DEFINE_LOOP(draw_backdrop, sides)                                                              \
    DEFINE_LOOP(draw_anything, sides)                                                              \
    static const band_loops LOOPS_##sides = {draw_walls_##sides, draw_backdrop_##sides,            \
                                             draw_anything_##sides};
DEFINE_LOOPS(ABOVE)
DEFINE_LOOPS(BELOW)
DEFINE_LOOPS(BOTH)

RM_INLINE void draw_band(band *at, band_loops loops, int sides) {
    plan_backdrop(at->screen, at->top, sides, &at->backdrop);
    at->indexed = -1;
    for (int strip = 0; strip * RM_STRIP < at->width;)
        if (strip < at->run_end && shows_only_wall(at, strip))
            strip = loops.walls(at, strip);
        else if (strip < at->run_end && shows_only_backdrop(at, strip))
            strip = loops.backdrop(at, strip);
        else
            strip = loops.anything(at, strip);
}

// Points each row of the band on one side to its place, and returns how many of them are wanted.
RM_INLINE int place_rows(const rm_draw_job *job, int side, band *at) {
    const rm_row_range *range = &job->sides[side];
    ptrdiff_t outward = side == RM_ABOVE ? -job->stride : job->stride;
    int first = rm_max(range->first - at->top, 0), end = rm_min(range->end - at->top, RM_BAND_ROWS);
    if (end - first == RM_BAND_ROWS)
        FOR_EACH_ROW(row)
    at->out[side][row] = range->pixels + (at->top + row - range->first) * outward;
    else for (int row = 0; row < RM_BAND_ROWS; row++) at->out[side][row] =
        row >= first && row < end ? range->pixels + (at->top + row - range->first) * outward
                                  : job->spare;
    return rm_max(end - first, 0);
}

// Readies the wall and the layers of every strip for the rows from `top` on.
RM_INLINE void look_ahead(const rm_screen *screen, const rm_draw_job *job, int top, bool starts,
                          int end) {
    rm_strip *last = job->strips + rm_divide_up(job->width, RM_STRIP);
    for (rm_strip *strip = job->strips; strip < last; strip++)
        for (int layer = -1; layer < strip->layer_count; layer++) {
            rm_columns *columns = layer < 0 ? &strip->wall : &strip->layers[layer];
            if (starts)
                start_columns(columns, top);
            if (end - top > PREFETCHED_ROWS)
                prefetch_columns(screen, columns, top);
        }
}

void RM_KERNEL(draw)(const rm_screen *screen, const rm_draw_job *job) {
    int first = INT32_MAX, end = 0;
    FOR_EACH_SIDE(side, BOTH) if (job->sides[side].first < job->sides[side].end) {
        first = rm_min(first, job->sides[side].first);
        end = rm_max(end, job->sides[side].end);
    }
    assert(first >= screen->first_row && end <= screen->end_row && job->width > 0);
    first -= first % RM_BAND_ROWS;
    band at;
    at.screen = screen;
    at.strips = job->strips;
    at.limits = job->limits;
    at.width = job->width;
    at.stride = job->stride;
    for (at.top = first; at.top < end; at.top += RM_BAND_ROWS) {
        int above = place_rows(job, RM_ABOVE, &at), below = place_rows(job, RM_BELOW, &at);
        bool whole = above % RM_BAND_ROWS == 0 && below % RM_BAND_ROWS == 0;
        at.run_end = whole ? job->width / RM_STRIP : 0;
        if ((at.top - first) % PREFETCHED_ROWS == 0)
            look_ahead(screen, job, at.top, at.top == first, end);
        if (above && below)
            draw_band(&at, LOOPS_BOTH, BOTH);
        else if (above)
            draw_band(&at, LOOPS_ABOVE, ABOVE);
        else
            draw_band(&at, LOOPS_BELOW, BELOW);
    }
}
