#include "result/result.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/math.h"
#include "format/text.h"

static const double noisy_spread = 0.05;
static const double throttled_drift = 1.10;

bool result_begin(result *run, int workload, rm_error *error) {
    *run =
        (result){.workload = workload, .build = build_describe(), .marks = marks_of_this_process()};
    const time_t now = time(NULL);
    struct tm utc;
    strftime(run->date, sizeof run->date, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    const topology *shape = topology_of_this_machine(error);
    if (shape)
        run->machine = machine_describe(shape);
    return shape != NULL;
}

void result_free(result *run) {
    free(run->measurements);
    run->measurements = NULL;
    run->measurement_count = 0;
}

measurement *result_add(result *run, const char *name, rm_error *error) {
    const size_t count = (size_t)run->measurement_count;
    if (count == RESULT_MAX_MEASUREMENTS) {
        rm_fail(error, RM_LIMIT_EXCEEDED, "a result holds at most %d benchmarks",
                RESULT_MAX_MEASUREMENTS);
        return NULL;
    }
    // The array doubles whenever its length is a power of two.
    if ((count & (count - 1)) == 0) {
        measurement *grown = realloc(run->measurements, (count ? 2 * count : 1) * sizeof *grown);
        if (!grown) {
            rm_fail_memory(error, "the results");
            return NULL;
        }
        run->measurements = grown;
    }
    measurement *added = &run->measurements[run->measurement_count++];
    *added = (measurement){0};
    TEXT_COPY(added->name, name);
    return added;
}

const measurement *result_find(const result *run, const char *name) {
    for (int i = 0; i < run->measurement_count; i++)
        if (text_equals(run->measurements[i].name, name))
            return &run->measurements[i];
    return NULL;
}

const measurement *result_find_timed(const result *run, const char *name) {
    const measurement *row = result_find(run, name);
    return row && row->ns.count > 0 ? row : NULL;
}

const measurement *result_sibling(const result *run, const measurement *row, const char *isa,
                                  int threads) {
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *other = &run->measurements[i];
        const parameters *found = &other->parameters;
        if (other->work == row->work && other->ns.count > 0 && found->threads == threads &&
            text_equals(found->series, row->parameters.series) && text_equals(found->isa, isa))
            return other;
    }
    return NULL;
}

const measurement *result_baseline(const result *run, const measurement *row) {
    return result_find_timed(run, row->baseline);
}

void result_add_note(result *run, const char *note) {
    if (run->note_count < RESULT_MAX_NOTES)
        text_copy(run->notes[run->note_count++], sizeof run->notes[0], note);
}

score result_work_out_score(const result *run, score_kind kind) {
    const char *prefix = kind == SCORE_SINGLE_THREAD ? "score/single/" : "score/all/";
    score total = {0};
    double logs[MAX_SAMPLES] = {0};
    int parts = 0, rounds = MAX_SAMPLES;
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *part = &run->measurements[i];
        if (!text_starts_with(part->name, prefix))
            continue;
        parts++;
        total.work = rm_hash_value(total.work, part->work);
        rounds = rm_min(rounds, part->ns.count);
        for (int round = 0; round < rounds; round++)
            logs[round] += log(1e9 / part->ns.values[round]);
    }
    for (int round = 0; parts > 0 && round < rounds; round++)
        samples_add(&total.rate, exp(logs[round] / parts));
    return total;
}

bool result_has_score(const result *run) {
    return run->scores[SCORE_SINGLE_THREAD].rate.count > 0 ||
           run->scores[SCORE_ALL_THREADS].rate.count > 0;
}

// Threads are left out, since where the system puts them changes their time on a quiet machine too.
static bool is_noisy(const result *run) {
    int judged = 0, noisy = 0;
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *row = &run->measurements[i];
        if (row->parameters.threads > 1 || row->ns.count < 2)
            continue;
        judged++;
        noisy += samples_spread(&row->ns) > noisy_spread;
    }
    return 3 * noisy > judged;
}

void result_judge(result *run) {
    run->marks |= is_noisy(run) ? MARK_NOISY : 0;
    run->marks |= run->drift > throttled_drift ? MARK_THROTTLED : 0;
}

const char *result_title(const result *run) {
    return run->label[0] ? run->label : run->machine.cpu;
}

const char *score_key(score_kind kind) {
    return kind == SCORE_SINGLE_THREAD ? "single_thread" : "all_threads";
}

const char *score_title(score_kind kind) {
    return kind == SCORE_SINGLE_THREAD ? "Single-thread score" : "All-threads score";
}
