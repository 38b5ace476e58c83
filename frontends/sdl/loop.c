// One frame after another: wait, take events, tick, render, overlay, present.
#include <string.h>

#include "base/clock.h"
#include "base/error.h"
#include "sdl/keys.h"
#include "sdl/picture.h"
#include "sdl/reload.h"

// About what the system takes to get a sleeping thread running.
enum { WAKE_AHEAD_NS = 300000 };

static void take_event(play_app *app, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        app->quit = true;
        break;
    case SDL_KEYDOWN:
        // With these held, a key is the desktop's shortcut.
        if (event->key.repeat || event->key.keysym.mod & (KMOD_ALT | KMOD_GUI))
            break;
        play_controls_key(&app->controls, event->key.keysym.scancode, true);
        play_keys_press(app, event->key.keysym.scancode);
        break;
    case SDL_KEYUP:
        play_controls_key(&app->controls, event->key.keysym.scancode, false);
        break;
    case SDL_MOUSEMOTION:
        if (SDL_GetRelativeMouseMode())
            play_controls_mouse(&app->controls, event->motion.xrel);
        break;
    case SDL_MOUSEBUTTONDOWN:
        app->mouse_is_free = false;
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
            event->window.windowID == SDL_GetWindowID(app->window.window))
            app->mouse_is_free = true;
        break;
    default:
        break;
    }
}

static void capture_mouse(const play_app *app) {
    bool looks = app->view.projection == RM_FIRST_PERSON && !app->session.is_tile_game &&
                 !app->session.replay;
    SDL_SetRelativeMouseMode(looks && !app->mouse_is_free ? SDL_TRUE : SDL_FALSE);
}

static void set_title(const play_app *app) {
    const rm_renderer_config *renderer = &app->settings.renderer;
    char title[256];
    snprintf(title, sizeof title, "raymark - %s - %s, %d thread%s", app->session.name,
             rm_isa_name(renderer->isa), renderer->threads, renderer->threads > 1 ? "s" : "");
    if (strcmp(title, SDL_GetWindowTitle(app->window.window)) != 0)
        SDL_SetWindowTitle(app->window.window, title);
}

static rm_input next_input(play_app *app, int ticks_due) {
    if (!app->session.is_tile_game)
        return play_controls_walk(&app->controls, ticks_due);
    rm_compass facing = rm_game_describe(app->session.game).facing;
    return play_controls_step(&app->controls, app->view.projection, facing);
}

static void advance_game(play_app *app, uint64_t now_ns) {
    const play_module *module = app->library.module;
    play_session *session = &app->session;
    for (int due = play_ticker_advance(&app->ticker, now_ns); due && !session->over; due--) {
        rm_error error;
        if (!play_session_tick(session, module, next_input(app, due), &error))
            play_warn(app, "No longer recording", &error);
    }
    module->game_view(session->game, play_ticker_fraction(&app->ticker), &app->view);
}

// Sleeping is too coarse for so short a wait. It is as long with threads off, so that both draw on
// an equally busy CPU.
static void wake_workers(const play_app *app) {
    if (app->settings.uncapped)
        return;
    app->library.module->renderer_wake(app->renderer);
    for (uint64_t ready = rm_clock_ns() + WAKE_AHEAD_NS; rm_clock_ns() < ready;)
        continue;
}

static bool show_frame(play_app *app, uint64_t frame_ns, rm_error *error) {
    if (!app->renderer)
        return rm_fail_memory(error, "a renderer");
    play_extent extent = play_window_extent(&app->window);
    if (!play_picture_resize(app, extent.width, extent.height, error))
        return false;
    wake_workers(app);

    rm_hud_sample sample = {.frame_ns = frame_ns};
    uint64_t start = rm_clock_ns();
    if (!play_picture_render(app, error))
        return false;
    sample.render_ns = rm_clock_ns() - start;
    rm_render_stats stats = app->library.module->renderer_stats(app->renderer);
    memcpy(sample.stage_ns, stats.stage_ns, sizeof sample.stage_ns);

    play_picture_overlay(app, extent.scale);

    start = rm_clock_ns();
    if (!play_window_present(&app->window, &app->frame, error))
        return false;
    sample.present_ns = rm_clock_ns() - start;
    rm_hud_record(&app->hud, &sample);
    return true;
}

// Vsync may not work, so the timer stays on beside it: a little faster, never to hold it back.
static int frame_rate(const play_window *window) {
    return play_window_refresh_rate(window) + (window->vsync ? 2 : 0);
}

bool play_run(play_app *app, const volatile sig_atomic_t *interrupted, rm_error *error) {
    uint64_t deadline_ns = 0, last_ns = rm_clock_ns();
    while (!app->quit && !app->session.over && !*interrupted) {
        if (!app->settings.uncapped)
            play_pace_frame(&deadline_ns, frame_rate(&app->window));
        uint64_t now_ns = rm_clock_ns();
        for (SDL_Event event; SDL_PollEvent(&event);)
            take_event(app, &event);
        capture_mouse(app);
        set_title(app);
        play_reload_poll(app, now_ns);
        advance_game(app, now_ns);
        if (!show_frame(app, now_ns - last_ns, error))
            return false;
        last_ns = now_ns;
    }
    return true;
}
