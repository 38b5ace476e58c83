// Whole traced frames: equal everywhere, of the same world as the raster view, and the same however
// their samples were split. support/studio.h says how to change a picture on purpose.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "support/guarded.h"
#include "support/isas.h"
#include "support/scratch.h"
#include "support/studio.h"
#include "support/test.h"

#define ROOM "11111111111/10000000001/10010000101/1000000E001/10000010001/11111111111"
#define HALL "11111111111/1000B0T0001/1020D000201/1E00o020001/1000B000T01/11111111111"
#define FURNISHED                                                                                  \
    STUDIO_HEADER "FT builtin:flagstone@100\nWALL B builtin:books@50\nWALL T builtin:torch\n"      \
                  "SEG 3 1.5 4.5 4.5 builtin:stained\nSEG 3 4.5 5 1.5 builtin:glass\n"             \
                  "SEG 6 2 7 3.2 builtin:arch\nSEG 2 1 3 1 builtin:banner\n"
#define LAMPS                                                                                      \
    "LIGHT T 0.7 255,180,110 0.6\nLIGHT 2 0.8 120,255,160\nLIGHT 4.5 2.2 0.9 255,255,255\n"

static const uint8_t AJAR[11 * 6] = {[2 * 11 + 4] = 100, [3 * 11 + 4] = 60};
static const rm_actor ENEMIES[] = {{3.3F, 1.5F, RM_LOOK_ENEMY}, {4.9F, 2.5F, RM_LOOK_ENEMY}};

// clang-format off
static const studio_golden FRAMES[] = {
    {"carried-lamp", STUDIO_HEADER, ROOM, 64, 48, {{1.6, 1.4, 25}, .trace = 1}, 0xB0F36191F88A6F56},
    {"lamps", FURNISHED LAMPS, HALL, 67, 45, {{1.2, 3.4, -10}, .cell_states = AJAR, .trace = 3}, 0xDF7CAFF546F6BFBF},
    {"night", FURNISHED LAMPS "SKY builtin:night@256\nGLOSS 0.3\n", HALL, 50, 37, {{9.7, 2.9, 175, 100, 12}, .trace = 4}, 0x35DAA5FC267B5D6B},
    {"day", STUDIO_HEADER "SKY builtin:day@256\n", ROOM, 97, 67, {{7.5, 3.5, 200, 0, -20}, .retro = 3, .trace = 9}, 0xD6D35F9B9CFACE64},
    {"tile-game", nullptr, "1111111/1P00C01/100X0E1/1111111", 48, 36, {{1.5, 1.5, 10}, .actors = ENEMIES, .actor_count = 2, .phase = 1, .trace = 2}, 0x0C2457D965FA5077},
};
// clang-format on

static void frames_have_their_hashes(void **state) {
    studio_assert_golden(FRAMES, COUNT(FRAMES), "traced-");
}

// Quarters of pure red, green and blue, turned by `turn`. The fourth is see-through if `open`.
static void save_quarters(const char *name, int turn, bool open) {
    enum { SIDE = 64 };
    static uint32_t pixels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int quarter = i % SIDE / (SIDE / 2) + i / SIDE / (SIDE / 2) * 2;
        pixels[i] = open && quarter == 3 ? 0 : 0xFF000000 | 0xFFU << (quarter + turn) % 3 * 8;
    }
    studio_save_texture(name, SIDE, SIDE, pixels);
}

// The one channel that is lit, or -1.
static int hue(uint32_t pixel) {
    int lit = -1, count = 0;
    for (int c = 0; c < 3; c++)
        if (pixel >> 8 * c & 255) {
            lit = c;
            count++;
        }
    return count == 1 ? lit : -1;
}

// A surface of one primary colour stays that colour in any light.
static void compare_with_raster(const rm_scene *scene, rm_view view) {
    enum { W = 160, H = 120 };
    rm_frame raster = studio_render(scene, view, W, H);
    view.trace = 2;
    rm_frame traced = studio_render(scene, view, W, H);
    int compared = 0, different = 0;
    for (int i = 0; i < W * H; i++) {
        int a = hue(*rm_frame_at(&raster, i % W, i / W)),
            b = hue(*rm_frame_at(&traced, i % W, i / W));
        compared += a >= 0 && b >= 0;
        different += a >= 0 && b >= 0 && a != b;
    }
    if (compared < W * H / 3 || different > compared / 25)
        fail_msg("%d of %d pixels differ from %g,%g towards %g", different, compared, view.camera.x,
                 view.camera.y, view.camera.heading);
    rm_frame_destroy(&raster);
    rm_frame_destroy(&traced);
}

static void it_shows_what_the_raster_view_shows(void **state) {
    for (int turn = 0; turn < 3; turn++) {
        char name[] = {(char)('a' + turn), '.', 'p', 'n', 'g', '\0'};
        save_quarters(name, turn, false);
        name[0] = (char)('x' + turn);
        save_quarters(name, turn, true);
    }
#define PRIMARIES                                                                                  \
    "NO a.png\nSO b.png\nWE c.png\nEA anim:m\nFT b.png\nS anim:n\nD y.png\nWALL B c.png\n"         \
    "WALL T anim:m\nFRAME m a.png\nFRAME m c.png\nFRAME n x.png\nFRAME n y.png\nFRAME n z.png\n"   \
    "SEG 5.2 1.3 5.9 3.4 z.png\nSEG 2 1 3 1 x.png\nSEG 4 5 2 5 anim:n\nSEG 10 2 10 3.5 b.png\n"    \
    "SEG 8 3 9 3 y.png\nSEG 5.3 1.6 6 3.7 c.png\n"
    rm_scene *scenes[] = {studio_scene(PRIMARIES "CT c.png\n", HALL),
                          studio_scene(PRIMARIES "SKY a.png\nLIGHT 0 0.9 255,255,255\n", HALL)};
    rm_random random = {1};
    for (int i = 0; i < 60; i++) {
        rm_view view = {{rm_random_between(&random, 1.2, 9.8), rm_random_between(&random, 2.1, 3.9),
                         rm_random_between(&random, 0, 360), i % 3 ? 0 : 100, i % 4 ? 0 : i - 28},
                        .cell_states = i % 5 ? AJAR : nullptr,
                        .phase = (uint32_t)i / 2};
        compare_with_raster(scenes[i % 2], view);
    }
    rm_scene_destroy(scenes[0]);
    rm_scene_destroy(scenes[1]);
}

static uint64_t hash_of(const rm_scene *scene, rm_view view, int width, int height) {
    rm_frame frame = studio_render(scene, view, width, height);
    uint64_t hash = rm_frame_hash(&frame);
    rm_frame_destroy(&frame);
    return hash;
}

static uint64_t accumulate(rm_renderer *renderer, const rm_scene *scene, rm_view view,
                           rm_accumulator *accumulator, int width, int height) {
    rm_frame frame;
    assert_true(rm_frame_create(&frame, width, height, nullptr));
    assert_true(rm_render_accumulate(renderer, scene, &view, accumulator, &frame, nullptr));
    uint64_t hash = rm_frame_hash(&frame);
    rm_frame_destroy(&frame);
    return hash;
}

static void samples_may_be_added_in_any_parts_by_any_renderer(void **state) {
    rm_scene *scene = studio_scene(FRAMES[2].header, HALL);
    rm_accumulator *accumulator = rm_accumulator_create(nullptr);
    rm_view view = FRAMES[2].view;
    int total = 0, parts = 0;
    FOR_EACH_ISA(isa) {
        for (int threads = 1; threads <= 3; threads += 2) {
            rm_renderer *renderer =
                rm_renderer_create(&(rm_renderer_config){threads, threads, isa}, nullptr);
            total += view.trace = 1 + parts++ * 7 % 10;
            uint64_t hash = accumulate(renderer, scene, view, accumulator, 35, 41);
            assert_int_equal(rm_accumulator_samples(accumulator), total);
            view.trace = total;
            assert_int_equal(hash, hash_of(scene, view, 35, 41));
            rm_renderer_destroy(renderer);
        }
    }
    rm_accumulator_reset(accumulator);
    assert_int_equal(rm_accumulator_samples(accumulator), 0);
    rm_accumulator_destroy(accumulator);
    rm_scene_destroy(scene);
}

// One renderer draws them all, so whatever it keeps from a frame must not show in the next.
static void any_change_starts_the_samples_again(void **state) {
    static const uint8_t collected[7 * 4] = {[7 + 4] = 1};
    static const rm_actor moved[] = {{4.4F, 1.9F, RM_LOOK_ENEMY}, {4.9F, 2.5F, RM_LOOK_ENEMY}};
    rm_scene *scene = studio_scene(nullptr, FRAMES[4].grid);
    rm_renderer *renderer = rm_renderer_create(nullptr, nullptr);
    rm_accumulator *accumulator = rm_accumulator_create(nullptr);
    rm_view view = FRAMES[4].view;
    int width = 40;
    for (int change = 0; change < 11; change++) {
        view.camera.x += change == 1 ? 1e-3 : 0;
        view.camera.heading += change == 2;
        view.camera.tilt += 5 * (change == 3);
        view.phase += change == 4;
        view.cell_states = change >= 5 ? collected : nullptr;
        view.actors = change >= 6 ? moved : ENEMIES;
        view.actor_count = change >= 7 ? 0 : 2;
        view.retro = change >= 8 ? 2 : 0;
        width += 40 * (change == 9);
        if (change == 10) {
            rm_scene_destroy(scene);
            scene = studio_scene(nullptr, "1111111/1P00C01/10010E1/1111111");
        }
        assert_int_equal(accumulate(renderer, scene, view, accumulator, width, 30),
                         hash_of(scene, view, width, 30));
        accumulate(renderer, scene, view, accumulator, width, 30);
        assert_int_equal(rm_accumulator_samples(accumulator), 2 * view.trace);
    }
    rm_accumulator_destroy(accumulator);
    rm_renderer_destroy(renderer);
    rm_scene_destroy(scene);
}

// A sprite taller than the walls shows whole only under a sky.
static void it_shows_the_callers_sprites(void **state) {
    studio_save_texture("b.png", 1, 1, &(uint32_t){0xFF0000FF});
    rm_scene *scene = studio_scene("NO b.png\nSO b.png\nWE b.png\nEA b.png\nF 0,0,255\nSKY b.png\n"
                                   "LIGHT 0 0.9 255,255,255\n",
                                   ROOM);
    static uint8_t rgba[2][32][32][4];
    for (int i = 0; i < 2 * 32 * 32; i++) {
        int frame = i / 1024, y = i / 32 % 32, x = i % 32, quarter = x / 16 + y / 16 * 2;
        rgba[frame][y][x][(quarter + frame) % 3] = rgba[frame][y][x][3] = quarter == 2 ? 0 : 255;
    }
    int texture = rm_scene_add_textures(scene, &(rm_texture){rgba[0][0][0], 32, 32, 2}, 1, nullptr);
    assert_true(texture > 0);
    rm_sprite sprites[] = {
        {5.6F, 3.3F, 0, texture, 0}, {6, 2, 1, texture, 1}, {5, 3, 1, 0}, {-1, 3, 1, texture}};
    rm_view view = {.sprites = sprites, .sprite_count = COUNT(sprites)};
    for (int i = 0; i < 6; i++) {
        view.camera = (rm_camera){i % 2 ? 8.9 : 2.2, 3.5, i % 2 * 180 + 4 * i - 20};
        compare_with_raster(scene, view);
    }

    // From 3 cells away, a cell is 40 pixels. Frame 0's top right quarter is green, and all
    // behind it is blue.
    view = (rm_view){{2.5, 3.5}, .sprites = sprites, .sprite_count = 1, .trace = 8};
    for (int i = 0; i < 2; i++) {
        sprites[0] = (rm_sprite){5.5F, 3.5F, i ? 1.8F : 0.8F, texture};
        rm_frame frame = studio_render(scene, view, 160, 120);
        int top = 80 - (i ? 72 : 32), right = 80 + (i ? 36 : 16);
        assert_int_equal(hue(*rm_frame_at(&frame, right - 3, top + 3)), 1);
        assert_int_not_equal(hue(*rm_frame_at(&frame, right - 3, top - 3)), 1);
        assert_int_not_equal(hue(*rm_frame_at(&frame, right + 3, top + 3)), 1);
        rm_frame_destroy(&frame);
        studio_hash_everywhere(scene, view, 16, 12);
    }
    rm_scene_destroy(scene);
}

static void a_changed_cell_changes_the_walls_and_the_light(void **state) {
#define TWO_ROOMS(between) "1111111/1E0" between "021/1001001/1111111"
    static const char *const maps[] = {TWO_ROOMS("1"), TWO_ROOMS("0"), TWO_ROOMS("2"),
                                       TWO_ROOMS("1")};
    const char *header = STUDIO_HEADER "LIGHT 4.5 1.5 0.6 255,255,255\n";
    rm_scene *scene = studio_scene(header, maps[0]);
    rm_renderer *renderer = rm_renderer_create(nullptr, nullptr);
    rm_accumulator *accumulator = rm_accumulator_create(nullptr);
    rm_view view = {{1.5, 1.6, 5}, .trace = 2};
    uint64_t before = 0;
    for (size_t i = 0; i < COUNT(maps); i++) {
        assert_true(rm_scene_set_cell(scene, 3, 1, maps[i][11], nullptr));
        rm_scene *fresh = studio_scene(header, maps[i]);
        uint64_t hash = accumulate(renderer, scene, view, accumulator, 32, 24);
        assert_int_equal(hash, hash_of(fresh, view, 32, 24));
        assert_int_not_equal(hash, before);
        before = hash;
        rm_scene_destroy(fresh);
    }
    rm_accumulator_destroy(accumulator);
    rm_renderer_destroy(renderer);
    rm_scene_destroy(scene);
}

static void samples_stop_at_the_limit(void **state) {
    rm_scene *scene = studio_scene(STUDIO_HEADER "SKY builtin:day@64\n", ROOM);
    rm_renderer *renderer = rm_renderer_create(nullptr, nullptr);
    rm_accumulator *accumulator = rm_accumulator_create(nullptr);
    rm_view view = {{1.6, 1.4, 25, 10, 45}, .trace = RM_MAX_SAMPLES - 1};
    accumulate(renderer, scene, view, accumulator, 1, 1);
    uint64_t hash = accumulate(renderer, scene, view, accumulator, 1, 1);
    assert_int_equal(accumulate(renderer, scene, view, accumulator, 1, 1), hash);
    assert_int_equal(rm_accumulator_samples(accumulator), RM_MAX_SAMPLES);
    rm_accumulator_destroy(accumulator);
    rm_renderer_destroy(renderer);
    rm_scene_destroy(scene);
}

static void retro_enlarges_a_smaller_picture_inside_the_frame(void **state) {
    rm_scene *scene = studio_scene(FURNISHED LAMPS, HALL);
    rm_renderer *renderer = rm_renderer_create(nullptr, nullptr);
    static const int sizes[][3] = {{1, 1, 1},     {17, 33, 1},  {35, 9, 2},
                                   {257, 70, 16}, {3, 8192, 5}, {8192, 2, 1}};
    for (size_t i = 0; i < 2 * COUNT(sizes); i++) {
        int width = sizes[i / 2][0], height = sizes[i / 2][1], retro = sizes[i / 2][2];
        rm_view view = {{1.2, 3.4, -10}, .trace = 1};
        rm_frame small =
            studio_render(scene, view, (width + retro - 1) / retro, (height + retro - 1) / retro);
        guarded buffer = guarded_create((size_t)width * height * 4, i % 2);
        rm_frame frame = rm_frame_wrap(buffer.data, width, height, 4 * width);
        view.retro = retro;
        assert_true(rm_render(renderer, scene, &view, &frame, nullptr));
        for (int p = 0; p < width * height; p++)
            assert_int_equal(frame.pixels[p],
                             *rm_frame_at(&small, p % width / retro, p / width / retro));
        guarded_destroy(buffer);
        rm_frame_destroy(&small);
    }
    rm_renderer_destroy(renderer);
    rm_scene_destroy(scene);
}

static void what_cannot_apply_is_refused(void **state) {
    static const struct {
        rm_view view;
        const char *says;
    } cases[] = {
        {{{1.5, 1.5}, .trace = -1}, "samples"},
        {{{1.5, 1.5}, .trace = RM_MAX_SAMPLES + 1}, "65536"},
        {{{1.5, 1.5}, RM_TOP_DOWN, .trace = 1}, "first person"},
        {{{1.5, 1.5}, .caster = RM_CASTER_MARCH, .trace = 1}, "caster"},
        {{{1.5, 1.5}, .supersample = 2, .trace = 1}, "supersampling"},
        {{{1.5, 1.5}, .fog = 3, .trace = 1}, "fog"},
        {{{1.5, 1.5, 0, 180}, .trace = 1}, "field of view"},
        {{{0.5, 0.5}, .trace = 1}, "wall"},
    };
    rm_scene *scene = studio_scene(STUDIO_HEADER, ROOM);
    rm_renderer *renderer = rm_renderer_create(nullptr, nullptr);
    rm_accumulator *accumulator = rm_accumulator_create(nullptr);
    uint32_t pixel = 0;
    rm_frame frame = rm_frame_wrap(&pixel, 1, 1, 4);
    rm_error error;
    accumulate(renderer, scene, (rm_view){{1.5, 1.5}, .trace = 3}, accumulator, 1, 1);
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_false(
            rm_render_accumulate(renderer, scene, &cases[i].view, accumulator, &frame, nullptr));
        assert_false(rm_render(renderer, scene, &cases[i].view, &frame, &error));
        assert_int_equal(error.reason, RM_INVALID_ARGUMENT);
        assert_non_null(strstr(error.detail, cases[i].says));
    }
    assert_false(rm_render_accumulate(renderer, scene, &(rm_view){{1.5, 1.5}}, accumulator, &frame,
                                      nullptr));
    assert_false(rm_render_accumulate(renderer, scene, &(rm_view){{1.5, 1.5}, .trace = 1}, nullptr,
                                      &frame, nullptr));
    assert_int_equal(rm_accumulator_samples(accumulator), 3);
    assert_int_equal(pixel, 0);
    rm_accumulator_destroy(accumulator);
    rm_renderer_destroy(renderer);
    rm_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_have_their_hashes),
        SCRATCH_TEST(it_shows_what_the_raster_view_shows),
        cmocka_unit_test(samples_may_be_added_in_any_parts_by_any_renderer),
        cmocka_unit_test(any_change_starts_the_samples_again),
        SCRATCH_TEST(it_shows_the_callers_sprites),
        cmocka_unit_test(a_changed_cell_changes_the_walls_and_the_light),
        cmocka_unit_test(samples_stop_at_the_limit),
        cmocka_unit_test(retro_enlarges_a_smaller_picture_inside_the_frame),
        cmocka_unit_test(what_cannot_apply_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
