// Hot reload: swapping the game and drawing code under a running game.
#pragma once

#include "sdl/app.h"

// Swaps in the module, and watches its file from then on.
bool play_reload_start(play_app *app, const char *path, rm_error *error);

// Swaps in the module if it has been rebuilt. A bad one is reported, and the last good one stays.
void play_reload_poll(play_app *app, uint64_t now_ns);
