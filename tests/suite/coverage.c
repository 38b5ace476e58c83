// The scenes of the speed targets show what the targets say that they show.
#include <math.h>

#include "base/math.h"
#include "suites/jobs/plain.h"
#include "suites/worlds/scenarios.h"
#include "support/test.h"

enum { WIDTH = 1024, HEIGHT = 768 };
constexpr double PLANE = 0.66;

static world place;

static void enter(const scenario *setting, int size) {
    assert_true(world_enter(&place, setting, size, nullptr));
}

static int leave(void **state) {
    world_leave(&place);
    return 0;
}

static void assert_about(const char *what, double value, double wanted, double slack) {
    print_message("%s: %.3f\n", what, value);
    assert_true(fabs(value - wanted) <= slack);
}

static double wall_share(void) {
    double sum = 0;
    for (int pose = 0; pose < PATH_LENGTH; pose++) {
        plain_hit hits[WIDTH];
        plain_cast(place.scene, place.path[pose], WIDTH, HEIGHT, hits);
        for (int x = 0; x < WIDTH; x++)
            sum += fmin(1, 1 / hits[x].distance);
    }
    return sum / WIDTH / PATH_LENGTH;
}

// A point as a camera sees it: x is across the screen from 0 to 1, and y is depth.
static rm_vec2 project(rm_camera camera, double x, double y) {
    rm_vec2 way = rm_direction(camera.heading);
    double depth = (x - camera.x) * way.x + (y - camera.y) * way.y;
    double right = (y - camera.y) * way.x - (x - camera.x) * way.y;
    return (rm_vec2){0.5 + right / depth / PLANE / 2, depth};
}

static double on_screen(double a, double b) {
    return fmax(0, fmin(fmax(a, b), 1) - fmax(fmin(a, b), 0));
}

typedef struct layers {
    double sprites, glass, screens;
} layers;

static void add_sprites(layers *sum, rm_camera camera) {
    for (int y = 0; y < place.size; y++)
        for (int x = 0; x < place.size; x++) {
            rm_vec2 at = project(camera, x + 0.5, y + 0.5);
            if (rm_cell_kind_at(place.scene, x, y)->role != RM_ROLE_SPRITE || at.y <= 0)
                continue;
            double half = 0.25 / PLANE / at.y;
            double width = on_screen(at.x - half, at.x + half);
            sum->sprites += width > 0;
            sum->screens += width / at.y;
        }
}

static void add_glass(layers *sum, rm_camera camera) {
    for (int i = 0; i < place.scene->segment_count; i++) {
        const rm_segment *pane = &place.scene->segments[i];
        rm_vec2 from = project(camera, pane->x1, pane->y1);
        rm_vec2 to = project(camera, pane->x2, pane->y2);
        if (from.y <= 0 || to.y <= 0)
            continue;
        sum->glass += on_screen(from.x, to.x);
        sum->screens += on_screen(from.x, to.x) * (1 / from.y + 1 / to.y) / 2;
    }
}

static void wall_scenes_are_four_fifths_wall(void **state) {
    enter(&WALLS_64, WALLS_SIZE);
    assert_about("walls, 64", wall_share(), 0.8, 0.05);
    enter(&WALLS_500, WALLS_SIZE);
    assert_about("walls, 500", wall_share(), 0.8, 0.05);
}

static void floor_scene_is_four_fifths_floor_and_ceiling(void **state) {
    enter(&FLOORS, FLOORS_SIZE);
    assert_about("floor and ceiling", 1 - wall_share(), 0.8, 0.02);
}

static void layers_cover_one_screen(void **state) {
    enter(&LAYERS, LAYERS_SIZE);
    layers sum = {};
    for (int pose = 0; pose < PATH_LENGTH; pose++) {
        add_sprites(&sum, place.path[pose]);
        add_glass(&sum, place.path[pose]);
    }
    assert_about("sprites in view", sum.sprites / PATH_LENGTH, 50, 2);
    assert_about("layers of glass", sum.glass / PATH_LENGTH, 3, 0.01);
    assert_about("screens covered", sum.screens / PATH_LENGTH, 1, 0.05);
}

static bool is_beside_wall(rm_camera camera) {
    const rm_scene *scene = place.scene;
    return !rm_scene_is_open(scene, camera.x - 0.25, camera.y) ||
           !rm_scene_is_open(scene, camera.x + 0.25, camera.y) ||
           !rm_scene_is_open(scene, camera.x, camera.y - 0.25) ||
           !rm_scene_is_open(scene, camera.x, camera.y + 0.25);
}

static void half_the_casting_poses_are_beside_a_wall(void **state) {
    for (int kind = 0; kind < RM_MAP_KIND_COUNT; kind++) {
        enter(&MAPS[kind], 64);
        int beside = 0;
        for (int pose = 0; pose < PATH_LENGTH; pose++)
            beside += is_beside_wall(place.path[pose]);
        assert_int_equal(beside, PATH_LENGTH / 2);
    }
}

static void crowded_scenes_hold_what_their_names_say(void **state) {
    enter(&SEGMENTS, 64);
    assert_int_equal(place.scene->segment_count, 1000);
    enter(&SEGMENTS, 622);
    assert_int_equal(place.scene->segment_count, 100000);
    enter(&SPRITES, 1024);
    int sprites = 0;
    for (int i = 0; i < 1024 * 1024; i++)
        sprites += place.scene->cells[i] == '2';
    assert_int_equal(sprites, 100000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wall_scenes_are_four_fifths_wall),
        cmocka_unit_test(floor_scene_is_four_fifths_floor_and_ceiling),
        cmocka_unit_test(layers_cover_one_screen),
        cmocka_unit_test(half_the_casting_poses_are_beside_a_wall),
        cmocka_unit_test(crowded_scenes_hold_what_their_names_say),
    };
    return cmocka_run_group_tests(tests, nullptr, leave);
}
