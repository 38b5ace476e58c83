// The window, and the frames that are drawn straight into its memory.
#pragma once

#include <SDL.h>

#include "raymark/frame.h"

// Starts as all zeros.
typedef struct play_window {
    SDL_Window *window;
    SDL_Renderer *renderer; // nullptr while frames are drawn into the window's surface
    SDL_Texture *texture;
    bool vsync;
    int density; // the pixels to a point, where SDL does not scale the window by itself

    // Its place while it is neither maximised nor fullscreen, and its place when last looked at.
    SDL_Rect normal, seen;
    uint64_t next_look_ns;
} play_window;

// play_window_close is due whether or not this succeeds.
bool play_window_open(play_window *window, int width, int height, bool vsync, rm_error *error);
void play_window_close(play_window *window);

// Call it every frame, to keep track of where the window would be restored to.
void play_window_poll(play_window *window, uint64_t now_ns);

// This may replace the SDL window with a new one in the same place and state.
bool play_window_set_vsync(play_window *window, bool vsync, rm_error *error);

void play_window_toggle_fullscreen(play_window *window);

bool play_window_is_minimized(const play_window *window);

// In frames a second.
int play_window_refresh_rate(const play_window *window);

// Gives the frame that fills the window. Its pixels are SDL's, hold nothing yet, and may be written
// and read back until play_window_present.
bool play_window_lock(play_window *window, rm_frame *frame, rm_error *error);
void play_window_present(play_window *window);

// The scale at which overlays are readable on that frame.
int play_window_overlay_scale(const play_window *window, const rm_frame *frame);
