// Turning the keyboard and the mouse into one rm_input a tick. Where a call takes `ticks_due`, that
// many ticks are to run now, this one included.
#pragma once

#include <SDL.h>

#include "raymark/game.h"

// Starts as all zeros.
typedef struct play_controls {
    // A bit for each key that moves the player. `pressed` has those that went down since the last
    // tick, so that a tap is never too short.
    unsigned held, pressed;

    int64_t turn_owed, tilt_owed; // the mouse's, not yet given to a tick

    // In the tile game: the key that stepped last, and the ticks until it does so again if held.
    int repeating, ticks_to_repeat;
} play_controls;

void play_controls_key(play_controls *controls, SDL_Scancode key, bool down);
void play_controls_mouse(play_controls *controls, int right, int down);

// For free movement.
rm_input play_controls_walk(play_controls *controls, int ticks_due);

// For the tile game: a step, relative to the facing in first person. A tick takes one press, so
// give no more keys while `pressed` has any.
rm_input play_controls_step(play_controls *controls, rm_projection projection, rm_compass facing,
                            int ticks_due);
