// Rows of a picture, counted outward from its horizon as the kernels count them (kernels/draw.h).
#pragma once

#include "kernels/draw.h"

typedef struct rm_horizon {
    int row;    // the first that is not wholly above it; it may be outside the picture
    bool odd;   // the horizon runs through that row's centres
    int height; // of the picture
} rm_horizon;

// Rows from the top down, and where a tile's part of them goes.
typedef struct rm_rows {
    int top, count;
    uint32_t *pixels; // of row `top`; not to be used if there are none
    ptrdiff_t stride;
} rm_rows;

// The first band's first row, counted from the horizon.
static inline int rm_nearest_row(rm_horizon horizon) {
    int row = rm_max(rm_max(-horizon.row, horizon.row + horizon.odd - horizon.height), 0);
    return row - row % RM_BAND_ROWS;
}

// The row after the last, counted from the horizon.
static inline int rm_furthest_row(rm_horizon horizon) {
    return rm_max(horizon.row + horizon.odd, horizon.height - horizon.row);
}

// The rows of the picture on one side that are from `first` up to `end` away from the horizon.
static inline rm_rows rm_rows_between(rm_horizon horizon, int side, int first, int end) {
    int mirror = horizon.row + horizon.odd;
    int top = side == RM_ABOVE ? mirror - end : horizon.row + first;
    int bottom = side == RM_ABOVE ? rm_min(mirror - first, horizon.row) : horizon.row + end;
    top = rm_clamp(top, 0, horizon.height);
    return (rm_rows){.top = top, .count = rm_clamp(bottom, top, horizon.height) - top};
}

// Gives `part` its place among `whole`.
static inline rm_rows rm_rows_within(rm_rows part, const rm_rows *whole) {
    part.stride = whole->stride;
    part.pixels = whole->pixels + (part.count ? (part.top - whole->top) * whole->stride : 0);
    return part;
}
