// Drawing the world: the renderer, the frame, and what to do when either is refused.
#pragma once

#include "sdl/app.h"

// Replaces the renderer with one of this module and configuration. On failure the old one's are
// restored; app->renderer is nullptr if even that fails.
bool play_picture_configure(play_app *app, const play_module *module, rm_renderer_config config,
                            rm_error *error);

// Draws a first, tiny frame, to find a view that the scene refuses before any window opens.
bool play_picture_check(play_app *app, rm_error *error);

// Points the frame at the window's pixels, and lowers the supersampling to what its size allows.
bool play_picture_attach(play_app *app, rm_error *error);

// Gives the frame pixels of its own, at the same size, for a picture that is not to be shown.
bool play_picture_detach(play_app *app, rm_error *error);

// The most supersampling that the frame's size allows.
int play_picture_max_supersample(const play_app *app);

// Whether light is on, in a view that can show it.
bool play_picture_is_lit(const play_app *app);

// Draws what `raymark render` would with the same options, so it has light only with --trace.
bool play_picture_render_plain(play_app *app, rm_error *error);

// Renders app->view. A setting that is refused or short of memory is switched off, with a message.
bool play_picture_render(play_app *app, rm_error *error);
