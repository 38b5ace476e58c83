// Drawing bands. A vector of columns is composed in registers, from the backdrop forward, and each
// of its rows is stored once.
#include <assert.h>

#include "kernels/kernels.h"
#include "kernels/simd/backdrop.h"

typedef struct band {
    int top;
    uint32_t *out[2][RM_BAND_ROWS];
    backdrop_rows backdrop;
} band;

// `count` is constant except in a strip that is cut.
RM_INLINE void store_band(const band *at, ptrdiff_t x, int count, int sides,
                          const band_pixels *pixels) {
    FOR_EACH_SIDE(side, sides)
    FOR_EACH_ROW(row) v_store_part(at->out[side][row] + x, pixels->rows[side][row], count);
}

RM_INLINE void draw_flat_strip(const band *at, ptrdiff_t x, int sides) {
    FOR_EACH_SIDE(side, sides) FOR_EACH_ROW(row) {
        vu color = v_all(at->backdrop.color[side][row]);
        for (ptrdiff_t lane = 0; lane < RM_STRIP; lane += LANES)
            v_store(at->out[side][row] + x + lane, color);
    }
}

RM_INLINE void draw_wall_strip(const rm_screen *screen, const band *at, const rm_strip *strip,
                               ptrdiff_t x, bool magnified, int sides) {
    for (ptrdiff_t lane = 0; lane < RM_STRIP; lane += LANES) {
        band_pixels pixels;
        read_columns(screen, &strip->wall, lane, at->top, magnified, sides, &pixels);
        store_band(at, x + lane, LANES, sides, &pixels);
    }
}

RM_INLINE void draw_any_strip(const rm_screen *screen, const band *at, const rm_strip *strip,
                              ptrdiff_t x, int width, int sides) {
    int top = at->top;
    const rm_columns *wall = &strip->wall;
    for (ptrdiff_t lane = 0; lane < width; lane += LANES) {
        band_pixels pixels;
        if (top + RM_BAND_ROWS > wall->least_rows) {
            read_backdrop(screen, &at->backdrop, strip, lane, top, sides, &pixels);
            if (top < wall->most_rows)
                cover_band(screen, wall, lane, top, sides, &pixels);
        } else if (wall->magnified) {
            read_columns(screen, wall, lane, top, true, sides | FOGGY, &pixels);
        } else {
            read_columns(screen, wall, lane, top, false, sides | FOGGY, &pixels);
        }
        for (int i = 0; top < strip->layer_rows && i < strip->layer_count; i++)
            if (top < strip->layers[i].most_rows)
                cover_band(screen, &strip->layers[i], lane, top, sides | SEE_THROUGH, &pixels);
        if (__builtin_expect(width - lane >= LANES, 1))
            store_band(at, x + lane, LANES, sides, &pixels);
        else
            store_band(at, x + lane, width - (int)lane, sides, &pixels);
    }
}

// These are not inlined, which leaves the registers to the simple strips' loop.
#define DRAW_ANY_STRIP(name, sides)                                                                \
    static __attribute__((noinline)) void name(                                                    \
        const rm_screen *restrict screen, const band *restrict at, const rm_strip *restrict strip, \
        ptrdiff_t x, int width) {                                                                  \
        draw_any_strip(screen, at, strip, x, width, sides);                                        \
    }
DRAW_ANY_STRIP(draw_strip_above, ABOVE)
DRAW_ANY_STRIP(draw_strip_below, BELOW)
DRAW_ANY_STRIP(draw_strip_on_both_sides, BOTH)

RM_INLINE void draw_band(const rm_screen *restrict screen, const rm_draw_job *job,
                         band *restrict at, int sides) {
    plan_backdrop(screen, at->top, sides, &at->backdrop);
    bool flat = has_flat_backdrop(screen, sides), clear = screen->density == 0;
    const rm_strip *strip = job->strips;
    for (int x = 0, width = job->width, top = at->top; x < width; x += RM_STRIP, strip++) {
        bool simple = top >= strip->layer_rows && x + RM_STRIP <= width;
        if (simple && clear && top + RM_BAND_ROWS <= strip->wall.least_rows) {
            if (strip->wall.magnified)
                draw_wall_strip(screen, at, strip, x, true, sides);
            else
                draw_wall_strip(screen, at, strip, x, false, sides);
        } else if (simple && flat && top >= strip->wall.most_rows) {
            draw_flat_strip(at, x, sides);
        } else {
            (sides == BOTH ? draw_strip_on_both_sides
             : sides == ABOVE
                 ? draw_strip_above
                 : draw_strip_below)(screen, at, strip, x, rm_min(width - x, RM_STRIP));
        }
    }
}

// Points each row of the band to its place, and returns the sides on which any is wanted.
RM_INLINE int place_band(const rm_draw_job *job, band *at) {
    int sides = 0;
    FOR_EACH_SIDE(side, BOTH) {
        const rm_row_range *range = &job->sides[side];
        FOR_EACH_ROW(row) {
            int k = at->top + row;
            bool wanted = k >= range->first && k < range->end;
            at->out[side][row] =
                wanted ? range->pixels + (k - range->first) * range->stride : job->spare;
            sides |= wanted << side;
        }
    }
    return sides;
}

void RM_KERNEL(draw)(const rm_screen *screen, const rm_draw_job *job) {
    int first = INT32_MAX, end = 0;
    FOR_EACH_SIDE(side, BOTH) if (job->sides[side].first < job->sides[side].end) {
        first = rm_min(first, job->sides[side].first);
        end = rm_max(end, job->sides[side].end);
    }
    assert(first >= screen->first_row && end <= screen->end_row && job->width > 0);
    band at;
    for (at.top = first - first % RM_BAND_ROWS; at.top < end; at.top += RM_BAND_ROWS) {
        int sides = place_band(job, &at);
        if (sides == BOTH)
            draw_band(screen, job, &at, BOTH);
        else if (sides == ABOVE)
            draw_band(screen, job, &at, ABOVE);
        else if (sides == BELOW)
            draw_band(screen, job, &at, BELOW);
    }
}
