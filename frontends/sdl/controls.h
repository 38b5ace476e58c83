// Turning the keyboard and the mouse into one rm_input a tick.
#pragma once

#include <SDL.h>

#include "raymark/game.h"

// Starts as all zeros.
typedef struct play_controls {
    // A bit for each key that moves the player. `pressed` has those that went down since the last
    // tick, so that a tap is never too short.
    unsigned held, pressed;

    int64_t mouse_turn; // not yet given to a tick
} play_controls;

void play_controls_key(play_controls *controls, SDL_Scancode key, bool down);
void play_controls_mouse(play_controls *controls, int motion);

// For free movement. The mouse's turn is shared out among the `ticks_due` ticks that are to run
// now, this one included.
rm_input play_controls_walk(play_controls *controls, int ticks_due);

// For the tile game: the press, relative to the facing in first person. A tick takes one, so give
// no more keys while `pressed` has any.
rm_input play_controls_step(play_controls *controls, rm_projection projection, rm_compass facing);
