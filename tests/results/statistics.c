#include "stats/statistics.h"

#include "support/invented.h"
#include "support/noise.h"

static void quantiles_match_the_published_table(void **state) {
    const struct {
        double tail;
        int degrees;
        double t;
    } rows[] = {{0.025, 1, 12.706}, {0.025, 2, 4.303},  {0.025, 5, 2.571}, {0.025, 30, 2.042},
                {0.005, 9, 3.250},  {0.0005, 4, 8.610}, {0.05, 120, 1.658}};
    for (size_t i = 0; i < COUNT(rows); i++)
        assert_float_equal(student_quantile(rows[i].tail, rows[i].degrees), rows[i].t, 0.001);
}

static void few_samples_give_the_textbook_interval(void **state) {
    // The logarithms are 1, 2 and 3: a mean of 2 and a standard error of 1/sqrt(3).
    const estimate found = samples_estimate(&(samples){{exp(1), exp(2), exp(3)}, 3});
    assert_float_equal(log(found.value), 2, 1e-6);
    assert_float_equal(log(found.high), 2 + 4.3027 / sqrt(3), 1e-3);
    assert_float_equal(log(found.low), 2 - 4.3027 / sqrt(3), 1e-3);
}

static void one_sample_gives_no_interval(void **state) {
    const samples one = {{5}, 1}, two = {{10, 10}, 2};
    assert_false(estimate_has_interval(samples_estimate(&one)));
    assert_false(estimate_has_interval(samples_ratio(&two, &one)));
    assert_float_equal(samples_ratio(&two, &one).value, 2, 1e-6);
    assert_float_equal(samples_ratio(&two, &two).high, 1, 1e-6);
}

static void a_stall_does_not_move_the_estimate(void **state) {
    const estimate found = samples_estimate(&(samples){{100, 101, 99, 100, 5000, 100, 101}, 7});
    assert_true(found.low > 98 && found.high < 102);
}

static void intervals_hold_the_true_ratio_19_times_in_20(void **state) {
    rm_random random = {1};
    for (int count = 3; count <= 24; count *= 2) {
        int held = 0;
        for (int trial = 0; trial < 1000; trial++) {
            samples slow = {}, fast = {};
            for (int i = 0; i < count; i++) {
                samples_add(&slow, 150 * noise_factor(&random, 0.03));
                samples_add(&fast, 100 * noise_factor(&random, 0.06));
            }
            const estimate ratio = samples_ratio(&slow, &fast);
            held += ratio.low <= 1.5 && 1.5 <= ratio.high;
        }
        assert_in_range(held, 930, 985);
    }
}

static void pairing_cancels_what_slows_both(void **state) {
    const samples slow = {{20, 40, 30, 60, 999}, 5}, fast = {{10, 20, 15, 30}, 4};
    const estimate ratio = samples_paired_ratio(&slow, &fast);
    assert_float_equal(ratio.low, 2, 1e-6);
    assert_float_equal(ratio.high, 2, 1e-6);
}

static void samples_that_disagree_are_marked(void **state) {
    comparison *all = invent_two_machines();
    result *rough = &all->runs[1];
    for (int i = 0; i < rough->measurement_count; i++)
        rough->measurements[i].ns = (samples){{80, 100, 125}, 3};
    score_conclude(rough);
    assert_int_equal(all->runs[0].marks, 0);
    assert_int_equal(rough->marks, MARK_NOISY);
    comparison_free(all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quantiles_match_the_published_table),
        cmocka_unit_test(few_samples_give_the_textbook_interval),
        cmocka_unit_test(one_sample_gives_no_interval),
        cmocka_unit_test(a_stall_does_not_move_the_estimate),
        cmocka_unit_test(intervals_hold_the_true_ratio_19_times_in_20),
        cmocka_unit_test(pairing_cancels_what_slows_both),
        cmocka_unit_test(samples_that_disagree_are_marked),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
