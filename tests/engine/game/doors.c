#include "game/state.h"
#include "playing.h"

static const rm_input FORWARD = {.forward = 1}, USE = {.use = true}, WAIT = {};
constexpr double R = RM_PLAYER_RADIUS;

static void use_and_wait(playing p) {
    hold(p, USE, 1);
    hold(p, WAIT, RM_TICKS_PER_SECOND);
}

static void a_door_blocks_until_it_is_opened(void **state) {
    const char *maps[] = {"1111111/1E0D001/1111111", "1111111/1E0d001/1111111",
                          "1111111/1E0c001/1111111"};
    for (size_t i = 0; i < COUNT(maps); i++) {
        playing p = begin(parse_cub(maps[i]), nullptr);
        hold(p, FORWARD, 120);
        assert_near(camera_of(p).x, 3.5 - R);
        use_and_wait(p);
        assert_int_equal(state_at(p, 1, 3, 1), 255);
        use_and_wait(p); // leaning on it does not hold it open
        assert_int_equal(state_at(p, 1, 3, 1), 0);
        use_and_wait(p);
        hold(p, FORWARD, 120);
        assert_near(camera_of(p).x, 6 - R);
        finish(p);
    }
}

static void an_open_door_can_be_shut(void **state) {
    playing p = begin(parse_cub("111/1S1/1o1/101/111"), nullptr);
    use_and_wait(p);
    assert_int_equal(state_at(p, 1, 1, 2), 255);
    hold(p, FORWARD, 120);
    assert_near(camera_of(p).y, 2.5 - R);
    finish(p);
}

static void a_door_slides_smoothly_and_turns_round(void **state) {
    playing p = begin(parse_cub("11111/1ED01/11111"), nullptr);
    hold(p, USE, 1);
    hold(p, WAIT, 9);
    assert_int_equal(state_at(p, 1, 2, 1), 90);
    assert_int_equal(state_at(p, 0, 2, 1), 81);
    hold(p, USE, 1);
    assert_int_equal(state_at(p, 0.5, 2, 1), 85);
    hold(p, WAIT, 30);
    assert_int_equal(state_at(p, 0, 2, 1), 0);
    finish(p);
}

static void no_door_closes_on_the_player(void **state) {
    playing p = begin(parse_cub("11111/1Eo01/11111"), &(rm_camera){2.2, 1.5, 0, 0});
    hold(p, USE, 1);
    hold(p, WAIT, 2);
    assert_true(state_at(p, 1, 2, 1) > 0);
    hold(p, FORWARD, 5);
    assert_in_range(camera_of(p).x * 100, 231, 269);
    hold(p, WAIT, 60);
    assert_int_equal(state_at(p, 1, 2, 1), 0);
    use_and_wait(p);
    assert_int_equal(state_at(p, 1, 2, 1), 0);
    finish(p);
}

static void a_door_without_walls_works(void **state) {
    playing p = begin(parse_cub("11111/10S01/10D01/10001/11111"), nullptr);
    hold(p, FORWARD, 60);
    assert_near(camera_of(p).y, 2.5 - R);
    use_and_wait(p);
    hold(p, FORWARD, 60);
    assert_near(camera_of(p).y, 4 - R);
    finish(p);
}

static void only_a_door_ahead_and_in_reach_is_used(void **state) {
    const char *map = "1111111/1E00D01/1111111/1001D01/1111111/1011111/11D1111/1111111";
    const rm_camera starts[] = {
        {1.5, 1.5, 0, 0}, {3.5, 1.5, 180, 0}, {2.8, 3.5, 0, 0}, {1.5, 5.5, 45, 0}};
    for (size_t i = 0; i < COUNT(starts); i++) {
        playing p = begin(parse_cub(map), &starts[i]);
        use_and_wait(p);
        assert_int_equal(state_at(p, 1, 4, 1) + state_at(p, 1, 4, 3) + state_at(p, 1, 2, 6), 0);
        finish(p);
    }
}

static void the_doors_of_an_irregular_map_work(void **state) {
    playing p = begin(parse_cub("  11111/1110001111/1N00c00001/111111o111/     101/     111"),
                      &(rm_camera){3.5, 2.5, 0, 0});
    use_and_wait(p);
    hold(p, FORWARD, 60);
    hold(p, (rm_input){.turn = RM_MAX_TURN}, 2);
    hold(p, FORWARD, 60);
    assert_near(camera_of(p).x, 6.5);
    assert_near(camera_of(p).y, 5 - R);
    finish(p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_blocks_until_it_is_opened),
        cmocka_unit_test(an_open_door_can_be_shut),
        cmocka_unit_test(a_door_slides_smoothly_and_turns_round),
        cmocka_unit_test(no_door_closes_on_the_player),
        cmocka_unit_test(a_door_without_walls_works),
        cmocka_unit_test(only_a_door_ahead_and_in_reach_is_used),
        cmocka_unit_test(the_doors_of_an_irregular_map_work),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
