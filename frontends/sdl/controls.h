// Turning the keyboard and the mouse into one rm_input a tick.
#pragma once

#include <SDL.h>

#include "raymark/game.h"

enum { PLAY_MAX_PRESSES = 16 };

// Starts as all zeros.
typedef struct play_controls {
    unsigned held; // a bit for each key that moves the player

    // Keys that went down and that no tick has seen, oldest first. So a tap is never too short.
    uint8_t presses[PLAY_MAX_PRESSES];
    int press_count;

    int64_t mouse_turn; // not yet given to a tick
} play_controls;

void play_controls_key(play_controls *controls, SDL_Scancode key, bool down);
void play_controls_mouse(play_controls *controls, int motion);

// For free movement. The mouse's turn is shared out among the `ticks_due` ticks that are to run
// now, this one included.
rm_input play_controls_walk(play_controls *controls, int ticks_due);

// For the tile game: one press a tick, relative to the facing in first person.
rm_input play_controls_step(play_controls *controls, rm_projection projection, rm_compass facing);
