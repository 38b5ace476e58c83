#include "suites/copies.h"

#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#include "base/error.h"
#include "host/affinity.h"
#include "raymark/base.h"
#include "stats/statistics.h"

// A lap is whole passes that take at least this long, which is ten times a reading of the clock.
constexpr double shortest_lap_ns = 1e6;

typedef struct team {
    copy_pass *pass;
    void *context;
    int count;
    double duration_ns;
    atomic_int ready, finished;
    atomic_bool failed;
} team;

typedef struct runner {
    team *all;
    int index;
    pthread_t thread;
    double pass_ns;
    conditions beside;
} runner;

static double thread_cpu_ns(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec * 1e9 + (double)used.tv_nsec;
}

static bool run_pass(const runner *self) {
    team *all = self->all;
    if (!all->pass(all->context, self->index))
        atomic_store(&all->failed, true);
    return !atomic_load_explicit(&all->failed, memory_order_relaxed);
}

// Counts this thread in, and works on until all the others have come too.
static void meet(const runner *self, atomic_int *arrivals) {
    atomic_fetch_add(arrivals, 1);
    while (atomic_load(arrivals) < self->all->count && run_pass(self))
        continue;
}

static double time_lap(const runner *self, double least_ns) {
    const uint64_t start = rm_clock_ns();
    const double cpu_at_start = thread_cpu_ns();
    int passes = 1;
    while (run_pass(self) && (double)(rm_clock_ns() - start) < least_ns)
        passes++;
    return (thread_cpu_ns() - cpu_at_start) / passes;
}

static void run_laps(runner *self) {
    team *all = self->all;
    run_pass(self); // fills the cache
    meet(self, &all->ready);
    const double lap_ns = fmax(shortest_lap_ns, all->duration_ns / MAX_SAMPLES);
    const uint64_t start = rm_clock_ns();
    const double cpu_at_start = thread_cpu_ns();
    samples laps = {};
    core_meter core = {};
    double elapsed;
    core_meter_read(&core);
    do {
        samples_add(&laps, time_lap(self, lap_ns));
        core_meter_read(&core);
        elapsed = (double)(rm_clock_ns() - start);
    } while (elapsed < all->duration_ns && !atomic_load(&all->failed));
    const double lost = fmax(1 - (thread_cpu_ns() - cpu_at_start) / elapsed, 0);
    meet(self, &all->finished);
    self->pass_ns = samples_median(&laps);
    self->beside = core_meter_conditions(&core);
    self->beside.lost = lost;
}

static void *run_pinned(void *context) {
    runner *self = context;
    affinity_pin(self->index, nullptr);
    run_laps(self);
    return nullptr;
}

static bool run_on_threads(team *all, runner *runners, rm_error *error) {
    int started = 0;
    while (started < all->count &&
           pthread_create(&runners[started].thread, nullptr, run_pinned, &runners[started]) == 0)
        started++;
    if (started < all->count)
        atomic_store(&all->failed, true);
    for (int i = 0; i < started; i++)
        pthread_join(runners[i].thread, nullptr);
    return started == all->count || rm_fail(error, RM_BENCHMARK_FAILED,
                                            "the system refused to start %d threads", all->count);
}

double copies_time(copy_pass *pass, void *context, int count, double seconds, conditions *beside,
                   rm_error *error) {
    team all = {.pass = pass, .context = context, .count = count, .duration_ns = seconds * 1e9};
    runner *runners = calloc((size_t)count, sizeof *runners);
    if (!runners) {
        rm_fail_memory(error, "a benchmark's threads");
        return 0;
    }
    for (int i = 0; i < count; i++)
        runners[i] = (runner){.all = &all, .index = i};
    if (count == 1)
        run_laps(runners);
    const bool timed = (count == 1 || run_on_threads(&all, runners, error)) && !all.failed;
    double passes_a_ns = 0;
    samples widths = {};
    *beside = (conditions){};
    for (int i = 0; timed && i < count; i++) {
        passes_a_ns += 1 / runners[i].pass_ns;
        beside->ghz += runners[i].beside.ghz / count;
        beside->lost += runners[i].beside.lost / count;
        beside->top_issue_width = fmax(beside->top_issue_width, runners[i].beside.top_issue_width);
        samples_add(&widths, runners[i].beside.issue_width);
    }
    beside->issue_width = timed ? samples_lower_quartile(&widths) : 0;
    free(runners);
    return timed ? 1 / passes_a_ns : 0;
}
