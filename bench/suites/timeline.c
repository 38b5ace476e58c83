#include "suites/timeline.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "result/score.h"
#include "suites/fingerprint.h"
#include "suites/measure.h"
#include "suites/progress.h"
#include "support/interrupt.h"

typedef struct workload {
    world place;
    fixture *open;
} workload;

static bool open_workloads(catalogue *list, workload parts[PART_COUNT], rm_error *error) {
    for (const benchmark *bench = list->items; bench < list->items + list->count; bench++) {
        if (!benchmark_is_scored(bench) || !bench->on_every_cpu)
            continue;
        workload *part = &parts[bench->part];
        part->open = fixture_open(bench, &part->place, true, error);
        if (!part->open)
            return false;
    }
    return true;
}

// The parts share what is left of the second, so that the overheads do not add up.
static bool time_second(workload parts[PART_COUNT], const progress *meter, int second,
                        moment *found, rm_error *error) {
    const double weight = 1.0 / (PART_COUNT - PART_FIRST), least_seconds = 0.02;
    *found = (moment){.points = 1, .ghz = 1};
    for (score_part part = PART_FIRST; part < PART_COUNT; part++) {
        const double share = (second + 1 - progress_elapsed(meter)) / (PART_COUNT - part);
        const double ns = fixture_sample(parts[part].open, fmax(share, least_seconds), error);
        if (ns == 0)
            return false;
        const conditions beside = fixture_conditions(parts[part].open);
        found->points *= pow(score_points(SCORE_REFERENCE_NS[part], ns), weight);
        found->ghz *= pow(beside.ghz, weight);
        found->lost += beside.lost * weight;
    }
    return true;
}

static bool record(workload parts[PART_COUNT], int seconds, result *run, rm_error *error) {
    enum { SECONDS_A_LOG_LINE = 10 };
    const progress meter = progress_start();
    const uint64_t cpus = fingerprint_cpus();
    bool going = true;
    while (going && run->seconds < seconds) {
        moment *now = &run->timeline[run->seconds];
        going = time_second(parts, &meter, run->seconds, now, error) &&
                fingerprint_check_cpus(cpus, error);
        if (!going)
            break;
        const phrase state =
            phrase_of("%s points at %.2f GHz", phrase_number(now->points).text, now->ghz);
        (run->seconds % SECONDS_A_LOG_LINE ? progress_show : progress_announce)(
            &meter, state.text, seconds - run->seconds - 1);
        run->seconds++;
    }
    progress_end(&meter);
    return going || cli_interrupt_signal();
}

bool timeline_run(catalogue *list, int seconds, result *into, rm_error *error) {
    into->timeline = calloc((size_t)seconds, sizeof *into->timeline);
    if (!into->timeline)
        return rm_fail_memory(error, "the timeline");
    workload parts[PART_COUNT] = {};
    const bool recorded = open_workloads(list, parts, error) && record(parts, seconds, into, error);
    bool checked = true;
    for (score_part part = PART_FIRST; part < PART_COUNT; part++) {
        checked = checked && (!recorded || fixture_finish(parts[part].open, error));
        fixture_free(parts[part].open);
        world_leave(&parts[part].place);
    }
    if (!checked)
        into->seconds = 0;
    return recorded && checked;
}
