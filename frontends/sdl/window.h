// The window, and putting a frame on it.
#pragma once

#include <SDL.h>

#include "raymark/frame.h"

// Starts as all zeros.
typedef struct play_window {
    SDL_Window *window;
    SDL_Renderer *renderer; // NULL while frames go straight to the window's surface
    SDL_Texture *texture;
    bool vsync;
    SDL_Rect windowed; // its place before it went fullscreen
} play_window;

// play_window_close is due whether or not this succeeds.
bool play_window_open(play_window *window, int width, int height, bool vsync, rm_error *error);
void play_window_close(play_window *window);

// This may replace the SDL window with a new one in the same place.
bool play_window_set_vsync(play_window *window, bool vsync, rm_error *error);

void play_window_toggle_fullscreen(play_window *window);

// The size of frame that fills the window, and the scale at which overlays are readable on it.
typedef struct play_extent {
    int width, height, scale;
} play_extent;

play_extent play_window_extent(const play_window *window);

// In frames a second.
int play_window_refresh_rate(const play_window *window);

bool play_window_present(play_window *window, const rm_frame *frame, rm_error *error);
