// The keys that switch things, and the help that lists them. Like those that move the player, they
// go by their place on the keyboard, so no layout makes two collide.
#pragma once

#include "sdl/app.h"

// Says which keys to try first, by their names in the player's layout.
void play_keys_greet(play_app *app);

void play_keys_press(play_app *app, SDL_Scancode key);

// As rm_overlay_help.
bool play_keys_draw_help(const play_app *app, const rm_overlay *overlay, int page);
