// The overlays: worker tint, minimap, counters, HUD, help and message, in that order.
#pragma once

#include "sdl/app.h"

// Also takes the screenshot, if one is wanted.
void play_overlays_draw(play_app *app, int scale);
