// The kernels that put objects in a beam's way. To a ray, a door, sprite or segment is a pane: an
// upright rectangle that stands on the floor.
#pragma once

#include "kernels/rays.h"
#include "raymark/view.h"

// In the camera's terms, with the end that is seen on the left first.
typedef struct rm_pane {
    float right[2], depth[2];
    float u[2];
    // 1 / depth = slant * (the ray's `right`) + level, within the two bounds. Panes on one line
    // have equal values, and so equal depths, whatever their ends.
    float slant, level, nearest, furthest;
    float height;        // in walls
    float range_squared; // rays go no further
    uint32_t surface, source;
    int first_ray, end_ray; // no other ray meets it
    bool is_layer;          // it does not hide all that is behind it
} rm_pane;

enum { RM_MAX_LAYERS = 256 };

// A strip's see-through hits. ranks[n] has each column's n-th nearest, or no hit. Start it by
// setting the counts to 0: ranks are cleared as they come into use.
typedef struct rm_layers {
    alignas(64) uint32_t counts[RM_STRIP];
    int count; // the greatest of them
    rm_hits ranks[RM_MAX_LAYERS];
} rm_layers;

constexpr float RM_NEAREST_PANE = 0x1p-20F;

// A wall counts as this much further, so that a pane lying on it shows despite rounding.
constexpr float RM_WALL_ALLOWANCE = 1 + 0x1p-14F;

// Where the pane is in front of the opaque hit, replaces that or joins the layers. Neither the
// order of panes nor adding one twice changes what is finally seen, but near to far is fastest.
typedef void rm_add_pane_kernel(const rm_pane *pane, const rm_rays *rays, rm_hits *opaque,
                                rm_layers *layers);

// What the walls leave visible. Lengths are in cells.
typedef struct rm_cull_job {
    float eye[2], ahead[2];
    float plane;    // half the camera plane's width, at depth 1
    float furthest; // the greatest of `depths`
    // For each strip of the frame, the furthest wall in it or in a strip next to it.
    const float *depths;
    int strips;
    float strips_per_plane; // how many strips a length of 1 on the camera plane spans
} rm_cull_job;

// More than rounding can move a sprite on the largest map, in cells.
constexpr float RM_CULL_MARGIN = 0x1p-6F;

// Lists the sprites that may be visible, by index, and returns their number. `count` is a multiple
// of RM_STRIP, and `listed` has room for that many.
typedef int rm_cull_sprites_kernel(const rm_cull_job *job, const rm_sprite *sprites, int count,
                                   uint32_t *listed);

#define RM_PANE_KERNELS(X) X(add_pane) X(cull_sprites)

static inline bool rm_is_in_front(float depth, uint32_t source, const rm_hits *hits, int lane) {
    float limit = hits->depth[lane] * (hits->source[lane] < RM_SOURCE_WALL ? 1 : RM_WALL_ALLOWANCE);
    return depth < limit || (depth == limit && source < hits->source[lane]);
}
