// What the renderer promises besides the picture: layouts, tiling, resolving, and its refusals.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/math.h"
#include "raymark/generate.h"
#include "support/guarded.h"
#include "support/studio.h"
#include "support/test.h"

static const rm_camera CAMERA = {1.3, 2.4, -12, 0};

static int make_scene(void **state) {
    *state = studio_scene(STUDIO_HEADER "FT builtin:checker@20\nSEG 3 1 4 4 builtin:glass@30\n",
                          "11111111/10002001/1E0D0201/10200001/11111111");
    return 0;
}

static int free_scene(void **state) {
    rm_scene_destroy(*state);
    return 0;
}

static void a_callers_buffer_gets_the_same_pixels_and_no_others(void **state) {
    rm_random random = {1};
    for (int trial = 0; trial < 80; trial++) {
        int width = 1 + (int)rm_random_below(&random, 400),
            height = 1 + (int)rm_random_below(&random, 40);
        int pitch = width + (int)rm_random_below(&random, 3);
        rm_view view = {CAMERA, .retro = trial % 2 ? (int)rm_random_below(&random, 17) : 0,
                        .supersample = trial % 3, .projection = trial % 7 == 0};
        rm_renderer_config config = {.threads = 3, .cpus = 3, .tile_width = trial % 9 * RM_STRIP};
        guarded buffer = guarded_create(4 * ((size_t)pitch * (height - 1) + width), true);
        uint32_t *pixels = buffer.data, *last_row = pixels + (ptrdiff_t)pitch * (height - 1);
        rm_frame wrapped = trial % 5 ? rm_frame_wrap(pixels, width, height, 4L * pitch)
                                     : rm_frame_wrap(last_row, width, height, -4L * pitch);
        rm_renderer *renderer = rm_renderer_create(&config, nullptr);
        assert_true(rm_render(renderer, *state, &view, &wrapped, nullptr));

        rm_frame ours = studio_render(*state, view, width, height);
        assert_int_equal(rm_frame_hash(&wrapped), rm_frame_hash(&ours));
        for (uint32_t *row = pixels; row < last_row; row += pitch)
            for (int x = width; x < pitch; x++)
                assert_int_equal(row[x], 0);
        rm_frame_destroy(&ours);
        rm_renderer_destroy(renderer);
        guarded_destroy(buffer);
    }
}

// Our own frames are drawn down each strip, and rows 4,096 bytes apart across each band.
static void the_pitch_changes_no_pixel(void **state) {
    enum { WIDTH = 150, HEIGHT = 1203, PITCH = 1024 };
    uint32_t *pixels = aligned_alloc(64, sizeof *pixels * PITCH * HEIGHT);
    rm_frame wrapped = rm_frame_wrap(pixels, WIDTH, HEIGHT, sizeof *pixels * PITCH);
    rm_renderer *renderer = rm_renderer_create(&(rm_renderer_config){.profile = true}, nullptr);
    for (int tilt = -RM_MAX_TILT; tilt <= RM_MAX_TILT; tilt += 9) {
        rm_view view = {{CAMERA.x, CAMERA.y, CAMERA.heading, 0, tilt}, .fog = tilt % 2 ? 3 : 0};
        assert_true(rm_render(renderer, *state, &view, &wrapped, nullptr));
        assert_int_equal(rm_frame_hash(&wrapped),
                         studio_hash_everywhere(*state, view, WIDTH, HEIGHT));
    }
    rm_renderer_destroy(renderer);
    free(pixels);
}

// The columns before a row's first whole cache line are a tile of their own.
static void a_row_may_start_anywhere_in_a_cache_line(void **state) {
    enum { HEIGHT = 90, MOST_WIDTH = 352, ROOM = 1024 * HEIGHT + RM_STRIP };
    static const int widths[] = {13, 319, 320, 333, MOST_WIDTH}, pitches[] = {352, -368, 1024};
    uint32_t *memory = aligned_alloc(64, ROOM * sizeof *memory);
    rm_scene *walls = studio_scene(STUDIO_HEADER, "11111111/10000001/1E010001/10000001/11111111");
    rm_random random = {1};
    for (int trial = 0; trial < 15 * RM_STRIP; trial++) {
        bool plain = rm_random_below(&random, 2);
        int offset = trial % RM_STRIP, width = widths[trial % 5], pitch = pitches[trial % 3];
        rm_renderer_config config = {
            .threads = 3, .cpus = 3, .tile_width = (int)rm_random_below(&random, 3) * RM_STRIP};
        rm_renderer *renderer = rm_renderer_create(&config, nullptr);
        rm_view view = {CAMERA};
        rm_frame ours;
        float depths[2][MOST_WIDTH];
        assert_true(rm_frame_create(&ours, width, HEIGHT, nullptr));
        memset(memory, 0, ROOM * sizeof *memory);
        uint32_t *top = memory + offset + (pitch < 0 ? -pitch * (HEIGHT - 1) : 0);
        rm_frame frames[] = {rm_frame_wrap(top, width, HEIGHT, 4L * pitch), ours};
        for (int i = 0; i < 2; i++) {
            assert_true(rm_render(renderer, plain ? walls : *state, &view, &frames[i], nullptr));
            assert_int_equal(rm_renderer_depths(renderer, depths[i], MOST_WIDTH), width);
            rm_render_stats stats = rm_renderer_stats(renderer);
            bool apart = !i && offset && width >= 320 && (plain || pitch != 1024);
            assert_int_equal(stats.first_tile_width, apart ? RM_STRIP - offset : stats.tile_width);
        }
        assert_int_equal(rm_frame_hash(&frames[0]), rm_frame_hash(&ours));
        assert_memory_equal(depths[0], depths[1], width * sizeof(float));
        int written = 0;
        for (int i = 0; i < ROOM; i++)
            written += memory[i] != 0;
        assert_int_equal(written, width * HEIGHT);
        rm_frame_destroy(&ours);
        rm_renderer_destroy(renderer);
    }
    rm_scene_destroy(walls);
    free(memory);
}

static void retro_is_a_smaller_frame_enlarged(void **state) {
    for (int factor = 2; factor <= RM_MAX_RETRO; factor++) {
        rm_frame large = studio_render(*state, (rm_view){CAMERA, .retro = factor}, 333, 77);
        rm_frame small = studio_render(*state, (rm_view){.camera = CAMERA},
                                       rm_divide_up(333, factor), rm_divide_up(77, factor));
        for (int y = 0; y < large.height; y++)
            for (int x = 0; x < large.width; x++)
                assert_int_equal(*rm_frame_at(&large, x, y),
                                 *rm_frame_at(&small, x / factor, y / factor));
        rm_frame_destroy(&large);
        rm_frame_destroy(&small);
    }
}

static uint32_t mean_of_square(const rm_frame *frame, int left, int top, int side) {
    uint32_t mean = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t sum = side * side / 2;
        for (int i = 0; i < side * side; i++)
            sum += *rm_frame_at(frame, left + i % side, top + i / side) >> shift & 0xFF;
        mean |= sum / (side * side) << shift;
    }
    return mean;
}

static void supersampling_is_the_mean_of_a_larger_frame(void **state) {
    for (int factor = 2; factor <= RM_MAX_SUPERSAMPLE; factor++) {
        rm_frame small = studio_render(*state, (rm_view){CAMERA, .supersample = factor}, 83, 31);
        rm_frame large =
            studio_render(*state, (rm_view){.camera = CAMERA}, 83 * factor, 31 * factor);
        for (int y = 0; y < small.height; y++)
            for (int x = 0; x < small.width; x++)
                assert_int_equal(*rm_frame_at(&small, x, y),
                                 mean_of_square(&large, x * factor, y * factor, factor));
        rm_frame_destroy(&large);
        rm_frame_destroy(&small);
    }
}

static void assert_refused(const rm_scene *scene, rm_view view, rm_frame frame, rm_reason reason,
                           const char *words) {
    rm_error error;
    rm_renderer *renderer = rm_renderer_create(nullptr, nullptr);
    assert_false(rm_render(renderer, scene, &view, &frame, &error));
    assert_int_equal(error.reason, reason);
    assert_non_null(strstr(error.detail, words));
    rm_renderer_destroy(renderer);
}

static void a_bad_view_or_frame_is_refused_and_nothing_is_drawn(void **state) {
    static uint32_t pixels[2000], untouched[2000];
    const rm_frame frame = rm_frame_wrap(pixels, 2000, 1, sizeof pixels);
    const struct {
        rm_view view;
        const char *words;
    } views[] = {
        {{.camera = {0.5, 0.5}}, "in a wall"},
        {{.camera = {NAN, 2}}, "off the map"},
        {{.camera = {1e300, 2}}, "off the map"},
        {{.camera = {1.5, 1.5, INFINITY}}, "heading"},
        {{.camera = {1.5, 1.5, 0, 180}}, "field of view"},
        {{.camera = {1.5, 1.5, 0, NAN}}, "field of view"},
        {{CAMERA, .fog = -1}, "fog"},
        {{CAMERA, .retro = RM_MAX_RETRO + 1}, "retro"},
        {{CAMERA, .supersample = -1}, "supersample"},
        {{CAMERA, .caster = RM_CASTER_COUNT}, "caster"},
        {{CAMERA, .actor_count = 1}, "actors"},
        {{CAMERA, .actors = &(rm_actor){NAN, 1, RM_LOOK_ENEMY}, .actor_count = 1}, "actor"},
    };
    for (size_t i = 0; i < COUNT(views); i++)
        assert_refused(*state, views[i].view, frame, RM_INVALID_ARGUMENT, views[i].words);
    assert_refused(*state, (rm_view){CAMERA, .supersample = 5}, frame, RM_LIMIT_EXCEEDED, "8192");
    assert_refused(*state, (rm_view){.camera = CAMERA}, rm_frame_wrap(pixels, 10, 10, 10),
                   RM_INVALID_ARGUMENT, "bytes apart");
    rm_scene *maze = rm_scene_generate(&(rm_map_recipe){.kind = RM_MAP_MAZE, .size = 256}, nullptr);
    assert_refused(maze, (rm_view){rm_scene_describe(maze).spawn, .caster = RM_CASTER_SEGMENTS},
                   frame, RM_LIMIT_EXCEEDED, "32768 wall faces");
    rm_scene_destroy(maze);
    assert_memory_equal(pixels, untouched, sizeof pixels);
}

static void frame_calls_check_what_they_are_given(void **state) {
    enum { WIDE = 3 * RM_MAX_FRAME_SIDE };
    static uint32_t pixels[2][WIDE];
    rm_error error;
    rm_frame wide = rm_frame_wrap(pixels, WIDE, 2, sizeof *pixels);
    uint64_t black = rm_frame_hash(&wide);
    pixels[1][WIDE - 1] = 7;
    assert_int_not_equal(rm_frame_hash(&wide), black);
    assert_false(rm_frame_save(&wide, "/dev/null", &error));
    assert_int_equal(error.reason, RM_LIMIT_EXCEEDED);

    const rm_frame invalid[] = {rm_frame_wrap(pixels, 4, 2, 18), rm_frame_wrap(pixels, 4, 2, 8),
                                rm_frame_wrap(nullptr, 4, 2, 16), rm_frame_wrap(pixels, -4, 2, 16)};
    uint32_t rows[4] = {1, 2, 3, 4};
    for (size_t i = 0; i < COUNT(invalid); i++) {
        assert_int_equal(rm_frame_hash(&invalid[i]), 0);
        assert_false(rm_frame_save(&invalid[i], "/dev/null", &error));
        assert_int_equal(error.reason, RM_INVALID_ARGUMENT);
        rm_frame_read(&invalid[i], 0, 1, rows, sizeof rows);
    }
    rm_frame column = rm_frame_wrap(&pixels[0][WIDE - 1], 1, 2, sizeof *pixels);
    rm_frame_read(&column, -1, 4, rows, sizeof *rows);
    rm_frame_read(&column, INT32_MAX, INT32_MAX, rows, sizeof *rows);
    assert_memory_equal(rows, ((uint32_t[]){1, 0, 7, 4}), sizeof rows);
}

static void an_isa_that_the_cpu_lacks_is_refused_by_name(void **state) {
    rm_isa foreign = rm_isa_is_usable(RM_ISA_NEON) ? RM_ISA_AVX2 : RM_ISA_NEON;
    rm_error error;
    assert_null(rm_renderer_create(&(rm_renderer_config){.isa = foreign}, &error));
    assert_int_equal(error.reason, RM_UNSUPPORTED_ISA);
    assert_non_null(strstr(error.detail, rm_isa_name(foreign)));
}

static void extreme_frames_agree_everywhere(void **state) {
    const int sizes[][2] = {{1, 1}, {RM_MAX_FRAME_SIDE, 1}, {1, RM_MAX_FRAME_SIDE}, {2000, 3}};
    const double fovs[] = {0, RM_MIN_FOV, RM_MAX_FOV};
    for (size_t i = 0; i < COUNT(sizes) * COUNT(fovs); i++) {
        rm_view view = {.camera = {1, 2, -12, fovs[i % COUNT(fovs)]}, .fog = i % 2 ? 1e-300 : 0};
        studio_hash_everywhere(*state, view, sizes[i / COUNT(fovs)][0], sizes[i / COUNT(fovs)][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_callers_buffer_gets_the_same_pixels_and_no_others),
        cmocka_unit_test(the_pitch_changes_no_pixel),
        cmocka_unit_test(a_row_may_start_anywhere_in_a_cache_line),
        cmocka_unit_test(retro_is_a_smaller_frame_enlarged),
        cmocka_unit_test(supersampling_is_the_mean_of_a_larger_frame),
        cmocka_unit_test(a_bad_view_or_frame_is_refused_and_nothing_is_drawn),
        cmocka_unit_test(frame_calls_check_what_they_are_given),
        cmocka_unit_test(an_isa_that_the_cpu_lacks_is_refused_by_name),
        cmocka_unit_test(extreme_frames_agree_everywhere),
    };
    return cmocka_run_group_tests(tests, make_scene, free_scene);
}
