// A frame's plan: all that is worked out once, before its tiles are drawn.
#pragma once

#include "cast/cast.h"
#include "top_down/top_down.h"

typedef struct rm_plan {
    const rm_kernels *kernels;
    rm_frame frame;
    int retro, supersample; // at least 1
    int width, height;      // of the world's picture: the frame's, over `retro`
    int tile_strips;        // of that picture, in a tile
    bool profile;

    const rm_top_down *top_down; // NULL in first person, which uses the rest
    rm_cast_plan cast;
    rm_screen screen;
    rm_planes planes;
} rm_plan;

// Checks the view and the frame, and fills in all but `tile_strips` and `profile`.
bool rm_plan_frame(rm_plan *plan, const rm_kernels *kernels, const rm_scene *scene,
                   const rm_view *view, const rm_frame *frame, rm_top_down **top_down,
                   rm_error *error);
