// The casters: the ways in which a beam's rays find walls. All take one job and give one record.
#pragma once

#include <math.h>

#include "base/faces.h"
#include "kernels/rays.h"
#include "raymark/view.h"

enum { RM_MARCH_STEPS_A_CELL = 50, RM_MARCH_CELLS = 11 };

// X(caster, name, how many cells far it sees, whether it needs the job's faces). Its kernel is
// cast_name.
#define RM_CASTERS(X)                                                                              \
    X(RM_CASTER_DDA, dda, INFINITY, false)                                                         \
    X(RM_CASTER_MARCH, march, RM_MARCH_CELLS, false)                                               \
    X(RM_CASTER_SEGMENTS, segments, INFINITY, true)

// The eye is in a clear cell, and every cell on the grid's edge is set.
typedef struct rm_cast_job {
    const rm_eye *eye;
    const rm_rays *rays;
    const rm_occupancy *solid;
    const rm_faces *faces;
} rm_cast_job;

static inline bool rm_cast_job_is_valid(const rm_cast_job *job) {
    int count = job->rays->count;
    return count > 0 && count <= RM_BEAM_RAYS && count % RM_STRIP == 0 &&
           !rm_bitmap_get(&job->solid->cells[1], job->eye->cell[1], job->eye->cell[0]);
}

// Fills one rm_hits for each RM_STRIP rays.
typedef void rm_cast_kernel(const rm_cast_job *job, rm_hits *strips);

// How far a grid line is from the eye along its axis. A ray crosses it at this times its `inverse`.
// The right answer is that of stepping from crossing to crossing, taking x first at a tie.
static inline float rm_line_offset(const rm_eye *eye, int axis, int line) {
    return (float)(line - eye->cell[axis]) - eye->within[axis];
}
