// The traced load that the window chooses, for machines and frames of every size.
#include "sdl/load.h"
#include "raymark/view.h"
#include "support/test.h"

static const int SIZES[][2] = {{320, 200}, {1024, 768}, {1921, 1081}, {3840, 2160}};

static double share(play_load load, play_budget budget) {
    return play_load_paths(load, budget.width, budget.height) / budget.paths;
}

static void a_moving_frame_takes_about_its_budget_at_a_steady_size(void **state) {
    for (size_t i = 0; i < COUNT(SIZES); i++) {
        for (int paths = 150000; paths < 1000000000; paths += paths / 50) {
            play_budget budget = {paths, SIZES[i][0], SIZES[i][1], 1};
            play_load load = play_load_moving(budget, 0);
            assert_true(share(load, budget) > 0.92 && share(load, budget) < 1.17);
            for (int percent = 90; percent <= 110; percent += 20) {
                budget.paths = paths / 100.0 * percent;
                assert_int_equal(play_load_moving(budget, load.divisor).divisor, load.divisor);
            }
        }
    }
}

static void a_still_frame_is_finer_and_uses_its_budget_up(void **state) {
    for (size_t i = 0; i < COUNT(SIZES); i++) {
        for (int paths = 150000; paths < 1000000000; paths += paths / 50) {
            play_budget budget = {paths, SIZES[i][0], SIZES[i][1], 1};
            play_load load = play_load_still(budget, play_load_still_divisor(budget));
            assert_true(share(load, budget) >= 1 && share(load, budget) <= 4);
            assert_true(load.divisor == 1 || load.divisor < play_load_moving(budget, 0).divisor);
        }
    }
}

static void a_load_stays_within_the_limits(void **state) {
    play_load least = play_load_moving((play_budget){1, 8192, 8192, 1}, 0);
    assert_true(least.divisor == RM_MAX_RETRO && least.samples == 1);
    play_load most = play_load_moving((play_budget){1e12, 1, 1, 4}, 1);
    assert_true(most.divisor == 4 && most.samples == RM_MAX_SAMPLES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moving_frame_takes_about_its_budget_at_a_steady_size),
        cmocka_unit_test(a_still_frame_is_finer_and_uses_its_budget_up),
        cmocka_unit_test(a_load_stays_within_the_limits),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
