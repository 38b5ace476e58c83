// The gate's rule, on a simulated machine.
#include "gate/rule.h"

#include <stdlib.h>

#include "results/support/noise.h"
#include "support/test.h"

typedef struct simulation {
    int rows;
    double slowdown;  // of the first row
    double common;    // and of all of them
    double deviation; // of one process
    double switching; // the chance, at each process, that the cores drift between near and far
    int budget;       // of ratios, or 0 for no limit; after an eighth of it, it is late
    rm_random random;
    bool far;
} simulation;

static double simulate_process(simulation *host) {
    host->far ^= rm_random_between(&host->random, 0, 1) < host->switching;
    return noise_factor(&host->random, host->deviation) * (host->far ? 1.4 : 1);
}

typedef struct tally {
    int of[VERDICT_NOTHING_COMPARED + 1];
    int ratios; // in all
} tally;

static void run_gate(simulation *host, tally *counts) {
    const gate_rule rule = {calloc(host->rows, sizeof(gate_row)), host->rows, 0.05};
    for (int i = 0; i < host->rows; i++)
        rule.rows[i].finding = FINDING_UNKNOWN;
    const int budget = host->budget ? host->budget : INT32_MAX;
    int spent = 0;
    while (spent < budget && rule_choose(&rule, spent > budget / 8) > 0) {
        for (int i = 0; i < host->rows && spent < budget; i++) {
            if (!rule.rows[i].is_due)
                continue;
            const double base = simulate_process(host), head = simulate_process(host);
            rule_add(&rule, &rule.rows[i],
                     head / base * (1 + host->common) * (i == 0 ? 1 + host->slowdown : 1));
            spent++;
            if (rule_has_clear_suspects(&rule))
                break;
        }
    }
    rule_finish(&rule);
    counts->of[rule_verdict(&rule, false)]++;
    counts->ratios += spent;
    free(rule.rows);
}

static tally run_gates(simulation host, int trials) {
    tally counts = {};
    for (int i = 0; i < trials; i++)
        run_gate(&host, &counts);
    return counts;
}

static int with_status_0(tally counts) {
    return counts.of[VERDICT_PASS] + counts.of[VERDICT_INCONCLUSIVE];
}

static void equal_builds_pass_soon(void **state) {
    const tally counts = run_gates((simulation){.rows = 60, .deviation = 0.007}, 20);
    assert_int_equal(with_status_0(counts), 20);
    assert_true(counts.ratios < 20 * 60 * 8);
}

static void one_row_that_is_a_tenth_slower_is_caught(void **state) {
    const simulation host = {.rows = 60, .slowdown = 0.1, .deviation = 0.02};
    assert_int_equal(run_gates(host, 20).of[VERDICT_REGRESSION], 20);
}

static void a_gross_slowdown_costs_little_more_than_one_look_at_everything(void **state) {
    const tally counts = run_gates((simulation){.rows = 60, .slowdown = 1, .deviation = 0.01}, 20);
    assert_int_equal(counts.of[VERDICT_REGRESSION], 20);
    assert_true(counts.ratios < 20 * 60 * 2);
}

static void many_equal_suspects_do_not_scatter_its_time(void **state) {
    const tally counts = run_gates((simulation){.rows = 60, .common = 1, .deviation = 0.1}, 20);
    assert_int_equal(counts.of[VERDICT_REGRESSION], 20);
    assert_true(counts.ratios < 20 * (60 + 3 * 18));
}

static void when_all_is_far_slower_it_does_not_look_at_everything(void **state) {
    const tally counts = run_gates((simulation){.rows = 200, .common = 1, .deviation = 0.02}, 20);
    assert_int_equal(counts.of[VERDICT_REGRESSION], 20);
    assert_true(counts.ratios < 20 * 3 * 21);
}

static void a_slowdown_under_the_threshold_is_no_regression(void **state) {
    const simulation host = {.rows = 4, .slowdown = 0.04, .deviation = 0.02};
    assert_int_equal(with_status_0(run_gates(host, 100)), 100);
}

static void at_the_threshold_it_is_seldom_sure(void **state) {
    const tally counts =
        run_gates((simulation){.rows = 1, .slowdown = 0.05, .deviation = 0.02}, 200);
    assert_true(counts.of[VERDICT_REGRESSION] <= 10);
    assert_true(counts.of[VERDICT_PASS] <= 20);
}

// However noisy the machine and however short the time.
static void three_times_the_threshold_seldom_gives_status_0(void **state) {
    int missed = 0, trials = 0;
    for (int percent = 1; percent <= 32; percent *= 2) {
        for (int budget = 4; budget <= 256; budget *= 4, trials += 50) {
            const simulation host = {.rows = 1,
                                     .slowdown = 0.15,
                                     .deviation = percent / 100.0,
                                     .budget = budget,
                                     .random = {trials}};
            missed += with_status_0(run_gates(host, 50));
        }
    }
    print_message("missed %d of %d\n", missed, trials);
    assert_true(missed * 50 < trials);
}

static void cores_that_drift_apart_do_not_fool_it(void **state) {
    simulation host = {.rows = 4, .deviation = 0.03, .switching = 0.1};
    assert_int_equal(with_status_0(run_gates(host, 100)), 100);
    host.slowdown = 0.1;
    assert_true(run_gates(host, 100).of[VERDICT_REGRESSION] >= 97);
}

static void two_speeds_at_random_raise_no_alarm(void **state) {
    const simulation host = {.rows = 30, .deviation = 0.005, .switching = 0.5, .budget = 30 * 24};
    assert_int_equal(run_gates(host, 50).of[VERDICT_REGRESSION], 0);
}

static void it_tells_lack_of_time_from_too_much_noise(void **state) {
    const simulation hurried = {.rows = 4, .slowdown = 1, .deviation = 0.01, .budget = 10};
    assert_int_equal(run_gates(hurried, 10).of[VERDICT_OUT_OF_TIME], 10);
    const simulation noisy = {.rows = 8, .deviation = 2};
    assert_int_equal(run_gates(noisy, 10).of[VERDICT_TOO_NOISY], 10);
}

// A row that one look has cleared can come into doubt again before the next.
static void it_does_not_give_up_while_there_is_time(void **state) {
    const simulation host = {.rows = 60, .deviation = 0.05, .budget = 8 * 60 * 9};
    assert_int_equal(run_gates(host, 100).of[VERDICT_OUT_OF_TIME], 0);
}

static void turns_that_were_preempted_do_not_count(void **state) {
    turn turns[] = {{100, 110}, {3100, 110}, {160, 176}, {100, 4110}, {100, 110}, {100, 2110}};
    const turn_summary summary = turns_summarize(turns, COUNT(turns));
    assert_true(fabs(summary.ratio - 1.1) < 1e-9 && summary.error < 1e-6);
    assert_true(summary.base_ns == 120);
}

static void a_cost_that_only_some_turns_pay_counts_in_full(void **state) {
    turn turns[] = {{100, 100}, {100, 200}, {100, 100}, {100, 100}, {100, 100}};
    assert_true(fabs(turns_summarize(turns, COUNT(turns)).ratio - 1.2) < 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_builds_pass_soon),
        cmocka_unit_test(one_row_that_is_a_tenth_slower_is_caught),
        cmocka_unit_test(a_gross_slowdown_costs_little_more_than_one_look_at_everything),
        cmocka_unit_test(many_equal_suspects_do_not_scatter_its_time),
        cmocka_unit_test(when_all_is_far_slower_it_does_not_look_at_everything),
        cmocka_unit_test(a_slowdown_under_the_threshold_is_no_regression),
        cmocka_unit_test(at_the_threshold_it_is_seldom_sure),
        cmocka_unit_test(three_times_the_threshold_seldom_gives_status_0),
        cmocka_unit_test(cores_that_drift_apart_do_not_fool_it),
        cmocka_unit_test(two_speeds_at_random_raise_no_alarm),
        cmocka_unit_test(it_tells_lack_of_time_from_too_much_noise),
        cmocka_unit_test(it_does_not_give_up_while_there_is_time),
        cmocka_unit_test(turns_that_were_preempted_do_not_count),
        cmocka_unit_test(a_cost_that_only_some_turns_pay_counts_in_full),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
