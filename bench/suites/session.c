#include "suites/session.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "cli/sibling.h"
#include "format/text.h"
#include "host/affinity.h"
#include "protocol/running.h"
#include "suites/fingerprint.h"
#include "suites/jobs/jobs.h"
#include "suites/processes.h"
#include "suites/progress.h"
#include "support/interrupt.h"

// However slow the machine, the scores need a few rounds, and so some of the budget.
enum { MIN_SCORED_ROUNDS = 4 };
static const double FIRST_ROUND_SHARE = 0.75;

// Timed first and last, to catch a machine that slows down as it warms up.
static const char *const PROBE = "score/single/casting";
enum { PROBE_PROCESSES = 3 };
static const double PROBE_SECONDS = 0.04;

typedef struct session {
    catalogue *list;
    plan effort;
    result *run;
    char raymark[PATH_MAX];
    sampler_source source;
    const char *names[SAMPLER_MAX_SAMPLES];
    int name_count;
    sampler_answer answer;
    progress meter;
    int round;
    double round_start, round_length; // in seconds; the length is the last whole round's
} session;

static measurement *row_named(const session *all, const char *name) {
    const measurement *row = result_find(all->run, name);
    return row ? all->run->measurements + (row - all->run->measurements) : NULL;
}

static bool add_rows(session *all, rm_error *error) {
    const catalogue *list = all->list;
    for (const benchmark *bench = list->items; bench < list->items + list->count; bench++) {
        if (!bench->chosen)
            continue;
        measurement *row = result_add(all->run, bench->name, error);
        if (!row)
            return false;
        row->parameters = benchmark_parameters(bench);
        TEXT_COPY(row->baseline, bench->baseline);
    }
    benchmark *order[SAMPLER_MAX_SAMPLES];
    int count = catalogue_order(all->list, order);
    for (int i = 0; i < count; i++)
        if (!benchmark_is_process(order[i]))
            all->names[all->name_count++] = order[i]->name;
    return true;
}

// The rounds that there is time for, counting those that are done, if each takes `length`.
static int planned_rounds(const session *all, double length) {
    double affordable = all->round + floor((all->effort.budget - all->round_start) / length);
    return (int)fmin(fmax(affordable, fmax(all->round, 1)), all->effort.rounds);
}

// Negative until the first round gives something to go by.
static double seconds_left(const session *all) {
    double spent = progress_elapsed(&all->meter) - all->round_start;
    double length = all->round_length;
    if (length == 0 && all->answer.count == 0)
        return -1;
    if (length == 0)
        length = spent * all->name_count / all->answer.count;
    return fmax((planned_rounds(all, length) - all->round) * length - spent, 0);
}

static void take_sample(void *context, const sampler_sample *sample) {
    session *all = context;
    measurement *row = row_named(all, sample->name);
    if (row) {
        row->work = sample->work;
        samples_add(&row->ns, sample->ns);
    }
    progress_show(&all->meter, sample->name, seconds_left(all));
}

// A round that is cut short keeps the samples that it took.
static bool run_round(session *all, double deadline, rm_error *error) {
    uint64_t deadline_ns = isinf(deadline) ? 0 : all->meter.start_ns + (uint64_t)(deadline * 1e9);
    sampler_request request = {.source = &all->source,
                               .deadline_ns = deadline_ns,
                               .names = all->names,
                               .name_count = all->name_count,
                               .seconds = all->effort.seconds,
                               .on_sample = take_sample,
                               .context = all};
    all->answer.count = 0;
    phrase title = phrase_of("Round %d: %d benchmarks", all->round + 1, all->name_count);
    progress_announce(&all->meter, title.text, seconds_left(all));
    bool done = sampler_run(&request, &all->answer, error) || all->answer.overdue;
    all->round++;
    all->round_length = progress_elapsed(&all->meter) - all->round_start;
    all->round_start += all->round_length;
    return done;
}

static void keep_only_scores(session *all) {
    int kept = 0;
    for (int i = 0; i < all->name_count; i++)
        if (catalogue_find(all->list, all->names[i])->role == ROLE_SCORE)
            all->names[kept++] = all->names[i];
    all->name_count = kept;
    all->effort.rounds = MIN_SCORED_ROUNDS;
    all->round_length = 0;
}

// A score is worth waiting for, and its interval is not.
static bool finish_scores(session *all, rm_error *error) {
    keep_only_scores(all);
    for (;;) {
        bool has_scores = true;
        for (int i = 0; i < all->name_count; i++)
            has_scores &= row_named(all, all->names[i])->ns.count > 0;
        double budget = all->effort.budget;
        if (has_scores && (all->round >= MIN_SCORED_ROUNDS || all->round_start >= budget))
            return true;
        if (!run_round(all, has_scores ? budget : INFINITY, error))
            return false;
    }
}

static bool run_rounds(session *all, rm_error *error) {
    if (all->name_count == 0)
        return true;
    double budget = all->effort.budget;
    all->round_start = progress_elapsed(&all->meter);
    if (!run_round(all, all->effort.scored ? FIRST_ROUND_SHARE * budget : INFINITY, error))
        return false;
    if (all->answer.overdue)
        result_add_note(all->run, "the machine was too slow to time every benchmark within the "
                                  "time limit; --filter can choose those that are missing");
    while (!all->answer.overdue && all->round < planned_rounds(all, all->round_length))
        if (!run_round(all, budget, error))
            return false;
    return !all->effort.scored || finish_scores(all, error);
}

// The best of a few, since noise only ever adds time.
static bool probe(session *all, double *ns, rm_error *error) {
    sampler_request request = {
        .source = &all->source, .names = &PROBE, .name_count = 1, .seconds = PROBE_SECONDS};
    *ns = INFINITY;
    for (int i = 0; i < PROBE_PROCESSES; i++) {
        if (!sampler_run(&request, &all->answer, error))
            return false;
        *ns = fmin(*ns, all->answer.samples[0].ns);
    }
    return true;
}

static bool run_probed_rounds(session *all, rm_error *error) {
    if (!all->effort.scored)
        return run_rounds(all, error);
    double first = 0;
    double last = 0;
    if (!probe(all, &first, error) || !run_rounds(all, error) || !probe(all, &last, error))
        return false;
    all->run->drift = last / first;
    return true;
}

// Its samples are kept only if nothing changed while they were taken.
static bool measure_process(session *all, const benchmark *bench, rm_error *error) {
    measurement *row = row_named(all, bench->name), taken;
    int stops;
    do {
        stops = running_stops();
        taken = *row;
        if (!process_measure(bench, all->effort.rounds, &taken, error))
            return false;
    } while (stops != running_stops());
    if (!affinity_use(0, false, error) ||
        !fingerprint_check(all->source.held, all->source.scene, error))
        return false;
    *row = taken;
    return true;
}

static bool run_processes(session *all, rm_error *error) {
    const catalogue *list = all->list;
    bool timed = hyperfine_is_installed();
    phrase left_out = {0};
    if (all->name_count < all->run->measurement_count)
        progress_announce(&all->meter, "Whole processes", -1);
    for (const benchmark *bench = list->items; bench < list->items + list->count; bench++) {
        if (!bench->chosen || !benchmark_is_process(bench) || cli_interrupt_signal())
            continue;
        if (!timed && bench->job != &MEMORY) {
            phrase_append(&left_out, ", ", bench->name);
            continue;
        }
        if (!measure_process(all, bench, error))
            return false;
    }
    if (left_out.text[0])
        result_add_note(
            all->run,
            phrase_of("hyperfine is not installed, so these were left out: %s", left_out.text)
                .text);
    return true;
}

bool session_run(catalogue *list, plan effort, result *into, rm_error *error) {
    session *all = calloc(1, sizeof *all);
    if (!all)
        return rm_fail_memory(error, "the run");
    all->list = list;
    all->effort = effort;
    all->run = into;
    all->meter = progress_start();
    all->source = (sampler_source){.raymark = all->raymark, .scene = list->users_scenario.file};
    bool done = cli_sibling_path("raymark", all->raymark, error) &&
                fingerprint_take(&all->source.held, all->source.scene, error) &&
                add_rows(all, error) && run_processes(all, error) && run_probed_rounds(all, error);
    progress_end(&all->meter);
    free(all);

    for (score_kind kind = 0; effort.scored && kind < SCORE_COUNT; kind++)
        into->scores[kind] = result_work_out_score(into, kind);
    if (cli_interrupt_signal())
        into->marks |= MARK_PARTIAL;
    result_judge(into);
    return done || cli_interrupt_signal();
}
