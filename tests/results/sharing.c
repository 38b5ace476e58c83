// Samples that were taken on a shared core.
#include "result/sharing.h"

#include "result/file.h"
#include "result/score.h"
#include "support/invented.h"
#include "support/scratch.h"

constexpr double OWN = 7;
constexpr double SHARED = 4.5;

static result run;

static int begin(void **state) {
    run = (result){.workload = 2,
                   .machine = {.cpu = "Invented CPU", .usable_cpus = 4, .smt = 2, .kind_count = 1},
                   .build = {.commit = "0123456789ab"}};
    return scratch_enter(state);
}

static int end(void **state) {
    result_free(&run);
    return scratch_leave(state);
}

// Each letter is a round: 'o' takes `ns` on the row's own core, and 's' half as long again.
static void add_rounds(measurement *row, double ns, const char *rounds) {
    for (; *rounds; rounds++)
        measurement_add_sample(row, *rounds == 'o' ? ns : 1.5 * ns,
                               (conditions){.ghz = 4,
                                            .issue_width = *rounds == 'o' ? OWN : SHARED,
                                            .top_issue_width = OWN});
}

static measurement *add_row(const char *name, int threads, double ns, const char *rounds) {
    measurement *row = result_add(&run, name, nullptr);
    row->parameters.threads = threads;
    add_rounds(row, ns, rounds);
    return row;
}

static double ratio(const char *numerator, const char *denominator) {
    return measurement_ratio(result_find(&run, numerator), result_find(&run, denominator)).value;
}

static void shared_samples_leave_the_figures_and_stay_in_the_file(void **state) {
    add_row("a", 1, 200, "ssos");
    add_row("b", 1, 100, "oooo");
    sharing_set_aside(&run);
    assert_true(result_write(&run, "saved.json", nullptr));
    result_free(&run);
    assert_true(result_read(&run, "saved.json", nullptr));

    assert_int_equal(run.marks, 0);
    assert_int_equal(result_find(&run, "a")->ns.count, 1);
    assert_int_equal(result_find(&run, "a")->all_ns.count, 4);
    assert_float_equal(ratio("a", "b"), 2, 1e-6);
    assert_float_equal(sharing_share(&run), 3.0 / 8, 1e-6);
}

static void a_slow_sample_on_its_own_core_counts(void **state) {
    add_row("b", 1, 100, "oo");
    add_rounds(add_row("a", 1, 100, "o"), 400, "o");
    sharing_set_aside(&run);
    assert_float_equal(ratio("a", "b"), 2, 1e-6);
}

static void a_row_with_only_shared_samples_is_marked_and_named(void **state) {
    add_row("a", 1, 200, "sss");
    add_row("b", 1, 100, "sso");
    sharing_set_aside(&run);
    assert_int_equal(run.marks, MARK_SHARED);
    assert_string_equal(run.notes[0], "1 benchmark had only shared cores: a");
    // Against b's one good sample it would be 3.
    assert_float_equal(ratio("a", "b"), 2.28943, 1e-4);
}

static void threads_that_must_share_or_differ_are_not_judged(void **state) {
    add_row("one", 1, 100, "oo");
    add_row("two", 2, 100, "os");
    add_row("four", 4, 100, "ss");
    assert_int_equal(sharing_count_own(&run, result_find(&run, "two")), 1);
    assert_int_equal(sharing_count_own(&run, result_find(&run, "four")), 2);
    run.machine.kind_count = 2;
    assert_int_equal(sharing_count_own(&run, result_find(&run, "two")), 2);
}

static void each_kind_of_core_has_its_own_width(void **state) {
    add_row("a", 1, 100, "oo");
    add_row("b", 1, 100, "oo");
    for (int i = 0; i < 2; i++) {
        measurement *row = add_row(i ? "c" : "d", 1, 100, "ss");
        row->parameters.core_kind = 1;
        row->top_issue_width = SHARED;
    }
    sharing_set_aside(&run);
    assert_int_equal(run.marks, 0);
}

static void one_false_reading_condemns_nothing(void **state) {
    add_row("a", 1, 100, "oo")->top_issue_width = 2 * OWN;
    add_row("b", 1, 100, "oo");
    sharing_set_aside(&run);
    assert_int_equal(run.marks, 0);
    assert_true(sharing_share(&run) == 0);
}

static void one_row_alone_is_not_judged(void **state) {
    add_row("a", 1, 100, "os");
    sharing_set_aside(&run);
    assert_false(result_find(&run, "a")->own_core);
    assert_int_equal(result_find(&run, "a")->ns.count, 2);
}

static void the_score_uses_every_own_sample_of_every_part(void **state) {
    for (score_part part = PART_FIRST; part < PART_COUNT; part++) {
        measurement *row = add_row(score_part_keys[part], 1, 100, "sos");
        row->role = ROLE_SCORE;
        row->part = part;
        row->reference_ns = 100;
        TEXT_COPY(row->parameters.series, SERIES_SCORE);
        if (part == PART_WALLS)
            add_rounds(row, 100.0 / 1024, "o");
    }
    score_conclude(&run);
    // Walls earn 32,000 points, which is the geometric mean of their two samples.
    assert_float_equal(samples_estimate(&run.scores[SCORE_SINGLE_THREAD].value).value, 2000, 1e-2);
}

int main(void) {
#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)
    const struct CMUnitTest tests[] = {
        TEST(shared_samples_leave_the_figures_and_stay_in_the_file),
        TEST(a_slow_sample_on_its_own_core_counts),
        TEST(a_row_with_only_shared_samples_is_marked_and_named),
        TEST(threads_that_must_share_or_differ_are_not_judged),
        TEST(each_kind_of_core_has_its_own_width),
        TEST(one_false_reading_condemns_nothing),
        TEST(one_row_alone_is_not_judged),
        TEST(the_score_uses_every_own_sample_of_every_part),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
