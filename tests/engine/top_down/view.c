#include <stdlib.h>
#include <string.h>

#include "support/scratch.h"
#include "support/studio.h"
#include "support/test.h"
#include "world/world.h"

static const char level[] = "1111111/1P0C001/1011101/10X00E1/1111111";
static const char rooms[] = " 1111111/11020001/1N0D0o01/11011111/1000001/1111111";
static const char rooms_header[] = STUDIO_HEADER "SEG 1.2 4.5 5.5 4.5 builtin:glass\n"
                                                 "SEG 3.1 1.2 6.8 2.9 builtin:glass\n";

static rm_view above(const rm_scene *scene) {
    return (rm_view){.camera = scene->info.spawn, .projection = RM_TOP_DOWN};
}

// An open level with a collectible in every third column.
static rm_scene *large_level(int width, int height) {
    char *grid = calloc(height, width + 2), *next = grid;
    assert_non_null(grid);
    for (int y = 0; y < height; y++, *next++ = '/')
        for (int x = 0; x < width; x++)
            *next++ = "0C1"[!x || !y || x == width - 1 || y == height - 1 ? 2 : x % 3 == 0];
    memcpy(grid + width + 2, (char[]){'P', 'E'}, 2);
    rm_scene *scene = studio_scene(NULL, grid);
    free(grid);
    return scene;
}

typedef struct box {
    int left, top, right, bottom;
} box;

// Round the pixels in which two views differ.
static box difference(const rm_scene *scene, rm_view a, rm_view b, int width, int height) {
    rm_frame one = studio_render(scene, a, width, height);
    rm_frame other = studio_render(scene, b, width, height);
    box box = {width, height, 0, 0};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (*rm_frame_at(&one, x, y) == *rm_frame_at(&other, x, y))
                continue;
            box.left = x < box.left ? x : box.left;
            box.top = y < box.top ? y : box.top;
            box.right = x >= box.right ? x + 1 : box.right;
            box.bottom = y + 1;
        }
    }
    rm_frame_destroy(&one);
    rm_frame_destroy(&other);
    return box;
}

// A picture may leave a margin, but must cover the middle of its tile.
static void assert_in_tile(box box, int left, int top, int side) {
    assert_in_range(box.left, left, left + side / 2);
    assert_in_range(box.right, left + side / 2, left + side);
    assert_in_range(box.top, top, top + side / 2);
    assert_in_range(box.bottom, top + side / 2, top + side);
}

static void the_window_suits_the_map(void **state) {
    static const int cases[][4] = {
        {5, 4, 320, 256},    {20, 11, 1280, 704},   {21, 11, 1260, 660}, {10, 30, 240, 720},
        {64, 36, 1280, 720}, {100, 100, 1280, 720}, {300, 5, 1280, 160},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        rm_scene *scene = large_level(cases[i][0], cases[i][1]);
        int width, height;
        rm_top_down_size(scene, &width, &height);
        assert_int_equal(width, cases[i][2]);
        assert_int_equal(height, cases[i][3]);
        rm_scene_destroy(scene);
    }
}

// Every pixel, at sizes where strips cross one, two and many tiles.
static void each_pixel_shows_its_cell(void **state) {
    studio_save_texture("red.png", 1, 1, &(uint32_t){0xFFFF0000});
    studio_save_texture("green.png", 1, 1, &(uint32_t){0xFF00FF00});
    rm_scene *scene = studio_scene("NO red.png\nSO red.png\nWE red.png\nEA red.png\nF 0,0,255\n"
                                   "C 0,0,0\nWALL A green.png\n",
                                   "1A111/1N0A1/A0001/11A11");
    static const int cases[][4] = {// width, height, retro, side
                                   {320, 256, 1, 64},  {351, 300, 1, 64}, {115, 101, 1, 23},
                                   {640, 512, 1, 128}, {320, 256, 4, 64}, {320, 256, 16, 64}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        int width = cases[i][0], height = cases[i][1], side = cases[i][3];
        int left = (width - 5 * side) / 2, top = (height - 4 * side) / 2;
        rm_view view = above(scene);
        view.retro = cases[i][2];
        rm_frame frame = studio_render(scene, view, width, height);
        for (int pixel = 0; pixel < width * height; pixel++) {
            int x = pixel % width - left, y = pixel / width - top;
            uint32_t color = *rm_frame_at(&frame, pixel % width, pixel / width);
            bool inside = x >= 0 && x < 5 * side && y >= 0 && y < 4 * side;
            int letter = inside ? scene->cells[rm_cell_index(scene, x / side, y / side)] : ' ';
            bool by_marker =
                abs(2 * x - 3 * side) < 3 * side / 2 && abs(2 * y - 3 * side) < 3 * side / 2;
            int seen = color & 0x800000 ? '1' : color & 0x8000 ? 'A' : color & 0x40 ? '0' : ' ';
            if (!by_marker && (seen != letter || color < 0xFF000000))
                fail_msg("case %zu: %08X at %d,%d for '%c'", i, color, x, y, letter);
        }
        rm_frame_destroy(&frame);
    }
    rm_scene_destroy(scene);
}

static void states_and_actors_change_their_own_tiles(void **state) {
    rm_scene *scene = studio_scene(NULL, level);
    static const int sides[] = {64, 37, 20};
    for (size_t i = 0; i < COUNT(sides); i++) {
        int side = sides[i], width = 7 * side, height = 5 * side;
        uint8_t collected[35] = {[7 + 3] = 1}, opened[35] = {[21 + 5] = 1};
        rm_actor enemy = {3, 3.5F, RM_LOOK_ENEMY}, winner = {1.5F, 1.5F, RM_LOOK_PLAYER_WON};
        rm_view start = above(scene), views[] = {start, start, start, start};
        views[0].cell_states = collected;
        views[1].cell_states = opened;
        views[2].actors = &enemy;
        views[3].actors = &winner;
        views[2].actor_count = views[3].actor_count = 1;
        const int corners[][2] = {
            {3 * side, side}, {5 * side, 3 * side}, {(5 * side + 1) / 2, 3 * side}, {side, side}};
        for (size_t k = 0; k < COUNT(views); k++)
            assert_in_tile(difference(scene, start, views[k], width, height), corners[k][0],
                           corners[k][1], side);
    }
    rm_scene_destroy(scene);
}

static void the_player_collectibles_and_enemies_are_animated(void **state) {
    rm_scene *scene = studio_scene(NULL, "11111/1PE01/10001/1C0X1/11111");
    uint8_t collected[25] = {[15 + 1] = 1};
    rm_actor enemy = {3.5F, 3.5F, RM_LOOK_ENEMY};
    for (int with = 0; with < 3; with++) {
        rm_view now = above(scene);
        now.cell_states = with == 1 ? NULL : collected;
        now.actors = &enemy;
        now.actor_count = with == 2;
        rm_view later = now;
        later.phase = 1;
        box box = difference(scene, now, later, 320, 320);
        assert_int_equal(box.top / 64, 1);
        assert_int_equal((box.bottom - 1) / 64, with ? 3 : 1);
        assert_int_equal((box.right - 1) / 64, with == 2 ? 3 : 1);
    }
    rm_scene_destroy(scene);
}

// One in the very middle of a tile is drawn another way. This is on and off the frame's edges, over
// floor and collectibles.
static void a_standing_enemy_looks_like_a_moving_one(void **state) {
    enum { SIDE = 30 };
    rm_scene *scene = large_level(SIDE, SIDE);
    static rm_actor actors[2][SIDE * SIDE];
    for (int retro = 1; retro <= 5; retro += 4) {
        uint64_t hashes[2];
        for (int moving = 0; moving < 2; moving++) {
            for (int i = 0; i < SIDE * SIDE; i++)
                actors[moving][i] = (rm_actor){(float)(i % SIDE) + 0.5F + (float)moving / 1024,
                                               (float)(int)(i / SIDE) + 0.5F, RM_LOOK_ENEMY};
            rm_view view = {.camera = {14.2, 15.7, 0, 0},
                            .projection = RM_TOP_DOWN,
                            .retro = retro,
                            .actors = actors[moving],
                            .actor_count = SIDE * SIDE};
            hashes[moving] = studio_hash_everywhere(scene, view, 203, 150);
        }
        assert_int_equal(hashes[0], hashes[1]);
    }
    rm_scene_destroy(scene);
}

static void a_large_map_scrolls_as_far_as_its_edges(void **state) {
    rm_scene *scene = large_level(200, 100);
    static const int cases[][4] = {// the player's cell, and its corner in the frame
                                   {1, 1, 32, 32},
                                   {100, 50, 144, 104},
                                   {198, 98, 256, 176}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        rm_view view = {.camera = {cases[i][0] + 0.5, cases[i][1] + 0.5, 0, 0},
                        .projection = RM_TOP_DOWN};
        rm_view lost = view;
        lost.actors = &(rm_actor){(float)view.camera.x, (float)view.camera.y, RM_LOOK_PLAYER_LOST};
        lost.actor_count = 1;
        assert_in_tile(difference(scene, view, lost, 320, 240), cases[i][2], cases[i][3], 32);
    }
    rm_scene_destroy(scene);
}

static void doors_slide_and_the_marker_turns(void **state) {
    rm_scene *scene = studio_scene(STUDIO_HEADER, "11111/1E0D1/11111");
    uint8_t states[15] = {[5 + 3] = 128};
    rm_view closed = above(scene), ajar = closed, turned = closed;
    ajar.cell_states = states;
    box gap = difference(scene, closed, ajar, 320, 192);
    assert_in_tile(gap, 192, 64, 64);
    assert_in_range(gap.top, 92, 97); // the southern half
    assert_in_range(gap.bottom, 127, 128);

    turned.camera.heading = 90;
    box marker = difference(scene, closed, turned, 320, 192);
    assert_in_tile(marker, 64, 64, 64);
    assert_true(marker.right - 96 > 96 - marker.left && marker.bottom - 96 > 96 - marker.top);
    rm_scene_destroy(scene);
}

static void a_segment_is_unbroken(void **state) {
    rm_scene *scene = studio_scene(rooms_header, rooms);
    rm_frame frame = studio_render(scene, above(scene), 8 * 50, 6 * 50);
    // Nothing else here is so blue.
    assert_true((*rm_frame_at(&frame, 60, 235) & 0xFF) < 0xF0);
    for (int step = 0; step <= 200; step++) {
        assert_true((*rm_frame_at(&frame, 60 + step, 225) & 0xFF) >= 0xF0);
        assert_true((*rm_frame_at(&frame, 155 + 185 * step / 200, 60 + 85 * step / 200) & 0xFF) >=
                    0xF0);
    }
    rm_frame_destroy(&frame);
    rm_scene_destroy(scene);
}

// Scenes that are made and freed in turn tend to have one address.
static void one_renderer_follows_changes_of_scene_and_size(void **state) {
    rm_renderer *renderer = rm_renderer_create(NULL, NULL);
    for (int i = 0; i < 6; i++) {
        const char *header = i % 2 ? STUDIO_HEADER : STUDIO_HEADER "FT builtin:grass\n";
        rm_scene *scene = studio_scene(header, i % 3 ? "1111/1N21/1111" : "1111/1N01/1111");
        rm_view view = above(scene);
        rm_frame frame = studio_render(scene, view, i < 4 ? 100 : 140, 120);
        uint64_t fresh = rm_frame_hash(&frame);
        assert_true(rm_render(renderer, scene, &view, &frame, NULL));
        assert_int_equal(rm_frame_hash(&frame), fresh);
        rm_frame_destroy(&frame);
        rm_scene_destroy(scene);
    }
    rm_renderer_destroy(renderer);
}

static void golden_hashes(void **state) {
    rm_scene *scenes[] = {studio_scene(NULL, level), large_level(90, 70),
                          studio_scene(rooms_header, rooms)};
    static const struct {
        int scene, width, height, retro;
        uint64_t hash;
    } cases[] = {
        {0, 448, 320, 1, 0x17f6c85b1d442efd}, {0, 171, 130, 1, 0x2bd2e406c1a800e4},
        {0, 1, 1, 1, 0x773d130287fdb9cd},     {1, 203, 150, 1, 0x5e69a1c4129501e},
        {1, 203, 150, 7, 0x78cdb845e4c56391}, {2, 250, 190, 1, 0xa4fe8dab73a85eab},
        {2, 250, 190, 3, 0x968d329cd1d3bbdf},
    };
    static const uint8_t states[90 * 70] = {[2 * 8 + 3] = 100, [3 * 7 + 5] = 1, [5 * 90 + 6] = 1};
    const rm_actor actors[] = {{4.3F, 3.5F, RM_LOOK_ENEMY}, {2.1F, 1.5F, RM_LOOK_PLAYER}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        rm_view view = {.camera = {2.3, 4.4, 33, 0},
                        .projection = RM_TOP_DOWN,
                        .retro = cases[i].retro,
                        .cell_states = states,
                        .actors = actors,
                        .actor_count = 2,
                        .phase = 5};
        if (!cases[i].scene)
            view.camera.y = 1.5;
        const rm_scene *scene = scenes[cases[i].scene];
        assert_int_equal(studio_hash_everywhere(scene, view, cases[i].width, cases[i].height),
                         cases[i].hash);
    }
    for (size_t i = 0; i < COUNT(scenes); i++)
        rm_scene_destroy(scenes[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_window_suits_the_map),
        SCRATCH_TEST(each_pixel_shows_its_cell),
        cmocka_unit_test(states_and_actors_change_their_own_tiles),
        cmocka_unit_test(the_player_collectibles_and_enemies_are_animated),
        cmocka_unit_test(a_standing_enemy_looks_like_a_moving_one),
        cmocka_unit_test(a_large_map_scrolls_as_far_as_its_edges),
        cmocka_unit_test(doors_slide_and_the_marker_turns),
        cmocka_unit_test(a_segment_is_unbroken),
        cmocka_unit_test(one_renderer_follows_changes_of_scene_and_size),
        cmocka_unit_test(golden_hashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
