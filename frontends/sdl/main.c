// raymark play: sets everything up, runs the loop, and keeps the recording however that ends.
#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "sdl/display.h"
#include "sdl/keys.h"
#include "sdl/picture.h"
#include "sdl/reload.h"
#include "support/interrupt.h"
#include "support/status.h"

constexpr double DEFAULT_FOG = 6;

// How long the main thread has to answer Ctrl-C, and how often the watchdog looks for one.
enum { WATCHDOG_GRACE_MS = 1500, WATCHDOG_POLL_MS = 200 };

// Static, so that the exit handler can reach them.
static play_app app = {.library.module = &rm_play_module};
static pid_t host;

// Xlib calls exit when it loses the display. A module's trial, in a child process, may call it too.
static void save_recording(void) {
    rm_error error;
    if (getpid() == host && !play_session_save(&app.session, &error))
        cli_fail(&error);
}

// A frozen X server blocks the main thread inside Xlib, where no signal gets it out.
static void *watchdog(void *unused) {
    while (!cli_interrupt_signal())
        SDL_Delay(WATCHDOG_POLL_MS);
    SDL_Delay(WATCHDOG_GRACE_MS);
    save_recording();
    cli_interrupt_exit();
    return unused;
}

static void guard_recording(void) {
    signal(SIGINT, SIG_DFL); // a script starts its background jobs with it ignored
    signal(SIGPIPE, SIG_IGN);
    cli_interrupt_catch();
    host = getpid();
    atexit(save_recording);
    pthread_t thread;
    if (pthread_create(&thread, nullptr, watchdog, nullptr) == 0)
        pthread_detach(thread);
}

static void apply_options(const play_options *options) {
    const cli_view *view = &options->view;
    app.view = view->view;
    app.view.retro = SDL_max(app.view.retro, 1);
    app.view.supersample = SDL_max(app.view.supersample, 1);
    app.settings = (play_settings){
        .renderer = view->renderer,
        .threads_when_on = view->renderer.threads > 1 ? view->renderer.threads : rm_cpu_count(),
        .fog_when_on = app.view.fog > 0 ? app.view.fog : DEFAULT_FOG,
        .light = app.view.trace > 0,
        .uncapped = options->uncapped,
        .hud = !options->no_hud && !app.session.is_tile_game, // it would hide a small level
        .minimap = {[RM_FIRST_PERSON] = true, [RM_TOP_DOWN] = view->minimap},
    };
    app.settings.renderer.profile = true;
}

// Does everything that can fail without a window, so that a refusal opens none.
static bool prepare(play_options *options, rm_error *error) {
    if (!play_session_open(&app.session, options, error))
        return false;
    apply_options(options);
    return play_picture_configure(&app, &rm_play_module, app.settings.renderer, error) &&
           play_picture_check(&app, error) &&
           (!options->reload || play_reload_start(&app, options->reload, error));
}

static void choose_size(int *width, int *height) {
    rm_scene_info scene = rm_scene_describe(app.session.scene);
    *width = scene.window_width ? scene.window_width : CLI_DEFAULT_WIDTH;
    *height = scene.window_height ? scene.window_height : CLI_DEFAULT_HEIGHT;
    if (!scene.window_width && app.view.projection == RM_TOP_DOWN)
        rm_top_down_size(app.session.scene, width, height);
    play_display_fit(width, height);
}

static bool open_window(const play_options *options, rm_error *error) {
    if (!play_display_open(error))
        return false;
    int width = options->view.width, height = options->view.height;
    if (!width)
        choose_size(&width, &height);
    play_keys_greet(&app);
    return play_window_open(&app.window, width, height, options->vsync, error);
}

// The hash that `raymark render --replay` prints for the same view.
static void print_last_frame(void) {
    rm_error error;
    app.library.module->game_view(app.session.game, 1, &app.view);
    cli_view_hold_phase(&app.options.view, &app.view);
    if (play_picture_detach(&app, &error) && play_picture_render_plain(&app, &error))
        fprintf(stderr, "Its last frame, at %dx%d: %016" PRIx64 "\n", app.frame.width,
                app.frame.height, rm_frame_hash(&app.frame));
}

static int play(void) {
    guard_recording();
    rm_error error;
    int status = play_run(&app, &error) ? CLI_SUCCESS : cli_fail(&error);
    if (!play_session_save(&app.session, &error))
        return cli_fail(&error);
    if (status == CLI_SUCCESS && app.session.recording && !app.session.recording_is_cut)
        print_last_frame();
    return status;
}

int main(int argc, char **argv) {
    play_options_parse(&app.options, argc, argv);
    rm_error error;
    bool ready = prepare(&app.options, &error) && open_window(&app.options, &error);
    int status = ready ? play() : cli_fail(&error);

    play_session_close(&app.session);
    play_window_close(&app.window);
    play_display_close();
    play_light_reset(&app.light, app.library.module);
    app.library.module->renderer_destroy(app.renderer);
    play_library_close(app.library);
    rm_frame_destroy(&app.frame);

    return cli_finish(status);
}
