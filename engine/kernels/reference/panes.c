#include <math.h>

#include "kernels/kernels.h"

typedef struct hit {
    float depth, u;
    uint32_t surface, source;
} hit;

static hit get(const rm_hits *hits, int lane) {
    return (hit){hits->depth[lane], hits->u[lane], hits->surface[lane], hits->source[lane]};
}

static void put(rm_hits *hits, int lane, hit value) {
    hits->depth[lane] = value.depth;
    hits->u[lane] = value.u;
    hits->surface[lane] = value.surface;
    hits->source[lane] = value.source;
}

static void insert(rm_layers *layers, int lane, hit carried) {
    for (int rank = 0; rank < layers->count; rank++) {
        rm_hits *hits = &layers->ranks[rank];
        hit present = get(hits, lane);
        if (present.source == carried.source)
            return;
        if (rm_is_in_front(carried.depth, carried.source, hits, lane)) {
            put(hits, lane, carried);
            carried = present;
        }
    }
    if (carried.depth == INFINITY || layers->count == RM_MAX_LAYERS)
        return;
    rm_hits *added = &layers->ranks[layers->count++];
    for (int i = 0; i < RM_STRIP; i++)
        put(added, i, i == lane ? carried : (hit){INFINITY, 0, 0, RM_SOURCE_WALL});
}

void RM_KERNEL(add_pane)(const rm_pane *pane, const rm_rays *rays, rm_hits *opaque,
                         rm_layers *layers) {
    float nearest = rm_maxf(rm_minf(pane->depth[0], pane->depth[1]), RM_NEAREST_PANE);
    float furthest = rm_maxf(rm_maxf(pane->depth[0], pane->depth[1]), nearest);
    for (int ray = 0; ray < rays->count; ray++) {
        int strip = ray / RM_STRIP, lane = ray % RM_STRIP;
        float right = rays->right[ray];
        float before = right * pane->depth[0] - pane->right[0];
        float after = pane->right[1] - right * pane->depth[1];
        if (before < 0 || after <= 0)
            continue;
        float depth = rm_clampf(1 / (pane->tilt * right + pane->level), nearest, furthest);
        if (depth * depth * (1 + right * right) > pane->range_squared ||
            !rm_is_in_front(depth, pane->source, &opaque[strip], lane))
            continue;
        float u = pane->u[0] + before / (before + after) * (pane->u[1] - pane->u[0]);
        hit found = {depth, u, pane->surface, pane->source};
        if (pane->see_through)
            insert(&layers[strip], lane, found);
        else
            put(&opaque[strip], lane, found);
    }
}
