// The baseline for the uncapped window: an SDL loop that only fills and presents, by the quickest
// way that the display offers. `window-fill FRAMES` prints its frames a second.
#include <SDL.h>
#include <stdio.h>

enum { WIDTH = 1024, HEIGHT = 768, UNCOUNTED_FRAMES = 3 };

static bool show_surface(SDL_Window *window, int shade) {
    const SDL_Surface *surface = SDL_GetWindowSurface(window);
    if (surface)
        memset(surface->pixels, shade, (size_t)surface->pitch * (size_t)surface->h);
    return surface && SDL_UpdateWindowSurface(window) == 0;
}

static bool show_texture(SDL_Renderer *renderer, SDL_Texture *texture, int shade) {
    void *pixels;
    int pitch;
    if (SDL_LockTexture(texture, nullptr, &pixels, &pitch) != 0)
        return false;
    memset(pixels, shade, (size_t)pitch * HEIGHT);
    SDL_UnlockTexture(texture);
    SDL_RenderCopy(renderer, texture, nullptr, nullptr);
    SDL_RenderPresent(renderer);
    return true;
}

static bool run(int frames) {
    SDL_Window *window =
        SDL_CreateWindow("fill", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT, 0);
    if (!window)
        return false;
    bool by_surface = SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Renderer *renderer = by_surface ? nullptr : SDL_CreateRenderer(window, -1, 0);
    SDL_Texture *texture = by_surface
                               ? nullptr
                               : SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                                   SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
    Uint64 start = 0;
    for (int frame = -UNCOUNTED_FRAMES; frame < frames; frame++) {
        if (frame == 0)
            start = SDL_GetPerformanceCounter();
        SDL_PumpEvents();
        int shade = 64 + (frame & 1);
        if (!(by_surface ? show_surface(window, shade) : show_texture(renderer, texture, shade)))
            return false;
    }
    double ticks = (double)(SDL_GetPerformanceCounter() - start);
    printf("rate     %.1f fps\n", frames * (double)SDL_GetPerformanceFrequency() / ticks);
    return true;
}

int main(int argc, char **argv) {
    bool done = SDL_Init(SDL_INIT_VIDEO) == 0 && run(argc > 1 ? SDL_atoi(argv[1]) : 1000);
    if (!done)
        fprintf(stderr, "window-fill: %s\n", SDL_GetError());
    SDL_Quit();
    return !done;
}
