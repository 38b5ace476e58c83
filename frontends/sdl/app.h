// The running program: what its parts share, and how they tell the player things.
#pragma once

#include "sdl/controls.h"
#include "sdl/light.h"
#include "sdl/loader.h"
#include "sdl/session.h"
#include "sdl/timing.h"
#include "sdl/watch.h"
#include "sdl/window.h"

// What the keys switch, apart from the view.
typedef struct play_settings {
    rm_renderer_config renderer; // as in force
    int threads_when_on;
    double fog_when_on;
    bool uncapped;
    bool light, hud, tint;
    int help_page;   // from 1, or 0 while it is closed
    bool minimap[2]; // by rm_projection
    int zoom;
} play_settings;

typedef struct play_app {
    play_options options;
    play_session session;
    play_controls controls;
    play_ticker ticker;

    play_library library;
    play_watch watch; // its path is nullptr without --reload

    play_settings settings;
    rm_view view; // its `trace` is the option's, whether or not light is on
    play_light light;
    uint64_t overhead_ns; // what the last frame took besides drawing the world
    rm_renderer *renderer;
    rm_frame
        frame; // the window's pixels while a frame is drawn; between frames only its size holds
    rm_hud hud;
    char hint[RM_HUD_TEXT]; // the HUD's last line

    play_window window;
    play_rate rate;
    bool mouse_is_free; // the player has pressed Tab, or the window has lost the focus
    bool wants_screenshot;
    bool quit;
} play_app;

// Shows a line in the window and prints it on stderr.
[[gnu::format(printf, 2, 3)]] void play_say(play_app *app, const char *format, ...);

// Reports a fault that play goes on after. The window shows `outcome` and the cause.
void play_warn(play_app *app, const char *outcome, const rm_error *fault);

// Runs until the player quits, the game ends or a signal comes.
bool play_run(play_app *app, rm_error *error);
