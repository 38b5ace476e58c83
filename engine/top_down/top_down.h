// The view from above. A picture is planned on one thread, and then any thread draws any part.
//
// The whole map shows, centred, if its cells can be read at that size. If not, the view follows the
// camera. The player is the actor with a player's look, or else stands at the camera.
#pragma once

#include "base/math.h"
#include "raymark/scene.h"

struct rm_kernels;

typedef struct rm_top_down rm_top_down;

// Plans a picture of that size, which will be enlarged `retro` times, at least 1. `*plan` starts as
// NULL, and is kept for the next call, which allocates and scales textures only if the scene or the
// size differs or more is in view. The view has been checked.
bool rm_top_down_plan(rm_top_down **plan, const struct rm_kernels *kernels, const rm_scene *scene,
                      const rm_view *view, int width, int height, int retro, rm_error *error);

// Draws a rectangle of the picture, whose first pixel goes to `dst`. It reads back what it wrote.
// Wide rectangles are the fastest.
void rm_top_down_draw(const rm_top_down *plan, const struct rm_kernels *kernels, rm_rect area,
                      uint32_t *dst, ptrdiff_t stride);

// Accepts NULL.
void rm_top_down_destroy(rm_top_down *plan);
