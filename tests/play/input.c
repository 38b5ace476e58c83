// From keys, mouse and real time to ticks, with no window.
#include "engine/game/playing.h"
#include "sdl/controls.h"
#include "sdl/timing.h"

constexpr uint64_t SECOND = 1000000000;

static void tap(play_controls *controls, SDL_Scancode key) {
    play_controls_key(controls, key, true);
    play_controls_key(controls, key, false);
}

static void held_keys_combine_and_a_tap_lasts_one_tick(void **state) {
    play_controls controls = {};
    play_controls_key(&controls, SDL_SCANCODE_W, true);
    play_controls_key(&controls, SDL_SCANCODE_LEFT, true);
    play_controls_key(&controls, SDL_SCANCODE_SPACE, true);
    tap(&controls, SDL_SCANCODE_D);
    rm_input input = play_controls_walk(&controls, 1);
    assert_true(input.forward > 0 && input.turn < 0 && input.right > 0 && input.use);
    input = play_controls_walk(&controls, 1);
    assert_true(input.forward > 0 && input.turn < 0 && !input.right && !input.use);
}

static void a_huge_mouse_motion_is_bounded(void **state) {
    for (int ticks = 1; ticks < 60; ticks += 29) {
        play_controls controls = {};
        play_controls_mouse(&controls, 30000, 0);
        int turn = 0;
        for (int due = ticks; due; due--)
            turn += play_controls_walk(&controls, due).turn;
        assert_int_equal(turn, RM_MAX_TURN);
        assert_int_equal(play_controls_walk(&controls, 1).turn, 0);
    }
}

static void tile_keys_follow_the_map_or_the_facing(void **state) {
    const struct {
        SDL_Scancode key;
        rm_compass from_above, step, face; // the last two facing west
    } keys[] = {
        {SDL_SCANCODE_W, RM_COMPASS_NORTH, RM_COMPASS_WEST, 0},
        {SDL_SCANCODE_DOWN, RM_COMPASS_SOUTH, RM_COMPASS_EAST, 0},
        {SDL_SCANCODE_A, RM_COMPASS_WEST, RM_COMPASS_SOUTH, 0},
        {SDL_SCANCODE_D, RM_COMPASS_EAST, RM_COMPASS_NORTH, 0},
        {SDL_SCANCODE_LEFT, RM_COMPASS_WEST, 0, RM_COMPASS_SOUTH},
        {SDL_SCANCODE_RIGHT, RM_COMPASS_EAST, 0, RM_COMPASS_NORTH},
        {SDL_SCANCODE_E, 0, 0, 0},
    };
    play_controls controls = {};
    for (size_t i = 0; i < COUNT(keys); i++) {
        tap(&controls, keys[i].key);
        rm_input input = play_controls_step(&controls, RM_TOP_DOWN, RM_COMPASS_WEST, 1);
        assert_int_equal(input.step, keys[i].from_above);
        tap(&controls, keys[i].key);
        input = play_controls_step(&controls, RM_FIRST_PERSON, RM_COMPASS_WEST, 1);
        assert_true(input.step == keys[i].step && input.face == keys[i].face);
    }
}

// The keys' steps over so many ticks, each as a letter, or '.' for none.
static const char *steps_over(play_controls *controls, int ticks, bool at_once) {
    static char steps[64];
    for (int tick = 0; tick < ticks; tick++) {
        int due = at_once ? ticks - tick : 1;
        steps[tick] = ".ESWN"[play_controls_step(controls, RM_TOP_DOWN, RM_COMPASS_EAST, due).step];
    }
    steps[ticks] = '\0';
    return steps;
}

static void a_held_key_keeps_stepping_and_the_latest_key_leads(void **state) {
    play_controls controls = {};
    play_controls_key(&controls, SDL_SCANCODE_D, true);
    assert_string_equal(steps_over(&controls, 31, false), "E.............E.......E.......E");
    play_controls_key(&controls, SDL_SCANCODE_S, true);
    assert_string_equal(steps_over(&controls, 16, false), "S.............S.");
    play_controls_key(&controls, SDL_SCANCODE_S, false);
    assert_string_equal(steps_over(&controls, 8, false), "......E.");
    play_controls_key(&controls, SDL_SCANCODE_D, false);
    assert_string_equal(steps_over(&controls, 20, false), "....................");
}

static void a_tap_is_one_step_even_after_a_slow_frame(void **state) {
    play_controls controls = {};
    play_controls_key(&controls, SDL_SCANCODE_D, true);
    assert_string_equal(steps_over(&controls, 20, true), "E...................");
}

static void keys_and_the_mouse_tilt(void **state) {
    play_controls controls = {};
    tap(&controls, SDL_SCANCODE_PAGEDOWN);
    assert_true(play_controls_step(&controls, RM_FIRST_PERSON, RM_COMPASS_EAST, 1).tilt < 0);
    play_controls_mouse(&controls, 0, -8);
    assert_int_equal(play_controls_walk(&controls, 1).tilt, RM_TURNS_PER_DEGREE);
}

static void the_frame_rate_does_not_change_the_speed(void **state) {
    const int rates[] = {2, 7, 59, 60, 144, 9000};
    for (size_t i = 0; i < COUNT(rates); i++) {
        play_ticker ticker = {};
        int ticks = 0;
        for (int frame = 0; frame <= 3 * rates[i]; frame++)
            ticks += play_ticker_advance(&ticker, SECOND + SECOND * frame / rates[i]);
        assert_int_equal(ticks, 3 * RM_TICKS_PER_SECOND);
    }
}

static void a_stall_carries_nobody_through_a_wall(void **state) {
    playing p = begin(parse_cub("1111111/1E01001/1111111"), nullptr);
    play_ticker ticker = {};
    play_ticker_advance(&ticker, SECOND);
    hold(p, (rm_input){.forward = 1}, play_ticker_advance(&ticker, 3 * SECOND));
    assert_near(camera_of(p).x, 2.8);
    finish(p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(held_keys_combine_and_a_tap_lasts_one_tick),
        cmocka_unit_test(a_huge_mouse_motion_is_bounded),
        cmocka_unit_test(tile_keys_follow_the_map_or_the_facing),
        cmocka_unit_test(a_held_key_keeps_stepping_and_the_latest_key_leads),
        cmocka_unit_test(a_tap_is_one_step_even_after_a_slow_frame),
        cmocka_unit_test(keys_and_the_mouse_tilt),
        cmocka_unit_test(the_frame_rate_does_not_change_the_speed),
        cmocka_unit_test(a_stall_carries_nobody_through_a_wall),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
