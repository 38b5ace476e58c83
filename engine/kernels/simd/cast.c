// The exact casters. Neither steps: each tests rays against boxes or faces with the very crossings
// that stepping would compare, and keeps the first entry of each ray as a key.
#include "kernels/beam.h"
#include "kernels/kernels.h"
#include "kernels/vector/vector.h"

// A key is a positive depth's bits and then the axis crossed, so keys sort as stepping goes.
RM_INLINE vu make_key(vf depth, uint32_t axis) {
    return (vu)depth * 2 + axis;
}

RM_INLINE void clear_keys(uint32_t *keys) {
    for (int ray = 0; ray < RM_BEAM_RAYS; ray += LANES)
        v_store(keys + ray, v_all(UINT32_MAX));
}

RM_INLINE void keep_nearer(uint32_t *keys, vmask hit, vu key) {
    vu kept = v_load(keys);
    v_store(keys, v_select(hit, v_min(kept, key), kept));
}

// The depths between which rays lie between two grid lines.
typedef struct slab {
    vf enters, leaves;
} slab;

RM_INLINE slab slab_between(float a, float b, vf inverse) {
    return (slab){v_min_f(a * inverse, b * inverse), v_max_f(a * inverse, b * inverse)};
}

// Stepping takes x first at a tie, so it passes through a box just if it enters the x slab no later
// than it leaves the y slab, and enters the y slab before it leaves the x slab.
RM_INLINE vmask passes_through(slab x, slab y) {
    return v_at_most_f(x.enters, y.leaves) & v_less_f(y.enters, x.leaves);
}

// Takes a line of cells across the axis that rays crossed at `depth`, and finds the cell of it that
// stepping is in, relative to the eye's. Rounding `position` alone can be one out.
RM_INLINE vu find_cell(vf position, vf within, vf inverse, vu depth_and_tie) {
    vu cell = v_truncate(position + 32768) - 32768;
    vmask back = v_top_bit((vu)inverse);
    vmask crossed_low = v_less((vu)((v_to_float(cell) - within) * inverse), depth_and_tie);
    vmask crossed_high = v_less((vu)((v_to_float(cell + 1) - within) * inverse), depth_and_tie);
    return v_select(crossed_high ^ back, cell + 1, v_select(crossed_low ^ back, cell, cell - 1));
}

RM_INLINE void record_walls(const rm_cast_job *job, const uint32_t *keys, rm_hits *strips) {
    const rm_rays *rays = job->rays;
    const rm_eye *eye = job->eye;
    int width = job->solid->cells[1].length;
    uint32_t eye_source = (uint32_t)(RM_SOURCE_WALL + eye->cell[1] * width + eye->cell[0]);
    vf eye_x = v_all_f(eye->within[0]), eye_y = v_all_f(eye->within[1]);
    for (int ray = 0, count = rays->count; ray < count; ray += LANES) {
        vu key = v_load(keys + ray), axis = key & 1;
        vf depth = (vf)(key >> 1);
        vmask is_y = v_top_bit(key << 31);
        vf step_x = v_load_f(rays->step[0] + ray), step_y = v_load_f(rays->step[1] + ray);
        vf x = eye_x + depth * step_x, y = eye_y + depth * step_y;

        vu back = v_select(is_y, (vu)step_y, (vu)step_x) >> 31;
        vu line = v_truncate(v_select_f(is_y, y, x) + 32768.5F) - 32768 - back;
        vf along = v_select_f(is_y, x, y);
        vf inverse =
            (vf)v_select(is_y, v_load(rays->inverse[0] + ray), v_load(rays->inverse[1] + ray));
        vu cell = find_cell(along, v_select_f(is_y, eye_x, eye_y), inverse, (vu)depth + axis);
        vf u = v_clamp_f(along - v_to_float(cell), 0, 1);
        vu index = v_select(is_y, line, cell) * (uint32_t)width + v_select(is_y, cell, line);

        rm_hits *hits = &strips[(unsigned)ray / RM_STRIP];
        unsigned lane = (unsigned)ray % RM_STRIP;
        v_store_f(hits->depth + lane, depth);
        v_store_f(hits->u + lane, v_select_f(v_equal(back, axis), u, 1 - u));
        v_store(hits->surface + lane, axis + 2 * back);
        v_store(hits->source + lane, eye_source + index);
    }
}

// Tests the beam's rays against a run of cells in its line, and returns those that enter it.
RM_INLINE uint64_t test_run(const rm_cast_job *job, const rm_beam *beam, int axis,
                            const rm_runs *run, uint32_t *keys) {
    bool back = beam->forward < 0;
    float near_side = rm_line_offset(job->eye, axis, beam->line + back);
    float far_side = rm_line_offset(job->eye, axis, beam->line + !back);
    float first = rm_line_offset(job->eye, !axis, run->first);
    float end = rm_line_offset(job->eye, !axis, run->end);
    uint64_t entered = 0;
    for (int ray = rm_beam_first_ray(beam) & -LANES; ray <= rm_beam_last_ray(beam); ray += LANES) {
        vf inverse = v_load_f(job->rays->inverse[axis] + ray);
        slab line = {near_side * inverse, far_side * inverse};
        slab cells = slab_between(first, end, v_load_f(job->rays->inverse[!axis] + ray));
        slab x = axis ? cells : line, y = axis ? line : cells;
        vf depth = v_max_f(x.enters, y.enters);
        vmask hit = passes_through(x, y) & v_less_f(v_all_f(0), depth);
        keep_nearer(keys + ray, hit,
                    v_select(v_less_f(y.enters, x.enters), make_key(depth, 0), make_key(depth, 1)));
        entered |= (uint64_t)v_bits(hit) << ray;
    }
    return entered;
}

RM_INLINE void follow(const rm_cast_job *job, rm_beam beam, int axis, uint32_t *keys) {
    while (rm_beam_seek(&beam)) {
        uint64_t entered = 0;
        for (rm_runs runs = rm_beam_runs(&beam); rm_runs_next(&runs);)
            entered |= test_run(job, &beam, axis, &runs, keys);
        beam.rays &= ~entered;
        if (!beam.rays)
            return;
        rm_beam_advance(&beam, 1);
        rm_beam_narrow(&beam, job->rays);
    }
}

void RM_KERNEL(cast_dda)(const rm_cast_job *job, rm_hits *strips) {
    alignas(64) uint32_t keys[RM_BEAM_RAYS];
    clear_keys(keys);
    for (uint64_t waiting = rm_all_rays(job->rays); waiting;) {
        rm_beam beam = rm_beam_start(job->solid, job->eye, job->rays, waiting);
        waiting &= ~beam.rays;
        if (beam.axis)
            follow(job, beam, 1, keys);
        else
            follow(job, beam, 0, keys);
    }
    record_walls(job, keys, strips);
}

// A face is a box with no thickness.
RM_INLINE void test_faces(const rm_cast_job *job, int axis, uint32_t *keys) {
    for (int i = 0; i < job->faces->count[axis]; i++) {
        rm_face face = job->faces->across[axis][i];
        float line = rm_line_offset(job->eye, axis, face.line);
        float first = rm_line_offset(job->eye, !axis, face.cell);
        float end = rm_line_offset(job->eye, !axis, face.cell + 1);
        for (int ray = 0, count = job->rays->count; ray < count; ray += LANES) {
            vf depth = line * v_load_f(job->rays->inverse[axis] + ray);
            slab thin = {depth, depth};
            slab cell = slab_between(first, end, v_load_f(job->rays->inverse[!axis] + ray));
            vmask hit = axis ? passes_through(cell, thin) : passes_through(thin, cell);
            keep_nearer(keys + ray, hit & v_less_f(v_all_f(0), depth),
                        make_key(depth, (uint32_t)axis));
        }
    }
}

void RM_KERNEL(cast_segments)(const rm_cast_job *job, rm_hits *strips) {
    alignas(64) uint32_t keys[RM_BEAM_RAYS];
    clear_keys(keys);
    test_faces(job, 0, keys);
    test_faces(job, 1, keys);
    record_walls(job, keys, strips);
}
