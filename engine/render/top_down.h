// The view from above. A frame is planned on one thread, and then its strips are drawn on any.
//
// The whole map shows, centred, if its tiles can be read at that size. If not, the view follows the
// camera. The player is the actor with a player's look, or else stands at the camera.
#pragma once

#include "raymark/scene.h"

struct rm_kernels;

// Starts as all zeros.
typedef struct rm_top_down {
    struct rm_top_down_state *state;
} rm_top_down;

// The picture that the strips make up: the frame's size over `retro`, which is at least 1. Tiles
// keep their size in the frame, whatever the factor.
typedef struct rm_top_down_target {
    int width, height;
    int retro;
} rm_top_down_target;

// The view has been checked. Allocates, and scales the art, only if the scene or the target differs
// from the last call's. The scene and what the view points to must last until the strips are drawn.
bool rm_top_down_plan(rm_top_down *top_down, const rm_scene *scene, const rm_view *view,
                      rm_top_down_target target, rm_error *error);

// Writes all RM_STRIP columns from `first_column` on, a multiple of RM_STRIP, in every row of the
// target. `pixels` is aligned to 64 bytes and its rows are RM_STRIP pixels apart.
void rm_top_down_draw_strip(const rm_top_down *top_down, const struct rm_kernels *kernels,
                            int first_column, uint32_t *pixels);

// Leaves all zeros.
void rm_top_down_destroy(rm_top_down *top_down);
