// The gate's rule, on a simulated machine.
#include "gate/rule.h"

#include <stdlib.h>

#include "support/invented.h"
#include "support/noise.h"

typedef struct simulation {
    int rows;
    double slowdown;   // of the first row
    double deviation;  // of one sample
    double switching;  // the chance, at each sample, that the cores drift between near and far
    double head_start; // whichever build goes first in a pair is slower by this fraction
    int budget;        // of pairs
    rm_random random;
    bool far;
    int pairs;
} simulation;

static double simulate_sample(simulation *world) {
    world->far ^= rm_random_between(&world->random, 0, 1) < world->switching;
    return noise_factor(&world->random, world->deviation) * (world->far ? 1.4 : 1);
}

static pair_outcome simulate_pair(void *context, const gate_row *row, bool head_first,
                                  double *ratio) {
    simulation *world = context;
    if (world->pairs++ == world->budget && world->budget > 0)
        return PAIR_OUT_OF_TIME;
    const double first = simulate_sample(world) * (1 + world->head_start);
    const double second = simulate_sample(world);
    *ratio = (head_first ? first / second : second / first) * (row->name ? 1 + world->slowdown : 1);
    return PAIR_TAKEN;
}

typedef struct tally {
    int of[VERDICT_REGRESSION + 1];
    int pairs_a_row; // on average
} tally;

static tally hold_trials(simulation world, int trials) {
    tally counts = {0};
    int pairs = 0;
    for (int i = 0; i < trials; i++) {
        const gate trial = {.rows = calloc(world.rows, sizeof(gate_row)),
                            .row_count = world.rows,
                            .threshold = 1.05,
                            .take_pair = simulate_pair,
                            .context = &world};
        trial.rows[0].name = "slowed";
        world.pairs = 0;
        assert_true(gate_decide(&trial));
        counts.of[gate_verdict(&trial)]++;
        pairs += world.pairs;
        free(trial.rows);
    }
    counts.pairs_a_row = pairs / trials / world.rows;
    return counts;
}

static void equal_builds_pass_soon(void **state) {
    const tally counts = hold_trials((simulation){.rows = 4, .deviation = 0.02}, 200);
    assert_int_equal(counts.of[VERDICT_PASS], 200);
    assert_in_range(counts.pairs_a_row, 4, 14);
}

static void one_row_in_a_hundred_that_is_a_tenth_slower_is_caught(void **state) {
    const tally counts =
        hold_trials((simulation){.rows = 100, .slowdown = 0.1, .deviation = 0.03}, 20);
    assert_int_equal(counts.of[VERDICT_REGRESSION], 20);
}

static void a_slowdown_under_the_threshold_is_no_regression(void **state) {
    const tally counts =
        hold_trials((simulation){.rows = 4, .slowdown = 0.04, .deviation = 0.02}, 100);
    assert_int_equal(counts.of[VERDICT_REGRESSION], 0);
}

static void at_the_threshold_it_is_seldom_sure(void **state) {
    const tally counts =
        hold_trials((simulation){.rows = 1, .slowdown = 0.05, .deviation = 0.02}, 200);
    assert_in_range(counts.of[VERDICT_REGRESSION], 0, 10);
    assert_in_range(counts.of[VERDICT_PASS], 0, 40);
}

static void cores_that_drift_apart_do_not_fool_it(void **state) {
    simulation world = {.rows = 4, .deviation = 0.03, .switching = 0.1};
    assert_int_equal(hold_trials(world, 100).of[VERDICT_PASS], 100);
    world.slowdown = 0.1;
    assert_in_range(hold_trials(world, 100).of[VERDICT_REGRESSION], 98, 100);
}

static void two_speeds_at_random_raise_no_alarm(void **state) {
    const simulation world = {.rows = 30, .deviation = 0.005, .switching = 0.5, .budget = 30 * 24};
    assert_int_equal(hold_trials(world, 100).of[VERDICT_REGRESSION], 0);
}

static void the_order_within_a_pair_does_not_fool_it(void **state) {
    const tally counts =
        hold_trials((simulation){.rows = 1, .deviation = 0.01, .head_start = -0.1}, 50);
    assert_int_equal(counts.of[VERDICT_PASS], 50);
}

static void without_time_or_quiet_it_is_inconclusive(void **state) {
    const simulation hurried = {.rows = 4, .slowdown = 1, .deviation = 0.01, .budget = 10};
    assert_int_equal(hold_trials(hurried, 10).of[VERDICT_INCONCLUSIVE], 10);
    const simulation stormy = {.rows = 4, .deviation = 0.5, .budget = 100};
    assert_int_equal(hold_trials(stormy, 10).of[VERDICT_INCONCLUSIVE], 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_builds_pass_soon),
        cmocka_unit_test(one_row_in_a_hundred_that_is_a_tenth_slower_is_caught),
        cmocka_unit_test(a_slowdown_under_the_threshold_is_no_regression),
        cmocka_unit_test(at_the_threshold_it_is_seldom_sure),
        cmocka_unit_test(cores_that_drift_apart_do_not_fool_it),
        cmocka_unit_test(two_speeds_at_random_raise_no_alarm),
        cmocka_unit_test(the_order_within_a_pair_does_not_fool_it),
        cmocka_unit_test(without_time_or_quiet_it_is_inconclusive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
