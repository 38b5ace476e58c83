// There are two ways to the screen. X11 takes a surface in shared memory, which needs no GPU but
// cannot wait for vsync. Everything else goes through a streaming texture.
#include "sdl/window.h"

#include "sdl/display.h"

enum { USUAL_REFRESH_RATE = 60, ROWS_PER_OVERLAY_SCALE = 800, LOOK_EVERY_NS = 100000000 };

static bool fail_sdl(rm_error *error, const char *action) {
    return rm_fail(error, RM_NO_DISPLAY, "cannot %s (%s)", action, SDL_GetError());
}

static bool suits_surface(bool vsync) {
    SDL_DisplayMode desktop;
    return !vsync && play_display_is("x11") && SDL_GetDesktopDisplayMode(0, &desktop) == 0 &&
           desktop.format == SDL_PIXELFORMAT_RGB888;
}

// The window stays hidden, because making a renderer may make SDL create it a second time.
static bool create(play_window *window, SDL_Rect place, bool vsync, rm_error *error) {
    *window = (play_window){.vsync = vsync, .normal = place};
    window->window =
        SDL_CreateWindow("raymark", place.x, place.y, place.w, place.h,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->window)
        return fail_sdl(error, "open a window");
    window->density = play_display_density(window->window);
    if (suits_surface(vsync))
        return true;
    Uint32 flags = vsync ? SDL_RENDERER_PRESENTVSYNC : 0;
    window->renderer = SDL_CreateRenderer(window->window, -1, flags);
    return window->renderer || fail_sdl(error, "draw on the window");
}

void play_window_close(play_window *window) {
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer); // with its texture
    if (window->window)
        SDL_DestroyWindow(window->window);
    *window = (play_window){};
}

bool play_window_open(play_window *window, int width, int height, bool vsync, rm_error *error) {
    SDL_Rect place = {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height};
    if (!create(window, place, vsync, error))
        return false;
    SDL_ShowWindow(window->window);
    return true;
}

static bool has_flag(const play_window *window, Uint32 flag) {
    return SDL_GetWindowFlags(window->window) & flag;
}

bool play_window_is_minimized(const play_window *window) {
    return has_flag(window, SDL_WINDOW_MINIMIZED);
}

static SDL_Rect inner_place(const play_window *window) {
    SDL_Rect place;
    SDL_GetWindowPosition(window->window, &place.x, &place.y);
    SDL_GetWindowSize(window->window, &place.w, &place.h);
    return place;
}

// On X11, SDL's flag misses what the window manager does, so there the window's place decides.
static bool is_fullscreen(const play_window *window) {
    bool flagged = has_flag(window, SDL_WINDOW_FULLSCREEN);
    SDL_Rect place = inner_place(window), display;
    if (!play_display_is("x11") ||
        SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->window), &display) != 0)
        return flagged;
    return place.w == display.w && place.h == display.h &&
           (flagged || (place.x == display.x && place.y == display.y));
}

static void note_normal_place(play_window *window) {
    if (has_flag(window, SDL_WINDOW_MAXIMIZED) || is_fullscreen(window))
        return;
    // X11 places a new window by the corner of its border.
    int top = 0, left = 0;
    SDL_GetWindowBordersSize(window->window, &top, &left, nullptr, nullptr);
    window->normal = inner_place(window);
    window->normal.x -= left;
    window->normal.y -= top;
}

// The new size of a window that is being maximised can arrive before its new state, so a place
// counts only once it has been seen twice.
void play_window_poll(play_window *window, uint64_t now_ns) {
    if (now_ns < window->next_look_ns)
        return;
    window->next_look_ns = now_ns + LOOK_EVERY_NS;
    SDL_Rect place = inner_place(window);
    if (SDL_RectEquals(&place, &window->seen))
        note_normal_place(window);
    window->seen = place;
}

// SDL ignores a request for the state that it believes in, so it is first told the true one.
void play_window_toggle_fullscreen(play_window *window) {
    bool was = is_fullscreen(window);
    SDL_SetWindowFullscreen(window->window, was ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_SetWindowFullscreen(window->window, was ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

// SDL gives a window either a surface or a renderer, so going from one to the other takes a new
// window. If that cannot be had, the old one stays.
static bool replace(play_window *window, bool vsync, rm_error *error) {
    note_normal_place(window);
    play_window fresh;
    if (!create(&fresh, window->normal, vsync, error)) {
        play_window_close(&fresh);
        return false;
    }
    SDL_ShowWindow(fresh.window);
    if (has_flag(window, SDL_WINDOW_MAXIMIZED))
        SDL_MaximizeWindow(fresh.window);
    if (is_fullscreen(window))
        SDL_SetWindowFullscreen(fresh.window, SDL_WINDOW_FULLSCREEN_DESKTOP);
    play_window_close(window);
    *window = fresh;
    return true;
}

bool play_window_set_vsync(play_window *window, bool vsync, rm_error *error) {
    if (vsync == window->vsync)
        return true;
    if (!window->renderer || suits_surface(vsync))
        return replace(window, vsync, error);
    if (SDL_RenderSetVSync(window->renderer, vsync) != 0)
        return fail_sdl(error, "switch vsync");
    window->vsync = vsync;
    return true;
}

int play_window_refresh_rate(const play_window *window) {
    SDL_DisplayMode mode = {};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

static bool lock_surface(const play_window *window, rm_frame *frame, rm_error *error) {
    const SDL_Surface *surface = SDL_GetWindowSurface(window->window);
    if (!surface)
        return fail_sdl(error, "draw on the window");
    *frame = rm_frame_wrap(surface->pixels, SDL_min(surface->w, RM_MAX_FRAME_SIDE),
                           SDL_min(surface->h, RM_MAX_FRAME_SIDE), surface->pitch);
    return true;
}

static bool fit_texture(play_window *window, int width, int height) {
    if (window->texture) {
        int old_width, old_height;
        SDL_QueryTexture(window->texture, nullptr, nullptr, &old_width, &old_height);
        if (old_width == width && old_height == height)
            return true;
        SDL_DestroyTexture(window->texture);
    }
    window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_ARGB8888,
                                        SDL_TEXTUREACCESS_STREAMING, width, height);
    return window->texture;
}

// SDL calls a locked texture write-only because it need not hold the last picture. Its OpenGL,
// Metal and software renderers all hand out ordinary memory, so overlays can read this one back.
static bool lock_texture(play_window *window, rm_frame *frame, rm_error *error) {
    int width = 1, height = 1, pitch;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    width = SDL_clamp(width, 1, RM_MAX_FRAME_SIDE);
    height = SDL_clamp(height, 1, RM_MAX_FRAME_SIDE);
    void *pixels;
    if (!fit_texture(window, width, height) ||
        SDL_LockTexture(window->texture, nullptr, &pixels, &pitch) != 0)
        return fail_sdl(error, "make a texture for the window");
    *frame = rm_frame_wrap(pixels, width, height, pitch);
    return true;
}

bool play_window_lock(play_window *window, rm_frame *frame, rm_error *error) {
    return window->renderer ? lock_texture(window, frame, error)
                            : lock_surface(window, frame, error);
}

void play_window_present(play_window *window) {
    if (!window->renderer) {
        SDL_UpdateWindowSurface(window->window);
        return;
    }
    SDL_UnlockTexture(window->texture);
    SDL_RenderCopy(window->renderer, window->texture, nullptr, nullptr);
    SDL_RenderPresent(window->renderer);
}

int play_window_overlay_scale(const play_window *window, const rm_frame *frame) {
    int points = SDL_max(inner_place(window).h, 1); // on HiDPI each is several pixels
    int density = SDL_max((2 * frame->height + points) / (2 * points), window->density);
    return SDL_max(density, frame->height / ROWS_PER_OVERLAY_SCALE);
}
