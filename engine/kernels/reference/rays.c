#include "kernels/kernels.h"
#include "kernels/stepping.h"

void RM_KERNEL(aim)(const rm_eye *eye, int first, int stride, int count, rm_rays *rays) {
    rays->count = count;
    rays->steep = rays->backward[0] = rays->backward[1] = 0;
    for (int ray = 0; ray < count; ray++) {
        int column = rm_min(first + ray * stride, eye->columns - 1);
        float right = (float)(2 * column + 1 - eye->columns) * eye->pitch;
        float step[2] = {eye->ahead[0] - eye->ahead[1] * right,
                         eye->ahead[1] + eye->ahead[0] * right};
        for (int axis = 0; axis < 2; axis++) {
            if (fabsf(step[axis]) < RM_LEAST_STEP)
                step[axis] = RM_LEAST_STEP;
            rays->step[axis][ray] = step[axis];
            rays->inverse[axis][ray] = 1 / step[axis];
            rays->backward[axis] |= (uint64_t)(step[axis] < 0) << ray;
        }
        bool steep = fabsf(step[0]) < fabsf(step[1]);
        float slope = step[!steep] * fabsf(rays->inverse[steep][ray]);
        rays->right[ray] = right;
        rays->slope[ray] = (int32_t)(slope * (1 << RM_SLOPE_BITS));
        rays->steep |= (uint64_t)steep << ray;
    }
}

void RM_KERNEL(cast_dda)(const rm_cast_job *job, rm_hits *strips) {
    for (int ray = 0; ray < job->rays->count; ray++) {
        int cell[2] = {job->eye->cell[0], job->eye->cell[1]}, axis;
        float depth;
        do {
            axis = rm_exit_axis(job, ray, cell);
            depth = rm_exit_depth(job, ray, axis, cell);
        } while (!rm_step(job, ray, axis, cell));
        rm_record_wall(job, ray, axis, cell, depth, strips);
    }
}

void RM_KERNEL(cast_march)(const rm_cast_job *job, rm_hits *strips) {
    for (int ray = 0; ray < job->rays->count; ray++) {
        float right = job->rays->right[ray];
        float stride = 1 / (sqrtf(1 + right * right) * RM_MARCH_STEPS_A_CELL); // times the cosine
        int cell[2] = {job->eye->cell[0], job->eye->cell[1]};
        rm_record_miss(ray, strips);
        for (int n = 1; n <= RM_MARCH_STEPS_A_CELL * RM_MARCH_CELLS; n++) {
            float depth = (float)n * stride;
            int sample[2];
            for (int axis = 0; axis < 2; axis++)
                sample[axis] =
                    (int)(rm_march_origin(job->eye, axis) + depth * job->rays->step[axis][ray]);
            if (rm_march_to(job, ray, cell, sample, depth, strips))
                break;
        }
    }
}

void RM_KERNEL(cast_segments)(const rm_cast_job *job, rm_hits *strips) {
    for (int ray = 0; ray < job->rays->count; ray++) {
        float nearest = INFINITY;
        for (int axis = 0; axis < 2; axis++)
            for (int i = 0; i < job->faces->count[axis]; i++) {
                rm_face face = job->faces->across[axis][i];
                float depth = rm_crossing(job, ray, axis, face.line);
                float a = rm_crossing(job, ray, !axis, face.cell);
                float b = rm_crossing(job, ray, !axis, face.cell + 1);
                float enters = rm_minf(a, b), leaves = rm_maxf(a, b);
                bool meets =
                    axis ? enters <= depth && depth < leaves : enters < depth && depth <= leaves;
                if (meets && depth > 0 && depth < nearest) {
                    int cell[2];
                    cell[axis] = face.line - rm_goes_back(job, ray, axis);
                    cell[!axis] = face.cell;
                    rm_record_wall(job, ray, axis, cell, depth, strips);
                    nearest = depth;
                }
            }
    }
}
