#include "sdl/keys.h"

#include "sdl/picture.h"

enum { LINE_SIZE = 96, MAX_RETRO_ON_KEY = 8 };

#define KEY(name) SDL_SCANCODE_##name

// What is printed on the key in the player's layout, if the font has it.
static const char *key_name(SDL_Scancode key) {
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return *name && (unsigned char)*name < 0x80 ? name : SDL_GetScancodeName(key);
}

// Reports a switch that changes a frame's cost, in the HUD or else as a message.
[[gnu::format(printf, 2, 3)]] static void announce(play_app *app, const char *format, ...) {
    char change[RM_HUD_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(change, sizeof change, format, arguments);
    va_end(arguments);
    rm_hud_switch(&app->hud, change);
    app->rate = (play_rate){};
    if (!app->settings.hud)
        rm_hud_say(&app->hud, change);
}

static bool reconfigure(play_app *app, int threads, rm_isa isa) {
    rm_renderer_config config = app->settings.renderer;
    config.threads = SDL_clamp(threads, 1, RM_MAX_THREADS);
    config.isa = isa;
    rm_error error;
    if (play_picture_configure(app, app->library.module, config, &error))
        return true;
    play_warn(app, "Not switched", &error);
    return false;
}

static void set_threads(play_app *app, int threads) {
    if (!reconfigure(app, threads, app->settings.renderer.isa))
        return;
    threads = app->settings.renderer.threads;
    if (threads == 1) {
        announce(app, "Threads off");
        return;
    }
    app->settings.threads_when_on = threads;
    announce(app, "%d threads", threads);
}

static void toggle_threads(play_app *app) {
    set_threads(app, app->settings.renderer.threads > 1 ? 1 : app->settings.threads_when_on);
}

static void fewer_threads(play_app *app) {
    set_threads(app, app->settings.renderer.threads - 1);
}

static void more_threads(play_app *app) {
    set_threads(app, app->settings.renderer.threads + 1);
}

static void next_isa(play_app *app) {
    rm_isa isa = app->settings.renderer.isa;
    do
        isa = isa + 1 < RM_ISA_COUNT ? isa + 1 : RM_ISA_SCALAR;
    while (!rm_isa_is_usable(isa));
    if (reconfigure(app, app->settings.renderer.threads, isa))
        announce(app, "%s", rm_isa_name(isa));
}

// 1, 2, 4... up to `most`, and then 1 again.
static int next_factor(int factor, int most) {
    return factor >= most ? 1 : SDL_min(2 * factor, most);
}

// For the settings that only the first-person raster view uses.
static const char *where_it_shows(const play_app *app) {
    if (app->view.projection == RM_TOP_DOWN)
        return " (first person)";
    return app->settings.light ? " (unlit view)" : "";
}

static void toggle_light(play_app *app) {
    play_settings *settings = &app->settings;
    settings->light = !play_picture_is_lit(app);
    play_light_reset(&app->light, app->library.module);
    announce(app, "Light %s", settings->light ? "on" : "off");
    if (!settings->light)
        return;
    app->view.projection = RM_FIRST_PERSON;
    char line[RM_HUD_TEXT];
    snprintf(line, sizeof line, "Stand still to clear the picture. %s switches threads %s",
             key_name(KEY(T)), settings->renderer.threads > 1 ? "off" : "on");
    rm_hud_say(&app->hud, line);
}

static void next_supersample(play_app *app) {
    int samples = next_factor(app->view.supersample, play_picture_max_supersample(app));
    app->view.supersample = samples;
    announce(app, "%d×%d samples%s", samples, samples, where_it_shows(app));
}

static void next_retro(play_app *app) {
    app->view.retro = next_factor(app->view.retro, MAX_RETRO_ON_KEY);
    if (app->view.retro > 1)
        announce(app, "Retro 1/%d", app->view.retro);
    else
        announce(app, "Retro off");
}

static void next_caster(play_app *app) {
    app->view.caster = (app->view.caster + 1) % RM_CASTER_COUNT;
    announce(app, "Caster %s%s", rm_caster_name(app->view.caster), where_it_shows(app));
}

static void toggle_fog(play_app *app) {
    app->view.fog = app->view.fog > 0 ? 0 : app->settings.fog_when_on;
    announce(app, "Fog %s%s", app->view.fog > 0 ? "on" : "off", where_it_shows(app));
}

static void toggle_view(play_app *app) {
    bool from_above = app->view.projection != RM_TOP_DOWN;
    app->view.projection = from_above ? RM_TOP_DOWN : RM_FIRST_PERSON;
    announce(app, "%s", from_above ? "Top-down" : "First person");
}

static void set_pace(play_app *app, bool vsync, bool uncapped) {
    rm_error error;
    if (!play_window_set_vsync(&app->window, vsync, &error)) {
        play_warn(app, "Not switched", &error);
        return;
    }
    app->settings.uncapped = uncapped;
    announce(app, "%s", vsync ? "Vsync" : uncapped ? "Uncapped" : "Paced");
}

static void toggle_vsync(play_app *app) {
    set_pace(app, !app->window.vsync, false);
}

static void toggle_uncapped(play_app *app) {
    set_pace(app, false, !app->settings.uncapped);
}

static void toggle_tint(play_app *app) {
    app->settings.tint = !app->settings.tint;
}

static void toggle_hud(play_app *app) {
    app->settings.hud = !app->settings.hud;
}

static void next_help_page(play_app *app) {
    app->settings.help_page++;
    rm_hud_say(&app->hud, ""); // or it would lie over the help
}

static void toggle_minimap(play_app *app) {
    bool *shown = &app->settings.minimap[app->view.projection];
    *shown = !*shown;
}

static void zoom_out(play_app *app) {
    app->settings.zoom = SDL_max(app->settings.zoom - 1, RM_MIN_ZOOM);
}

static void zoom_in(play_app *app) {
    app->settings.zoom = SDL_min(app->settings.zoom + 1, RM_MAX_ZOOM);
}

static void look_level(play_app *app) {
    app->library.module->game_view(app->session.game, 1, &app->view);
    app->controls.tilt_owed = SDL_lround(-app->view.camera.tilt * RM_TURNS_PER_DEGREE);
}

static void toggle_fullscreen(play_app *app) {
    play_window_toggle_fullscreen(&app->window);
}

static void screenshot(play_app *app) {
    app->wants_screenshot = true;
}

static void free_mouse(play_app *app) {
    app->mouse_is_free = true;
}

static void quit(play_app *app) {
    app->quit = true;
}

enum { MAX_KEYS = 4 };

// A line of the help. Two keys do either one thing or one each.
typedef struct binding {
    SDL_Scancode keys[MAX_KEYS];
    void (*actions[2])(play_app *app);
    const char *help;
} binding;

// Rows without an action are controls.c's.
static const binding WALKING[] = {
    {{KEY(W), KEY(A), KEY(S), KEY(D)}, {}, "walk; the arrows turn, and the mouse looks"},
    {{KEY(E), KEY(SPACE)}, {}, "open or shut a door"},
    {{KEY(TAB)}, {free_mouse}, "free the mouse; a click takes it back"},
};
static const binding STEPPING[] = {
    {{KEY(W), KEY(A), KEY(S), KEY(D)}, {}, "move a tile; so do the arrows"},
    {{KEY(LEFT), KEY(RIGHT)}, {}, "turn, in first person"},
    {{KEY(SPACE), KEY(RETURN)}, {}, "play again, after an ending"},
};
static const binding SWITCHES[] = {
    {{KEY(Q), KEY(Z)}, {}, "look up or down; so do Page Up and Page Down"},
    {{KEY(HOME)}, {look_level}, "look level"},
    {{KEY(L)}, {toggle_light}, "light, by path tracing"},
    {{KEY(T)}, {toggle_threads}, "threads off or on"},
    {{KEY(LEFTBRACKET), KEY(RIGHTBRACKET)}, {fewer_threads, more_threads}, "fewer or more threads"},
    {{KEY(I)}, {next_isa}, "next instruction set"},
    {{KEY(X)}, {next_supersample}, "supersampling, up to 8×8"},
    {{KEY(O)}, {toggle_tint}, "tint tiles by worker"},
    {{KEY(U)}, {toggle_uncapped}, "uncap the frame rate"},
    {{KEY(V)}, {toggle_vsync}, "vsync"},
    {{KEY(C)}, {next_caster}, "next caster"},
    {{KEY(R)}, {next_retro}, "retro: bigger pixels"},
    {{KEY(G)}, {toggle_fog}, "fog"},
    {{KEY(P)}, {toggle_view}, "first person or top-down"},
    {{KEY(M)}, {toggle_minimap}, "minimap"},
    {{KEY(MINUS), KEY(EQUALS)}, {zoom_out, zoom_in}, "zoom the minimap"},
    {{KEY(B), KEY(F3)}, {toggle_hud, toggle_hud}, "HUD"},
    {{KEY(F), KEY(F11)}, {toggle_fullscreen, toggle_fullscreen}, "fullscreen"},
    {{KEY(K), KEY(F12)}, {screenshot, screenshot}, "screenshot"},
    {{KEY(H), KEY(F1)}, {next_help_page, next_help_page}, "open or close this help"},
    {{KEY(ESCAPE)}, {quit}, "quit"},
};

static const char ADVICE[] =
    "A plain frame is too quick to feel. Turn light on, then switch threads and SIMD.";
static const char PAUSED[] = "The game is paused while this is open.";

void play_keys_greet(play_app *app) {
    // SDL may keep a key's name in one buffer.
    char light[16], line[RM_HUD_TEXT];
    SDL_strlcpy(light, key_name(KEY(L)), sizeof light);
    snprintf(line, sizeof line, "Press %s for light, then %s to switch threads", light,
             key_name(KEY(T)));
    snprintf(app->hint, sizeof app->hint, "%s: light, %s: threads, F1: help", light,
             key_name(KEY(T)));
    if (app->session.is_tile_game)
        rm_hud_say(&app->hud, "Collect everything, then leave by the exit. F1: help");
    else
        rm_hud_say(&app->hud, app->settings.light ? "Press F1 for help" : line);
}

enum { GAME_ROWS = SDL_arraysize(WALKING), ROWS = GAME_ROWS + SDL_arraysize(SWITCHES) };
static_assert(sizeof WALKING == sizeof STEPPING, "either heads the help");

static const binding *binding_at(const play_app *app, int row) {
    if (row >= GAME_ROWS)
        return &SWITCHES[row - GAME_ROWS];
    return app->session.is_tile_game ? &STEPPING[row] : &WALKING[row];
}

void play_keys_press(play_app *app, SDL_Scancode key) {
    for (int row = 0; row < ROWS; row++) {
        const binding *binding = binding_at(app, row);
        for (size_t i = 0; i < SDL_arraysize(binding->actions); i++)
            if (binding->keys[i] == key && binding->actions[i])
                binding->actions[i](app);
    }
}

static const char *describe(const binding *binding, char line[LINE_SIZE]) {
    line[0] = '\0';
    for (int i = 0; i < MAX_KEYS && binding->keys[i]; i++) {
        SDL_strlcat(line, i ? " " : "", LINE_SIZE);
        SDL_strlcat(line, key_name(binding->keys[i]), LINE_SIZE);
    }
    SDL_strlcat(line, "\t", LINE_SIZE);
    SDL_strlcat(line, binding->help, LINE_SIZE);
    return line;
}

bool play_keys_draw_help(const play_app *app, const rm_overlay *overlay, int page) {
    enum { NOTES = 2 };
    char texts[ROWS][LINE_SIZE];
    const char *lines[ROWS + NOTES] = {[ROWS] = "", app->session.is_tile_game ? PAUSED : ADVICE};
    for (int i = 0; i < ROWS; i++)
        lines[i] = describe(binding_at(app, i), texts[i]);
    return app->library.module->overlay_help(overlay, lines, ROWS + NOTES, page);
}
