// The fixed-step caster. Rays take their samples together, and look at the map only when a sample
// lies in a new cell.
#include <assert.h>

#include "base/math.h"
#include "kernels/kernels.h"
#include "kernels/vector/vector.h"

static bool goes_back(const rm_cast_job *job, int ray, int axis) {
    return job->rays->step[axis][ray] < 0;
}

// The depth at which a ray leaves a cell along one axis.
static float exit_depth(const rm_cast_job *job, int ray, int axis, const int cell[2]) {
    return rm_line_offset(job->eye, axis, cell[axis] + !goes_back(job, ray, axis)) *
           job->rays->inverse[axis][ray];
}

static int exit_axis(const rm_cast_job *job, int ray, const int cell[2]) {
    return exit_depth(job, ray, 1, cell) < exit_depth(job, ray, 0, cell);
}

// Moves to the next cell along an axis, and returns whether that is solid.
static bool step(const rm_cast_job *job, int ray, int axis, int cell[2]) {
    cell[axis] += goes_back(job, ray, axis) ? -1 : 1;
    return rm_bitmap_get(&job->solid->cells[1], cell[1], cell[0]);
}

// Records that a ray entered a solid cell along an axis.
static void record_wall(const rm_cast_job *job, int ray, int axis, const int cell[2], float depth,
                        rm_hits *strips) {
    int other = !axis, lane = ray % RM_STRIP;
    bool back = goes_back(job, ray, axis);
    float along = job->eye->within[other] + depth * job->rays->step[other][ray];
    float u = rm_clampf(along - (float)(cell[other] - job->eye->cell[other]), 0, 1);
    rm_hits *hits = &strips[ray / RM_STRIP];
    hits->depth[lane] = depth;
    hits->u[lane] = back != axis ? 1 - u : u;
    hits->surface[lane] = (uint32_t)(axis + 2 * back);
    hits->source[lane] =
        (uint32_t)(RM_SOURCE_WALL + cell[1] * job->solid->cells[1].length + cell[0]);
}

static void record_miss(int ray, rm_hits *strips) {
    rm_hits *hits = &strips[ray / RM_STRIP];
    int lane = ray % RM_STRIP;
    hits->depth[lane] = INFINITY;
    hits->u[lane] = 0;
    hits->surface[lane] = 0;
    hits->source[lane] = RM_SOURCE_WALL;
}

// Samples are measured from this many cells before the eye's, so they are positive.
enum { BIAS = RM_MARCH_CELLS + 1 };

// Takes a marching ray from its cell to that of its newest sample, and returns whether it hit. If
// both coordinates changed it goes by the cell between, so it cannot slip past a corner.
static bool march_to(const rm_cast_job *job, int ray, int cell[2], const int sample[2], float depth,
                     rm_hits *strips) {
    for (;;) {
        bool moves[2];
        for (int axis = 0; axis < 2; axis++)
            moves[axis] = cell[axis] != job->eye->cell[axis] + sample[axis] - BIAS;
        if (!moves[0] && !moves[1])
            return false;
        int axis = moves[0] && moves[1] ? exit_axis(job, ray, cell) : moves[1];
        if (step(job, ray, axis, cell)) {
            record_wall(job, ray, axis, cell, depth, strips);
            return true;
        }
    }
}

static void march(const rm_cast_job *job, int first, rm_hits *strips) {
    int cells[LANES][2];
    for (int lane = 0; lane < LANES; lane++) {
        memcpy(cells[lane], job->eye->cell, sizeof cells[lane]);
        record_miss(first + lane, strips);
    }
    vf right = v_load_f(job->rays->right + first);
    vf stride = 1 / (v_sqrt(1 + right * right) * (float)RM_MARCH_STEPS_A_CELL);
    vf step_x = v_load_f(job->rays->step[0] + first), step_y = v_load_f(job->rays->step[1] + first);
    float origin_x = job->eye->within[0] + BIAS, origin_y = job->eye->within[1] + BIAS;
    vu last_x = v_all(BIAS), last_y = last_x;
    uint32_t going = (1U << LANES) - 1;
    for (int n = 1; going && n <= RM_MARCH_STEPS_A_CELL * RM_MARCH_CELLS; n++) {
        vf depth = (float)n * stride;
        vu x = v_truncate(origin_x + depth * step_x), y = v_truncate(origin_y + depth * step_y);
        uint32_t moved = going & ~v_bits(v_equal(x, last_x) & v_equal(y, last_y));
        for (; moved; moved &= moved - 1) {
            int lane = __builtin_ctz(moved), sample[2] = {(int)x[lane], (int)y[lane]};
            if (march_to(job, first + lane, cells[lane], sample, depth[lane], strips))
                going &= ~(1U << lane);
        }
        last_x = x;
        last_y = y;
    }
}

void RM_KERNEL(cast_march)(const rm_cast_job *job, rm_hits *strips) {
    assert(rm_cast_job_is_valid(job));
    for (int ray = 0; ray < job->rays->count; ray += LANES)
        march(job, ray, strips);
}
