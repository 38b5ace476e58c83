// One frame after another: wait, take events, tick, render, overlay, present.
#include <string.h>

#include "raymark/base.h"
#include "sdl/keys.h"
#include "sdl/overlays.h"
#include "sdl/picture.h"
#include "sdl/reload.h"
#include "support/interrupt.h"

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

// Each press in the tile game takes a tick. What follows it waits in SDL's queue until then, so
// however fast keys come, none is lost, and none overtakes a step.
static void take_events(play_app *app) {
    SDL_Event event;
    while (!app->quit && !(app->session.is_tile_game && app->controls.pressed) &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0)
        take_event(app, &event);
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

static void print_events(play_app *app, unsigned events) {
    rm_game_status status = rm_game_describe(app->session.game);
    if (events & RM_EVENT_MOVED)
        printf("Moves: %d\n", status.moves);
    if (events & (RM_EVENT_WON | RM_EVENT_LOST)) {
        puts(cli_ending(status.outcome));
        rm_hud_say(&app->hud, cli_ending(status.outcome));
    }
    if (events)
        fflush(stdout);
}

static void run_tick(play_app *app, int ticks_due) {
    play_session *session = &app->session;
    rm_input input = next_input(app, ticks_due);
    if (!play_session_next_input(session, &input)) {
        app->quit = true;
        return;
    }
    unsigned events = app->library.module->game_tick(session->game, input);
    print_events(app, events);
    app->quit = events & RM_EVENT_FINISHED;
    rm_error error;
    if (!play_session_record(session, input, &error))
        play_warn(app, "No longer recording", &error);
}

static void advance_game(play_app *app, uint64_t now_ns) {
    SDL_PumpEvents();
    take_events(app);
    for (int due = play_ticker_advance(&app->ticker, now_ns); due && !app->quit; due--) {
        run_tick(app, due);
        take_events(app);
    }
    app->library.module->game_view(app->session.game, play_ticker_fraction(&app->ticker),
                                   &app->view);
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
        return rm_fail(error, RM_OUT_OF_MEMORY, "not enough memory for a renderer");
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

    play_overlays_draw(app, extent.scale);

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

bool play_run(play_app *app, rm_error *error) {
    uint64_t deadline_ns = 0, last_ns = rm_clock_ns();
    while (!app->quit && !cli_interrupt_signal()) {
        if (!app->settings.uncapped)
            play_pace_frame(&deadline_ns, frame_rate(&app->window));
        uint64_t now_ns = rm_clock_ns();
        play_reload_poll(app, now_ns);
        advance_game(app, now_ns);
        capture_mouse(app);
        set_title(app);
        if (!show_frame(app, now_ns - last_ns, error))
            return false;
        last_ns = now_ns;
    }
    return true;
}
