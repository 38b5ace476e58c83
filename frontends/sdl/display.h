// The connection to the display.
#pragma once

#include <SDL.h>

#include "raymark/error.h"

bool play_display_open(rm_error *error);

// Accepts a display that never opened.
void play_display_close(void);

// Whether SDL's video driver has this name.
bool play_display_is(const char *driver);

// How many times the usual 96 dpi an X11 display has, to the nearest whole number. Elsewhere it is
// 1, since SDL scales the window itself.
int play_display_density(SDL_Window *window);

// Cuts a size to what the display has room for.
void play_display_fit(int *width, int *height);
