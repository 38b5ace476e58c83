// There are two ways to the screen. X11 takes a surface in shared memory, which costs one copy and
// no GPU, but cannot wait for vsync. Everything else goes through a streaming texture.
#include "sdl/window.h"

#include "sdl/display.h"

enum { USUAL_REFRESH_RATE = 60, ROWS_PER_OVERLAY_SCALE = 800 };

static bool fail_sdl(rm_error *error, const char *action) {
    return rm_fail(error, RM_NO_DISPLAY, "cannot %s (%s)", action, SDL_GetError());
}

static bool suits_surface(bool vsync) {
    SDL_DisplayMode desktop;
    return !vsync && play_display_is("x11") && SDL_GetDesktopDisplayMode(0, &desktop) == 0 &&
           desktop.format == SDL_PIXELFORMAT_RGB888;
}

static bool create(play_window *window, SDL_Rect place, bool vsync, rm_error *error) {
    window->vsync = vsync;
    window->window = SDL_CreateWindow("raymark", place.x, place.y, place.w, place.h,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->window)
        return fail_sdl(error, "open a window");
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
    *window = (play_window){0};
}

bool play_window_open(play_window *window, int width, int height, bool vsync, rm_error *error) {
    SDL_Rect place = {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height};
    return create(window, place, vsync, error);
}

static bool is_fullscreen(const play_window *window) {
    return SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN;
}

static void note_place(play_window *window) {
    if (is_fullscreen(window))
        return;
    SDL_Rect *place = &window->windowed;
    SDL_GetWindowPosition(window->window, &place->x, &place->y);
    SDL_GetWindowSize(window->window, &place->w, &place->h);
    // X11 places a new window by the corner of its border.
    int top = 0, left = 0;
    SDL_GetWindowBordersSize(window->window, &top, &left, NULL, NULL);
    place->x -= left;
    place->y -= top;
}

void play_window_toggle_fullscreen(play_window *window) {
    note_place(window);
    Uint32 flags = is_fullscreen(window) ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP;
    SDL_SetWindowFullscreen(window->window, flags);
}

// SDL gives a window either a surface or a renderer, so going from one to the other takes a new
// window. If that cannot be had, the old one stays.
static bool replace(play_window *window, bool vsync, rm_error *error) {
    note_place(window);
    play_window fresh = {0};
    if (!create(&fresh, window->windowed, vsync, error)) {
        play_window_close(&fresh);
        return false;
    }
    if (is_fullscreen(window))
        play_window_toggle_fullscreen(&fresh);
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

play_extent play_window_extent(const play_window *window) {
    int across, down; // in the display's points, which on HiDPI are several pixels each
    SDL_GetWindowSize(window->window, &across, &down);
    int width = across, height = down;
    if (window->renderer)
        SDL_GetRendererOutputSize(window->renderer, &width, &height);
    int density = (2 * height + down) / (2 * SDL_max(down, 1));
    return (play_extent){SDL_clamp(width, 1, RM_MAX_FRAME_SIDE),
                         SDL_clamp(height, 1, RM_MAX_FRAME_SIDE),
                         SDL_max(SDL_max(density, height / ROWS_PER_OVERLAY_SCALE), 1)};
}

int play_window_refresh_rate(const play_window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

static bool present_surface(play_window *window, const rm_frame *frame, rm_error *error) {
    SDL_Surface *surface = SDL_GetWindowSurface(window->window);
    if (!surface)
        return fail_sdl(error, "draw on the window");
    // A resize may have come since the frame was sized. The next frame will fit.
    if (surface->w < frame->width || surface->h < frame->height)
        return true;
    rm_frame_read(frame, 0, frame->height, surface->pixels, surface->pitch);
    SDL_UpdateWindowSurface(window->window);
    return true;
}

static bool fit_texture(play_window *window, const rm_frame *frame) {
    int width, height;
    if (window->texture) {
        SDL_QueryTexture(window->texture, NULL, NULL, &width, &height);
        if (width == frame->width && height == frame->height)
            return true;
        SDL_DestroyTexture(window->texture);
    }
    window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_ARGB8888,
                                        SDL_TEXTUREACCESS_STREAMING, frame->width, frame->height);
    return window->texture;
}

static bool present_texture(play_window *window, const rm_frame *frame, rm_error *error) {
    void *pixels;
    int pitch;
    if (!fit_texture(window, frame) || SDL_LockTexture(window->texture, NULL, &pixels, &pitch) != 0)
        return fail_sdl(error, "make a texture for the window");
    rm_frame_read(frame, 0, frame->height, pixels, pitch);
    SDL_UnlockTexture(window->texture);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
    return true;
}

bool play_window_present(play_window *window, const rm_frame *frame, rm_error *error) {
    return window->renderer ? present_texture(window, frame, error)
                            : present_surface(window, frame, error);
}
