// Walking a bundle of rays through a grid as one wedge, a line of cells at a time.
//
// The wedge is a little wider than its rays, so it meets every set cell that one of them does. It
// only says where to look: each ray is then tested exactly. One load clears a whole line of the
// wedge, and one in the coarse bitmap clears RM_BLOCK lines.
//
//                line:  0   1   2   3
//                     |   |   | __|--''  low
//                     |  _|--'' # |      # is a set cell: only line 2 has rays to test
//               eye   o:_ |   |   |
//                     |  ''--.|__ |
//                     |   |   |  ''--..  high          --> the axis
#pragma once

#include "base/bitmap.h"
#include "base/math.h"
#include "kernels/rays.h"

// Positions and slopes are in fixed point.
enum { RM_SLOPE_BITS = 24 };
constexpr int64_t RM_ONE_CELL = (int64_t)1 << RM_SLOPE_BITS;

// Ten times what rounding can come to across the largest map.
constexpr int64_t RM_BEAM_MARGIN = (int64_t)1 << (RM_SLOPE_BITS - 6);

typedef struct rm_beam {
    uint64_t rays; // a bit for each that is still going
    int axis;      // that all of them mostly follow
    int forward;   // 1 or -1
    int line;
    int lines_left;
    int64_t distance;  // from the eye to the line's near side
    int64_t origin;    // the eye, across the axis
    int64_t low, high; // the wedge's extent in this line
    int64_t low_slope, high_slope;
    const rm_bitmap *cells, *blocks;
} rm_beam;

static inline uint64_t rm_all_rays(const rm_rays *rays) {
    return UINT64_MAX >> (RM_BEAM_RAYS - rays->count);
}

static inline int rm_beam_first_ray(const rm_beam *beam) {
    return __builtin_ctzll(beam->rays);
}

static inline int rm_beam_last_ray(const rm_beam *beam) {
    return 63 - __builtin_clzll(beam->rays);
}

// How far a ray moves across the axis in one line: from -1 to 1.
static inline int rm_beam_slope(const rm_beam *beam, const rm_rays *rays, int ray) {
    float slope = rays->step[!beam->axis][ray] * __builtin_fabsf(rays->inverse[beam->axis][ray]);
    return (int)(slope * (float)RM_ONE_CELL);
}

// Fits the wedge to the rays that are left, of which there must be one.
static inline void rm_beam_narrow(rm_beam *beam, const rm_rays *rays) {
    int a = rm_beam_slope(beam, rays, rm_beam_first_ray(beam));
    int b = rm_beam_slope(beam, rays, rm_beam_last_ray(beam));
    int low = rm_min(a, b), high = rm_max(a, b);
    beam->low_slope = low;
    beam->high_slope = high;
    beam->low =
        beam->origin + (low * beam->distance >> RM_SLOPE_BITS) + rm_min(low, 0) - RM_BEAM_MARGIN;
    beam->high =
        beam->origin + (high * beam->distance >> RM_SLOPE_BITS) + rm_max(high, 0) + RM_BEAM_MARGIN;
}

// Starts in the eye's line, with those of the `waiting` rays that go the same way as the first.
static inline rm_beam rm_beam_start(const rm_occupancy *grid, const rm_eye *eye,
                                    const rm_rays *rays, uint64_t waiting) {
    int first = __builtin_ctzll(waiting), axis = (int)(rays->steep >> first & 1);
    bool back = rays->backward[axis] >> first & 1;
    int64_t within = (int64_t)(eye->within[axis] * (float)RM_ONE_CELL);
    rm_beam beam = {
        .rays = waiting & (axis ? rays->steep : ~rays->steep) &
                (back ? rays->backward[axis] : ~rays->backward[axis]),
        .axis = axis,
        .forward = back ? -1 : 1,
        .line = eye->cell[axis],
        .lines_left = back ? eye->cell[axis] + 1 : grid->cells[axis].lines - eye->cell[axis],
        .distance = back ? within - RM_ONE_CELL : -within,
        .origin =
            eye->cell[!axis] * RM_ONE_CELL + (int64_t)(eye->within[!axis] * (float)RM_ONE_CELL),
        .cells = &grid->cells[axis],
        .blocks = &grid->blocks[axis],
    };
    rm_beam_narrow(&beam, rays);
    return beam;
}

static inline void rm_beam_advance(rm_beam *beam, int lines) {
    beam->line += lines * beam->forward;
    beam->lines_left -= lines;
    beam->distance += lines * RM_ONE_CELL;
    beam->low += lines * beam->low_slope;
    beam->high += lines * beam->high_slope;
}

// The cell at a position across the axis, or the nearest on the grid.
static inline int rm_beam_cell(const rm_beam *beam, int64_t position) {
    return rm_clamp((int)(position >> RM_SLOPE_BITS), 0, beam->cells->length - 1);
}

static inline bool rm_beam_meets_cell(const rm_beam *beam) {
    return rm_bitmap_any(rm_bitmap_line(beam->cells, beam->line), rm_beam_cell(beam, beam->low),
                         rm_beam_cell(beam, beam->high));
}

// How many of the next `lines` lines are clear. In all of them the wedge must be on the grid and
// narrower than a window, which leaves one load and no clamping for each.
static inline int rm_beam_clear_lines(const rm_beam *beam, int lines) {
    const char *line = (const char *)rm_bitmap_line(beam->cells, beam->line);
    ptrdiff_t pitch = beam->forward * beam->cells->pitch * (ptrdiff_t)sizeof(uint64_t);
    int64_t low = beam->low, high = beam->high + RM_ONE_CELL;
    int clear = 0;
    for (; clear < lines;
         clear++, line += pitch, low += beam->low_slope, high += beam->high_slope) {
        int64_t first = low >> RM_SLOPE_BITS;
        uint64_t bits;
        memcpy(&bits, line + (first >> 3), sizeof bits);
        // The second shift drops the cells after the wedge.
        if (bits >> (first & 7) << ((first - (high >> RM_SLOPE_BITS)) & 63))
            break;
    }
    return clear;
}

// The wedge's extent over the next `lines` lines.
typedef struct rm_extent {
    int64_t low, high;
} rm_extent;

static inline rm_extent rm_beam_extent(const rm_beam *beam, int lines) {
    return (rm_extent){beam->low + (beam->low_slope < 0 ? lines * beam->low_slope : 0),
                       beam->high + (beam->high_slope > 0 ? lines * beam->high_slope : 0)};
}

// Goes on, if need be, to a line with a set cell in the wedge. False if there is none.
[[gnu::always_inline]] static inline bool rm_beam_seek(rm_beam *beam) {
    while (beam->lines_left > 0) {
        // The rest of this line of blocks.
        int past = beam->line & (RM_BLOCK - 1);
        int lines = rm_min(beam->forward > 0 ? RM_BLOCK - past : past + 1, beam->lines_left);
        // Among walls the next line is usually the one. A walk through empty blocks reads no cells.
        if (lines < RM_BLOCK && rm_beam_meets_cell(beam))
            return true;
        rm_extent reach = rm_beam_extent(beam, lines);
        int first = rm_beam_cell(beam, reach.low), last = rm_beam_cell(beam, reach.high);
        int64_t width = beam->high - beam->low + lines * (beam->high_slope - beam->low_slope);
        if (!rm_bitmap_any(rm_bitmap_line(beam->blocks, beam->line >> RM_BLOCK_BITS),
                           first >> RM_BLOCK_BITS, last >> RM_BLOCK_BITS)) {
            rm_beam_advance(beam, lines);
        } else if (reach.low >= 0 && reach.high >> RM_SLOPE_BITS == last &&
                   width < (RM_WINDOW - 1) * RM_ONE_CELL) {
            int clear = rm_beam_clear_lines(beam, lines);
            rm_beam_advance(beam, clear);
            if (clear < lines)
                return true;
        } else {
            for (; lines; lines--, rm_beam_advance(beam, 1))
                if (rm_beam_meets_cell(beam))
                    return true;
        }
    }
    return false;
}

// The runs of set cells in the wedge's current line.
typedef struct rm_runs {
    const uint64_t *line;
    uint64_t bits; // those still to come of the window that starts at `window`
    int window, last;
    int first, end; // the current run
} rm_runs;

static inline rm_runs rm_beam_runs(const rm_beam *beam) {
    const uint64_t *line = rm_bitmap_line(beam->cells, beam->line);
    int first = rm_beam_cell(beam, beam->low), last = rm_beam_cell(beam, beam->high);
    return (rm_runs){line, rm_bitmap_window(line, first, last), first, last, 0, 0};
}

static inline bool rm_runs_next(rm_runs *runs) {
    while (!runs->bits) {
        runs->window += RM_WINDOW;
        if (runs->window > runs->last)
            return false;
        runs->bits = rm_bitmap_window(runs->line, runs->window, runs->last);
    }
    uint64_t carried = runs->bits + (runs->bits & -runs->bits); // the lowest run carries out
    runs->first = runs->window + __builtin_ctzll(runs->bits);
    runs->end = runs->window + __builtin_ctzll(carried);
    runs->bits &= carried;
    // A run may go on through later windows.
    while (__builtin_expect(runs->end == runs->window + RM_WINDOW, 0) && runs->end <= runs->last) {
        runs->window = runs->end;
        uint64_t bits = rm_bitmap_window(runs->line, runs->window, runs->last);
        runs->end += __builtin_ctzll(~bits);
        runs->bits = bits & (bits + 1);
    }
    return true;
}
