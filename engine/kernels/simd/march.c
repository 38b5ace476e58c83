// The fixed-step caster. Rays take their samples together, and look at the map only when a sample
// lies in a new cell.
#include "kernels/kernels.h"
#include "kernels/stepping.h"
#include "kernels/vector/vector.h"

static void march(const rm_cast_job *job, int first, rm_hits *strips) {
    int cells[LANES][2];
    for (int lane = 0; lane < LANES; lane++) {
        memcpy(cells[lane], job->eye->cell, sizeof cells[lane]);
        rm_record_miss(first + lane, strips);
    }
    vf right = v_load_f(job->rays->right + first);
    vf stride = 1 / (v_sqrt(1 + right * right) * (float)RM_MARCH_STEPS_A_CELL);
    vf step_x = v_load_f(job->rays->step[0] + first), step_y = v_load_f(job->rays->step[1] + first);
    float origin_x = rm_march_origin(job->eye, 0), origin_y = rm_march_origin(job->eye, 1);
    vu last_x = v_all(RM_MARCH_BIAS), last_y = last_x;
    uint32_t going = (1U << LANES) - 1;
    for (int n = 1; going && n <= RM_MARCH_STEPS_A_CELL * RM_MARCH_CELLS; n++) {
        vf depth = (float)n * stride;
        vu x = v_truncate(origin_x + depth * step_x), y = v_truncate(origin_y + depth * step_y);
        uint32_t moved = going & ~v_bits(v_equal(x, last_x) & v_equal(y, last_y));
        for (; moved; moved &= moved - 1) {
            int lane = __builtin_ctz(moved), sample[2] = {(int)x[lane], (int)y[lane]};
            if (rm_march_to(job, first + lane, cells[lane], sample, depth[lane], strips))
                going &= ~(1U << lane);
        }
        last_x = x;
        last_y = y;
    }
}

void RM_KERNEL(cast_march)(const rm_cast_job *job, rm_hits *strips) {
    for (int ray = 0; ray < job->rays->count; ray += LANES)
        march(job, ray, strips);
}
