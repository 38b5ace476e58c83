// What lies over the world, in its order.
#pragma once

#include "sdl/app.h"

// Also takes the screenshot, if one is wanted.
void play_overlays_draw(play_app *app, int scale);
