// What one run says about itself: its summary and its targets.
#include "result/summary.h"

#include <string.h>

#include "result/file.h"
#include "result/targets.h"
#include "support/invented.h"
#include "support/scratch.h"

static comparison *all;
static result *run;

static int set_up(void **state) {
    all = invent_two_machines();
    run = &all->runs[0];
    return 0;
}

static int tear_down(void **state) {
    comparison_free(all);
    return 0;
}

static measurement *add(const char *name, samples ns) {
    measurement *row = result_add(run, name, NULL);
    assert_non_null(row);
    row->ns = ns;
    return row;
}

static const char *printed_by(bool (*print)(const result *, FILE *, markup)) {
    FILE *out = capture_begin();
    assert_true(print(run, out, MARKUP_MARKDOWN));
    return capture_end(out);
}

static void the_summary_has_the_speed_ups_and_the_distance_to_fill(void **state) {
    const char *text = printed_by(summary_print);
    assert_contains(text, "| Speed-up from SIMD | 4.00× ±0.0% |");
    assert_contains(text, "| Speed-up from threads | 2.00× ±0.0% |");
    assert_contains(text, "| Distance to fill | 2.00× ±0.0% |");
}

static void near_and_far_rounds_are_shown_apart(void **state) {
    edit_measurement(run, "frame/threads/1")->ns = (samples){{60, 60, 60, 60, 60}, 5};
    edit_measurement(run, "frame/threads/all")->ns = (samples){{30, 40, 30, 40, 30}, 5};
    measurement *trips = add("pool/dispatch/2", (samples){{200, 210, 220, 230, 240}, 5});
    assert_null(strstr(printed_by(summary_print), "two cores"));

    trips->ns.values[1] = trips->ns.values[3] = 900;
    const char *text = printed_by(summary_print);
    assert_contains(text, "near | 2.00× ±0.0% | in 3 of the rounds");
    assert_contains(text, "far apart | 1.50× ±0.0% | in 2 of the rounds, with 900 ns");
}

static void targets_are_judged_on_pairs_and_come_worst_first(void **state) {
    add("frame/segments/1000", (samples){{10, 20, 40}, 3});
    add("frame/segments/100000", (samples){{16, 32, 64}, 3});
    const char *text = printed_by(targets_print);
    const char *missed = strstr(text, "| 1.60× | ±0.0% | MISSED |");
    assert_non_null(missed);
    assert_contains(missed, "| frame/isa/avx2 | ≤ 3.5 × fill | 2.00× | ±0.0% | met |");
}

static result saved_and_read(void) {
    result again;
    assert_true(result_write(run, "run.json", NULL) && result_read(&again, "run.json", NULL));
    result_free(&again);
    return again;
}

static void a_score_gives_way_to_its_benchmarks(void **state) {
    set_up(NULL);
    measurement *part = add("score/single/walls", (samples){{1e6, 1e6}, 2});
    run->scores[SCORE_SINGLE_THREAD] = result_work_out_score(run, SCORE_SINGLE_THREAD);
    assert_int_equal(saved_and_read().marks, 0);

    part->ns = (samples){{2e6, 2e6}, 2};
    result again = saved_and_read();
    assert_int_equal(again.marks, MARK_EDITED);
    assert_float_equal(again.scores[SCORE_SINGLE_THREAD].rate.values[0], 500, 1e-3);
    assert_true(scores_are_comparable(run, &again, SCORE_SINGLE_THREAD));

    part->work++;
    again = saved_and_read();
    assert_false(scores_are_comparable(run, &again, SCORE_SINGLE_THREAD));
    tear_down(NULL);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_summary_has_the_speed_ups_and_the_distance_to_fill),
        TEST(near_and_far_rounds_are_shown_apart),
        TEST(targets_are_judged_on_pairs_and_come_worst_first),
        SCRATCH_TEST(a_score_gives_way_to_its_benchmarks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
