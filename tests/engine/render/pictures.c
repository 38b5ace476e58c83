// Faults that raycasters are known for, each in the smallest scene that shows it.
#include <math.h>
#include <stdio.h>

#include "support/oracle.h"
#include "support/scratch.h"
#include "support/studio.h"
#include "support/test.h"

constexpr uint32_t red = 0xFFFF0000;
constexpr uint32_t green = 0xFF00FF00;
constexpr uint32_t blue = 0xFF0000FF;
constexpr uint32_t white = 0xFFFFFFFF;
constexpr uint32_t black = 0xFF000000;
constexpr uint32_t floor_color = 0xFF030201;
constexpr uint32_t ceiling_color = 0xFF010203;
static const char hall[] =
    "11111111111/10000000001/10000000001/10000000001/10000000001/1000E000001/"
    "10000000001/10000000001/10000000001/10000000001/11111111111";
static const char cell[] = "111/1N1/111";

#define PLANES "F 3,2,1\nC 1,2,3\n"
#define ALL_WALLS(name) "NO " name "\nSO " name "\nWE " name "\nEA " name "\n" PLANES
#define COMPASS "NO red.png\nSO green.png\nWE white.png\nEA blue.png\n" PLANES

static int save_textures(void **state) {
    if (scratch_enter(state))
        return -1;
    studio_save_texture("red.png", 1, 1, &red);
    studio_save_texture("green.png", 1, 1, &green);
    studio_save_texture("blue.png", 1, 1, &blue);
    studio_save_texture("white.png", 1, 1, &white);
    return 0;
}

static uint32_t at(const rm_frame *frame, int x, int y) {
    return *rm_frame_at(frame, x, y);
}

static uint32_t as_seen(uint32_t color, int heading) {
    return heading % 180 ? black | (color >> 1 & 0x7F7F7F) : color;
}

static rm_frame look(const rm_scene *scene, rm_camera camera, int width, int height) {
    return studio_render(scene, (rm_view){.camera = camera}, width, height);
}

static int wall_top(const rm_frame *frame, int x) {
    int y = 0;
    while (y < frame->height && at(frame, x, y) == ceiling_color)
        y++;
    return y;
}

static int wall_height(const rm_frame *frame, int x) {
    int height = 0;
    for (int y = 0; y < frame->height; y++)
        height += at(frame, x, y) != ceiling_color && at(frame, x, y) != floor_color;
    return height;
}

static void each_spawn_faces_its_texture(void **state) {
    const char *grids[] = {"111/1E1/111", "111/1S1/111", "111/1W1/111", "111/1N1/111"};
    const uint32_t colors[] = {blue, green, white, red};
    for (int i = 0; i < 4; i++) {
        rm_scene *scene = studio_scene(COMPASS, grids[i]);
        rm_frame frame = look(scene, rm_scene_describe(scene).spawn, 64, 48);
        assert_int_equal(at(&frame, 32, 24), as_seen(colors[i], 90 * i));
        rm_frame_destroy(&frame);
        rm_scene_destroy(scene);
    }
}

static void east_is_on_the_right_when_facing_north(void **state) {
    rm_scene *scene = studio_scene(COMPASS, cell);
    rm_frame frame = look(scene, (rm_camera){1.5, 1.9, 270, 90}, 64, 48);
    assert_int_equal(at(&frame, 63, 24), blue);
    assert_int_equal(at(&frame, 0, 24), white);
    rm_frame_destroy(&frame);
    rm_scene_destroy(scene);
}

static void textures_are_upright_and_unmirrored(void **state) {
    const uint32_t quarters[] = {red, green, blue, white};
    studio_save_texture("quarters.png", 2, 2, quarters);
    rm_scene *scene = studio_scene(ALL_WALLS("quarters.png"), cell);
    for (int heading = 0; heading < 360; heading += 90) {
        rm_frame frame = look(scene, (rm_camera){1.5, 1.5, heading, 0}, 64, 48);
        for (int i = 0; i < 4; i++)
            assert_int_equal(at(&frame, 31 + i % 2, 23 + i / 2), as_seen(quarters[i], heading));
        rm_frame_destroy(&frame);
    }
    rm_scene_destroy(scene);
}

static void a_camera_may_touch_a_wall(void **state) {
    rm_scene *scene = studio_scene(COMPASS, "1111/1W01/1111");
    for (int i = 0; i < 2 * 8; i++) {
        int heading = i / 2 * 45;
        rm_view view = {.camera = {i % 2 ? 1.000001 : 1, 1.5, heading, 0}};
        studio_hash_everywhere(scene, view, 33, 24);
        rm_frame frame = studio_render(scene, view, 33, 24);
        for (int pixel = 0; pixel < 33 * 24; pixel++) {
            uint32_t color = at(&frame, pixel % 33, pixel / 33);
            assert_true(heading == 180 ? color == white : color >= black);
        }
        rm_frame_destroy(&frame);
    }
    rm_scene_destroy(scene);
}

static void the_centre_column_is_as_tall_as_its_neighbours(void **state) {
    rm_scene *scene = studio_scene(COMPASS, hall);
    for (int i = 0; i < 4 * 2 * 2; i++) {
        int width = 64 + i % 2;
        double middle = i / 2 % 2 ? 5 : 5.5; // on a line of the grid, and off it
        int heading = i / 4 * 90;
        rm_frame frame = look(scene, (rm_camera){middle, middle, heading, 0}, width, 180);
        double depth = heading < 180 ? 10 - middle : middle - 1;
        int height = wall_height(&frame, width / 2);
        assert_true(fabs(height - 180 / depth) <= 1);
        for (int x = width / 2 - 2; x <= width / 2 + 2; x++)
            assert_int_equal(wall_height(&frame, x), height);
        rm_frame_destroy(&frame);
    }
    rm_scene_destroy(scene);
}

static void no_ray_passes_between_diagonal_corners(void **state) {
    const char *grids[] = {"1111/1E11/1101/1111", "1111/11E1/1011/1111", "1111/1011/11E1/1111",
                           "1111/1101/1E11/1111"};
    for (int i = 0; i < 4; i++) {
        rm_scene *scene = studio_scene(COMPASS, grids[i]);
        for (int caster = 0; caster < RM_CASTER_COUNT; caster++) {
            for (int turn = -3; turn <= 3; turn++) {
                rm_view view = {.camera = rm_scene_describe(scene).spawn, .caster = caster};
                view.camera.heading = 45 + 90 * i + turn * 0.01;
                view.camera.fov = 80; // the corner is then 33 pixels tall, and the far one 11
                rm_frame frame = studio_render(scene, view, 41, 64);
                for (int x = 0; x < frame.width; x++)
                    assert_true(wall_height(&frame, x) >= 32);
                rm_frame_destroy(&frame);
            }
        }
        rm_scene_destroy(scene);
    }
}

static int run_length(const rm_frame *frame, int x, int y, int step_x, int step_y) {
    int length = 1;
    while (at(frame, x + length * step_x, y + length * step_y) == at(frame, x, y))
        length++;
    return length;
}

static void squares_stay_square_as_a_wall_nears(void **state) {
    uint32_t checker[64];
    for (int i = 0; i < 64; i++)
        checker[i] = (i / 8 + i) % 2 ? white : red;
    studio_save_texture("checker.png", 8, 8, checker);
    rm_scene *scene = studio_scene(ALL_WALLS("checker.png"), hall);
    const double depths[] = {1, 0.5, 0.2};
    for (size_t i = 0; i < COUNT(depths); i++) {
        // At this field of view a wall one cell away is 99 pixels tall.
        rm_frame frame = look(scene, (rm_camera){10 - depths[i], 5.5, 0, 90}, 200, 150);
        assert_int_equal(at(&frame, 100, 75), red);
        assert_int_equal(at(&frame, 100, 74), white);
        assert_int_equal(at(&frame, 99, 75), white);
        int across = run_length(&frame, 100, 75, 1, 0), down = run_length(&frame, 100, 75, 0, 1);
        assert_true(fabs(down - 99 / depths[i] / 8) <= 0.51);
        assert_in_range(across, down, down + 1);
        assert_int_equal(run_length(&frame, 100, 74, 0, -1), down);
        rm_frame_destroy(&frame);
    }
    rm_scene_destroy(scene);
}

static void a_stripe_stays_on_its_wall_while_strafing(void **state) {
    studio_save_texture("stripe.png", 8, 1,
                        (uint32_t[]){blue, blue, red, blue, blue, blue, blue, blue});
    rm_scene *scene = studio_scene(ALL_WALLS("stripe.png"), hall);
    for (int step = 0; step < 40; step++) {
        double y = 4 + step * 0.043;
        rm_frame frame = look(scene, (rm_camera){9, y, 0, 90}, 128, 32);
        for (int x = 0; x < 128; x++) {
            double from_stripe = fabs(fmod(y + (x + 0.5) / 64 - 1, 1) - 2.5 / 8);
            if (fabs(from_stripe - 0.5 / 8) > 0.001)
                assert_int_equal(at(&frame, x, 16), from_stripe < 0.5 / 8 ? red : blue);
        }
        rm_frame_destroy(&frame);
    }
    rm_scene_destroy(scene);
}

static void the_bottom_row_never_shows_at_the_top(void **state) {
    uint32_t rows[50];
    for (size_t y = 0; y < COUNT(rows); y++)
        rows[y] = !y ? red : y == COUNT(rows) - 1 ? blue : green;
    studio_save_texture("rows.png", 1, COUNT(rows), rows);
    rm_scene *scene = studio_scene(ALL_WALLS("rows.png"), hall);
    for (int step = 0; step < 200; step++) {
        rm_frame frame = look(scene, (rm_camera){9.2 - step * 0.04, 5.5, 0, 0}, 16, 120 + step % 2);
        int top = wall_top(&frame, 8), bottom = top + wall_height(&frame, 8) - 1;
        assert_int_equal(at(&frame, 8, top) & 0xFF, 0);
        assert_int_equal(at(&frame, 8, bottom) & 0xFF0000, 0);
        rm_frame_destroy(&frame);
    }
    rm_scene_destroy(scene);
}

static void a_facing_wall_is_level_to_the_last_column(void **state) {
    rm_scene *scene = studio_scene(COMPASS, hall);
    for (int i = 0; i < 4; i++) {
        int width = i % 2 ? 1280 : 641, height = i % 2 ? 720 : 480, fov = i < 2 ? 60 : 90;
        rm_frame frame = look(scene, (rm_camera){7, 5.5, 0, fov}, width, height);
        double tall = 0.495 * width / (tan(fov * M_PI / 360) * 3);
        for (int x = 0; x < width; x++) {
            assert_int_equal(wall_top(&frame, x), lround((height - tall) / 2));
            assert_int_equal(at(&frame, x, height / 2), blue);
            assert_int_equal(at(&frame, x, height - 1), floor_color);
        }
        rm_frame_destroy(&frame);
    }
    rm_scene_destroy(scene);
}

// The textures are all of one colour, so a texel from outside them shows even where no sanitizer
// would see it.
static void odd_textures_are_not_read_past_their_ends(void **state) {
    uint32_t pixels[100 * 37];
    for (size_t i = 0; i < COUNT(pixels); i++)
        pixels[i] = red;
    studio_save_texture("3x5.png", 3, 5, pixels);
    studio_save_texture("100x37.png", 100, 37, pixels);
    rm_scene *scene =
        studio_scene("NO red.png\nSO 3x5.png\nWE 100x37.png\nEA 3x5.png\n" PLANES, hall);
    for (int heading = 0; heading < 720; heading += 5) {
        double corner = heading < 360 ? 1.001 : 9.999;
        rm_frame frame = look(scene, (rm_camera){corner, corner, heading, 0}, 50, 61);
        for (int i = 0; i < 50 * 61; i++) {
            uint32_t color = at(&frame, i % 50, i / 50);
            assert_true(color == red || color == as_seen(red, 90) ||
                        color == (i / 50 < 30 ? ceiling_color : floor_color));
        }
        rm_frame_destroy(&frame);
    }
    rm_scene_destroy(scene);
}

static void gray50_is_127(void **state) {
    scratch_write_text("gray.xpm", "/* XPM */\nstatic char *gray[] = {\n"
                                   "\"1 1 1 1\",\n\". c gray50\",\n\".\"\n};\n");
    rm_scene *scene = studio_scene(ALL_WALLS("gray.xpm"), cell);
    rm_frame frame = look(scene, (rm_camera){1.5, 1.5, 0, 0}, 16, 16);
    assert_int_equal(at(&frame, 8, 8), 0xFF7F7F7F);
    rm_frame_destroy(&frame);
    rm_scene_destroy(scene);
}

// Returns how many columns are beyond the limit.
static int check_march(const oracle *oracle, const rm_frame *frame) {
    const double limit = 11, step = 1.0 / 50;
    int beyond = 0;
    for (int x = 0; x < frame->width; x++) {
        oracle_wall wall = oracle_wall_at(oracle, x + 0.5);
        int height = wall_height(frame, x);
        double shortest = wall.height * wall.range / (wall.range + step);
        double tallest = wall.height * wall.range / fmax(wall.range - step, 1e-9);
        bool agrees = height >= fmin(shortest, frame->height) - 1.01 && height <= tallest + 1.01;
        bool is_empty = !height && wall_top(frame, x) == frame->height / 2;
        if (!(agrees && wall.range < limit + step) && !(is_empty && wall.range > limit - step))
            fail_msg("heading %f, column %d: %d tall, not %f, at range %f",
                     oracle->view.camera.heading, x, height, wall.height, wall.range);
        beyond += is_empty;
    }
    return beyond;
}

static void marching_agrees_to_one_step_within_its_limit(void **state) {
    static const char grid[] = "1111111111111111111/1000000100000000001/1001000010000001001/"
                               "10000E0000001000001/1010000000000000101/1001001000000000001/"
                               "1000000000100000001/1111111111111111111";
    rm_scene *scene = studio_scene(COMPASS, grid);
    rm_description *plain = studio_read(COMPASS, grid);
    int beyond = 0;
    for (int pose = 0; pose < 48; pose++) {
        rm_camera camera = {1.3 + pose * 0.213, 3.1 + pose % 7 * 0.13, pose * 47.3, pose % 2 * 60};
        oracle oracle = {plain, {.camera = camera, .caster = RM_CASTER_MARCH}, 160, 400};
        rm_frame frame = studio_render(scene, oracle.view, oracle.width, oracle.height);
        beyond += check_march(&oracle, &frame);
        rm_frame_destroy(&frame);
    }
    assert_true(beyond > 0);
    rm_description_destroy(plain);
    rm_scene_destroy(scene);
}

static void marching_shows_nothing_past_its_limit(void **state) {
    rm_scene *scene = studio_scene(COMPASS "S red.png\nSEG 14.2 1 14.2 2 red.png\n",
                                   "111111111111111111/1E00000000000020D1/111111111111111111");
    rm_view view = {.camera = {1.5, 1.5, 0, 1}, .caster = RM_CASTER_MARCH};
    rm_frame frame = studio_render(scene, view, 16, 16);
    for (int x = 0; x < frame.width; x++)
        assert_int_equal(wall_height(&frame, x), 0);
    rm_frame_destroy(&frame);
    rm_scene_destroy(scene);
}

// 1,024 stripes across 1,040 pixels, on a face that is only 130 tall.
static void a_long_sign_shows_every_column_of_its_texture(void **state) {
    static uint32_t stripes[128][1024];
    for (int i = 0; i < 128 * 1024; i++)
        stripes[i / 1024][i % 1024] = i % 2 ? 0xFFFFFFFF : 0xFF000000;
    studio_save_texture("sign.png", 1024, 128, stripes[0]);
    rm_scene *scene = studio_scene(STUDIO_HEADER "SEG 7 1.5 7 9.5 sign.png\n",
                                   "111111111/100000001/100000001/100000001/100000001/1E0000001/"
                                   "100000001/100000001/100000001/100000001/111111111");
    rm_frame frame = look(scene, (rm_camera){1.1, 5.5}, 1024, 768);
    int edges = 0;
    for (int x = 1; x < 1024; x++)
        edges += (at(&frame, x, 384) ^ at(&frame, x - 1, 384)) == 0xFFFFFF;
    assert_true(edges > 980);
    rm_frame_destroy(&frame);
    rm_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_spawn_faces_its_texture),
        cmocka_unit_test(east_is_on_the_right_when_facing_north),
        cmocka_unit_test(textures_are_upright_and_unmirrored),
        cmocka_unit_test(a_camera_may_touch_a_wall),
        cmocka_unit_test(the_centre_column_is_as_tall_as_its_neighbours),
        cmocka_unit_test(no_ray_passes_between_diagonal_corners),
        cmocka_unit_test(squares_stay_square_as_a_wall_nears),
        cmocka_unit_test(a_stripe_stays_on_its_wall_while_strafing),
        cmocka_unit_test(the_bottom_row_never_shows_at_the_top),
        cmocka_unit_test(a_facing_wall_is_level_to_the_last_column),
        cmocka_unit_test(odd_textures_are_not_read_past_their_ends),
        cmocka_unit_test(a_long_sign_shows_every_column_of_its_texture),
        cmocka_unit_test(gray50_is_127),
        cmocka_unit_test(marching_agrees_to_one_step_within_its_limit),
        cmocka_unit_test(marching_shows_nothing_past_its_limit),
    };
    return cmocka_run_group_tests(tests, save_textures, scratch_leave);
}
