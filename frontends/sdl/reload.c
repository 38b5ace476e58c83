#include "sdl/reload.h"

#include "sdl/overlays.h"
#include "sdl/picture.h"

// This runs in a child process, which has its own copy of the game but none of the old renderer's
// threads.
static bool try_frame(const play_module *module, void *context) {
    play_app *app = context;
    app->library.module = module;
    app->renderer = module->renderer_create(&app->settings.renderer, nullptr);
    app->light = (play_light){};
    app->wants_screenshot = false;
    module->game_tick(app->session.game, (rm_input){.forward = 1, .turn = 1, .use = true});
    module->game_view(app->session.game, 1, &app->view);
    rm_error error;
    if (!app->renderer || !play_picture_detach(app, &error) || !play_picture_render(app, &error))
        return false;
    play_overlays_draw(app, 1);
    module->renderer_destroy(app->renderer);
    return true;
}

static bool swap(play_app *app, rm_error *error) {
    play_library fresh;
    if (!play_library_load(&fresh, app->watch.path, try_frame, app, error))
        return false;
    if (!play_picture_configure(app, fresh.module, app->settings.renderer, error)) {
        play_library_close(fresh);
        return false;
    }
    play_light_reset(&app->light, app->library.module);
    play_library_close(app->library);
    app->library = fresh;
    return true;
}

bool play_reload_start(play_app *app, const char *path, rm_error *error) {
    app->watch = play_watch_start(path);
    return swap(app, error);
}

void play_reload_poll(play_app *app, uint64_t now_ns) {
    if (!app->watch.path || !play_watch_poll(&app->watch, now_ns))
        return;
    rm_error error;
    if (!swap(app, &error)) {
        play_warn(app, "Keeping the last good module", &error);
        return;
    }
    rm_hud_switch(&app->hud, "Reloaded");
    play_say(app, "Reloaded %s", app->watch.path);
}
