// What one run says about itself: its score, its marks, its summaries and its targets.
#include "summary/summary.h"

#include <math.h>
#include <stdlib.h>

#include "result/file.h"
#include "support/invented.h"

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

static const char *printed_by(bool (*print)(const result *, peers, FILE *, markup), markup style) {
    FILE *out = capture_begin();
    assert_true(print(run, (peers){all->runs + 1, all->run_count - 1}, out, style));
    return capture_end(out);
}

static const char *verbose(void) {
    return printed_by(summary_print_verbose, MARKUP_MARKDOWN);
}

static measurement *part_of(score_kind kind, score_part part) {
    score_group group;
    assert_true(score_group_of(run, kind, &group));
    return edit_measurement(run, group.parts[part]->name);
}

static void the_score_is_the_geometric_mean_of_its_parts(void **state) {
    part_of(SCORE_SINGLE_THREAD, PART_FLOORS)->reference_ns *= pow(3, PART_COUNT - PART_FIRST);
    score_conclude(run);
    assert_contains(verbose(), "| 1 thread, avx2 | 3,000 | ±2.5% | 4.00 | 750 | 1,000 | 1,000 | ");
    assert_false(scores_are_comparable(run, &all->runs[1], SCORE_SINGLE_THREAD));

    part_of(SCORE_SINGLE_THREAD, PART_FLOORS)->ns.count = 0;
    assert_false(score_group_of(run, SCORE_SINGLE_THREAD, &(score_group){}));
}

static void the_score_is_explained_and_ranked(void **state) {
    const char *text = printed_by(summary_print_score, MARKUP_TERMINAL);
    assert_contains(text, "4.0× one lane: casting 4.0×");
    assert_contains(text, "2 give 2,000 (2.00×)");
    assert_contains(text, "2 of 2 on one thread: 0.50× arm");
    assert_contains(text, "2 of 2 on all threads: 0.12× arm");
    assert_lacks(text, "MISSED");

    run->scores[SCORE_SINGLE_THREAD] = (score){};
    assert_contains(printed_by(summary_print_score, MARKUP_MARKDOWN),
                    "| Rank | 2 of 2 on all threads");
}

static void set_timeline(moment first, moment last) {
    free(run->timeline);
    run->seconds = 60;
    run->timeline = calloc(60, sizeof(moment));
    for (int i = 0; i < run->seconds; i++)
        run->timeline[i] = i < 20 ? first : last;
    run->marks = 0;
    score_conclude(run);
}

static void only_a_falling_clock_is_throttling(void **state) {
    assert_int_equal(run->marks, 0);
    set_timeline((moment){2000, 4, 0}, (moment){1500, 3, 0});
    assert_int_equal(run->marks, MARK_THROTTLED);
    assert_contains(verbose(),
                    "1,500 points at 3.00 GHz over 60 s, 75% of the first 2,000 at 4.00");
    set_timeline((moment){2000, 4, 0}, (moment){1500, 4, 0.25});
    assert_int_equal(run->marks, MARK_DISTURBED);
    set_timeline((moment){2000, 4, 0}, (moment){1500, 4, 0});
    assert_int_equal(run->marks, 0);

    for (score_part part = PART_FIRST; part < PART_COUNT; part++)
        part_of(SCORE_ALL_THREADS, part)->ghz.values[2] = 3.5;
    score_conclude(run);
    assert_int_equal(run->marks, MARK_THROTTLED);
}

static void time_lost_on_all_threads_alone_is_a_disturbance(void **state) {
    for (score_part part = PART_FIRST; part < PART_COUNT; part++)
        part_of(SCORE_ALL_THREADS, part)->lost = 0.25;
    score_conclude(run);
    assert_int_equal(run->marks, MARK_DISTURBED);
}

// The released result has every sweep. It gets the score of a hybrid CPU with 256 threads.
static void the_largest_machine_fits_the_line_limits(void **state) {
    const char *const isas[] = {"scalar", "sse4.1", "avx2", "avx512", nullptr};
    result *large = run = invent_run(all, phrase_of("%0120d", 0).text, isas, 256, 50000);
    run->machine.kind_count = 4;
    for (int kind = 1; kind < 4; kind++)
        invent_score_group(run, SERIES_SCORE_KINDS, (parameters){.threads = 1, .core_kind = kind},
                           1e5);
    result released;
    assert_true(result_read(&released, SOURCE_DIR "/tests/released/3308bee/result.json", nullptr));
    for (int i = 0; i < released.measurement_count; i++) {
        measurement *row = result_add(large, released.measurements[i].name, nullptr);
        if (row)
            *row = released.measurements[i];
    }
    result_free(&released);
    set_timeline((moment){2000, 4, 0.5}, (moment){1500, 3, 0.5});
    result_add_note(run, phrase_of("%0250d", 0).text);
    const char *text = printed_by(summary_print_score, MARKUP_TERMINAL);
    assert_fits(text, 23);
    assert_contains(text, "throttled");
    assert_contains(text, "1 core of kind 4");
    text = printed_by(summary_print_short, MARKUP_TERMINAL);
    assert_fits(text, 59);
    assert_contains(strstr(strstr(text, "parse/maze"), "dda/maze"), "256 threads");
}

static void an_older_score_keeps_its_unit(void **state) {
    result_free(run);
    assert_true(result_read(run, DATA "schema-1.json", nullptr));
    const char *text = verbose();
    assert_contains(text, "| Score of workload 1 | Frames a second |");
    assert_contains(text, "| One thread | 10,000 |");
    assert_lacks(text, "Rank");
}

static void two_threads_are_judged_with_the_cores_near_and_far(void **state) {
    edit_measurement(run, "frame/threads/1")->ns = (samples){{60, 60, 60, 60, 60}, 5};
    measurement *two = edit_measurement(run, "frame/threads/all");
    TEXT_COPY(two->target, "two-threads");
    two->ns = (samples){{30, 40, 30, 40, 30}, 5};
    two->round_trip_ns = (samples){{100, 500, 110, 480, 90}, 5};
    assert_contains(verbose(),
                    "near | frame/threads/all | ≥ 1.7 × one thread |  | 2.00× | ±0.0% | met |");
    assert_contains(verbose(),
                    "apart | frame/threads/all | ≥ 1.7 × one thread |  | 1.50× | ±0.0% | MISSED |");
    two->round_trip_ns = (samples){{100, 0, 110, 0, 90}, 5};
    assert_contains(verbose(), "apart |  | ≥ 1.7 × one thread |  |  |  | in no round |");
}

static void a_target_shows_its_worst_benchmark_and_misses_come_first(void **state) {
    const char *const names[] = {"frame/maze/16", "frame/maze/64", "frame/isa/avx2"};
    for (size_t i = 0; i < COUNT(names); i++)
        TEXT_COPY(edit_measurement(run, names[i])->target, i < 2 ? "floors" : "walls");
    samples *slow = &edit_measurement(run, "frame/maze/64")->ns;
    for (int i = 0; i < slow->count; i++)
        slow->values[i] *= 1.5;
    const char *missed = strstr(verbose(), "| ≤ 1.7 × fill | 100 µs | 2.00× | ±0.0% | MISSED |");
    assert_non_null(missed);
    assert_contains(missed, "| frame/maze/64 | ≤ 4 × fill | 150 µs | 3.00× | ±0.0% | met |");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_score_is_the_geometric_mean_of_its_parts),
        TEST(the_score_is_explained_and_ranked),
        TEST(only_a_falling_clock_is_throttling),
        TEST(time_lost_on_all_threads_alone_is_a_disturbance),
        TEST(the_largest_machine_fits_the_line_limits),
        TEST(an_older_score_keeps_its_unit),
        TEST(two_threads_are_judged_with_the_cores_near_and_far),
        TEST(a_target_shows_its_worst_benchmark_and_misses_come_first),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
