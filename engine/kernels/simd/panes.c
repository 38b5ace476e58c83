#include <assert.h>
#include <math.h>

#include "kernels/kernels.h"
#include "kernels/simd/hits.h"
#include "kernels/vector/compress.h"

enum { NARROW = 8 }; // rays

RM_INLINE void put_layer(rm_hits *rank, int lane, vmask chosen, v_hits hits, vf height) {
    v_store_hits(rank, lane, v_select_hits(chosen, hits, v_load_hits(rank, lane)));
    v_store_f(rank->height + lane, v_select_f(chosen, height, v_load_f(rank->height + lane)));
}

RM_INLINE void open_rank(rm_layers *layers) {
    rm_hits *rank = &layers->ranks[layers->count++];
    for (int lane = 0; lane < RM_STRIP; lane += LANES) {
        v_store_hits(rank, lane,
                     (v_hits){v_all_f(INFINITY), v_all_f(0), v_all(0), v_all(RM_SOURCE_WALL)});
        v_store_f(rank->height + lane, v_all_f(1));
    }
}

// An insertion sort from the back, in lanes that all have `count` layers. The first loop drops the
// lanes that have this pane already, and finds how far forward it goes in the others. Mostly it is
// behind all of them, and the second loop does not run.
RM_INLINE void insert(rm_layers *layers, int lane, vmask chosen, int count, v_hits found,
                      float height) {
    int front = count;
    for (; front > 0; front--) {
        v_hits present = v_load_hits(&layers->ranks[front - 1], lane);
        chosen &= v_not(v_equal(found.source, present.source));
        if (!v_bits(chosen & v_is_nearer(found, present)))
            break;
    }
    if (front == RM_MAX_LAYERS || !v_bits(chosen))
        return;
    if (count < RM_MAX_LAYERS) {
        v_store(layers->counts + lane,
                v_select(chosen, v_all((uint32_t)count + 1), v_load(layers->counts + lane)));
        if (count == layers->count)
            open_rank(layers);
    }
    for (int rank = count; rank > front; rank--) {
        const rm_hits *before = &layers->ranks[rank - 1];
        v_hits present = v_load_hits(before, lane);
        vmask moves = v_is_nearer(found, present);
        if (rank < RM_MAX_LAYERS)
            put_layer(&layers->ranks[rank], lane, chosen, v_select_hits(moves, present, found),
                      v_select_f(moves, v_load_f(before->height + lane), v_all_f(height)));
        chosen &= moves;
    }
    put_layer(&layers->ranks[front], lane, chosen, found, v_all_f(height));
}

// A distant pane meets a few columns, whose counts mostly differ, and is behind all their layers.
// This appends it lane by lane, and returns the bits of the lanes in which it is not the last.
RM_INLINE uint32_t append(rm_layers *layers, int lane, uint32_t bits, v_hits found,
                          const rm_pane *pane) {
    uint32_t left = 0;
    for (; bits; bits &= bits - 1) {
        int i = __builtin_ctz(bits), column = lane + i, count = (int)layers->counts[column];
        if (count == RM_MAX_LAYERS ||
            (count && layers->ranks[count - 1].depth[column] >= found.depth[i])) {
            left |= bits & -bits;
            continue;
        }
        if (count == layers->count)
            open_rank(layers);
        layers->counts[column]++;
        rm_hits *rank = &layers->ranks[count];
        rank->depth[column] = found.depth[i];
        rank->u[column] = found.u[i];
        rank->surface[column] = pane->surface;
        rank->source[column] = pane->source;
        rank->height[column] = pane->height;
    }
    return left;
}

void RM_KERNEL(add_pane)(const rm_pane *pane, const rm_rays *rays, rm_hits *opaque,
                         rm_layers *layers) {
    assert(pane->first_ray >= 0 && pane->end_ray <= rays->count && rays->count % RM_STRIP == 0);
    assert(pane->nearest >= RM_NEAREST_PANE && pane->furthest >= pane->nearest);
    assert(pane->source < RM_SOURCE_WALL && (pane->is_layer || pane->height == 1));
    for (int ray = pane->first_ray & -LANES; ray < pane->end_ray; ray += LANES) {
        // Cross products with the pane's ends: both are positive for a ray that passes between
        // them, and they are in proportion to the two parts into which it cuts the pane.
        vf right = v_load_f(rays->right + ray);
        vf before = right * pane->depth[0] - pane->right[0];
        vf after = pane->right[1] - right * pane->depth[1];
        vmask meets = v_at_most_f(v_all_f(0), before) & v_less_f(v_all_f(0), after);
        if (!v_bits(meets))
            continue;

        int strip = (int)((unsigned)ray / RM_STRIP), lane = (int)((unsigned)ray % RM_STRIP);
        vf depth = v_all_f(pane->nearest);
        if (pane->furthest > pane->nearest)
            depth =
                v_clamp_f(1 / (pane->slant * right + pane->level), pane->nearest, pane->furthest);
        vf u = pane->u[0] + before / (before + after) * (pane->u[1] - pane->u[0]);
        v_hits found = {depth, u, v_all(pane->surface), v_all(pane->source)};
        v_hits behind = v_load_hits(&opaque[strip], lane);
        meets &= v_at_most_f(depth * depth * (1 + right * right), v_all_f(pane->range_squared)) &
                 v_is_in_front(found, behind);
        if (!pane->is_layer) {
            v_store_hits(&opaque[strip], lane, v_select_hits(meets, found, behind));
            continue;
        }
        // Otherwise lanes with equal counts go together. Those that have it already drop out.
        if (pane->end_ray - pane->first_ray <= NARROW &&
            !append(&layers[strip], lane, v_bits(meets), found, pane))
            continue;
        uint32_t *counts = layers[strip].counts + lane;
        while (v_bits(meets)) {
            uint32_t count = counts[__builtin_ctz(v_bits(meets))];
            vmask alike = meets & v_equal(v_load(counts), v_all(count));
            insert(&layers[strip], lane, alike, (int)count, found, pane->height);
            meets &= v_not(alike);
        }
    }
}

// Sprites in the camera's terms. The radius allows for rounding.
typedef struct v_sprites {
    vf right, depth, radius;
} v_sprites;

// `places` are in pairs of words from `sprites`.
RM_INLINE v_sprites see_sprites(const rm_cull_job *job, const rm_sprite *sprites,
                                const v_indexes *places) {
    static_assert(sizeof(rm_sprite) == 16, "a sprite is loaded as a quad: x, y, size and the rest");
    vu fields[4];
    v_gather_quads((const uint32_t *)sprites, places, fields);
    vf x = (vf)fields[0] - job->eye[0], y = (vf)fields[1] - job->eye[1];
    vf size = v_select_f(v_less_f(v_all_f(0), (vf)fields[2]), (vf)fields[2], v_all_f(1));
    return (v_sprites){y * job->ahead[0] - x * job->ahead[1], x * job->ahead[0] + y * job->ahead[1],
                       size * 0.5F + RM_CULL_MARGIN * (1 + job->plane)};
}

// Appends the chosen lanes to a list with no branch, and returns how many they are.
RM_INLINE int list_lanes(uint32_t *end, vmask chosen, vu values) {
    v_choice choice = v_choose(chosen);
    v_store(end, v_compress(values, choice));
    return choice.count;
}

// The first pass keeps those in the field of view; a NaN fails its comparisons. The second, which
// divides and gathers, then has full vectors of what is left.
int RM_KERNEL(cull_sprites)(const rm_cull_job *job, const rm_sprite *sprites, int count,
                            uint32_t *listed) {
    assert(count % RM_STRIP == 0 && job->strips > 0);
    const rm_cull_job in = *job;
    v_indexes places, strips;
    v_keep(&places, 2 * v_lanes());
    int in_view = 0, found = 0;
    for (int first = 0; first < count; first += LANES) {
        v_sprites at = see_sprites(&in, sprites + first, &places);
        vmask kept = v_less_f(v_all_f(-RM_CULL_MARGIN), at.depth) &
                     v_less_f(at.depth, v_all_f(in.furthest + RM_CULL_MARGIN)) &
                     v_less_f(v_abs(at.right), at.depth * in.plane + at.radius);
        in_view += list_lanes(listed + in_view, kept, v_lanes() + (uint32_t)first);
    }
    for (int first = 0; first < in_view; first += LANES) {
        vmask present = v_less(v_lanes(), v_all((uint32_t)(in_view - first)));
        vu index = v_select(present, v_load(listed + first), v_all(0));
        v_keep(&places, 2 * index);
        v_sprites at = see_sprites(&in, sprites, &places);
        // One that reaches no further than the strips beside its centre is tested against them.
        vmask narrow =
            present & v_less_f(at.radius * in.strips_per_plane + RM_CULL_MARGIN, at.depth);
        vf strip =
            (v_select_f(narrow, at.right / at.depth, v_all_f(0)) + in.plane) * in.strips_per_plane;
        v_keep(&strips, v_truncate(v_clamp_f(strip, 0, (float)(in.strips - 1))));
        vf wall = (vf)v_gather((const uint32_t *)in.depths, &strips);
        vmask hidden = narrow & v_less_f(wall + RM_CULL_MARGIN, at.depth);
        found += list_lanes(listed + found, present & v_not(hidden), index);
    }
    return found;
}
