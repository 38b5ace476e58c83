#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "art/builtin.h"
#include "raymark/overlay.h"
#include "raymark/render.h"

enum { WIDTH = 21, HEIGHT = 18, WALK_TICKS = 24, MOST_TICKS = 600 };

void fuzz_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: not true: %s\n", file, line, condition);
    abort();
}

void fuzz_check_error(const rm_error *error) {
    REQUIRE(error->reason != RM_OK && error->detail[0]);
    REQUIRE(error->caret >= 0 && (size_t)error->caret <= strlen(error->excerpt));
    rm_error_text message = rm_error_format(error, "Error");
    for (const char *at = message.text; *at; at++)
        REQUIRE(*at == '\n' || (uint8_t)*at >= ' ');
}

// Painting built-in art at its real size would take nearly all of a fuzzer's time.
bool __real_rm_builtin_paint(rm_image *, const char *, size_t *, rm_error *);
bool __wrap_rm_builtin_paint(rm_image *image, const char *name, size_t *budget, rm_error *error) {
    char small[64];
    snprintf(small, sizeof small, "%.*s@%zu", (int)strcspn(name, "@"), name, 1 + strlen(name) % 5);
    return __real_rm_builtin_paint(image, small, budget, error);
}

static uint64_t draw(bool reference, const rm_scene *scene, const rm_view *view) {
    static rm_renderer *renderers[2];
    static uint32_t pixels[WIDTH * HEIGHT];
    rm_renderer_config config = {.threads = 1, .isa = reference ? RM_ISA_SCALAR : RM_ISA_WIDEST};
    if (!renderers[reference])
        renderers[reference] = rm_renderer_create(&config, nullptr);
    rm_frame frame = rm_frame_wrap(pixels, WIDTH, HEIGHT, sizeof *pixels * WIDTH);
    REQUIRE(renderers[reference] && rm_render(renderers[reference], scene, view, &frame, nullptr));
    uint64_t hash = rm_frame_hash(&frame);
    if (!reference)
        rm_overlay_minimap(&(rm_overlay){.frame = &frame}, scene, view, RM_MAX_ZOOM);
    return hash;
}

static void draw_game(const rm_scene *scene, rm_game *game, rm_projection projection) {
    rm_view view = {.projection = projection};
    rm_game_view(game, 1, &view);
    REQUIRE(draw(true, scene, &view) == draw(false, scene, &view));
}

void fuzz_play(const rm_scene *scene, const rm_replay *replay) {
    rm_camera start = replay ? rm_replay_start(replay) : rm_scene_describe(scene).spawn;
    rm_game *game = rm_game_create(scene, &start, nullptr);
    REQUIRE(game);
    draw_game(scene, game, RM_FIRST_PERSON);
    uint32_t ticks = replay ? rm_replay_length(replay) : WALK_TICKS;
    for (uint32_t tick = 0; tick < ticks && tick < MOST_TICKS; tick++) {
        rm_input walk = {.forward = 1,
                         .turn = 9 * RM_TURNS_PER_DEGREE,
                         .use = tick % 8 == 0,
                         .step = RM_COMPASS_EAST + tick / 3 % 4};
        rm_game_tick(game, replay ? rm_replay_input(replay, tick) : walk);
    }
    draw_game(scene, game, RM_FIRST_PERSON);
    draw_game(scene, game, RM_TOP_DOWN);
    rm_game_destroy(game);
}
