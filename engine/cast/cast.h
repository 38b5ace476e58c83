// From a view to hits: what each column of a frame sees, a beam of columns at a time.
#pragma once

#include "cast/sight.h"

// Plans a picture of the given size. The view has been
// through rm_view_check, and the scene is the one that rm_world_for_view gives.
bool rm_cast_plan_frame(rm_cast_plan *plan, const rm_kernels *kernels, const rm_scene *scene,
                        const rm_view *view, int width, int height, rm_error *error);
void rm_cast_plan_destroy(rm_cast_plan *plan);

// Casts `strips` strips of rays, at most RM_BEAM_STRIPS, through columns first, first + stride and
// so on. Any number of threads may share a plan.
void rm_cast_beam(const rm_cast_plan *plan, int first, int stride, int strips, rm_sight *sight);
