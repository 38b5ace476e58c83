#include "sdl/picture.h"

bool play_picture_configure(play_app *app, const play_module *module, rm_renderer_config config,
                            rm_error *error) {
    const play_module *old = app->library.module;
    old->renderer_destroy(app->renderer);
    app->renderer = module->renderer_create(&config, error);
    if (!app->renderer) {
        app->renderer = old->renderer_create(&app->settings.renderer, NULL);
        return false;
    }
    rm_renderer_config in_force = module->renderer_describe(app->renderer);
    app->settings.renderer.threads = in_force.threads;
    app->settings.renderer.isa = in_force.isa;
    return true;
}

bool play_picture_detach(play_app *app, rm_error *error) {
    int width = app->frame.width, height = app->frame.height;
    rm_frame_destroy(&app->frame);
    return rm_frame_create(&app->frame, width, height, error);
}

bool play_picture_check(play_app *app, rm_error *error) {
    rm_view view = app->view;
    view.retro = view.supersample = 1;
    return rm_frame_create(&app->frame, RM_STRIP, RM_STRIP, error) &&
           app->library.module->render(app->renderer, app->session.scene, &view, &app->frame,
                                       error);
}

int play_picture_max_supersample(const play_app *app) {
    int side = (SDL_max(app->frame.width, app->frame.height) - 1) / app->view.retro + 1;
    return SDL_min(RM_MAX_FRAME_SIDE / side, RM_MAX_SUPERSAMPLE);
}

bool play_picture_attach(play_app *app, rm_error *error) {
    rm_frame_destroy(&app->frame);
    if (!play_window_lock(&app->window, &app->frame, error))
        return false;
    int most = play_picture_max_supersample(app);
    if (app->view.supersample > most) {
        app->view.supersample = most;
        play_say(app, "Supersampling %d×%d: the most at this size, with %d samples a side", most,
                 most, RM_MAX_FRAME_SIDE);
    }
    return true;
}

// Switches off the setting that a failure comes from, and says what is left; or returns NULL.
static const char *switch_off_cause(rm_view *view, rm_reason reason) {
    if (reason == RM_OUT_OF_MEMORY && view->retro > 1) {
        view->retro = 1;
        return "Retro off, drawing directly";
    }
    if (reason == RM_OUT_OF_MEMORY && view->supersample > 1) {
        view->supersample = 1;
        return "Supersampling off";
    }
    if (view->caster != RM_CASTER_DDA) {
        view->caster = RM_CASTER_DDA;
        return "Back to dda";
    }
    return NULL;
}

bool play_picture_render(play_app *app, rm_error *error) {
    const play_module *module = app->library.module;
    while (!module->render(app->renderer, app->session.scene, &app->view, &app->frame, error)) {
        const char *outcome = switch_off_cause(&app->view, error->reason);
        if (!outcome)
            return false;
        rm_hud_switch(&app->hud, outcome);
        play_warn(app, outcome, error);
    }
    return true;
}
