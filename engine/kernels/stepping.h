// One ray going from cell to cell: what the reference casters and every marcher share.
#pragma once

#include <math.h>

#include "base/math.h"
#include "kernels/casters.h"

static inline bool rm_goes_back(const rm_cast_job *job, int ray, int axis) {
    return job->rays->step[axis][ray] < 0;
}

// The depth at which a ray leaves a cell along one axis.
static inline float rm_exit_depth(const rm_cast_job *job, int ray, int axis, const int cell[2]) {
    return rm_crossing(job, ray, axis, cell[axis] + !rm_goes_back(job, ray, axis));
}

static inline int rm_exit_axis(const rm_cast_job *job, int ray, const int cell[2]) {
    return rm_exit_depth(job, ray, 1, cell) < rm_exit_depth(job, ray, 0, cell);
}

// Moves to the next cell along an axis, and returns whether that is solid.
static inline bool rm_step(const rm_cast_job *job, int ray, int axis, int cell[2]) {
    cell[axis] += rm_goes_back(job, ray, axis) ? -1 : 1;
    return rm_bitmap_get(&job->solid->cells[1], cell[1], cell[0]);
}

// Records that a ray entered a solid cell along an axis.
static inline void rm_record_wall(const rm_cast_job *job, int ray, int axis, const int cell[2],
                                  float depth, rm_hits *strips) {
    int other = !axis, lane = ray % RM_STRIP;
    bool back = rm_goes_back(job, ray, axis);
    float along = job->eye->within[other] + depth * job->rays->step[other][ray];
    float u = rm_clampf(along - (float)(cell[other] - job->eye->cell[other]), 0, 1);
    rm_hits *hits = &strips[ray / RM_STRIP];
    hits->depth[lane] = depth;
    hits->u[lane] = back != axis ? 1 - u : u;
    hits->surface[lane] = (uint32_t)(axis + 2 * back);
    hits->source[lane] =
        (uint32_t)(RM_SOURCE_WALL + cell[1] * job->solid->cells[1].length + cell[0]);
}

static inline void rm_record_miss(int ray, rm_hits *strips) {
    rm_hits *hits = &strips[ray / RM_STRIP];
    int lane = ray % RM_STRIP;
    hits->depth[lane] = INFINITY;
    hits->u[lane] = 0;
    hits->surface[lane] = 0;
    hits->source[lane] = RM_SOURCE_WALL;
}

// A marcher's samples are measured from this many cells before the eye's, so they are positive.
enum { RM_MARCH_BIAS = RM_MARCH_CELLS + 1 };

// Takes a marching ray from its cell to that of its newest sample, and returns whether it hit. If
// both coordinates changed it goes by the cell between, so it cannot slip past a corner.
static inline bool rm_march_to(const rm_cast_job *job, int ray, int cell[2], const int sample[2],
                               float depth, rm_hits *strips) {
    for (;;) {
        bool moves[2];
        for (int axis = 0; axis < 2; axis++)
            moves[axis] = cell[axis] != job->eye->cell[axis] + sample[axis] - RM_MARCH_BIAS;
        if (!moves[0] && !moves[1])
            return false;
        int axis = moves[0] && moves[1] ? rm_exit_axis(job, ray, cell) : moves[1];
        if (rm_step(job, ray, axis, cell)) {
            rm_record_wall(job, ray, axis, cell, depth, strips);
            return true;
        }
    }
}

// Where the eye is in those terms.
static inline float rm_march_origin(const rm_eye *eye, int axis) {
    return eye->within[axis] + RM_MARCH_BIAS;
}
