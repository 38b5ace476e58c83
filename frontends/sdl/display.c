#include "sdl/display.h"

#include <SDL_syswm.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "raymark/frame.h"

enum { USUAL_DPI = 96, MAX_DENSITY = 4 };

bool play_display_is(const char *driver) {
    return strcmp(SDL_GetCurrentVideoDriver(), driver) == 0;
}

// SDL tries each driver in turn, and the libraries of those that fail complain on stderr.
static bool start_quietly(void) {
    int kept = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    bool quiet = kept >= 0 && nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0;
    bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    if (quiet)
        dup2(kept, STDERR_FILENO);
    if (nowhere >= 0)
        close(nowhere);
    if (kept >= 0)
        close(kept);
    return started;
}

static bool is_set(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && *value;
}

// Without a display SDL falls back on a driver that shows nothing, which is fine only if asked for.
static bool is_unwanted_fallback(void) {
    return !is_set("SDL_VIDEODRIVER") && (play_display_is("offscreen") || play_display_is("dummy"));
}

static bool fail_display(rm_error *error, const char *cause) {
    return rm_fail(error, RM_NO_DISPLAY,
                   "there is no display to open a window on (%s); `raymark render SCENE -o "
                   "frame.png` draws a frame without one",
                   cause);
}

bool play_display_open(rm_error *error) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (!start_quietly())
        return fail_display(error, SDL_GetError());
    if (is_unwanted_fallback())
        return fail_display(error, is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
                                       ? "DISPLAY or WAYLAND_DISPLAY names one that is not there "
                                         "or does not let this user in"
                                       : "neither DISPLAY nor WAYLAND_DISPLAY is set");
    if (play_display_is("x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_StopTextInput(); // or an input method would take the keys
    return true;
}

void play_display_close(void) {
    SDL_Quit();
}

#ifdef SDL_VIDEO_DRIVER_X11
// Desktops publish their scale as Xft.dpi, and a bare server's is its screen's stated size.
// SDL_GetDisplayDPI gives neither, but the monitor's true density, which no other program follows.
static double x11_dpi(Display *display) {
    void *xlib = SDL_LoadObject("libX11.so.6"); // which SDL has loaded already
    typeof(XGetDefault) *get_default = xlib ? SDL_LoadFunction(xlib, "XGetDefault") : nullptr;
    const char *text = get_default ? get_default(display, "Xft", "dpi") : nullptr;
    SDL_UnloadObject(xlib);
    const Screen *screen = DefaultScreenOfDisplay(display);
    if (text)
        return SDL_atof(text);
    return screen->mwidth > 0 ? screen->width * 25.4 / screen->mwidth : USUAL_DPI;
}
#endif

int play_display_density(SDL_Window *window) {
    double dpi = USUAL_DPI;
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_X11) {
#ifdef SDL_VIDEO_DRIVER_X11
        dpi = x11_dpi(info.info.x11.display);
#endif
    }
    return dpi > USUAL_DPI ? (int)SDL_min(dpi / USUAL_DPI + 0.5, MAX_DENSITY) : 1;
}

void play_display_fit(int *width, int *height) {
    SDL_Rect room = {.w = RM_MAX_FRAME_SIDE, .h = RM_MAX_FRAME_SIDE};
    SDL_GetDisplayUsableBounds(0, &room);
    *width = SDL_min(*width, room.w);
    *height = SDL_min(*height, room.h);
}
