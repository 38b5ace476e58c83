#include <math.h>

#include "kernels/kernels.h"
#include "kernels/simd/hits.h"

RM_INLINE v_hits no_hits(void) {
    return (v_hits){v_all_f(INFINITY), v_all_f(0), v_all(0), v_all(RM_SOURCE_WALL)};
}

// An insertion sort in every lane at once: the nearer hit stays, and the other is carried on.
RM_INLINE void insert(rm_layers *layers, int lane, v_hits carried) {
    int count = layers->count;
    if (count == RM_MAX_LAYERS &&
        !v_bits(v_is_nearer(carried, v_load_hits(&layers->ranks[count - 1], lane))))
        return;
    for (int rank = 0; rank < count; rank++) {
        v_hits present = v_load_hits(&layers->ranks[rank], lane);
        carried = v_select_hits(v_equal(carried.source, present.source), no_hits(), carried);
        vmask nearer = v_is_nearer(carried, present);
        v_store_hits(&layers->ranks[rank], lane, v_select_hits(nearer, carried, present));
        carried = v_select_hits(nearer, present, carried);
    }
    if (count == RM_MAX_LAYERS || !v_bits(v_less_f(carried.depth, v_all_f(INFINITY))))
        return;
    for (int i = 0; i < RM_STRIP; i += LANES)
        v_store_hits(&layers->ranks[count], i, i == lane ? carried : no_hits());
    layers->count++;
}

void RM_KERNEL(add_pane)(const rm_pane *pane, const rm_rays *rays, rm_hits *opaque,
                         rm_layers *layers) {
    float nearest = rm_maxf(rm_minf(pane->depth[0], pane->depth[1]), RM_NEAREST_PANE);
    float furthest = rm_maxf(rm_maxf(pane->depth[0], pane->depth[1]), nearest);
    for (int ray = 0; ray < rays->count; ray += LANES) {
        vf right = v_load_f(rays->right + ray);
        vf before = right * pane->depth[0] - pane->right[0];
        vf after = pane->right[1] - right * pane->depth[1];
        vmask meets = v_at_most_f(v_all_f(0), before) & v_less_f(v_all_f(0), after);
        if (!v_bits(meets))
            continue;

        int strip = ray / RM_STRIP, lane = ray % RM_STRIP;
        vf depth = v_clamp_f(1 / (pane->tilt * right + pane->level), nearest, furthest);
        vf u = pane->u[0] + before / (before + after) * (pane->u[1] - pane->u[0]);
        v_hits found = {depth, u, v_all(pane->surface), v_all(pane->source)};
        v_hits behind = v_load_hits(&opaque[strip], lane);
        meets &= v_at_most_f(depth * depth * (1 + right * right), v_all_f(pane->range_squared)) &
                 v_is_in_front(found, behind);
        if (!pane->see_through)
            v_store_hits(&opaque[strip], lane, v_select_hits(meets, found, behind));
        else if (v_bits(meets))
            insert(&layers[strip], lane, v_select_hits(meets, found, no_hits()));
    }
}
