#include "sdl/picture.h"

bool play_picture_configure(play_app *app, const play_module *module, rm_renderer_config config,
                            rm_error *error) {
    const play_module *old = app->library.module;
    old->renderer_destroy(app->renderer);
    app->renderer = module->renderer_create(&config, error);
    if (!app->renderer) {
        app->renderer = old->renderer_create(&app->settings.renderer, nullptr);
        return false;
    }
    rm_renderer_config in_force = module->renderer_describe(app->renderer);
    app->settings.renderer.threads = in_force.threads;
    app->settings.renderer.cpus = in_force.cpus;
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
    view.trace = 0;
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

bool play_picture_is_lit(const play_app *app) {
    return app->settings.light && app->view.projection == RM_FIRST_PERSON;
}

bool play_picture_render_plain(play_app *app, rm_error *error) {
    rm_view view = app->view;
    view.trace = 0;
    if (play_picture_is_lit(app) && app->view.trace)
        view = play_light_view(view, app->view.trace);
    return app->library.module->render(app->renderer, app->session.scene, &view, &app->frame,
                                       error);
}

// With vsync, the last frame's overhead includes its wait, and a late frame would cost a refresh.
static uint64_t light_budget_ns(const play_app *app) {
    uint64_t period_ns = 1000000000 / (uint64_t)play_window_refresh_rate(&app->window);
    return period_ns -
           (app->window.vsync ? period_ns / 4 : SDL_min(app->overhead_ns, period_ns / 2));
}

static bool render(play_app *app, rm_error *error) {
    if (!play_picture_is_lit(app))
        return play_picture_render_plain(app, error);
    const rm_renderer_config *config = &app->settings.renderer;
    const play_light_job job = {
        .module = app->library.module,
        .renderer = app->renderer,
        .scene = app->session.scene,
        .view = &app->view,
        .frame = &app->frame,
        .budget_ns = light_budget_ns(app),
        .at_full_speed = config->threads >= SDL_min(config->cpus, RM_MAX_THREADS) &&
                         config->isa == rm_isa_widest(),
    };
    return play_light_draw(&app->light, &job, error);
}

// Switches off the setting that a failure comes from, and says what is left; or returns nullptr.
static const char *switch_off_cause(play_app *app, rm_reason reason) {
    rm_view *view = &app->view;
    if (play_picture_is_lit(app)) {
        app->settings.light = false;
        play_light_reset(&app->light, app->library.module);
        return "Light off";
    }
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
    return nullptr;
}

bool play_picture_render(play_app *app, rm_error *error) {
    while (!render(app, error)) {
        const char *outcome = switch_off_cause(app, error->reason);
        if (!outcome)
            return false;
        rm_hud_switch(&app->hud, outcome);
        play_warn(app, outcome, error);
    }
    return true;
}
