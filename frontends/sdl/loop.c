// The main loop. Each frame: wait, take events, tick, render, overlay, present.
#include <string.h>

#include "raymark/base.h"
#include "sdl/keys.h"
#include "sdl/overlays.h"
#include "sdl/picture.h"
#include "sdl/reload.h"
#include "support/interrupt.h"

static bool is_paused(const play_app *app) {
    return app->session.is_tile_game && app->settings.help_page;
}

static void take_event(play_app *app, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        app->quit = true;
        break;
    case SDL_KEYDOWN:
        // With these held, a key is the desktop's shortcut.
        if (event->key.repeat || event->key.keysym.mod & (KMOD_ALT | KMOD_GUI))
            break;
        if (!is_paused(app))
            play_controls_key(&app->controls, event->key.keysym.scancode, true);
        play_keys_press(app, event->key.keysym.scancode);
        break;
    case SDL_KEYUP:
        play_controls_key(&app->controls, event->key.keysym.scancode, false);
        break;
    case SDL_MOUSEMOTION:
        if (SDL_GetRelativeMouseMode())
            play_controls_mouse(&app->controls, event->motion.xrel, event->motion.yrel);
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
    char title[256], rate[32] = "";
    if (app->rate.fps > 0)
        snprintf(rate, sizeof rate, " - %.*f fps", app->rate.fps < 10, app->rate.fps);
    snprintf(title, sizeof title, "raymark - %s - %s, %d thread%s%s", app->session.name,
             rm_isa_name(renderer->isa), renderer->threads, renderer->threads > 1 ? "s" : "", rate);
    if (strcmp(title, SDL_GetWindowTitle(app->window.window)) != 0)
        SDL_SetWindowTitle(app->window.window, title);
}

static rm_input next_input(play_app *app, int ticks_due) {
    if (!app->session.is_tile_game)
        return play_controls_walk(&app->controls, ticks_due);
    rm_compass facing = rm_game_describe(app->session.game).facing;
    return play_controls_step(&app->controls, app->view.projection, facing, ticks_due);
}

static void print_events(play_app *app, unsigned events) {
    rm_game_status status = rm_game_describe(app->session.game);
    if (events & RM_EVENT_MOVED)
        printf("Moves: %d\n", status.moves);
    if (events & (RM_EVENT_WON | RM_EVENT_LOST)) {
        puts(cli_ending(status.outcome));
        char line[RM_HUD_TEXT];
        snprintf(line, sizeof line, "%s%s", cli_ending(status.outcome),
                 app->session.replay ? "" : " - Space plays again");
        rm_hud_say(&app->hud, line);
    }
    if (events & RM_EVENT_RESTARTED)
        rm_hud_say(&app->hud, "");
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
    app->quit = events & RM_EVENT_FINISHED && !play_session_has_more(session);
    rm_error error;
    if (!play_session_record(session, input, &error))
        play_warn(app, "No longer recording", &error);
}

static void advance_game(play_app *app, uint64_t now_ns) {
    SDL_PumpEvents();
    take_events(app);
    for (int due = play_ticker_advance(&app->ticker, now_ns); due && !app->quit && !is_paused(app);
         due--) {
        run_tick(app, due);
        take_events(app);
    }
    double fraction = is_paused(app) ? 1 : play_ticker_fraction(&app->ticker);
    app->library.module->game_view(app->session.game, fraction, &app->view);
    cli_view_hold_phase(&app->options.view, &app->view);
}

// Fills in the sample's times, but for frame_ns.
static bool show_frame(play_app *app, rm_hud_sample *sample, rm_error *error) {
    if (!app->renderer)
        return rm_fail(error, RM_OUT_OF_MEMORY, "not enough memory for a renderer");
    uint64_t start = rm_clock_ns();
    if (!play_picture_attach(app, error))
        return false;
    sample->present_ns = rm_clock_ns() - start;

    start = rm_clock_ns();
    if (!play_picture_render(app, error))
        return false;
    sample->render_ns = rm_clock_ns() - start;
    rm_render_stats stats = app->library.module->renderer_stats(app->renderer);
    memcpy(sample->stage_ns, stats.stage_ns, sizeof sample->stage_ns);

    play_overlays_draw(app, play_window_overlay_scale(&app->window, &app->frame));

    start = rm_clock_ns();
    play_window_present(&app->window);
    sample->present_ns += rm_clock_ns() - start;
    return true;
}

// Vsync may not work, so the timer paces frames too, a little faster than the display refreshes.
static int frame_rate(const play_window *window) {
    return play_window_refresh_rate(window) + (window->vsync ? 2 : 0);
}

// The frames of a run with --frames. The first ones fault memory in and map the window, and do not
// count.
typedef struct tally {
    int frames;
    rm_hud_sample sum;
} tally;

enum { UNCOUNTED_FRAMES = 3 };

static void count_frame(play_app *app, tally *tally, const rm_hud_sample *sample) {
    if (++tally->frames <= 0)
        return;
    tally->sum.frame_ns += sample->frame_ns;
    tally->sum.render_ns += sample->render_ns;
    tally->sum.present_ns += sample->present_ns;
    if (tally->frames < app->options.frames)
        return;
    double frames = tally->frames;
    printf("frames   %d at %dx%d\nrate     %.1f fps\nrender   %.1f µs\npresent  %.1f µs\n",
           tally->frames, app->frame.width, app->frame.height,
           frames * 1e9 / (double)tally->sum.frame_ns, (double)tally->sum.render_ns / frames / 1e3,
           (double)tally->sum.present_ns / frames / 1e3);
    app->quit = true;
}

bool play_run(play_app *app, rm_error *error) {
    tally tally = {.frames = -UNCOUNTED_FRAMES};
    uint64_t deadline_ns = 0, last_ns = rm_clock_ns();
    while (!app->quit && !cli_interrupt_signal()) {
        bool is_hidden = play_window_is_minimized(&app->window);
        if (!app->settings.uncapped || is_hidden)
            play_pace_frame(&deadline_ns, frame_rate(&app->window));
        uint64_t now_ns = rm_clock_ns();
        rm_hud_sample sample = {.frame_ns = now_ns - last_ns};
        last_ns = now_ns;
        play_reload_poll(app, now_ns);
        // The workers wake while this thread takes events and ticks.
        if (!app->settings.uncapped && !is_hidden)
            app->library.module->renderer_wake(app->renderer);
        advance_game(app, now_ns);
        play_window_poll(&app->window, now_ns);
        capture_mouse(app);
        if (is_hidden)
            continue;
        play_rate_count(&app->rate, now_ns);
        set_title(app);
        if (!show_frame(app, &sample, error))
            return false;
        app->overhead_ns = rm_clock_ns() - now_ns - sample.render_ns;
        rm_hud_record(&app->hud, &sample);
        if (app->options.frames)
            count_frame(app, &tally, &sample);
    }
    return true;
}
