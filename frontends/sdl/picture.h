// Drawing the world: the renderer, the frame, and what to do when either is refused.
#pragma once

#include "sdl/app.h"

// Replaces the renderer with one of this module and configuration. On failure the old one's are
// restored; app->renderer is NULL if even that fails.
bool play_picture_configure(play_app *app, const play_module *module, rm_renderer_config config,
                            rm_error *error);

// Draws a first, tiny frame, to find a view that the scene refuses before any window opens.
bool play_picture_check(play_app *app, rm_error *error);

// Sizes the frame, and lowers the supersampling to what that size allows.
bool play_picture_resize(play_app *app, int width, int height, rm_error *error);

// The most supersampling that the frame's size allows.
int play_picture_max_supersample(const play_app *app);

// Renders app->view. A setting that is refused or short of memory is switched off, with a message.
bool play_picture_render(play_app *app, rm_error *error);
