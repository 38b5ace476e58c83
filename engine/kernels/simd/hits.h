// One vector's worth of hits.
#pragma once

#include "kernels/panes.h"
#include "kernels/vector/vector.h"

typedef struct v_hits {
    vf depth, u;
    vu surface, source;
} v_hits;

RM_INLINE v_hits v_load_hits(const rm_hits *hits, int lane) {
    return (v_hits){v_load_f(hits->depth + lane), v_load_f(hits->u + lane),
                    v_load(hits->surface + lane), v_load(hits->source + lane)};
}

RM_INLINE void v_store_hits(rm_hits *hits, int lane, v_hits value) {
    v_store_f(hits->depth + lane, value.depth);
    v_store_f(hits->u + lane, value.u);
    v_store(hits->surface + lane, value.surface);
    v_store(hits->source + lane, value.source);
}

RM_INLINE v_hits v_select_hits(vmask mask, v_hits yes, v_hits no) {
    return (v_hits){v_select_f(mask, yes.depth, no.depth), v_select_f(mask, yes.u, no.u),
                    v_select(mask, yes.surface, no.surface), v_select(mask, yes.source, no.source)};
}

RM_INLINE vmask v_is_nearer(v_hits a, v_hits b) {
    return v_less_f(a.depth, b.depth) |
           (v_at_most_f(a.depth, b.depth) & v_less(a.source, b.source));
}

// rm_is_in_front.
RM_INLINE vmask v_is_in_front(v_hits hits, v_hits opaque) {
    vmask is_pane = v_less(opaque.source, v_all(RM_SOURCE_WALL));
    opaque.depth = v_select_f(is_pane, opaque.depth, opaque.depth * RM_WALL_ALLOWANCE);
    return v_is_nearer(hits, opaque);
}
