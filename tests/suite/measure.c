// A benchmark that does the wrong thing, or other work than was recorded, gives no sample.
#include <string.h>

#include "suites/catalogue.h"
#include "suites/jobs/jobs.h"
#include "suites/measure.h"
#include "support/test.h"

static catalogue list;
static world place;
static rm_error error;

static benchmark small_frame(void) {
    return *catalogue_find(&list, "frame/size/320x200");
}

static bool gives_sample(const benchmark *bench) {
    sampler_sample sample;
    return measure_sample(bench, &place, 1e-6, &sample, &error) && sample.ns > 0 &&
           sample.work == recorded_hashes(bench->key)->work;
}

static void assert_refused(const benchmark *bench, const char *cause) {
    assert_false(gives_sample(bench));
    assert_int_equal(error.reason, RM_BENCHMARK_FAILED);
    assert_non_null(strstr(error.detail, bench->name));
    assert_non_null(strstr(error.detail, cause));
}

static void right_output_gives_a_sample_on_any_threads(void **state) {
    benchmark bench = small_frame();
    assert_true(gives_sample(&bench));
    bench.threads = 3;
    assert_true(gives_sample(&bench));
}

static bool render_one_bit_wrong(trial *run, int step) {
    bool drawn = trial_render(run, step);
    *rm_frame_at(&run->frame, 319, 199) ^= 1;
    return drawn;
}

static void one_wrong_bit_fails(void **state) {
    job faulty = FRAME;
    faulty.step = render_one_bit_wrong;
    benchmark bench = small_frame();
    bench.job = &faulty;
    assert_refused(&bench, "wrong output");
}

static bool render_only_at_first(trial *run, int step) {
    static int calls;
    return ++calls > 10 || trial_render(run, step);
}

static void going_wrong_during_the_timing_fails(void **state) {
    job faulty = FRAME;
    faulty.step = render_only_at_first;
    benchmark bench = small_frame();
    bench.job = &faulty;
    assert_refused(&bench, "wrong output");
}

static void other_work_under_a_recorded_name_fails(void **state) {
    benchmark bench = small_frame();
    bench.steps = 4;
    assert_refused(&bench, "not the recorded one");
}

static int leave(void **state) {
    world_leave(&place);
    return 0;
}

int main(void) {
    catalogue_fill(&list, nullptr);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_output_gives_a_sample_on_any_threads),
        cmocka_unit_test(one_wrong_bit_fails),
        cmocka_unit_test(going_wrong_during_the_timing_fails),
        cmocka_unit_test(other_work_under_a_recorded_name_fails),
    };
    return cmocka_run_group_tests(tests, nullptr, leave);
}
