#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "kernels/kernels.h"
#include "kernels/pixel.h"
#include "support/guarded.h"
#include "support/isas.h"
#include "support/scratch.h"
#include "support/studio.h"
#include "support/test.h"
#include "top_down/top_down.h"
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
    rm_scene *scene = studio_scene(nullptr, grid);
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

// Every pixel, at sizes where a vector spans one, two and many cells.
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
    rm_scene *scene = studio_scene(nullptr, level);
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
    rm_scene *scene = studio_scene(nullptr, "11111/1PE01/10001/1C0X1/11111");
    uint8_t collected[25] = {[15 + 1] = 1};
    rm_actor enemy = {3.5F, 3.5F, RM_LOOK_ENEMY};
    for (int with = 0; with < 3; with++) {
        rm_view now = above(scene);
        now.cell_states = with == 1 ? nullptr : collected;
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

// Blends a material's first frame over a frame, as one cell with its corner at a pixel.
static void blend_by_hand(const rm_frame *frame, const rm_scene *scene, rm_material_id material,
                          int side, int left, int top) {
    rm_image image;
    assert_true(rm_image_create(&image, side, side, nullptr));
    assert_true(
        rm_image_scale(&scene->icons[rm_material_texture(scene, material, 0)], &image, nullptr));
    for (int y = rm_max(top, 0); y < rm_min(top + side, frame->height); y++) {
        for (int x = rm_max(left, 0); x < rm_min(left + side, frame->width); x++) {
            uint32_t *pixel = rm_frame_at(frame, x, y);
            *pixel = rm_pixel_over(image.pixels[(y - top) * side + x - left], *pixel);
        }
    }
    rm_image_destroy(&image);
}

// Enemies in step are merged into cells, and the others are blended. The first `in_step` are in
// step. All may overlap each other, collectibles and the frame's edges.
static void enemies_are_drawn_in_order_however_they_stand(void **state) {
    enum { SIDE = 32, COLUMNS = 24, ROWS = 18, ENEMIES = 150 };
    rm_scene *scene = large_level(60, 60);
    rm_random random = {1};
    for (int in_step = 0; in_step <= ENEMIES; in_step += ENEMIES / 6) {
        // The camera is in the map's corner, and the player far from it.
        rm_actor actors[1 + ENEMIES] = {{50, 50, RM_LOOK_PLAYER}};
        rm_view view = {.camera = {1.5, 1.5}, .projection = RM_TOP_DOWN, .actors = actors};
        view.actor_count = 1;
        rm_frame expected = studio_render(scene, view, COLUMNS * SIDE - 5, ROWS * SIDE - 5);
        for (int i = 0; i < ENEMIES; i++) {
            int left = SIDE * (int)rm_random_below(&random, COLUMNS + 2);
            int top = SIDE * (int)rm_random_below(&random, ROWS + 2);
            left += i < in_step ? in_step % 2 * 11 : (int)rm_random_below(&random, SIDE);
            top += i < in_step ? in_step % 3 / 2 * 20 : (int)rm_random_below(&random, SIDE);
            actors[view.actor_count++] =
                (rm_actor){(float)left / SIDE + 0.5F, (float)top / SIDE + 0.5F, RM_LOOK_ENEMY};
            blend_by_hand(&expected, scene, scene->looks[RM_LOOK_ENEMY], SIDE, left, top);
        }
        assert_int_equal(studio_hash_everywhere(scene, view, expected.width, expected.height),
                         rm_frame_hash(&expected));
        rm_frame_destroy(&expected);
    }
    rm_scene_destroy(scene);
}

// One renderer, which keeps its images, must follow each phase as a fresh one does.
static void walls_floors_and_sprites_on_them_are_animated(void **state) {
    studio_save_texture("red.png", 1, 1, &(uint32_t){0xFFFF0000});
    studio_save_texture("green.png", 1, 1, &(uint32_t){0xFF00FF00});
    rm_scene *scene =
        studio_scene(STUDIO_HEADER "FRAME a red.png\nFRAME a green.png\nFRAME a green.png\n"
                                   "FT anim:a\nWALL A anim:a\n",
                     "1A111/1N021/11111");
    rm_renderer *renderer = rm_renderer_create(nullptr, nullptr);
    rm_view view = above(scene);
    for (; view.phase < 7; view.phase++) {
        rm_frame frame = studio_render(scene, view, 320, 192);
        const uint32_t *wall = rm_frame_at(&frame, 96, 32), *floor = rm_frame_at(&frame, 160, 96);
        const uint32_t *pixels[] = {wall, floor, rm_frame_at(&frame, 194, 66)};
        for (size_t i = 0; i < COUNT(pixels); i++)
            assert_int_equal((*pixels[i] >> 16 & 255) > (*pixels[i] >> 8 & 255),
                             view.phase % 3 == 0);
        uint64_t fresh = rm_frame_hash(&frame);
        assert_true(rm_render(renderer, scene, &view, &frame, nullptr));
        assert_int_equal(rm_frame_hash(&frame), fresh);
        rm_frame_destroy(&frame);
    }
    rm_renderer_destroy(renderer);
    rm_scene_destroy(scene);
}

static void a_changed_cell_shows_at_once(void **state) {
    rm_scene *scene = studio_scene(STUDIO_HEADER, "111111/1N0121/10D011/111111");
    rm_scene *changed = studio_scene(STUDIO_HEADER, "111111/1N1021/102D11/111111");
    rm_renderer *renderer = rm_renderer_create(nullptr, nullptr);
    rm_view view = above(scene);
    rm_frame frame = studio_render(changed, view, 300, 200);
    uint64_t expected = rm_frame_hash(&frame);
    assert_true(rm_render(renderer, scene, &view, &frame, nullptr));
    assert_int_not_equal(rm_frame_hash(&frame), expected);
    for (int i = 0; i < 4; i++)
        assert_true(rm_scene_set_cell(scene, 2 + i % 2, 1 + i / 2, "102D"[i], nullptr));
    assert_true(rm_render(renderer, scene, &view, &frame, nullptr));
    assert_int_equal(rm_frame_hash(&frame), expected);
    rm_frame_destroy(&frame);
    rm_renderer_destroy(renderer);
    rm_scene_destroy(scene);
    rm_scene_destroy(changed);
}

// The map fills the frame, with cells of 32 pixels.
static void a_sprite_covers_its_square_with_its_frame(void **state) {
    rm_scene *scene = large_level(12, 9);
    static const uint8_t rgba[] = {255, 0, 0, 255, 0, 0, 255, 255};
    int texture = rm_scene_add_textures(scene, &(rm_texture){rgba, 1, 1, 2}, 1, nullptr);
    static const struct {
        float size;
        box covered;
    } cases[] = {{0, {152, 112, 184, 144}},
                 {0.25F, {164, 124, 172, 132}},
                 {3, {120, 80, 216, 176}},
                 {16, {0, 0, 384, 288}}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        // All but the last are left out.
        const rm_sprite sprites[] = {{NAN, 1, 1, texture},   {1, 1e30F, 1, texture},
                                     {2, 2, 17, texture},    {2, 2, 1, 0},
                                     {2, 2, 1, texture + 1}, {5.25F, 4, cases[i].size, texture, i}};
        rm_view with = above(scene);
        with.sprites = sprites;
        with.sprite_count = COUNT(sprites);
        box covered = difference(scene, above(scene), with, 384, 288);
        assert_memory_equal(&covered, &cases[i].covered, sizeof covered);
        rm_frame frame = studio_render(scene, with, 384, 288);
        assert_int_equal(*rm_frame_at(&frame, 168, 128), i % 2 ? 0xFF0000FF : 0xFFFF0000);
        assert_int_equal(studio_hash_everywhere(scene, with, 384, 288), rm_frame_hash(&frame));
        rm_frame_destroy(&frame);
    }
    rm_scene_destroy(scene);
}

static void actors_show_on_a_cub(void **state) {
    rm_scene *scene = studio_scene(STUDIO_HEADER, "11111/1N001/11111");
    rm_view with = above(scene);
    with.actors = &(rm_actor){3.5F, 1.5F, RM_LOOK_ENEMY};
    with.actor_count = 1;
    assert_in_tile(difference(scene, above(scene), with, 320, 192), 192, 64, 64);
    rm_scene_destroy(scene);
}

// Any rectangle, drawn on its own, is that part of the whole picture.
static void rectangles_make_up_the_picture(void **state) {
    enum { WIDTH = 333, HEIGHT = 250 };
    rm_scene *scene = studio_scene(rooms_header, rooms);
    rm_view view = above(scene);
    rm_frame whole = studio_render(scene, view, WIDTH, HEIGHT);
    rm_top_down *plan = nullptr;
    rm_random random = {2};
    FOR_EACH_ISA(isa) {
        const rm_kernels *kernels = rm_kernels_for(isa);
        assert_true(rm_top_down_plan(&plan, kernels, scene, &view, WIDTH, HEIGHT, 1, nullptr));
        for (int i = 0; i < 60; i++) {
            rm_rect area = {.x = (int)rm_random_below(&random, WIDTH)};
            area.y = (int)rm_random_below(&random, HEIGHT);
            area.width = 1 + (int)rm_random_below(&random, WIDTH - area.x);
            area.height = 1 + (int)rm_random_below(&random, HEIGHT - area.y);
            guarded buffer = guarded_create(sizeof(uint32_t) * area.width * area.height, i % 2);
            const uint32_t *row = buffer.data;
            rm_top_down_draw(plan, kernels, area, buffer.data, area.width);
            for (int y = area.y; y < area.y + area.height; y++, row += area.width)
                assert_memory_equal(row, rm_frame_at(&whole, area.x, y), area.width * sizeof *row);
            guarded_destroy(buffer);
        }
    }
    rm_top_down_destroy(plan);
    rm_frame_destroy(&whole);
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
    rm_renderer *renderer = rm_renderer_create(nullptr, nullptr);
    for (int i = 0; i < 6; i++) {
        const char *header = i % 2 ? STUDIO_HEADER : STUDIO_HEADER "FT builtin:grass\n";
        rm_scene *scene = studio_scene(header, i % 3 ? "1111/1N21/1111" : "1111/1N01/1111");
        rm_view view = above(scene);
        rm_frame frame = studio_render(scene, view, i < 4 ? 100 : 140, 120);
        uint64_t fresh = rm_frame_hash(&frame);
        assert_true(rm_render(renderer, scene, &view, &frame, nullptr));
        assert_int_equal(rm_frame_hash(&frame), fresh);
        rm_frame_destroy(&frame);
        rm_scene_destroy(scene);
    }
    rm_renderer_destroy(renderer);
}

static void golden_hashes(void **state) {
    rm_scene *scenes[] = {studio_scene(nullptr, level), large_level(90, 70),
                          studio_scene(rooms_header, rooms)};
    static const struct {
        int scene, width, height, retro;
        uint64_t hash;
    } cases[] = {
        {0, 448, 320, 1, 0x17f6c85b1d442efd}, {0, 171, 130, 1, 0x2bd2e406c1a800e4},
        {0, 1, 1, 1, 0x773d130287fdb9cd},     {1, 203, 150, 1, 0x5e69a1c4129501e},
        {1, 203, 150, 7, 0x78cdb845e4c56391}, {2, 250, 190, 1, 0x86e6901421d06f28},
        {2, 250, 190, 3, 0x7897b38d6f66cf96},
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
        cmocka_unit_test(enemies_are_drawn_in_order_however_they_stand),
        SCRATCH_TEST(walls_floors_and_sprites_on_them_are_animated),
        cmocka_unit_test(a_changed_cell_shows_at_once),
        cmocka_unit_test(a_sprite_covers_its_square_with_its_frame),
        cmocka_unit_test(actors_show_on_a_cub),
        cmocka_unit_test(rectangles_make_up_the_picture),
        cmocka_unit_test(a_large_map_scrolls_as_far_as_its_edges),
        cmocka_unit_test(doors_slide_and_the_marker_turns),
        cmocka_unit_test(a_segment_is_unbroken),
        cmocka_unit_test(one_renderer_follows_changes_of_scene_and_size),
        cmocka_unit_test(golden_hashes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
