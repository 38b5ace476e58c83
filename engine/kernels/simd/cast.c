// The exact casters. Neither steps from cell to cell, yet both give just what stepping would: they
// decide which side of a corner a ray passes by comparing the same two crossings.
#include <assert.h>

#include "kernels/beam.h"
#include "kernels/kernels.h"
#include "kernels/vector/vector.h"

// Whether rays cross a grid line of the other axis, at depth `across`, before they cross one of
// `axis` at `depth`. At a tie, stepping takes x first.
RM_INLINE vmask crosses_first(int axis, vf across, vf depth) {
    return axis ? v_at_most_f(across, depth) : v_less_f(across, depth);
}

// The cell that rays enter where they cross a line of `axis`, from the eye's along that line.
// Rounding `along` alone can be one out, so the grid lines on both sides of the guess are tested.
RM_INLINE vu find_cell(int axis, vf along, vf depth, float within, vf inverse) {
    vu cell = v_truncate(along + 32768) - 32768;
    // Most guesses are further from a line than any rounding, but of many lanes one often is not.
    if (LANES == 1 && __builtin_fabsf(along[0] - v_to_float(cell)[0] - 0.5F) < 0.49F)
        return cell;
    vmask back = v_top_bit((vu)inverse);
    vmask past_low = crosses_first(axis, (v_to_float(cell) - within) * inverse, depth) ^ back;
    vmask past_high = crosses_first(axis, (v_to_float(cell + 1) - within) * inverse, depth) ^ back;
    return v_select(past_high, cell + 1, v_select(past_low, cell, cell - 1));
}

// The lanes whose bits are set: lane i looks at bit i.
RM_INLINE vmask lanes_of(uint64_t bits) {
    static const uint32_t places[] = {1,   2,   4,    8,    16,   32,   64,    128,
                                      256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    return v_equal(v_load(places) & (uint32_t)bits, v_load(places));
}

// At least one lane is chosen.
RM_INLINE void store_chosen(void *to, vmask chosen, vu value) {
    v_store(to, LANES == 1 ? value : v_select(chosen, value, v_load(to)));
}

enum { ANY_CELL = -1 };

// Records that some rays, given as bits, end on a grid line of `axis`: in `cell` along it, or in
// whichever cell each of them meets.
RM_INLINE void record_face(const rm_cast_job *job, uint64_t chosen, int axis, int line, int cell,
                           rm_hits *strips) {
    const rm_eye *eye = job->eye;
    const rm_rays *rays = job->rays;
    bool back = line <= eye->cell[axis];
    int width = job->solid->cells[1].length, line_pitch = axis ? width : 1,
        cell_pitch = axis ? 1 : width;
    float offset = rm_line_offset(eye, axis, line), within = eye->within[!axis];
    uint32_t source =
        (uint32_t)(RM_SOURCE_WALL + (line - back) * line_pitch + eye->cell[!axis] * cell_pitch);
    vu cells = v_all((uint32_t)(cell - eye->cell[!axis]));
    // u runs from left to right, which on two of the four facings is against the grid.
    float sign = back != axis ? -1 : 1, start = back != axis;
    while (chosen) {
        size_t ray = (size_t)__builtin_ctzll(chosen) & -(size_t)LANES, lane = ray % RM_STRIP;
        vmask mask = lanes_of(chosen >> ray);
        chosen &= LANES == 1 ? chosen - 1 : UINT64_MAX << (LANES - 1) << ray << 1;
        vf depth = offset * v_load_f(rays->inverse[axis] + ray);
        vf along = within + depth * v_load_f(rays->step[!axis] + ray);
        if (cell == ANY_CELL)
            cells = find_cell(axis, along, depth, within, v_load_f(rays->inverse[!axis] + ray));
        vf u = start + sign * v_clamp_f(along - v_to_float(cells), 0, 1);
        rm_hits *hits = &strips[ray / RM_STRIP];
        store_chosen(hits->depth + lane, mask, (vu)depth);
        store_chosen(hits->u + lane, mask, (vu)u);
        store_chosen(hits->surface + lane, mask, v_all((uint32_t)(axis + 2 * back)));
        store_chosen(hits->source + lane, mask, source + cells * (uint32_t)cell_pitch);
    }
}

// A bit for each ray of a vector that is in `cell` or a later one where it crosses `line`.
RM_INLINE uint64_t passes_after(const rm_rays *rays, int ray, int axis, float line, float cell) {
    vf inverse = v_load_f(rays->inverse[!axis] + ray);
    return v_bits(crosses_first(axis, cell * inverse, line * v_load_f(rays->inverse[axis] + ray)) ^
                  v_top_bit((vu)inverse));
}

// The same for all of a beam's rays. They fan out in order, so the corner parts them in two, and
// bisection narrows the search to a few vectors.
RM_INLINE uint64_t rays_after_corner(const rm_cast_job *job, const rm_beam *beam, int axis,
                                     int line, int cell) {
    float line_offset = rm_line_offset(job->eye, axis, line),
          cell_offset = rm_line_offset(job->eye, !axis, cell);
    int first = rm_beam_first_ray(beam), last = rm_beam_last_ray(beam);
    bool left_is_after = (beam->forward < 0) != axis;
    enum { WINDOW = 4 * LANES };
    int start = 0;
#pragma GCC unroll 6
    for (int size = RM_BEAM_RAYS / 2; size >= WINDOW; size /= 2) {
        int probe = rm_clamp(start + size, first, last);
        bool is_after = passes_after(job->rays, probe & -LANES, axis, line_offset, cell_offset) >>
                            probe % LANES &
                        1;
        start += is_after == left_is_after ? size : 0;
    }
    uint64_t after =
        left_is_after ? ~(UINT64_MAX << start) : UINT64_MAX << start << (WINDOW - 1) << 1;
#pragma GCC unroll 4
    for (int i = 0; i < WINDOW; i += LANES)
        after |= passes_after(job->rays, start + i, axis, line_offset, cell_offset) << (start + i);
    return after;
}

// Records the rays that end on a run of cells in the beam's line, and returns them. Three corners
// decide, and one outside the wedge needs no test:
//
//                first  end
//        far       C.....+        the front takes the rays between A and B,
//        near      A-----B        and the side that faces the eye those between C and A
//              o eye
RM_INLINE uint64_t meet_run(const rm_cast_job *job, const rm_beam *beam, int axis,
                            const rm_runs *run, rm_hits *strips) {
    int near = beam->line + (beam->forward < 0), far = near + beam->forward;
    bool shows_first = job->eye->cell[!axis] < run->first,
         shows_end = job->eye->cell[!axis] >= run->end;
    bool has_first = run->first > rm_beam_cell(beam, beam->low), has_end = run->end <= run->last;
    bool has_front = beam->distance > 0; // in the eye's own line, only sides can be seen
    uint64_t met = beam->rays;
    if (has_first && (shows_first || has_front))
        met &= rays_after_corner(job, beam, axis, shows_first ? far : near, run->first);
    if (has_end && (shows_end || has_front))
        met &= ~rays_after_corner(job, beam, axis, shows_end ? far : near, run->end);
    if (!met)
        return 0;

    int edge = shows_first ? run->first : run->end;
    uint64_t side = has_front ? 0 : met;
    if (has_front && (shows_first ? has_first : shows_end && has_end))
        side = met & (rays_after_corner(job, beam, axis, near, edge) ^ -(uint64_t)shows_first);
    if (side)
        record_face(job, side, !axis, edge, beam->line, strips);
    if (met != side && run->end - run->first == 1)
        record_face(job, met & ~side, axis, near, run->first, strips);
    else if (met != side)
        record_face(job, met & ~side, axis, near, ANY_CELL, strips);
    return met;
}

RM_INLINE void follow(const rm_cast_job *job, rm_beam beam, int axis, rm_hits *strips) {
    beam.axis = axis; // as a constant
    while (rm_beam_seek(&beam)) {
        uint64_t stopped = 0;
        for (rm_runs runs = rm_beam_runs(&beam); rm_runs_next(&runs);)
            stopped |= meet_run(job, &beam, axis, &runs, strips);
        beam.rays &= ~stopped;
        if (!beam.rays)
            return;
        rm_beam_advance(&beam, 1);
        if (stopped)
            rm_beam_narrow(&beam, job->rays);
    }
}

void RM_KERNEL(cast_dda)(const rm_cast_job *job, rm_hits *strips) {
    assert(rm_cast_job_is_valid(job));
    for (uint64_t waiting = rm_all_rays(job->rays); waiting;) {
        rm_beam beam = rm_beam_start(job->solid, job->eye, job->rays, waiting);
        waiting &= ~beam.rays;
        if (beam.axis)
            follow(job, beam, 1, strips);
        else
            follow(job, beam, 0, strips);
    }
}

// Keeps each ray's nearest face as a key: a positive depth's bits and then the axis, which sort in
// the order in which stepping would meet them.
RM_INLINE void test_faces(const rm_cast_job *job, int axis, int count, uint32_t *keys) {
    for (int i = 0; i < job->faces->count[axis]; i++) {
        rm_face face = job->faces->across[axis][i];
        float line = rm_line_offset(job->eye, axis, face.line);
        float first = rm_line_offset(job->eye, !axis, face.cell);
        float end = rm_line_offset(job->eye, !axis, face.cell + 1);
#pragma GCC unroll 4
        for (int ray = 0; ray < count; ray += LANES) {
            vf depth = line * v_load_f(job->rays->inverse[axis] + ray);
            vf inverse = v_load_f(job->rays->inverse[!axis] + ray);
            vmask between = crosses_first(axis, first * inverse, depth) ^
                            crosses_first(axis, end * inverse, depth);
            vu kept = v_load(keys + ray), nearer = v_min(kept, (vu)depth * 2 + (uint32_t)axis);
            v_store(keys + ray, v_select(between & v_less_f(v_all_f(0), depth), nearer, kept));
        }
    }
}

void RM_KERNEL(cast_segments)(const rm_cast_job *job, rm_hits *strips) {
    assert(rm_cast_job_is_valid(job) && job->faces);
    alignas(64) uint32_t keys[RM_BEAM_RAYS];
    memset(keys, 0xFF, sizeof keys);
    const int count = job->rays->count;
#pragma GCC unroll 2
    for (int axis = 0; axis < 2; axis++)
        if (count == RM_BEAM_RAYS) // as a constant, so that the keys can stay in registers
            test_faces(job, axis, RM_BEAM_RAYS, keys);
        else
            test_faces(job, axis, count, keys);
    // Each key gives back its grid line, which takes the place of the depth.
    const rm_eye *eye = job->eye;
    for (int ray = 0; ray < count; ray += LANES) {
        vu key = v_load(keys + ray);
        vf depth = (vf)(key >> 1), places[2];
        for (int axis = 0; axis < 2; axis++)
            places[axis] = (float)eye->cell[axis] + eye->within[axis] +
                           depth * v_load_f(job->rays->step[axis] + ray);
        vf line = v_select_f(v_top_bit(key << 31), places[1], places[0]) + 0.5F;
        v_store(keys + ray, 2 * v_truncate(line) + key % 2);
    }
    // The rays that end on one line are recorded together.
    for (uint64_t waiting = rm_all_rays(job->rays), together; waiting; waiting &= ~together) {
        uint32_t key = keys[__builtin_ctzll(waiting)];
        together = 0;
        for (int ray = 0; ray < count; ray += LANES)
            together |= (uint64_t)v_bits(v_equal(v_load(keys + ray), v_all(key))) << ray;
        record_face(job, together, key & 1, (int)(key >> 1), ANY_CELL, strips);
    }
}
