#include "sdl/overlays.h"

#include "sdl/keys.h"
#include "sdl/picture.h"
#include "support/output.h"

static void take_screenshot(play_app *app) {
    char name[CLI_PICTURE_NAME_SIZE], tilt[32] = "";
    rm_error error;
    const rm_camera *camera = &app->view.camera;
    if (camera->tilt != 0)
        snprintf(tilt, sizeof tilt, " --tilt %.2f", camera->tilt);
    if (cli_save_new_picture(&app->frame, name, &error))
        play_say(app, "Saved %s at --pose %.3f,%.3f,%.2f%s", name, camera->x, camera->y,
                 camera->heading, tilt);
    else
        play_warn(app, "No screenshot", &error);
}

enum { LINE_SIZE = 64 };

static void describe_raster(const rm_view *view, const char *pace, char mode[LINE_SIZE]) {
    char samples[32] = "", retro[32] = "";
    bool first_person = view->projection == RM_FIRST_PERSON;
    if (first_person && view->supersample > 1)
        snprintf(samples, sizeof samples, " %d×%d", view->supersample, view->supersample);
    if (view->retro > 1)
        snprintf(retro, sizeof retro, " 1/%d", view->retro);
    snprintf(mode, LINE_SIZE, "%s%.8s%.8s %s",
             first_person ? rm_caster_name(view->caster) : "top-down", samples, retro, pace);
}

static void describe_light(const play_app *app, const char *pace, char mode[LINE_SIZE],
                           char detail[LINE_SIZE]) {
    const play_light *light = &app->light;
    int divisor = light->load.divisor;
    snprintf(mode, LINE_SIZE, "light %dx%d %s", (light->width + divisor - 1) / divisor,
             (light->height + divisor - 1) / divisor, pace);
    double rate = light->load.samples * 1e9 / (double)SDL_max(app->hud.mean.frame_ns, 1);
    if (light->samples_held == RM_MAX_SAMPLES || !app->hud.mean.frame_ns)
        snprintf(detail, LINE_SIZE, "%d samples", light->samples_held);
    else
        snprintf(detail, LINE_SIZE, "%d samples, %.*f a second", light->samples_held, rate < 10,
                 rate);
}

static void draw_hud(const play_app *app, const rm_overlay *overlay) {
    char mode[LINE_SIZE], detail[LINE_SIZE];
    const char *pace = app->settings.uncapped ? "uncapped" : app->window.vsync ? "vsync" : "paced";
    bool is_lit = play_picture_is_lit(app);
    if (is_lit)
        describe_light(app, pace, mode, detail);
    else
        describe_raster(&app->view, pace, mode);
    rm_hud_status status = {app->settings.renderer.isa, app->settings.renderer.threads, mode,
                            app->hint, is_lit ? detail : nullptr};
    app->library.module->overlay_hud(overlay, &app->hud, &status);
}

void play_overlays_draw(play_app *app, int scale) {
    const play_module *module = app->library.module;
    play_settings *settings = &app->settings;
    const rm_overlay overlay = {&app->frame, scale, settings->renderer.isa};
    if (settings->tint) {
        rm_render_stats stats = module->renderer_stats(app->renderer);
        module->overlay_workers(&overlay, &stats);
    }
    if (settings->minimap[app->view.projection])
        module->overlay_minimap(&overlay, app->session.scene, &app->view, settings->zoom);
    if (app->session.is_tile_game) {
        rm_game_status game = rm_game_describe(app->session.game);
        module->overlay_counters(&overlay, (uint64_t)game.moves, game.collectibles_left);
    }
    if (settings->hud)
        draw_hud(app, &overlay);
    if (settings->help_page && !play_keys_draw_help(app, &overlay, settings->help_page - 1))
        settings->help_page = 0;
    if (app->wants_screenshot)
        take_screenshot(app);
    app->wants_screenshot = false;
    module->overlay_message(&overlay, &app->hud);
}
