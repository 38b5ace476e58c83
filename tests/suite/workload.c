// The recorded hashes are up to date, and results of one workload version scored the same work.
#include <glob.h>
#include <string.h>

#include "result/file.h"
#include "result/score.h"
#include "suites/catalogue.h"
#include "suites/jobs/jobs.h"
#include "suites/measure.h"
#include "suites/worlds/scenarios.h"
#include "summary/targets.h"
#include "support/test.h"

// Larger worlds take seconds to make. The long test suite.everything covers them, as does any run.
enum { LARGEST_MAP = 256, LARGEST_TEXTURE = 500 };

static catalogue list;

static const hashes *recorded_for(const benchmark *bench) {
    const hashes *recorded = recorded_hashes(bench->key);
    if (!recorded)
        fail_msg("%s has no hashes: run `./run record-hashes`", bench->key);
    return recorded;
}

static bool has_work(const result *run, uint64_t work) {
    for (int i = 0; i < run->measurement_count; i++)
        if (run->measurements[i].work == work)
            return true;
    return false;
}

// The name of a scored benchmark whose present work is not in the result, or nullptr.
static const char *changed_since(const result *run) {
    for (const benchmark *bench = list.items; bench < list.items + list.count; bench++)
        if (bench->role == ROLE_SCORE && !has_work(run, recorded_for(bench)->work))
            return bench->name;
    return nullptr;
}

// The results that were published are the list of versions, so there is none to keep.
static void published_results_of_this_version_scored_this_work(void **state) {
    glob_t found;
    assert_int_equal(glob(SOURCE_DIR "/tests/released/*/result.json", 0, nullptr, &found), 0);
    glob(SOURCE_DIR "/results/*.json", GLOB_APPEND, nullptr, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        result run;
        assert_true(result_read(&run, found.gl_pathv[i], nullptr));
        assert_true(run.workload <= WORKLOAD_VERSION);
        const char *changed = result_has_score(&run) ? changed_since(&run) : nullptr;
        if (run.workload == WORKLOAD_VERSION && changed)
            fail_msg("%s has changed since %s was measured: raise WORKLOAD_VERSION", changed,
                     found.gl_pathv[i]);
        // The first workload's scores were of other work, which shows that a change is noticed.
        assert_true(run.workload > 1 || changed);
        result_free(&run);
    }
    globfree(&found);
}

static void hashes_are_as_recorded(void **state) {
    benchmark *order[SAMPLER_MAX_SAMPLES];
    int count = catalogue_order(&list, order);
    world place = {};
    for (int i = 0; i < count; i++) {
        benchmark bench = *order[i];
        recorded_for(&bench);
        if (benchmark_is_process(&bench) ||
            (bench.scenario &&
             (bench.size > LARGEST_MAP || bench.scenario->texture_side > LARGEST_TEXTURE)))
            continue;
        bench.isa = rm_isa_widest();
        sampler_sample sample;
        rm_error error;
        if (bench.cpus <= 1 && !measure_sample(&bench, &place, 0, &sample, &error))
            fail_msg("%s", error.detail);
    }
    world_leave(&place);
}

static void equal_work_gives_equal_output(void **state) {
    for (const benchmark *a = list.items; a < list.items + list.count; a++) {
        const hashes *first = recorded_for(a);
        for (const benchmark *b = list.items; b < a; b++) {
            const hashes *second = recorded_for(b);
            if (first->work == second->work && first->output != second->output)
                fail_msg("benchmark_work misses what tells %s from %s", a->name, b->name);
        }
    }
}

static void work_follows_settings_and_revision_but_not_labels(void **state) {
    const benchmark *bench = catalogue_find(&list, "frame/floors");
    world place = {};
    assert_true(world_enter(&place, bench->scenario, bench->size, nullptr));
    benchmark relabelled = *bench, revised = *bench, foggy = *bench;
    relabelled.series = "another plot";
    relabelled.name[0] = 'F';
    revised.revision++;
    foggy.view.fog = 3;
    const uint64_t work = benchmark_work(bench, &place);
    assert_true(benchmark_work(&relabelled, &place) == work);
    assert_true(benchmark_work(&revised, &place) != work);
    assert_true(benchmark_work(&foggy, &place) != work);
    world_leave(&place);
}

static void names_are_unique_and_baselines_exist(void **state) {
    for (benchmark *bench = list.items; bench < list.items + list.count; bench++) {
        assert_ptr_equal(catalogue_find(&list, bench->name), bench);
        assert_true(!bench->baseline[0] || catalogue_find(&list, bench->baseline));
    }
}

static bool is_target(const char *key) {
    for (int i = 0; targets_key(i); i++)
        if (strcmp(targets_key(i), key) == 0)
            return true;
    return false;
}

static void targets_and_what_they_divide_by_exist(void **state) {
    for (const benchmark *bench = list.items; bench < list.items + list.count; bench++) {
        if (bench->target && !is_target(bench->target))
            fail_msg("%s names no target in summary/targets.c", bench->name);
        assert_true(!bench->against[0] || catalogue_find(&list, bench->against));
    }
}

static void every_shipped_level_is_timed(void **state) {
    glob_t maps;
    assert_int_equal(glob(SOURCE_DIR "/maps/*.ber", 0, nullptr, &maps), 0);
    for (size_t i = 0; i < maps.gl_pathc; i++) {
        const char *file = strrchr(maps.gl_pathv[i], '/') + 1;
        const benchmark *bench = list.items, *end = bench + list.count;
        while (bench < end && !(bench->scenario && bench->scenario->shipped &&
                                strcmp(phrase_of("%s.ber", bench->scenario->name).text, file) == 0))
            bench++;
        if (bench == end)
            fail_msg("add %s to SHIPPED_LEVELS", file);
    }
    globfree(&maps);
}

// Or threads would prefetch each other's rows.
static void a_scored_frame_has_spare_rows_before_it(void **state) {
    for (const benchmark *bench = list.items; bench < list.items + list.count; bench++) {
        if (bench->role != ROLE_SCORE || !bench->job->has_frame)
            continue;
        trial run = {.bench = bench};
        assert_true(trial_open_frame(&run));
        assert_true(run.frame.pixels - (uint32_t *)run.frame_memory >= 64 * run.frame.row_pitch);
        trial_close_renderer(&run);
    }
}

int main(void) {
    catalogue_fill_keys(&list);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(published_results_of_this_version_scored_this_work),
        cmocka_unit_test(hashes_are_as_recorded),
        cmocka_unit_test(equal_work_gives_equal_output),
        cmocka_unit_test(work_follows_settings_and_revision_but_not_labels),
        cmocka_unit_test(names_are_unique_and_baselines_exist),
        cmocka_unit_test(targets_and_what_they_divide_by_exist),
        cmocka_unit_test(every_shipped_level_is_timed),
        cmocka_unit_test(a_scored_frame_has_spare_rows_before_it),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
