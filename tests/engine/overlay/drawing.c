// Overlays on frames. They are drawn over a plain colour, so no hash here depends on the art.
#include <limits.h>
#include <math.h>
#include <string.h>

#include "raymark/overlay.h"
#include "support/guarded.h"
#include "support/studio.h"
#include "support/test.h"

constexpr uint32_t backdrop = 0xFF806040;

// In a frame of this size the minimap's centre is here, and a cell is 8 pixels.
enum { WIDTH = 480, HEIGHT = 480, CENTRE_X = WIDTH - 88, CENTRE_Y = 88 };

static rm_scene *rooms, *level;

static int make_scenes(void **state) {
    rooms = studio_scene(STUDIO_HEADER
                         "SEG 1 5.5 6 5.5 builtin:glass\nSEG 1.2 1.3 2.9 4 builtin:glass\n",
                         "111111111/100000201/100000111/100N00D01/100000111/1000001/1111111");
    level = studio_scene(nullptr, "1111111/1P0C001/1011101/10X00E1/1111111");
    return 0;
}

static int destroy_scenes(void **state) {
    rm_scene_destroy(rooms);
    rm_scene_destroy(level);
    return 0;
}

static rm_view from_spawn(const rm_scene *scene) {
    return (rm_view){.camera = rm_scene_describe(scene).spawn};
}

static void clear(const rm_frame *frame) {
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++)
            *rm_frame_at(frame, x, y) = backdrop;
}

static rm_frame blank(int width, int height) {
    rm_frame frame;
    assert_true(rm_frame_create(&frame, width, height, nullptr));
    clear(&frame);
    return frame;
}

static rm_hud busy_hud(void) {
    rm_hud hud = {};
    for (uint64_t i = 0; i < 300; i++) {
        if (i == 220)
            rm_hud_switch(&hud, "Threads on");
        uint64_t render_ns = (i < 220 ? 98000 : 52000) + i * 7919 % 9000;
        rm_hud_record(&hud,
                      &(rm_hud_sample){16666666, render_ns, 3100000, {12000, 31000, 0, 8000, 900}});
    }
    rm_hud_say(&hud, "A message that is too long for one line of a small frame, and so takes two");
    return hud;
}

static void draw_everything(const rm_overlay *overlay) {
    static const char *const help[] = {"Keys", "", "W A S D\twalk", "X\tsupersample up to 8×8"};
    static const uint8_t workers[] = {0, 1, 0, 255, 3, 3, 2};
    rm_hud hud = busy_hud();
    rm_view view = {.camera = {3.3, 3.6, 200, 0}};
    rm_overlay_workers(overlay, &(rm_render_stats){4, COUNT(workers), 24, workers, {}});
    rm_overlay_minimap(overlay, rooms, &view, 1);
    rm_overlay_hud(overlay, &hud, &(rm_hud_status){RM_ISA_AVX2, 2, "dda 4×4", "H: help"});
    rm_overlay_moves(overlay, 1234567890);
    rm_overlay_help(overlay, help, COUNT(help), 0);
    rm_overlay_message(overlay, &hud);
}

// Draws in a caller's buffer between guard pages, whose rows have a gap that must stay zero.
static uint64_t hash_in_buffer(int width, int height, int scale, rm_isa isa) {
    int pitch = width + 3;
    guarded buffer = guarded_create(((height - 1) * pitch + width) * sizeof(uint32_t), isa % 2);
    rm_frame frame = rm_frame_wrap(buffer.data, width, height, pitch * (int)sizeof(uint32_t));
    clear(&frame);
    draw_everything(&(rm_overlay){&frame, scale, isa});
    for (int y = 1; y < height; y++)
        for (int gap = 1; gap <= 3; gap++)
            assert_int_equal(frame.pixels[y * pitch - gap], 0);
    uint64_t hash = rm_frame_hash(&frame);
    guarded_destroy(buffer);
    return hash;
}

// An ISA that is not usable is tried too, since the widest must stand in for it.
static uint64_t hash_everywhere(int width, int height, int scale) {
    uint64_t hash = hash_in_buffer(width, height, scale, RM_ISA_WIDEST);
    for (rm_isa isa = RM_ISA_SCALAR; isa < RM_ISA_COUNT; isa++)
        assert_int_equal(hash_in_buffer(width, height, scale, isa), hash);
    return hash;
}

static void golden_hashes(void **state) {
    assert_int_equal(hash_everywhere(645, 400, 1), 0x6d9b844168731487);
    assert_int_equal(hash_everywhere(700, 560, 2), 0x37b40fe12291d3fe);
}

static void any_frame_is_safe(void **state) {
    static const int sides[] = {1, 9, 16, 17, 63, 175};
    for (size_t i = 0; i < COUNT(sides) * COUNT(sides); i++)
        hash_everywhere(sides[i % COUNT(sides)], sides[i / COUNT(sides)], (int)i % 11 - 1);
}

static void an_invalid_frame_is_left_alone(void **state) {
    uint32_t pixels[4] = {};
    const rm_frame frames[] = {{},
                               rm_frame_wrap(nullptr, 500, 500, 2000),
                               rm_frame_wrap(pixels, 500, 500, 0),
                               rm_frame_wrap(pixels, 500, 500, 2001),
                               rm_frame_wrap(pixels, INT_MAX, INT_MAX, 8),
                               rm_frame_wrap(pixels, INT_MIN, 500, 2000),
                               rm_frame_wrap(pixels, 500, INT_MIN, 2000)};
    for (size_t i = 0; i < COUNT(frames); i++) {
        rm_overlay overlay = {&frames[i], INT_MAX};
        draw_everything(&overlay);
        rm_overlay_counters(&overlay, UINT64_MAX, INT_MAX);
        assert_false(rm_overlay_help(&overlay, (const char *[]){"Keys"}, 1, 0));
    }
    draw_everything(&(rm_overlay){});
    assert_memory_equal(pixels, (uint32_t[4]){}, sizeof pixels);
}

static void frames_may_be_very_long_or_bottom_up(void **state) {
    hash_everywhere(40000, 3, 8);
    hash_everywhere(3, 40000, 8);
    rm_frame upright = blank(300, 200), stored = blank(300, 200);
    rm_frame flipped = rm_frame_wrap(rm_frame_at(&stored, 0, 199), 300, 200, -4 * stored.row_pitch);
    draw_everything(&(rm_overlay){.frame = &upright});
    draw_everything(&(rm_overlay){.frame = &flipped});
    assert_int_equal(rm_frame_hash(&flipped), rm_frame_hash(&upright));
    rm_frame_destroy(&upright);
    rm_frame_destroy(&stored);
}

static void a_scale_only_enlarges(void **state) {
    rm_frame small = blank(WIDTH, HEIGHT), large = blank(3 * WIDTH, 3 * HEIGHT);
    rm_hud hud = busy_hud();
    rm_view view = from_spawn(rooms);
    for (int scale = 1; scale <= 3; scale += 2) {
        rm_overlay overlay = {scale == 1 ? &small : &large, scale, RM_ISA_WIDEST};
        rm_overlay_minimap(&overlay, rooms, &view, 0);
        rm_overlay_hud(&overlay, &hud, &(rm_hud_status){});
        rm_overlay_moves(&overlay, 7);
    }
    int differences = 0;
    for (int y = 0; y < large.height; y++)
        for (int x = 0; x < large.width; x++)
            differences += *rm_frame_at(&large, x, y) != *rm_frame_at(&small, x / 3, y / 3);
    assert_int_equal(differences, 0);
    assert_int_not_equal(*rm_frame_at(&small, 12, 12), backdrop);
    rm_frame_destroy(&small);
    rm_frame_destroy(&large);
}

// The colour that many pixels east and south of the minimap's centre.
static uint32_t on_minimap(const rm_scene *scene, rm_view view, int zoom, int east, int south) {
    rm_frame frame = blank(WIDTH, HEIGHT);
    rm_overlay_minimap(&(rm_overlay){.frame = &frame}, scene, &view, zoom);
    uint32_t color = *rm_frame_at(&frame, CENTRE_X + east, CENTRE_Y + south);
    rm_frame_destroy(&frame);
    return color;
}

static void the_minimap_is_not_mirrored_at_any_zoom(void **state) {
    static const int cells[] = {2, 4, 8, 12, 16, 24};
    rm_view view = {.camera = {1.5, 3.5, 180, 0}};
    uint32_t sprite = on_minimap(rooms, view, 0, 40, -16);
    assert_int_not_equal(on_minimap(rooms, view, 0, 32, -16), sprite);
    for (int zoom = RM_MIN_ZOOM; zoom <= RM_MAX_ZOOM; zoom++) {
        int cell = cells[zoom - RM_MIN_ZOOM], east = (zoom > 1 ? 3 : 5) * cell - (cell == 2);
        int north = 2 * cell + (cell == 2);
        view.camera.x = zoom > 1 ? 3.5 : 1.5;
        assert_int_equal(on_minimap(rooms, view, zoom, east, -north), sprite);
        assert_int_not_equal(on_minimap(rooms, view, zoom, -east, -north), sprite);
        assert_int_not_equal(on_minimap(rooms, view, zoom, east, north), sprite);
    }
}

static void the_cone_is_the_field_of_view(void **state) {
    for (int heading = 0; heading < 360; heading += 45) {
        for (int fov = 40; fov <= 170; fov += 130) {
            rm_view view = {.camera = {3.5, 3.5, heading, fov}}, away = view;
            away.camera.heading += 180;
            for (int side = -1; side <= 1; side += 2) {
                for (int beyond = -3; beyond <= 3; beyond += 6) {
                    double angle = (heading + side * (fov / 2.0 + beyond)) * M_PI / 180;
                    int x = (int)floor(40 * cos(angle)), y = (int)floor(40 * sin(angle));
                    bool is_lit =
                        on_minimap(level, view, -2, x, y) != on_minimap(level, away, -2, x, y);
                    assert_int_equal(is_lit, beyond < 0);
                }
            }
        }
    }
}

static void the_minimap_shows_doors_as_they_stand_and_segments(void **state) {
    uint8_t states[9 * 7] = {};
    rm_view view = from_spawn(rooms);
    view.cell_states = states;
    uint32_t floor = on_minimap(rooms, view, 1, 24, 0), door = on_minimap(rooms, view, 1, 36, 4);
    assert_int_not_equal(door, floor);
    states[3 * 9 + 6] = 128;
    assert_int_equal(on_minimap(rooms, view, 1, 36, 4), floor);
    assert_int_equal(on_minimap(rooms, view, 1, 36, -3), door);
    states[3 * 9 + 6] = 255;
    assert_int_equal(on_minimap(rooms, view, 1, 36, -3), floor);

    uint32_t segment = on_minimap(rooms, view, 1, 0, 24);
    assert_int_not_equal(segment, floor);
    for (int x = -30; x < 30; x++)
        assert_int_equal(on_minimap(rooms, view, 1, x, 24), segment);
}

static void the_minimap_follows_the_tile_game(void **state) {
    uint8_t states[7 * 5] = {[7 + 3] = 1, [21 + 5] = 1};
    rm_view start = {.camera = {1.5, 1.5, 180, 0}}, later = start;
    later.cell_states = states;
    later.actors = &(rm_actor){3.5F, 3.5F, RM_LOOK_ENEMY};
    later.actor_count = 1;
    uint32_t floor = on_minimap(level, start, 0, 24, 0);
    assert_int_not_equal(on_minimap(level, start, 0, 16, 0), floor);
    assert_int_equal(on_minimap(level, later, 0, 16, 0), floor);
    assert_int_equal(on_minimap(level, start, 0, 16, 16), floor);
    assert_int_not_equal(on_minimap(level, later, 0, 16, 16), floor);
    assert_int_not_equal(on_minimap(level, start, 0, 32, 16), on_minimap(level, later, 0, 32, 16));
}

static void the_minimap_shows_sprites_and_changed_cells(void **state) {
    rm_scene *scene = studio_scene(STUDIO_HEADER, "1111111/1W00001/1000001/1111111");
    int texture =
        rm_scene_add_textures(scene, &(rm_texture){(uint8_t[4]){1, 2, 3, 255}, 1, 1}, 1, nullptr);
    rm_view view = from_spawn(scene);
    uint32_t floor = on_minimap(scene, view, 0, 16, 0), wall = on_minimap(scene, view, 0, 40, 0);
    view.sprites =
        (rm_sprite[]){{3.5F, 1.5F, 0, texture}, {4.5F, 2.5F, 0, 0}, {NAN, 1, 0, texture}};
    view.sprite_count = 3;
    assert_int_not_equal(on_minimap(scene, view, 0, 16, 0), floor);
    assert_int_equal(on_minimap(scene, view, 0, 24, 8), floor);
    assert_true(rm_scene_set_cell(scene, 4, 2, '1', nullptr));
    assert_int_equal(on_minimap(scene, view, 0, 24, 8), wall);
    rm_scene_destroy(scene);
}

static void wild_numbers_draw_a_minimap_all_the_same(void **state) {
    const double wild[] = {NAN, INFINITY, -INFINITY, 1e30, -1e30, -1, 180};
    rm_view tame = from_spawn(level);
    uint32_t player = on_minimap(level, tame, 0, 0, 0);
    for (size_t i = 0; i < COUNT(wild); i++) {
        rm_actor actor = {(float)wild[i], (float)wild[i], RM_LOOK_ENEMY};
        rm_view view = {
            .camera = {wild[i], wild[i], wild[i], wild[i]}, .actors = &actor, .actor_count = 1};
        assert_int_equal(on_minimap(level, view, i % 2 ? 99 : -99, 0, 0), player);
    }
}

static void each_tile_takes_its_workers_tint(void **state) {
    static const uint8_t workers[] = {0, 1, 0, 2};
    for (int lacking = 0; lacking <= 14; lacking += 14) {
        rm_frame frame = blank(80, 5);
        rm_overlay_workers(
            &(rm_overlay){.frame = &frame},
            &(rm_render_stats){3, 4, 24, workers, .first_tile_width = lacking ? 24 - lacking : 0});
        for (int x = 1; x < frame.width; x++)
            for (int tile = 0; tile < 4 && (x + lacking) % 24; tile++) {
                uint32_t tint = *rm_frame_at(&frame, 24 * tile + 1, 0);
                assert_int_equal(*rm_frame_at(&frame, x, 4) == tint,
                                 workers[(x + lacking) / 24] == workers[tile]);
            }
        rm_frame_destroy(&frame);
    }
}

static void bands_are_tinted_on_both_sides_of_the_horizon(void **state) {
    static const uint8_t workers[] = {0, 1, 2, 3, 4, 5};
    static const int horizons[] = {17, 0, -13, 50, INT_MIN, INT_MAX};
    rm_frame frame = blank(40, 45);
    rm_overlay overlay = {.frame = &frame};
    uint32_t tints[COUNT(workers)];
    for (size_t i = 0; i < COUNT(workers); i++, clear(&frame)) {
        rm_overlay_workers(&overlay, &(rm_render_stats){1, 1, INT_MAX, workers + i});
        tints[i] = *rm_frame_at(&frame, 5, 5);
    }
    for (size_t i = 0; i < COUNT(horizons); i++, clear(&frame)) {
        int64_t horizon = horizons[i];
        rm_overlay_workers(&overlay, &(rm_render_stats){6, 2, 20, workers, {}, 3, 7, horizons[i]});
        for (int y = 0; y < frame.height; y++) {
            int64_t band = (y < horizon ? horizon - 1 - y : y - horizon) / 7;
            for (int tile = 0; tile < 2; tile++)
                assert_int_equal(*rm_frame_at(&frame, 20 * tile + 9, y),
                                 tints[2 * (band < 2 ? band : 2) + tile]);
        }
    }
    rm_frame_destroy(&frame);
}

static int count_pixels(const rm_frame *frame, uint32_t color) {
    int count = 0;
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++)
            count += *rm_frame_at(frame, x, y) == color;
    return count;
}

static void the_minimap_leaves_most_of_a_small_frame(void **state) {
    rm_frame frame = blank(320, 192);
    rm_view view = from_spawn(rooms);
    rm_overlay_minimap(&(rm_overlay){.frame = &frame}, rooms, &view, 0);
    assert_int_equal(count_pixels(&frame, backdrop), 320 * 192 - 64 * 64);
    assert_int_equal(*rm_frame_at(&frame, 320 - 8 - 32, 8 + 32), on_minimap(rooms, view, 0, 0, 0));
    rm_frame_destroy(&frame);
}

static void the_hud_leaves_most_of_a_small_frame(void **state) {
    rm_frame frame = blank(250, 250);
    rm_hud hud = busy_hud();
    rm_hud_status status = {.mode = "dda", .hint = "F1: help"};
    rm_overlay_hud(&(rm_overlay){.frame = &frame}, &hud, &status);
    assert_in_range(count_pixels(&frame, backdrop), 250 * 250 / 2, 250 * 250 * 3 / 4);
    rm_frame_destroy(&frame);
}

// The pixels of the HUD's white and yellow text. None of it may touch the frame's edge.
static int count_hud_text(int width, int height, int scale) {
    rm_frame frame = blank(width, height);
    rm_hud hud = busy_hud();
    rm_hud_status status = {RM_ISA_AVX2, 2, "dda", "F1: help", "light: 128 samples"};
    rm_overlay_hud(&(rm_overlay){&frame, scale}, &hud, &status);
    for (int x = 0; x < width; x++)
        assert_true(*rm_frame_at(&frame, x, 0) == backdrop &&
                    *rm_frame_at(&frame, x, height - 1) == backdrop);
    int count = count_pixels(&frame, 0xFFF2F5FA) + count_pixels(&frame, 0xFFFFD84D);
    rm_frame_destroy(&frame);
    return count;
}

static void the_hud_is_whole_in_a_low_frame(void **state) {
    int whole = count_hud_text(640, 480, 1);
    assert_int_equal(count_hud_text(640, 200, 1), whole);
    assert_int_equal(count_hud_text(640, 200, 2), whole);
    for (int height = 70; height < 340; height += 5)
        assert_int_equal(count_hud_text(1500, height, 1), whole);
}

static void the_counters_fit_a_narrow_frame(void **state) {
    int yellow[2];
    for (int wide = 0; wide < 2; wide++) {
        rm_frame frame = blank(wide ? 400 : 192, 40);
        rm_overlay_counters(&(rm_overlay){.frame = &frame}, 123, 45);
        yellow[wide] = count_pixels(&frame, 0xFFFFD84D);
        rm_frame_destroy(&frame);
    }
    assert_true(yellow[0] > 0);
    assert_int_equal(yellow[1], 4 * yellow[0]);
}

// The pixels of the second column's text, on all pages.
static int count_help_text(int width, int height) {
    const char *lines[21];
    for (size_t i = 0; i < COUNT(lines); i++)
        lines[i] = i % 3 ? "T\tthreads" : "Left Right\tfree the mouse; a click takes it back";
    rm_frame frame = blank(width, height);
    int count = 0;
    for (int page = 0; rm_overlay_help(&(rm_overlay){.frame = &frame}, lines, COUNT(lines), page);
         page++, clear(&frame))
        count += count_pixels(&frame, 0xFFF2F5FA);
    rm_frame_destroy(&frame);
    return count;
}

static void the_help_is_whole_in_a_small_frame(void **state) {
    static const int sizes[][2] = {{832, 320}, {320, 192}, {192, 320}, {160, 120}};
    int whole = count_help_text(640, 480);
    assert_true(whole > 0);
    for (size_t i = 0; i < COUNT(sizes); i++)
        assert_int_equal(count_help_text(sizes[i][0], sizes[i][1]), whole);
}

static void a_message_goes_away(void **state) {
    rm_hud hud = {};
    rm_hud_say(&hud, "Saved");
    for (int second = 0; second < 6; second++) {
        rm_frame frame = blank(WIDTH, HEIGHT);
        uint64_t empty = rm_frame_hash(&frame);
        rm_overlay_message(&(rm_overlay){.frame = &frame}, &hud);
        assert_int_equal(rm_frame_hash(&frame) != empty, second < 4);
        rm_hud_record(&hud, &(rm_hud_sample){.frame_ns = 1000000000});
        rm_frame_destroy(&frame);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(golden_hashes),
        cmocka_unit_test(any_frame_is_safe),
        cmocka_unit_test(an_invalid_frame_is_left_alone),
        cmocka_unit_test(frames_may_be_very_long_or_bottom_up),
        cmocka_unit_test(a_scale_only_enlarges),
        cmocka_unit_test(the_minimap_is_not_mirrored_at_any_zoom),
        cmocka_unit_test(the_cone_is_the_field_of_view),
        cmocka_unit_test(the_minimap_shows_doors_as_they_stand_and_segments),
        cmocka_unit_test(the_minimap_follows_the_tile_game),
        cmocka_unit_test(the_minimap_shows_sprites_and_changed_cells),
        cmocka_unit_test(wild_numbers_draw_a_minimap_all_the_same),
        cmocka_unit_test(each_tile_takes_its_workers_tint),
        cmocka_unit_test(the_minimap_leaves_most_of_a_small_frame),
        cmocka_unit_test(the_hud_leaves_most_of_a_small_frame),
        cmocka_unit_test(bands_are_tinted_on_both_sides_of_the_horizon),
        cmocka_unit_test(the_hud_is_whole_in_a_low_frame),
        cmocka_unit_test(the_counters_fit_a_narrow_frame),
        cmocka_unit_test(the_help_is_whole_in_a_small_frame),
        cmocka_unit_test(a_message_goes_away),
    };
    return cmocka_run_group_tests(tests, make_scenes, destroy_scenes);
}
