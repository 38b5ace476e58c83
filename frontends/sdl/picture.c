#include "sdl/picture.h"

#include <unistd.h>

#include "base/math.h"
#include "sdl/keys.h"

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

bool play_picture_check(play_app *app, rm_error *error) {
    rm_view view = app->view;
    view.retro = view.supersample = 1;
    return rm_frame_create(&app->frame, RM_STRIP, RM_STRIP, error) &&
           app->library.module->render(app->renderer, app->session.scene, &view, &app->frame,
                                       error);
}

int play_picture_max_supersample(const play_app *app) {
    int side = rm_divide_up(rm_max(app->frame.width, app->frame.height), app->view.retro);
    return rm_min(RM_MAX_FRAME_SIDE / side, RM_MAX_SUPERSAMPLE);
}

bool play_picture_resize(play_app *app, int width, int height, rm_error *error) {
    if (width != app->frame.width || height != app->frame.height) {
        rm_frame_destroy(&app->frame);
        if (!rm_frame_create(&app->frame, width, height, error))
            return false;
    }
    int most = play_picture_max_supersample(app);
    if (app->view.supersample > most) {
        app->view.supersample = most;
        play_say(app, "Supersampling %d×%d: the most at this size, with %d samples a side", most,
                 most, RM_MAX_FRAME_SIDE);
    }
    return true;
}

// Switches off the setting that a failure comes from, and says what is left; or returns NULL.
static const char *retreat(rm_view *view, rm_reason reason) {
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
        const char *outcome = retreat(&app->view, error->reason);
        if (!outcome)
            return false;
        rm_hud_switch(&app->hud, outcome);
        play_warn(app, outcome, error);
    }
    return true;
}

static void take_screenshot(play_app *app) {
    char path[32];
    unsigned number = 0;
    do
        snprintf(path, sizeof path, "raymark-%03u.png", ++number);
    while (access(path, F_OK) == 0);
    rm_error error;
    const rm_camera *camera = &app->view.camera;
    if (rm_frame_save(&app->frame, path, &error))
        play_say(app, "Saved %s at --pose %.3f,%.3f,%.2f", path, camera->x, camera->y,
                 camera->heading);
    else
        play_warn(app, "No screenshot", &error);
}

static void draw_hud(const play_app *app, const rm_overlay *overlay) {
    const rm_view *view = &app->view;
    char mode[64], samples[32] = "", retro[32] = "";
    bool first_person = view->projection == RM_FIRST_PERSON;
    if (first_person && view->supersample > 1)
        snprintf(samples, sizeof samples, " %d×%d", view->supersample, view->supersample);
    if (view->retro > 1)
        snprintf(retro, sizeof retro, " 1/%d", view->retro);
    const char *pace = app->settings.uncapped ? "uncapped" : app->window.vsync ? "vsync" : "paced";
    snprintf(mode, sizeof mode, "%s%.8s%.8s %s",
             first_person ? rm_caster_name(view->caster) : "top-down", samples, retro, pace);
    rm_hud_status status = {app->settings.renderer.isa, app->settings.renderer.threads, mode,
                            "F1: help and keys"};
    app->library.module->overlay_hud(overlay, &app->hud, &status);
}

void play_picture_overlay(play_app *app, int scale) {
    const play_module *module = app->library.module;
    const play_settings *settings = &app->settings;
    const rm_overlay overlay = {&app->frame, rm_min(scale, RM_MAX_OVERLAY_SCALE),
                                settings->renderer.isa};
    if (settings->tint) {
        rm_render_stats stats = module->renderer_stats(app->renderer);
        module->overlay_workers(&overlay, &stats);
    }
    if (settings->minimap[app->view.projection])
        module->overlay_minimap(&overlay, app->session.scene, &app->view, settings->zoom);
    if (app->session.is_tile_game)
        module->overlay_moves(&overlay, (uint64_t)rm_game_describe(app->session.game).moves);
    if (settings->hud)
        draw_hud(app, &overlay);
    if (settings->help)
        play_keys_draw_help(app, &overlay);
    if (app->wants_screenshot)
        take_screenshot(app);
    app->wants_screenshot = false;
    module->overlay_message(&overlay, &app->hud);
}
