// A shooting gallery in SDL. Hit the three targets and the far wall opens; walk through it to win.
// Arrows or WASD move, Space fires, E works the door and Escape quits.
#include <SDL.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <raymark/raymark.h>

enum { WIDTH = 960, HEIGHT = 600, SIDE = 64, TARGETS = 3 };

// Textures are numbered from 1.
enum { BRICK = 1, TILE, STRIPES, GRILLE, TARGET, SPARK, TEXTURE_COUNT = SPARK };

enum { MAP_WIDTH = 14, MAP_HEIGHT = 7, GATE_X = 10, GATE_Y = 3 };
static const char MAP[] = "11111111111111"
                          "10010000001001"
                          "1D110000001001"
                          "1000000000G001"
                          "10000000001001"
                          "10000000001001"
                          "11111111111111";

typedef struct gallery {
    rm_scene *scene;
    rm_game *game; // walks the player and works the door
    rm_renderer *renderer;
    rm_view view;
    rm_sprite sprites[TARGETS + 1]; // the last is the spark of a shot
    int targets_left, spark_ticks;
} gallery;

// One texel as 0xRRGGBBAA.
static uint32_t paint(int texture, int frame, int x, int y) {
    double radius = hypot(x - 31.5, y - 31.5);
    switch (texture) {
    case BRICK:
        return y % 16 < 2 || (x + y / 16 * 16) % 32 < 2 ? 0xB0A898FF : 0x9C4A34FF;
    case TILE:
        return (x / 32 + y / 32) % 2 ? 0x505860FF : 0x687078FF;
    case STRIPES:
        return (x + y) / 16 % 2 ? 0xE8C020FF : 0x282828FF;
    case GRILLE:
        return x % 16 < 4 || y % 32 < 4 ? 0x90A0B0FF : 0x4080C040;
    case TARGET: // its two frames swap the rings' colours
        return radius > 32 ? 0 : ((int)radius / 8 + frame) % 2 ? 0xE02020FF : 0xF8F8F8FF;
    default:
        return 0xFFF08000 | (uint32_t)fmax(255 - 8 * radius, 0);
    }
}

static rm_scene *make_scene(rm_error *error) {
    static uint8_t rgba[TEXTURE_COUNT][2 * SIDE * SIDE * 4];
    rm_texture textures[TEXTURE_COUNT];
    for (int i = 0; i < TEXTURE_COUNT; i++) {
        textures[i] = (rm_texture){rgba[i], SIDE, SIDE, i + 1 == TARGET ? 2 : 1};
        for (int at = 0; at < textures[i].frames * SIDE * SIDE; at++) {
            uint32_t texel = paint(i + 1, at / SIDE / SIDE, at % SIDE, at / SIDE % SIDE);
            for (int channel = 0; channel < 4; channel++)
                rgba[i][4 * at + channel] = (uint8_t)(texel >> (24 - 8 * channel));
        }
    }
    const rm_letter_def letters[] = {{'1', RM_LETTER_WALL, BRICK},
                                     {'G', RM_LETTER_WALL, STRIPES},
                                     {'D', RM_LETTER_DOOR, GRILLE}};
    const rm_segment_def screen = {5, 5, 7, 6, GRILLE};
    return rm_scene_create(&(rm_scene_def){.width = MAP_WIDTH,
                                           .height = MAP_HEIGHT,
                                           .cells = MAP,
                                           .textures = textures,
                                           .texture_count = TEXTURE_COUNT,
                                           .letters = letters,
                                           .letter_count = 3,
                                           .segments = &screen,
                                           .segment_count = 1,
                                           .floor_texture = TILE,
                                           .ceiling_color = 0x202838,
                                           .spawn = {.x = 3.5, .y = 3.5}},
                           error);
}

static void announce(const char *text) {
    puts(text);
    fflush(stdout);
}

// A texture of 0 hides a sprite, from the picture and from rays.
static bool fire(gallery *at, rm_error *error) {
    rm_sprite *spark = &at->sprites[TARGETS];
    spark->texture = 0;
    rm_ray_hit hit;
    if (!rm_scene_cast_ray(at->scene, &at->view, 0, &hit, error))
        return false;
    double back = 0.1 / fmax(hit.distance, 0.1); // so that it is in front of what was hit
    *spark = (rm_sprite){(float)(hit.x + (at->view.camera.x - hit.x) * back),
                         (float)(hit.y + (at->view.camera.y - hit.y) * back), 1, SPARK, 0};
    at->spark_ticks = 6;
    if (hit.type != RM_HIT_SPRITE)
        return true;
    at->sprites[hit.index].texture = 0;
    announce("Hit");
    if (--at->targets_left)
        return true;
    announce("The wall opens");
    return rm_scene_set_cell(at->scene, GATE_X, GATE_Y, '0', error);
}

static int key_axis(SDL_Scancode less, SDL_Scancode more) {
    const Uint8 *held = SDL_GetKeyboardState(nullptr);
    return held[more] - held[less];
}

static void tick(gallery *at, bool use) {
    rm_game_tick(at->game, (rm_input){.forward = key_axis(SDL_SCANCODE_S, SDL_SCANCODE_W) +
                                                 key_axis(SDL_SCANCODE_DOWN, SDL_SCANCODE_UP),
                                      .right = key_axis(SDL_SCANCODE_A, SDL_SCANCODE_D),
                                      .turn = key_axis(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT) * 2 *
                                              RM_TURNS_PER_DEGREE,
                                      .use = use});
    double seconds = (double)rm_game_describe(at->game).ticks / RM_TICKS_PER_SECOND;
    for (int i = 0; i < TARGETS; i++) {
        at->sprites[i].y = (float)(3.5 + 1.2 * sin(seconds * (1.5 + 0.4 * i) + 2 * i));
        at->sprites[i].frame = (uint16_t)(3 * seconds);
    }
    if (at->spark_ticks && !--at->spark_ticks)
        at->sprites[TARGETS].texture = 0;
}

// The renderer draws into the rows of an SDL surface. The crosshair closes in as the wall gets
// further.
static bool draw(gallery *at, SDL_Surface *surface, rm_error *error) {
    rm_frame frame = rm_frame_wrap(surface->pixels, WIDTH, HEIGHT, surface->pitch);
    if (!rm_render(at->renderer, at->scene, &at->view, &frame, error))
        return false;
    float depths[WIDTH];
    rm_renderer_depths(at->renderer, depths, WIDTH);
    int gap = (int)(4 + 24 / (1 + depths[WIDTH / 2]));
    for (int i = -gap - 8; i <= gap + 8; i++)
        for (int j = -1; j <= 1 && abs(i) > gap; j++)
            *rm_frame_at(&frame, WIDTH / 2 + i, HEIGHT / 2 + j) =
                *rm_frame_at(&frame, WIDTH / 2 + j, HEIGHT / 2 + i) = 0xFF80FF80;
    return true;
}

static bool fail_in_sdl(rm_error *error) {
    return rm_fail(error, RM_NO_DISPLAY, "%s", SDL_GetError());
}

static bool play(gallery *at, SDL_Window *window, SDL_Surface *surface, rm_error *error) {
    Uint64 start = SDL_GetTicks64(), ticks = 0;
    for (bool use = false; at->view.camera.x < GATE_X + 2;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            SDL_Keycode key =
                event.type == SDL_KEYDOWN && !event.key.repeat ? event.key.keysym.sym : 0;
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE)
                return true;
            if (key == SDLK_SPACE && !fire(at, error))
                return false;
            use |= key == SDLK_e;
        }
        for (; ticks * 1000 <= (SDL_GetTicks64() - start) * RM_TICKS_PER_SECOND;
             ticks++, use = false)
            tick(at, use);
        rm_game_view(at->game, 1, &at->view);
        if (!draw(at, surface, error))
            return false;
        SDL_Surface *screen = SDL_GetWindowSurface(window);
        if (!screen || SDL_BlitScaled(surface, nullptr, screen, nullptr) ||
            SDL_UpdateWindowSurface(window))
            return fail_in_sdl(error);
        SDL_Delay(1000 / RM_TICKS_PER_SECOND / 2);
    }
    announce("You win");
    return true;
}

static bool open_window_and_play(gallery *at, rm_error *error) {
    if (SDL_Init(SDL_INIT_VIDEO))
        return fail_in_sdl(error);
    SDL_Window *window = SDL_CreateWindow("gallery", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          WIDTH, HEIGHT, SDL_WINDOW_HIDDEN);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    // SDL may replace the system's window to give it a surface, so it is shown only afterwards.
    bool ok = (window && surface && SDL_GetWindowSurface(window)) || fail_in_sdl(error);
    if (ok) {
        SDL_ShowWindow(window);
        ok = play(at, window, surface, error);
    }
    SDL_FreeSurface(surface);
    SDL_Quit();
    return ok;
}

int main(void) {
    rm_error error;
    gallery at = {.scene = make_scene(&error), .targets_left = TARGETS};
    at.game = at.scene ? rm_game_create(at.scene, nullptr, &error) : nullptr;
    at.renderer = at.game ? rm_renderer_create(nullptr, &error) : nullptr;
    for (int i = 0; i < TARGETS; i++)
        at.sprites[i] =
            (rm_sprite){.x = 6.5F + (float)i, .size = 0.6F + 0.1F * (float)i, .texture = TARGET};
    at.view = (rm_view){.sprites = at.sprites, .sprite_count = TARGETS + 1};
    rm_game_view(at.game, 1, &at.view);

    bool ok = at.renderer && open_window_and_play(&at, &error);
    if (!ok)
        fputs(rm_error_format(&error, "Error").text, stderr);
    rm_renderer_destroy(at.renderer);
    rm_game_destroy(at.game);
    rm_scene_destroy(at.scene);
    return ok ? 0 : 1;
}
