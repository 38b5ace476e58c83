// The kernel that puts doors, sprites and segments in a beam's way. To a ray each is a pane: an
// upright rectangle as tall as a wall.
#pragma once

#include "kernels/rays.h"

// In the camera's terms, with the end that is seen on the left first.
typedef struct rm_pane {
    float right[2], depth[2];
    float u[2];
    // 1 / depth = tilt * (the ray's `right`) + level. Panes on one line have equal values, and so
    // equal depths, whatever their ends.
    float tilt, level;
    float range_squared; // rays go no further
    uint32_t surface, source;
    bool see_through;
} rm_pane;

enum { RM_MAX_LAYERS = 64 };

// A strip's see-through hits. ranks[n] has each column's n-th nearest, or no hit.
typedef struct rm_layers {
    rm_hits ranks[RM_MAX_LAYERS];
    int count;
} rm_layers;

static const float RM_NEAREST_PANE = 0x1p-20F;

// A wall counts as this much further, so that a pane lying on it shows despite rounding.
static const float RM_WALL_ALLOWANCE = 1 + 0x1p-14F;

// Where the pane is in front of the opaque hit, replaces that or, if it is see-through, joins the
// layers. Neither the order of panes nor adding one twice changes what is finally seen.
typedef void rm_add_pane_kernel(const rm_pane *pane, const rm_rays *rays, rm_hits *opaque,
                                rm_layers *layers);

#define RM_PANE_KERNELS(X) X(add_pane)

static inline bool rm_is_in_front(float depth, uint32_t source, const rm_hits *hits, int lane) {
    float limit = hits->depth[lane] * (hits->source[lane] < RM_SOURCE_WALL ? 1 : RM_WALL_ALLOWANCE);
    return depth < limit || (depth == limit && source < hits->source[lane]);
}
