// From a view to hits: what each column of a frame sees, a beam of columns at a time.
#pragma once

#include "kernels/kernels.h"
#include "raymark/scene.h"

// What every beam of a frame needs. It points to the scene, and to what the view points to.
typedef struct rm_cast_plan {
    const rm_kernels *kernels;
    const rm_scene *scene;
    rm_view view;
    rm_eye eye;
    float plane; // half the camera plane's width, at depth 1
    float range; // in cells, beyond which the caster sees nothing
} rm_cast_plan;

// One beam's result. Each column has one opaque hit. Layers that are not in front of it are hidden.
typedef struct rm_sight {
    rm_rays rays;
    rm_hits opaque[RM_BEAM_STRIPS];
    rm_layers layers[RM_BEAM_STRIPS];
} rm_sight;

// Plans a picture of the given size, and checks the field of view and the caster. The camera must
// be in an open cell.
bool rm_cast_plan_frame(rm_cast_plan *plan, const rm_kernels *kernels, const rm_scene *scene,
                        const rm_view *view, int width, int height, rm_error *error);

// Casts `strips` strips of rays, at most RM_BEAM_STRIPS, through columns first, first + stride and
// so on. Any number of threads may share a plan.
void rm_cast_beam(const rm_cast_plan *plan, int first, int stride, int strips, rm_sight *sight);
