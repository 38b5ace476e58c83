#include "base/hash.h"
#include "game/state.h"
#include "playing.h"

#define ROOM "11111111/10000001/10000001/10000001/100E0001/10000001/10000001/11111111"

static const rm_input FORWARD = {.forward = 1};
constexpr double R = RM_PLAYER_RADIUS;

static void stops_at_each_end_of_a_corridor(void **state) {
    playing p = begin(parse_cub("1111111/1E00001/1111111"), nullptr);
    hold(p, FORWARD, 10 * RM_TICKS_PER_SECOND);
    assert_near(camera_of(p).x, 6 - R);
    hold(p, (rm_input){.forward = -1}, 10 * RM_TICKS_PER_SECOND);
    assert_near(camera_of(p).x, 1 + R);
    assert_true(camera_of(p).y == 1.5);
    finish(p);
}

static void never_passes_between_diagonal_corners(void **state) {
    playing p = begin(parse_cub("1111/1E11/1101/1111"), &(rm_camera){1.5, 1.5, 45, 0});
    hold(p, FORWARD, 300);
    assert_near(camera_of(p).x, 2 - R);
    assert_near(camera_of(p).y, 2 - R);
    finish(p);
}

static void leaves_a_start_that_touches_a_wall(void **state) {
    const double starts[] = {1.0, 1.000001};
    for (size_t i = 0; i < COUNT(starts); i++) {
        playing p = begin(parse_cub("1111/1W01/1111"), &(rm_camera){starts[i], 1.5, 180, 0});
        hold(p, FORWARD, 30);
        assert_true(camera_of(p).x == starts[i]);
        hold(p, (rm_input){.forward = -1}, 60);
        assert_near(camera_of(p).x, 3 - R);
        finish(p);
    }
}

static void every_way_is_as_fast(void **state) {
    const rm_input inputs[] = {
        FORWARD, {.right = -1}, {.forward = 1, .right = 1}, {.forward = -900, .right = 7}};
    for (size_t i = 0; i < COUNT(inputs); i++) {
        playing p = begin(parse_cub(ROOM), &(rm_camera){4, 4, 17, 0});
        hold(p, inputs[i], RM_TICKS_PER_SECOND / 2);
        assert_near(hypot(camera_of(p).x - 4, camera_of(p).y - 4), 1.5);
        finish(p);
    }
}

static void facing_north_east_is_on_the_right(void **state) {
    playing p = begin(parse_cub(ROOM), &(rm_camera){4, 4, 270, 0});
    hold(p, (rm_input){.right = 1}, 20);
    assert_near(camera_of(p).x, 5);
    hold(p, (rm_input){.turn = 9 * RM_TURNS_PER_DEGREE}, 10);
    assert_true(camera_of(p).heading == 0);
    finish(p);
}

static void slides_along_a_wall_without_catching_on_joints(void **state) {
    playing p = begin(parse_cub(ROOM), &(rm_camera){1.5, 1 + R, 300, 0});
    for (int tick = 1; tick <= 180; tick++) {
        hold(p, FORWARD, 1);
        assert_near(camera_of(p).x, 1.5 + tick * 0.025);
        assert_near(camera_of(p).y, 1 + R);
    }
    finish(p);
}

static void slides_along_a_slanted_segment_and_round_its_end(void **state) {
    playing p = begin(parse_cub("SEG 3 5 5 3 builtin:brick@4/" ROOM), &(rm_camera){2, 4.5, 0, 0});
    hold(p, FORWARD, 300);
    assert_near(camera_of(p).x, 7 - R);
    assert_true(camera_of(p).y < 3 - R / 2 && camera_of(p).y > 2.7);
    finish(p);
}

static void assert_comes_to_rest(rm_scene *scene, rm_camera start, rm_input input) {
    playing p = begin(scene, &start);
    hold(p, input, 200);
    rm_camera rest = camera_of(p);
    assert_true(hypot(rest.x - start.x, rest.y - start.y) > 0.5);
    for (int tick = 0; tick < 100; tick++) {
        hold(p, input, 1);
        assert_true(camera_of(p).x == rest.x && camera_of(p).y == rest.y);
    }
    rm_game_destroy(p.game);
}

static void stands_still_in_any_corner(void **state) {
    rm_scene *room = parse_cub(ROOM);
    rm_scene *wedge =
        parse_cub("SEG 2 3 6.5 4.1 builtin:brick@4/SEG 2 5.3 6.5 4.1 builtin:brick@4/" ROOM);
    for (int lean = -20; lean <= 20; lean += 2) {
        for (int quarter = 0; quarter < 4; quarter++)
            assert_comes_to_rest(room, (rm_camera){4, 4, 90 * quarter + lean, 0},
                                 (rm_input){.forward = 1, .right = 1});
        assert_comes_to_rest(wedge, (rm_camera){2.5, 4, lean, 0}, FORWARD);
    }
    rm_scene_destroy(room);
    rm_scene_destroy(wedge);
}

static void a_huge_turn_is_bounded(void **state) {
    playing p = begin(parse_cub(ROOM), nullptr);
    hold(p, (rm_input){.turn = 30000}, 1);
    assert_true(camera_of(p).heading == 45);
    hold(p, (rm_input){.turn = INT32_MIN}, 2);
    assert_true(camera_of(p).heading == 315);
    finish(p);
}

static void views_lie_between_ticks_and_turn_the_short_way(void **state) {
    playing p = begin(parse_cub(ROOM), &(rm_camera){4, 4, 350, 0});
    hold(p, (rm_input){.forward = 1, .turn = 10 * RM_TURNS_PER_DEGREE}, 1);
    assert_near(view_at(p, 0).camera.x, 4);
    assert_near(view_at(p, 0.5).camera.x, 4.025);
    assert_near(view_at(p, 0.5).camera.heading, -5);
    assert_near(view_at(p, NAN).camera.x, 4.05);
    finish(p);
}

static void a_bad_start_is_refused(void **state) {
    rm_scene *scene = parse_cub(ROOM);
    const rm_camera starts[] = {{0.5, 0.5, 0, 0}, {-3, 2, 0, 0}, {NAN, 2, 0, 0}, {2, 2, NAN, 0}};
    for (size_t i = 0; i < COUNT(starts); i++) {
        rm_error error;
        assert_null(rm_game_create(scene, &starts[i], &error));
        assert_int_equal(error.reason, RM_INVALID_ARGUMENT);
    }
    rm_scene_destroy(scene);
}

static double distance_to_cell(const playing *p, int x, int y) {
    rm_vec2 at = p->game->now.at;
    rm_line leaf;
    if (rm_door_leaf(p->game, (rm_cell){x, y}, &leaf))
        return rm_vec2_length(rm_line_separation(leaf, at));
    if (!rm_role_is_solid(rm_cell_kind_at(p->scene, x, y)->role))
        return INFINITY;
    return hypot(fmax(fabs(at.x - x - 0.5) - 0.5, 0), fmax(fabs(at.y - y - 0.5) - 0.5, 0));
}

static double clearance(const playing *p) {
    double least = INFINITY;
    for (int y = 0; y < p->scene->info.height; y++)
        for (int x = 0; x < p->scene->info.width; x++)
            least = fmin(least, distance_to_cell(p, x, y));
    for (int i = 0; i < p->scene->segment_count; i++) {
        rm_segment s = p->scene->segments[i];
        rm_line line = {{s.x1, s.y1}, {s.x2, s.y2}};
        least = fmin(least, rm_vec2_length(rm_line_separation(line, p->game->now.at)));
    }
    return least;
}

// The hash holds every CPU and compiler to the same bits. If it must change, old replays play out
// differently: raise the replay file's version.
static void a_random_walk_keeps_its_distance_and_its_bits(void **state) {
    playing p = begin(parse_cub("SEG 1 3 2.5 4.2 builtin:brick@4/SEG 5.5 1 6.5 2.5 builtin:brick@4/"
                                "SEG 5 2.2 6.7 1.9 builtin:brick@4/"
                                "11111111/1E0D0001/10010001/10001o11/100D0001/10100101/11111111"),
                      nullptr);
    rm_random random = {1};
    uint64_t hash = 0, visited = 0;
    rm_input input = {};
    for (int tick = 0; tick < 30000; tick++) {
        if (tick % 25 == 0)
            input = (rm_input){.forward = 1, .right = (int)rm_random_below(&random, 3) - 1};
        input.turn = (int)rm_random_below(&random, 1201) - 600;
        input.use = rm_random_below(&random, 40) == 0;
        hold(p, input, 1);
        assert_true(clearance(&p) > R * 0.98);
        rm_camera camera = view_at(p, (tick % 3) / 2.0).camera;
        hash = rm_hash_bytes(hash, &camera, offsetof(rm_camera, tilt));
        visited |= 1ULL << ((int)camera.y * 8 + (int)camera.x);
    }
    assert_true(__builtin_popcountll(visited) >= 20);
    assert_int_equal(hash, 0x449b887980af315f);
    finish(p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stops_at_each_end_of_a_corridor),
        cmocka_unit_test(never_passes_between_diagonal_corners),
        cmocka_unit_test(leaves_a_start_that_touches_a_wall),
        cmocka_unit_test(every_way_is_as_fast),
        cmocka_unit_test(facing_north_east_is_on_the_right),
        cmocka_unit_test(slides_along_a_wall_without_catching_on_joints),
        cmocka_unit_test(slides_along_a_slanted_segment_and_round_its_end),
        cmocka_unit_test(stands_still_in_any_corner),
        cmocka_unit_test(a_huge_turn_is_bounded),
        cmocka_unit_test(views_lie_between_ticks_and_turn_the_short_way),
        cmocka_unit_test(a_bad_start_is_refused),
        cmocka_unit_test(a_random_walk_keeps_its_distance_and_its_bits),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
