// Kernels that turn hits into pixels, one strip at a time. A strip is aligned to 64 bytes and has
// RM_STRIP pixels to a row.
//
// Rows are counted outward from the horizon: row k is the k-th above it and the k-th below. In a
// strip of odd height both rows 0 are the middle one, and it shows what belongs below.
#pragma once

#include "image/atlas.h"
#include "kernels/rays.h"

typedef struct rm_screen {
    rm_atlas atlas;
    int height;
    float scale;   // the pixels that a wall is tall at depth 1
    float density; // of fog: 1 / the square of the depth at which it hides half; 0 for none
    uint32_t haze; // its colour
} rm_screen;

enum { RM_TEXEL_BITS = 20 };

// A strip's hits as columns of texels. Row k shows pair (start + k * step) >> RM_TEXEL_BITS.
typedef struct rm_columns {
    alignas(64) uint32_t offset[RM_STRIP]; // in the atlas, of pair 0
    uint32_t last[RM_STRIP];               // the last pair
    uint32_t start[RM_STRIP];
    uint32_t step[RM_STRIP]; // at most one texel
    uint32_t rows[RM_STRIP];
    uint32_t clarity[RM_STRIP]; // 256ths that show through fog; set only if there is fog
    int least_rows, most_rows;
    uint32_t longest_step; // of the columns that have rows
} rm_columns;

// Floor and ceiling, indexed as a folded pair is: above, then below.
typedef struct rm_planes {
    uint32_t surface[2]; // 0 for a flat colour
    uint32_t color[2];
    uint32_t origin; // where the eye is in its cell, in 65536ths: x | y << 16
    float furthest;  // a depth at which positions in 65536ths still fit 32 bits
} rm_planes;

// If there is an `opaque`, hits that are not in front of it get no rows.
typedef void rm_project_kernel(const rm_screen *screen, const rm_hits *hits, const rm_hits *opaque,
                               rm_columns *columns);

// Draws from `first_row` to the strip's ends, for the rays from `first_ray` on.
typedef void rm_draw_planes_kernel(const rm_screen *screen, const rm_planes *planes,
                                   const rm_rays *rays, int first_ray, int first_row,
                                   uint32_t *strip);

// Both leave the rest of the strip as it was. A wall replaces pixels, and a layer goes over them.
typedef void rm_draw_wall_kernel(const rm_screen *screen, const rm_columns *columns,
                                 uint32_t *strip);
typedef rm_draw_wall_kernel rm_draw_layer_kernel;

#define RM_DRAW_KERNELS(X) X(project) X(draw_planes) X(draw_wall) X(draw_layer)

static inline int rm_half_rows(const rm_screen *screen) {
    return (screen->height + 1) / 2;
}

static inline uint32_t *rm_row_above(const rm_screen *screen, uint32_t *strip, int row) {
    return strip + (ptrdiff_t)((screen->height - 1) / 2 - row) * RM_STRIP;
}

static inline uint32_t *rm_row_below(const rm_screen *screen, uint32_t *strip, int row) {
    return strip + (ptrdiff_t)(screen->height / 2 + row) * RM_STRIP;
}

// How far a row's centres are from the horizon, beyond the row's number.
static inline float rm_row_bias(const rm_screen *screen) {
    return screen->height % 2 ? 0 : 0.5F;
}

// How tall a wall is that ends at a row: floor and ceiling there have its depth and its mip level.
static inline float rm_row_span(const rm_screen *screen, int row) {
    return (float)rm_max(2 * row + 1 - screen->height % 2, 1);
}

static inline float rm_row_depth(const rm_screen *screen, const rm_planes *planes, int row) {
    return rm_minf(screen->scale / rm_row_span(screen, row), planes->furthest);
}

static inline uint32_t rm_clarity(const rm_screen *screen, float depth) {
    return (uint32_t)(int)(256 / (1 + depth * depth * screen->density) + 0.5F);
}
