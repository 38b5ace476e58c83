// Traced light against closed forms from optics. Nothing here shares code with the tracer: pixels
// are turned back into light by the inverse of the curves that docs/light.md gives.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/scratch.h"
#include "support/studio.h"
#include "support/test.h"

#define WALLS(name) "NO " name "\nSO " name "\nWE " name "\nEA " name "\n"
// A plane cannot light itself, so with everything else black the floor has direct light alone.
#define DARK_ROOM WALLS("black.png") "F 200,200,200\nC 0,0,0\n"
#define ROOM                                                                                       \
    "11111111111/10000000001/10000000001/10000000001/10000000001/10000000001/1N000000001/"         \
    "11111111111"

enum { GREY = 200, SAMPLES = 256 };
constexpr double LAMP_RADIUS = 0.05;

typedef struct color {
    double of[3];
} color;

static double linear(double level) {
    return level <= 0.04045 * 255 ? level / 255 / 12.92 : pow((level / 255 + 0.055) / 1.055, 2.4);
}

static double light_of(uint32_t pixel, int channel) {
    double shown = linear(pixel >> (16 - 8 * channel) & 255);
    return shown / sqrt(1 - shown * shown) / 1.6;
}

static void save_plain(const char *name, uint32_t pixel) {
    studio_save_texture(name, 2, 2, (const uint32_t[]){pixel, pixel, pixel, pixel});
}

static int enter(void **state) {
    int failed = scratch_enter(state);
    save_plain("black.png", 0xFF000000);
    save_plain("grey.png", 0xFFC8C8C8);
    save_plain("sky.png", 0xFF80A0C0);
    return failed;
}

// The light that leaves a point, seen through a lens of one degree from (x, y).
static color look(const rm_scene *scene, rm_view view, double x, double y, const double at[3]) {
    enum { SIDE = 8 };
    double dx = at[0] - x, dy = at[1] - y;
    view.camera = (rm_camera){x, y, atan2(dy, dx) * 180 / M_PI, 1,
                              atan2(at[2] - 0.5, hypot(dx, dy)) * 180 / M_PI};
    view.trace = SAMPLES;
    rm_frame frame = studio_render(scene, view, SIDE, SIDE);
    color mean = {};
    for (int i = 0; i < SIDE * SIDE; i++)
        for (int c = 0; c < 3; c++)
            mean.of[c] += light_of(*rm_frame_at(&frame, i % SIDE, i / SIDE), c) / (SIDE * SIDE);
    rm_frame_destroy(&frame);
    return mean;
}

static color floor_at(const rm_scene *scene, double x, double y) {
    return look(scene, (rm_view){}, x, y + 0.55, (const double[]){x, y, 0});
}

// One level of 255 is 1 to 3% of the light in these tests.
#define assert_near(found, expected, share)                                                        \
    do {                                                                                           \
        if (!(fabs((found) - (expected)) <= (share) * (expected) + 3e-4))                          \
            fail_msg("%s is %.5f, and should be %.5f", #found, found, expected);                   \
    } while (0)

// What a white lamp of strength 1 gives the grey floor.
static double floor_light(double x, double y, const double lamp[3]) {
    double distance = hypot(hypot(x - lamp[0], y - lamp[1]), lamp[2]);
    return linear(GREY) * (lamp[2] / distance) / (distance * distance);
}

static void light_falls_with_the_square_of_distance_and_with_the_cosine(void **state) {
    rm_scene *scene = studio_scene(DARK_ROOM "LIGHT 2.5 3.5 0.9 255,255,255\n", ROOM);
    for (int i = 0; i < 10; i++) {
        double x = 2.5 + 0.45 * i, y = 3.5 - 0.1 * i;
        assert_near(floor_at(scene, x, y).of[1], floor_light(x, y, (double[]){2.5, 3.5, 0.9}),
                    0.03);
    }
    rm_scene_destroy(scene);

    // Square on to a wall, the cosine is 1.
    for (int distance = 1; distance <= 4; distance++) {
        char header[256];
        snprintf(
            header, sizeof header,
            WALLS(
                "black.png") "WALL G grey.png\nF 0,0,0\nC 0,0,0\nLIGHT %d 1.5 0.5 255,128,0 0.8\n",
            6 - distance);
        scene = studio_scene(header, "1111111/1E0000G/1111111");
        color seen = look(scene, (rm_view){}, 4.5, 1.5, (double[]){6, 1.5, 0.5});
        double expected = 0.8 * linear(GREY) / (distance * distance);
        assert_near(seen.of[0], expected, 0.02);
        assert_near(seen.of[1], expected * linear(128), 0.03);
        assert_true(seen.of[2] == 0);
        rm_scene_destroy(scene);
    }
}

static void a_white_lamp_one_cell_from_a_white_wall_makes_it_nearly_white(void **state) {
    save_plain("white.png", 0xFFFFFFFF);
    rm_scene *scene = studio_scene(
        WALLS("black.png") "WALL G white.png\nF 0,0,0\nC 0,0,0\nLIGHT 2 1.5 0.5 255,255,255\n",
        "1111/1E0G/1111");
    rm_frame frame = studio_render(scene, (rm_view){{1.5, 1.5, 0, 1}, .trace = 4}, 1, 1);
    assert_int_equal(*frame.pixels, 0xFFEDEDED);
    rm_frame_destroy(&frame);
    rm_scene_destroy(scene);
}

static void lamps_add_up(void **state) {
    enum { LAMPS = 23 };
    char header[4096] = DARK_ROOM;
    double lamps[LAMPS][3], strengths[LAMPS];
    for (int i = 0; i < LAMPS; i++) {
        lamps[i][0] = 1.25 + i * 37 % 34 / 4.0;
        lamps[i][1] = 1.25 + i * 11 % 21 / 4.0;
        lamps[i][2] = 0.5 + i % 4 / 8.0;
        strengths[i] = (1 + i % 5) / 8.0;
        snprintf(header + strlen(header), 100, "LIGHT %g %g %g %s %g\n", lamps[i][0], lamps[i][1],
                 lamps[i][2], i % 2 ? "255,0,0" : "0,255,0", strengths[i]);
    }
    rm_scene *scene = studio_scene(header, ROOM);
    for (int step = 0; step < 8; step++) {
        double x = 1.6 + 1.1 * step, y = 1.4 + 0.6 * step, expected[2] = {};
        for (int i = 0; i < LAMPS; i++)
            expected[!(i % 2)] += strengths[i] * floor_light(x, y, lamps[i]);
        color seen = floor_at(scene, x, y);
        assert_near(seen.of[0], expected[0], 0.03);
        assert_near(seen.of[1], expected[1], 0.03);
    }
    rm_scene_destroy(scene);
}

// The lamp is in line with the north side of a block, from (3, 3) to (4, 3). One end of that side
// or the other hides a segment of its disc.
static void a_shadow_has_the_edge_of_a_round_lamp(void **state) {
    static const double lamp[3] = {1.5, 3, 0.5};
    rm_scene *scene = studio_scene(DARK_ROOM "LIGHT 1.5 3 0.5 255,255,255 200\n",
                                   "111111111111/100000000001/100000000001/100100000001/"
                                   "100000000001/1N0000000001/111111111111");
    for (int step = -6; step <= 5; step++) {
        double x = 9, y = 3 + 0.03 * step, corner = step < 0 ? 3 : 4;
        // How far the line from the point past the corner misses the lamp's centre, in radii.
        double miss = (y - 3) / (x - corner) * (corner - lamp[0]) / LAMP_RADIUS;
        miss = fmax(fmin(miss, 1), -1);
        double visible = (acos(miss) - miss * sqrt(1 - miss * miss)) / M_PI;
        double seen = look(scene, (rm_view){}, x + 0.55, y, (double[]){x, y, 0}).of[0];
        assert_near(seen / (200 * floor_light(x, y, lamp)) + 1, visible + 1, 0.02);
        assert_true(step < 5 || seen == 0);
    }
    rm_scene_destroy(scene);
}

// An open square, wide enough that only its nearest wall matters.
enum { FIELD = 301 };
static rm_scene *field(const char *header) {
    char *grid = malloc(FIELD * (FIELD + 1));
    for (int y = 0; y < FIELD; y++)
        for (int x = 0; x <= FIELD; x++)
            grid[y * (FIELD + 1) + x] = x == FIELD                           ? '/'
                                        : x % (FIELD - 1) && y % (FIELD - 1) ? '0'
                                                                             : '1';
    grid[FIELD + 2] = 'N';
    grid[FIELD * (FIELD + 1) - 1] = '\0';
    rm_scene *scene = studio_scene(header, grid);
    free(grid);
    return scene;
}

static const int SKY[3] = {0x80, 0xA0, 0xC0};

static void an_open_floor_is_evenly_lit_by_a_uniform_sky(void **state) {
    rm_scene *scene = field(WALLS("black.png") "F 200,200,200\nSKY sky.png\n");
    for (int i = 0; i < 5; i++) {
        color seen = floor_at(scene, 60.3 + 41.2 * i, 200.1 - 30.7 * i);
        for (int c = 0; c < 3; c++)
            assert_near(seen.of[c], linear(GREY) * linear(SKY[c]), 0.015);
    }
    color above = look(scene, (rm_view){}, 150, 150, (double[]){151, 150, 1});
    assert_near(above.of[2], linear(SKY[2]), 0.015);
    rm_scene_destroy(scene);
}

// From the floor x cells away, a long wall of height 1 fills the share F = (1 - x / sqrt(x^2 + 1))
// / 2 of the sky, weighted by the cosine. The wall itself sees half of the sky.
static void a_wall_hides_the_sky_and_lends_its_colour(void **state) {
    static const int wall[3] = {255, 128, 0};
    save_plain("orange.png", 0xFFFF8000);
    rm_scene *scene = field(WALLS("orange.png") "F 200,200,200\nSKY sky.png\n");
    for (int i = 0; i < 5; i++) {
        double x = 0.1 + 0.4 * i, hidden = (1 - x / sqrt(x * x + 1)) / 2;
        color seen = floor_at(scene, 1 + x, 150);
        for (int c = 0; c < 3; c++)
            assert_near(seen.of[c],
                        linear(GREY) * linear(SKY[c]) * (1 - hidden + hidden * linear(wall[c]) / 2),
                        0.015);
    }
    rm_scene_destroy(scene);
}

static void a_glossy_floor_mirrors_its_share(void **state) {
    rm_scene *scene = field(WALLS("black.png") "F 200,0,0\nSKY sky.png\nGLOSS 0.3\n");
    color seen = floor_at(scene, 150, 150);
    assert_near(seen.of[0], (0.3 + 0.7 * linear(GREY)) * linear(SKY[0]), 0.015);
    assert_near(seen.of[2], 0.3 * linear(SKY[2]), 0.015);
    rm_scene_destroy(scene);
}

// The pane crosses three cells and lies on a grid line, and must count once.
static void glass_colours_the_light(void **state) {
    static const double lamp[3] = {2.5, 3.5, 0.9};
    static const int glass[3] = {255, 128, 0};
    save_plain("glass.png", 0x66FF8000);
    double alpha = 0x66 / 255.0, clear = pow(1 - alpha, 2);
    for (int panes = 1; panes <= 2; panes++) {
        rm_scene *scene = studio_scene(
            panes == 1 ? DARK_ROOM "LIGHT 2.5 3.5 0.9 255,255,255 4\nSEG 3 2 3 5 glass.png\n"
                       : DARK_ROOM "LIGHT 2.5 3.5 0.9 255,255,255 4\nSEG 3 2 3 5 glass.png\n"
                                   "SEG 3.1 2.2 3.8 4.9 glass.png\n",
            ROOM);
        for (int i = 0; i < 4; i++) {
            color seen = floor_at(scene, 5, 2.6 + 0.5 * i);
            for (int c = 0; c < 3; c++) {
                double passes = (1 - pow(alpha, 4)) * (clear + (1 - clear) * linear(glass[c]));
                // The glass also scatters a little of the light that it stops.
                assert_near(seen.of[c],
                            4 * floor_light(5, 2.6 + 0.5 * i, lamp) * pow(passes, panes), 0.06);
            }
        }
        rm_scene_destroy(scene);
    }
}

// So the nearly opaque texels round a cut-out do not glow.
static void a_pane_shows_as_much_light_from_behind_as_it_lets_through(void **state) {
    static const uint32_t alphas[] = {0xC0, 0xF0, 0xFF};
    static const double centre[3] = {4, 3.5, 0.5};
    for (size_t i = 0; i < COUNT(alphas); i++) {
        save_plain("pane.png", alphas[i] << 24 | 0xFFFFFF);
        rm_scene *scene = studio_scene(WALLS("black.png") "F 0,0,0\nC 0,0,0\nSEG 4 2 4 5 pane.png\n"
                                                          "LIGHT 3 3.5 0.5 255,255,255 0.5\n",
                                       ROOM);
        color front = look(scene, (rm_view){}, 2, 3, centre);
        color back = look(scene, (rm_view){}, 6, 3, centre);
        assert_true(front.of[0] > 0.05);
        assert_near(back.of[0], front.of[0] * (1 - pow(alphas[i] / 255.0, 4)), 0.03);
        rm_scene_destroy(scene);
    }
}

static void objects_cast_the_shadows_of_their_opaque_texels(void **state) {
    static const double lamp[3] = {1.5, 2.5, 0.9};
    uint32_t post[32 * 32] = {}; // a quarter of a cell wide
    for (int i = 0; i < 32 * 32; i++)
        post[i] = i % 32 >= 12 && i % 32 < 20 ? 0xFF000000 : 0;
    studio_save_texture("post.png", 32, 32, post);
#define LIT DARK_ROOM "LIGHT 1.5 2.5 0.9 255,255,255 4\n"
    static const char *const scenes[][2] = {
        {LIT "S post.png\n", "1111111/1000001/1020001/1000001/1N00001/1111111"},
        {LIT "D post.png\n", "1111111/1010001/10D0001/1010001/1N10001/1111111"},
        {LIT "SEG 2.5 2 2.5 3 post.png\n", "1111111/1000001/1000001/1000001/1N00001/1111111"}};
    for (size_t i = 0; i < COUNT(scenes); i++) {
        rm_scene *scene = studio_scene(scenes[i][0], scenes[i][1]);
        assert_true(floor_at(scene, 3.5, 2.5).of[0] == 0);
        assert_true(floor_at(scene, 3.5, 2.36).of[0] == 0);
        assert_near(floor_at(scene, 3.5, 2.1).of[0], 4 * floor_light(3.5, 2.1, lamp), 0.03);
        rm_scene_destroy(scene);
    }
}

static void a_sprite_does_not_shadow_its_own_lamp(void **state) {
    rm_scene *scene = studio_scene(DARK_ROOM "S black.png\nLIGHT 2 0.5 255,255,255\n",
                                   "1111111/1000001/1020001/1000001/1N00001/1111111");
    assert_near(floor_at(scene, 3.7, 2.2).of[0], floor_light(3.7, 2.2, (double[]){2.5, 2.5, 0.5}),
                0.03);
    rm_scene_destroy(scene);
}

static void no_light_leaks_between_diagonal_walls(void **state) {
    rm_scene *scene = studio_scene(WALLS("grey.png") "F 255,255,255\nC 255,255,255\nGLOSS 0.3\n"
                                                     "LIGHT 2.5 2.5 0.5 255,255,255 1000\n"
                                                     "LIGHT 2.94 3.94 0.5 255,255,255 1000\n",
                                   "1111111/1000011/1000101/1001001/1010001/11000N1/1111111");
    // Some look straight at the points where the walls touch.
    static const rm_camera cameras[] = {{4.5, 4.5, 225, 1},
                                        {3.5, 4.5, 225, 1},
                                        {5, 5, 225, 120},
                                        {3.001, 4.001, 225},
                                        {4.5, 3.5, 200, 90, -30}};
    for (size_t i = 0; i < COUNT(cameras); i++) {
        rm_frame frame = studio_render(scene, (rm_view){cameras[i], .trace = 8}, 65, 33);
        for (int p = 0; p < 65 * 33; p++)
            assert_int_equal(*rm_frame_at(&frame, p % 65, p / 65), 0xFF000000);
        rm_frame_destroy(&frame);
    }
    rm_frame lit = studio_render(scene, (rm_view){{1.5, 1.5, 45}, .trace = 8}, 1, 1);
    assert_true((*lit.pixels & 255) > 200);
    rm_frame_destroy(&lit);
    rm_scene_destroy(scene);
}

enum { W = 32, H = 24 };

// The root of the summed squares, in green.
static double error_of(const rm_scene *scene, rm_view view, const rm_frame *truth) {
    rm_frame frame = studio_render(scene, view, W, H);
    double squares = 0;
    for (int i = 0; i < W * H; i++)
        squares += pow(linear(*rm_frame_at(&frame, i % W, i / W) >> 8 & 255) -
                           linear(*rm_frame_at(truth, i % W, i / W) >> 8 & 255),
                       2);
    rm_frame_destroy(&frame);
    return sqrt(squares);
}

static void error_falls_at_least_with_the_square_root_of_the_samples(void **state) {
    rm_scene *scene = studio_scene(STUDIO_HEADER "LIGHT 3.5 2.5 0.7 255,200,150\n"
                                                 "LIGHT 7 5 0.5 150,200,255\n",
                                   ROOM);
    rm_view view = {{1.5, 1.5, 30}, .trace = 2048};
    rm_frame truth = studio_render(scene, view, W, H);
    double before = INFINITY;
    for (view.trace = 1; view.trace <= 64; view.trace *= 4) {
        double error = error_of(scene, view, &truth);
        assert_true(error > 0 && error < before / 1.8);
        before = error;
    }
    rm_frame_destroy(&truth);
    rm_scene_destroy(scene);
}

// Halls of 13 x 13 cells, each with a lamp and with a doorway in each side.
static rm_scene *halls(int across, int down) {
    enum { HALL = 14 };
    int width = across * HALL + 1, height = down * HALL + 1;
    char *grid = malloc((size_t)(width + 1) * height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x <= width; x++) {
            bool edge = !(x % (width - 1)) || !(y % (height - 1));
            bool wall = (!(x % HALL) && y % HALL != 7) || (!(y % HALL) && x % HALL != 7);
            bool lamp = x % HALL == 5 && y % HALL == 6;
            grid[y * (width + 1) + x] = x == width ? '/' : edge || wall ? '1' : lamp ? '2' : '0';
        }
    grid[width + 2] = 'N';
    grid[(width + 1) * height - 1] = '\0';
    rm_scene *scene = studio_scene(STUDIO_HEADER "LIGHT 2 0.8 255,255,255 2\n", grid);
    free(grid);
    return scene;
}

static void ten_thousand_lamps_make_no_more_noise_than_twenty(void **state) {
    double errors[2];
    for (int large = 0; large < 2; large++) {
        rm_scene *scene = large ? halls(100, 100) : halls(5, 4);
        double corner = large ? 14 * 50 : 14 * 2;
        rm_view view = {{corner + 1.5, corner + 5.5, 15}, .trace = 256};
        rm_frame truth = studio_render(scene, view, W, H);
        view.trace = 4;
        errors[large] = error_of(scene, view, &truth);
        rm_frame_destroy(&truth);
        rm_scene_destroy(scene);
    }
    assert_true(errors[0] > 0 && errors[1] < 1.02 * errors[0]);
}

int main(void) {
#define TEST(test) cmocka_unit_test_setup_teardown(test, enter, scratch_leave)
    const struct CMUnitTest tests[] = {
        TEST(light_falls_with_the_square_of_distance_and_with_the_cosine),
        TEST(a_white_lamp_one_cell_from_a_white_wall_makes_it_nearly_white),
        TEST(lamps_add_up),
        TEST(a_shadow_has_the_edge_of_a_round_lamp),
        TEST(an_open_floor_is_evenly_lit_by_a_uniform_sky),
        TEST(a_wall_hides_the_sky_and_lends_its_colour),
        TEST(a_glossy_floor_mirrors_its_share),
        TEST(glass_colours_the_light),
        TEST(a_pane_shows_as_much_light_from_behind_as_it_lets_through),
        TEST(objects_cast_the_shadows_of_their_opaque_texels),
        TEST(a_sprite_does_not_shadow_its_own_lamp),
        TEST(no_light_leaks_between_diagonal_walls),
        TEST(error_falls_at_least_with_the_square_root_of_the_samples),
        TEST(ten_thousand_lamps_make_no_more_noise_than_twenty),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
