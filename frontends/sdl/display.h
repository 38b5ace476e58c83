// The connection to the display.
#pragma once

#include <stdbool.h>

#include "raymark/error.h"

bool play_display_open(rm_error *error);

// Accepts a display that never opened.
void play_display_close(void);

// Whether SDL's video driver has this name.
bool play_display_is(const char *driver);

// Cuts a size to what the display has room for.
void play_display_fit(int *width, int *height);
