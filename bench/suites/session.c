#include "suites/session.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "format/text.h"
#include "host/affinity.h"
#include "protocol/running.h"
#include "result/score.h"
#include "result/sharing.h"
#include "suites/fingerprint.h"
#include "suites/processes.h"
#include "suites/progress.h"
#include "suites/timeline.h"
#include "support/interrupt.h"
#include "support/sibling.h"

// On a machine too slow for one whole round, this much of the time goes to it, and the rest to the
// scores.
constexpr double FIRST_ROUND_SHARE = 0.75;

typedef struct session {
    catalogue *list;
    plan effort;
    result *run;
    char raymark[PATH_MAX];
    const char *options[8];
    phrase score_threads;
    sampler_source source;
    const char *names[SAMPLER_MAX_SAMPLES];
    int name_count;
    progress meter;
    phase now;
    int round;
    int sampled;                      // benchmarks so far in this round
    bool overdue;                     // the last round was cut short by its deadline
    double round_start, round_length; // in seconds; the length is the last whole round's
} session;

// The options that give a sample process the same catalogue.
static void choose_options(session *all) {
    const catalogue_settings *settings = &all->list->settings;
    const char **next = all->options;
    if (settings->score_isa) {
        *next++ = "--isa";
        *next++ = rm_isa_name(settings->score_isa);
    }
    if (settings->score_threads) {
        all->score_threads = phrase_of("%d", settings->score_threads);
        *next++ = "--threads";
        *next++ = all->score_threads.text;
    }
    if (settings->two_threads)
        *next = "--two-threads";
}

static bool add_rows(session *all, bool processes, rm_error *error) {
    const catalogue *list = all->list;
    for (const benchmark *bench = list->items; bench < list->items + list->count; bench++) {
        if (!bench->chosen || benchmark_is_process(bench) != processes)
            continue;
        measurement *row = result_add(all->run, bench->name, error);
        if (!row)
            return false;
        benchmark_describe(bench, row);
    }
    return true;
}

// Says whether a round is to sample a benchmark.
typedef bool choice(const session *all, const benchmark *bench);

static bool is_sampled(const session *, const benchmark *bench) {
    return !benchmark_is_process(bench);
}

static bool is_scored(const session *, const benchmark *bench) {
    return benchmark_is_scored(bench);
}

// Whether too many of its samples so far were taken on a shared core.
static bool lacks_own_samples(const session *all, const benchmark *bench) {
    enum { ENOUGH_FOR_A_SCORE = 8, ENOUGH_FOR_OTHERS = 3 };
    const measurement *row = result_find(all->run, bench->name);
    const int own = sharing_count_own(all->run, row);
    return own < row->ns.count &&
           own < (benchmark_is_scored(bench) ? ENOUGH_FOR_A_SCORE : ENOUGH_FOR_OTHERS);
}

static bool lacks_own_samples_alone(const session *all, const benchmark *bench) {
    return benchmark_is_scored(bench) && !bench->on_every_cpu && lacks_own_samples(all, bench);
}

// Returns whether there are any.
static bool choose_names(session *all, choice *is_chosen) {
    benchmark *order[SAMPLER_MAX_SAMPLES];
    const int count = catalogue_order(all->list, order);
    all->name_count = 0;
    for (int i = 0; i < count; i++)
        if (is_chosen(all, order[i]))
            all->names[all->name_count++] = order[i]->name;
    return all->name_count > 0;
}

static void begin_phase(session *all, phase limits) {
    all->now = limits;
    all->round_start = progress_elapsed(&all->meter);
    all->round_length = 0;
}

// The rounds that there is time for, counting those that are done, if each takes `length`.
static int planned_rounds(const session *all, double length) {
    double affordable = all->round + floor((all->now.until - all->round_start) / length);
    return (int)fmin(fmax(affordable, fmax(all->round, 1)), all->now.rounds);
}

// Negative until the first round gives something to go by.
static double seconds_left(const session *all) {
    const double elapsed = progress_elapsed(&all->meter), spent = elapsed - all->round_start;
    double length = all->round_length;
    if (all->effort.scores.rounds) // such a run all but fills its time
        return fmax(all->effort.scores.until - elapsed, 0);
    if (length == 0 && all->sampled == 0)
        return -1;
    if (length == 0)
        length = spent * all->name_count / all->sampled;
    return fmax((planned_rounds(all, length) - all->round) * length - spent, 0);
}

static bool take_sample(session *all, sampler *process, const char *name, rm_error *error) {
    sampler_sample sample;
    if (!sampler_take_sample(process, name, all->now.seconds, &sample, error))
        return false;
    measurement *row = result_find(all->run, name);
    row->work = sample.work;
    measurement_add_sample(row, sample.ns, sample.beside);
    all->sampled++;
    progress_show(&all->meter, name, seconds_left(all));
    return true;
}

// `score` is a program of its own, so a partial rebuild can leave it older than its sample
// processes. The result would then name the wrong commit.
static bool check_same_commit(const session *all, rm_error *error) {
    const char *own = all->run->build.commit, *greeting = all->source.commit;
    const phrase other = phrase_of("%.*s", (int)strcspn(greeting, " "), greeting); // without marks
    return text_equals(own, other.text) ||
           rm_fail(error, RM_BENCHMARK_FAILED,
                   "this program is from commit %s, but the raymark-bench that takes its samples "
                   "is from %s; build or install them together",
                   own, other.text);
}

// A round that is cut short keeps the samples that it took.
static bool run_round(session *all, double deadline, rm_error *error) {
    uint64_t deadline_ns = isinf(deadline) ? 0 : all->meter.start_ns + (uint64_t)(deadline * 1e9);
    sampler process;
    bool going =
        sampler_start(&process, &all->source, deadline_ns, error) && check_same_commit(all, error);
    for (int i = 0; going && i < all->name_count; i++)
        going = take_sample(all, &process, all->names[i], error);
    sampler_stop(&process);
    all->overdue = process.process.overdue;
    all->sampled = 0;
    all->round++;
    all->round_length = progress_elapsed(&all->meter) - all->round_start;
    all->round_start += all->round_length;
    return going || all->overdue;
}

static void announce_round(session *all) {
    progress_announce(&all->meter,
                      phrase_of("Round %d: %d benchmarks", all->round + 1, all->name_count).text,
                      seconds_left(all));
}

static bool has_time_for_round(const session *all) {
    return !all->overdue && all->round < planned_rounds(all, all->round_length);
}

static bool time_everything(session *all, rm_error *error) {
    begin_phase(all, all->effort.everything);
    if (!choose_names(all, is_sampled))
        return true;
    const phase scores = all->effort.scores;
    double deadline = scores.rounds ? FIRST_ROUND_SHARE * scores.until : INFINITY;
    do {
        announce_round(all);
        if (!run_round(all, deadline, error))
            return false;
        deadline = all->now.until;
    } while (has_time_for_round(all));
    if (all->round == 1 && all->overdue)
        result_add_note(all->run, "the machine was too slow to time every benchmark within the "
                                  "time limit; `bench --filter` can choose those that are missing");
    return true;
}

// However slow the machine, one round of the scores is completed. The time then goes first to what
// lacks samples on a core of its own, the one-thread score before the rest.
static bool time_scores(session *all, rm_error *error) {
    if (!all->effort.scores.rounds)
        return true;
    begin_phase(all, all->effort.scores);
    progress_announce(&all->meter, "The scores, and what lacks samples", seconds_left(all));
    choose_names(all, is_scored);
    bool going = run_round(all, INFINITY, error);
    while (going && has_time_for_round(all)) {
        if (!choose_names(all, lacks_own_samples_alone) && !choose_names(all, lacks_own_samples))
            choose_names(all, is_scored);
        going = run_round(all, all->now.until, error);
    }
    return going;
}

// Its samples are kept only if nothing changed while they were taken.
static bool measure_process(session *all, const benchmark *bench, hyperfine *timer,
                            rm_error *error) {
    measurement *row = result_find(all->run, bench->name), taken;
    int stops;
    do {
        stops = running_stops();
        taken = *row;
        if (!process_measure(bench, timer, all->effort.everything.rounds, &taken, error))
            return false;
    } while (stops != running_stops());
    if (!affinity_use(0, false, error) ||
        !fingerprint_check(all->source.held, &all->list->users_scenario, error))
        return false;
    *row = taken;
    return true;
}

// If hyperfine is missing or fails, a note says so and the run goes on.
static bool time_processes(session *all, rm_error *error) {
    const catalogue *list = all->list;
    hyperfine timer = {};
    phrase left_out = {};
    bool announced = false;
    for (const benchmark *bench = list->items; bench < list->items + list->count; bench++) {
        if (!bench->chosen || !benchmark_is_process(bench) || cli_interrupt_signal())
            continue;
        if (!announced)
            progress_announce(&all->meter, "Whole processes", -1);
        announced = true;
        if (!measure_process(all, bench, &timer, error))
            return false;
        if (!result_find_timed(all->run, bench->name))
            phrase_append(&left_out, ", ", bench->name);
    }
    if (left_out.text[0] && !cli_interrupt_signal())
        result_add_note(
            all->run,
            phrase_of("%s, so these were left out: %s", timer.fault.text, left_out.text).text);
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
    choose_options(all);
    all->source = (sampler_source){.raymark = all->raymark,
                                   .scene = list->users_scenario.file,
                                   .cells = &list->settings.cells,
                                   .options = all->options};
    // On Linux a process's peak of memory is at least its parent's size. So whole processes come
    // first, while this one does not yet hold the other rows.
    bool done = cli_sibling_path("raymark", all->raymark, error) &&
                fingerprint_take(&all->source.held, &all->list->users_scenario, error) &&
                add_rows(all, true, error) && time_processes(all, error) &&
                add_rows(all, false, error) && time_everything(all, error) &&
                time_scores(all, error);
    progress_end(&all->meter);
    free(all);
    done = done && (!effort.duration || timeline_run(list, effort.duration, into, error));

    if (!done || cli_interrupt_signal())
        into->marks |= MARK_PARTIAL;
    if (!done && !cli_interrupt_signal())
        result_add_note(into, phrase_of("the run failed: %s", error->detail).text);
    score_conclude(into);
    return done || cli_interrupt_signal();
}
