// Scenes and textures from the caller's memory, and what the calls of scene.h refuse.
#include <limits.h>
#include <math.h>

#include "raymark/generate.h"
#include "raymark/overlay.h"
#include "support/guarded.h"
#include "support/scratch.h"
#include "support/studio.h"
#include "support/test.h"

static const uint8_t OPAQUE[] = {200, 10, 20,  255, 10, 200, 20,  255,
                                 20,  10, 200, 255, 9,  99,  199, 255};
static const uint8_t CLEAR[] = {200, 10, 20, 128, 10, 200, 20, 0, 20, 10, 200, 255, 9, 99, 199, 60};
static const rm_texture TEXTURES[] = {{OPAQUE, 2, 2}, {CLEAR, 2, 2}, {OPAQUE, 2, 1, 2}};
static const rm_letter_def LETTERS[] = {{'A', RM_LETTER_WALL, 3},
                                        {'1', RM_LETTER_WALL, 1},
                                        {'D', RM_LETTER_DOOR, 2},
                                        {'2', RM_LETTER_SPRITE, 2}};
static const rm_segment_def SEGMENT = {2.5F, 1, 3, 1.6F, 2};

static rm_scene_def valid_def(void) {
    return (rm_scene_def){7,
                          4,
                          "111A111"
                          "1000D01"
                          "100200A"
                          "1111111",
                          TEXTURES,
                          LETTERS,
                          &SEGMENT,
                          3,
                          4,
                          1,
                          .floor_texture = 1,
                          .ceiling_color = 0x010203,
                          .spawn = {1.5, 1.5}};
}

static void arrays_give_the_scene_that_a_file_gives(void **state) {
    studio_save_texture("1.png", 2, 2,
                        (uint32_t[]){0xFFC80A14, 0xFF0AC814, 0xFF140AC8, 0xFF0963C7});
    studio_save_texture("2.png", 2, 2,
                        (uint32_t[]){0x80C80A14, 0x000AC814, 0xFF140AC8, 0x3C0963C7});
    studio_save_texture("3.png", 2, 1, (uint32_t[]){0xFFC80A14, 0xFF0AC814});
    studio_save_texture("4.png", 2, 1, (uint32_t[]){0xFF140AC8, 0xFF0963C7});
    rm_scene *read = studio_scene(
        "NO 1.png\nSO 1.png\nWE 1.png\nEA 1.png\nFT 1.png\nC 1,2,3\nD 2.png\n"
        "S 2.png\nFRAME a 3.png\nFRAME a 4.png\nWALL A anim:a\nSEG 2.5 1 3 1.6 2.png\n",
        "111A111/1E00D01/100200A/1111111");
    rm_scene_def def = valid_def();
    rm_scene *made = rm_scene_create(&def, nullptr);
    assert_int_equal(rm_scene_hash(made), rm_scene_hash(read));
    uint64_t hashes[4];
    for (int i = 0; i < 4; i++) {
        rm_view view = {
            .camera = rm_scene_describe(made).spawn, .phase = i % 2, .projection = i / 2};
        hashes[i] = studio_hash_everywhere(made, view, 80, 60);
        assert_int_equal(hashes[i], studio_hash_everywhere(read, view, 80, 60));
    }
    assert_int_not_equal(hashes[0], hashes[1]);
    rm_scene_destroy(made);
    rm_scene_destroy(read);
}

static void assert_def_refused(rm_scene_def def, rm_reason reason) {
    rm_error error = {};
    assert_null(rm_scene_create(&def, &error));
    assert_string_equal(rm_reason_name(error.reason), rm_reason_name(reason));
}

#define REFUSED(reason, ...)                                                                       \
    do {                                                                                           \
        rm_scene_def def = valid_def();                                                            \
        __VA_ARGS__;                                                                               \
        assert_def_refused(def, reason);                                                           \
    } while (0)

static void bad_sizes_and_pointers_are_refused(void **state) {
    assert_null(rm_scene_create(nullptr, nullptr));
    assert_def_refused((rm_scene_def){}, RM_INVALID_ARGUMENT);
    REFUSED(RM_INVALID_ARGUMENT, def.width = -7);
    REFUSED(RM_LIMIT_EXCEEDED, def.width = def.height = INT_MAX);
    REFUSED(RM_LIMIT_EXCEEDED, def.width = def.height = 16384);
    REFUSED(RM_INVALID_ARGUMENT, def.cells = nullptr);
    REFUSED(RM_INVALID_ARGUMENT, def.letters = nullptr);
    REFUSED(RM_INVALID_ARGUMENT, def.segments = nullptr);
    REFUSED(RM_INVALID_ARGUMENT, def.segment_count = -1);
    REFUSED(RM_LIMIT_EXCEEDED, def.texture_count = INT_MAX);
}

static void bad_contents_are_refused(void **state) {
    REFUSED(RM_INVALID_CHARACTER, def.cells = "1111111100"); // too short
    REFUSED(RM_INVALID_CHARACTER, def.letter_count = 3);
    REFUSED(RM_MAP_NOT_CLOSED, def.height = 3);
    REFUSED(RM_INVALID_ARGUMENT, def.floor_texture = 65537);
    REFUSED(RM_INVALID_ARGUMENT, def.letter_count = 1, def.letters = &(rm_letter_def){'0', 0, 1});
    REFUSED(RM_INVALID_ARGUMENT, def.letter_count = 1, def.letters = &(rm_letter_def){'1', 3, 1});
    REFUSED(RM_INVALID_SEGMENT, def.segments = &(rm_segment_def){1, 1, 1, 1, 1});
    REFUSED(RM_INVALID_SEGMENT, def.segments = &(rm_segment_def){1, NAN, 2, 2, 1});
    REFUSED(RM_INVALID_ARGUMENT, def.segments = &(rm_segment_def){1, 1, 2, 2, 0});
    static const rm_camera spawns[] = {
        {0.5, 0.5}, {7, 1.5}, {1.5, 1e300}, {NAN, 1}, {1.5, 1.5, NAN}};
    for (size_t i = 0; i < COUNT(spawns); i++)
        REFUSED(RM_NO_PLAYER, def.spawn = spawns[i]);
}

static void a_bad_texture_leaves_the_scene_as_it_was(void **state) {
    rm_scene *scene = studio_scene(STUDIO_HEADER, "11111/1E001/11111");
    rm_view view = {.camera = {1.5, 1.5}};
    uint64_t before = studio_hash_everywhere(scene, view, 32, 24);
    static const rm_texture bad[] = {{nullptr, 1, 1},
                                     {OPAQUE, 0, 1},
                                     {OPAQUE, 1, -1},
                                     {OPAQUE, 1, 1, -1},
                                     {OPAQUE, INT_MAX, INT_MAX},
                                     {OPAQUE, 8192, 8192, INT_MAX},
                                     {OPAQUE, 8193, 1}};
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_int_equal(
            rm_scene_add_textures(scene, (rm_texture[]){TEXTURES[0], bad[i]}, 2, nullptr), 0);
    assert_int_equal(rm_scene_add_textures(scene, nullptr, 1, nullptr), 0);
    assert_int_equal(rm_scene_add_textures(scene, TEXTURES, 0, nullptr), 0);
    rm_error error;
    guarded many = guarded_create(4 * 4095, true);
    assert_int_equal(rm_scene_add_textures(scene, &(rm_texture){many.data, 1, 1, 4095}, 1, &error),
                     0);
    assert_int_equal(error.reason, RM_LIMIT_EXCEEDED);
    guarded_destroy(many);
    assert_int_equal(studio_hash_everywhere(scene, view, 32, 24), before);
    rm_scene_destroy(scene);
}

static void null_arguments_are_refused_or_harmless(void **state) {
    rm_error error;
    size_t size;
    assert_null(rm_scene_load(nullptr, nullptr, &error));
    assert_int_equal(error.reason, RM_INVALID_ARGUMENT);
    assert_null(rm_scene_parse(nullptr, 5, "a.cub", nullptr, nullptr));
    assert_null(rm_scene_parse("1", 1, nullptr, nullptr, nullptr));
    assert_null(rm_scene_parse("1", SIZE_MAX, "a.cub", nullptr, &error));
    assert_int_equal(error.reason, RM_LIMIT_EXCEEDED);
    assert_null(rm_scene_parse("1", 1, "a.cub", &(rm_scene_options){.cell_count = 1}, &error));
    assert_int_equal(error.reason, RM_INVALID_ARGUMENT);
    assert_null(rm_scene_generate(nullptr, nullptr));
    assert_null(rm_map_generate(nullptr, &size, nullptr));
    assert_null(rm_map_generate(&(rm_map_recipe){.size = 9}, nullptr, nullptr));
    assert_false(rm_scene_check(nullptr, nullptr, nullptr) || rm_scene_is_open(nullptr, 1, 1) ||
                 rm_scene_uses_file(nullptr, ".") ||
                 rm_scene_add_textures(nullptr, TEXTURES, 1, nullptr) ||
                 rm_scene_set_cell(nullptr, 1, 1, '0', nullptr) || rm_scene_hash(nullptr) ||
                 rm_scene_describe(nullptr).width);
    assert_int_equal(rm_scene_cell(nullptr, 0, 0), ' ');
    int width = 1, height = 1;
    rm_top_down_size(nullptr, &width, &height);
    assert_true(width == 0 && height == 0);
    static uint32_t pixels[200][200];
    rm_frame frame = rm_frame_wrap(pixels, 200, 200, sizeof *pixels);
    uint64_t blank = rm_frame_hash(&frame);
    rm_overlay_minimap(&(rm_overlay){.frame = &frame}, nullptr, &(rm_view){}, 0);
    assert_true(rm_frame_hash(&frame) == blank);
    rm_scene *scene = studio_scene(STUDIO_HEADER, "1111/1E01/1111");
    assert_true(rm_scene_is_open(scene, 2, 1.99));
    assert_false(rm_scene_is_open(scene, 3, 1.5) || rm_scene_is_open(scene, -1, 1) ||
                 rm_scene_is_open(scene, 1e300, 1) || rm_scene_is_open(scene, NAN, 1) ||
                 rm_scene_uses_file(scene, nullptr));
    rm_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(arrays_give_the_scene_that_a_file_gives),
        cmocka_unit_test(bad_sizes_and_pointers_are_refused),
        cmocka_unit_test(bad_contents_are_refused),
        cmocka_unit_test(a_bad_texture_leaves_the_scene_as_it_was),
        cmocka_unit_test(null_arguments_are_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
