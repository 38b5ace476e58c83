#include "host/conditions.h"

#include <glob.h>
#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "host/affinity.h"
#include "host/probes.h"
#include "raymark/base.h"

void core_meter_read(core_meter *meter) {
    const double rate = probe_issue_rate(), ghz = probe_clock_ghz();
    if (meter->last_width > 0) {
        samples_add(&meter->clocks, ghz);
        samples_add(&meter->widths, fmin(meter->last_width, rate / ghz));
    }
    meter->last_width = rate / ghz;
    meter->top_rate = fmax(meter->top_rate, rate);
    meter->top_ghz = fmax(meter->top_ghz, ghz);
}

// The top rate is held against the top clock, so that a clock that falls between the two probes
// does not make the core seem wider than it is.
conditions core_meter_conditions(const core_meter *meter) {
    return (conditions){.ghz = samples_median(&meter->clocks),
                        .issue_width = samples_lower_quartile(&meter->widths),
                        .top_issue_width = meter->top_rate / meter->top_ghz};
}

// How long this process's threads have been ready to run with no CPU free. Only Linux tells, as the
// second number of each thread's schedstat.
static uint64_t queued_ns(void) {
    glob_t paths;
    uint64_t total = 0;
    const bool found = glob("/proc/self/task/*/schedstat", GLOB_NOSORT, nullptr, &paths) == 0;
    for (size_t i = 0; found && i < paths.gl_pathc; i++) {
        FILE *file = fopen(paths.gl_pathv[i], "r");
        char line[128], *rest = nullptr;
        if (file && fgets(line, sizeof line, file)) {
            strtoull(line, &rest, 10);
            total += strtoull(rest, nullptr, 10);
        }
        if (file)
            fclose(file);
    }
    globfree(&paths);
    return total;
}

// The caller raises `turn` to an odd number, and the other thread answers with the next.
enum { TURN_STARTING = -2, TURN_OVER = -1 };
typedef struct echo {
    alignas(RM_CACHE_LINE) atomic_int turn;
    alignas(RM_CACHE_LINE) int callers_cpu;
} echo;

static void *answer_turns(void *context) {
    echo *line = context;
    atomic_store(&line->turn, affinity_avoid(line->callers_cpu) ? 0 : TURN_OVER);
    for (int turn; (turn = atomic_load_explicit(&line->turn, memory_order_acquire)) != TURN_OVER;)
        if (turn % 2)
            atomic_compare_exchange_strong(&line->turn, &turn, turn + 1);
    return nullptr;
}

// The mean of one batch of round trips, or infinity if the other thread lost its CPU.
static double time_round_trips(echo *line, uint64_t deadline_ns) {
    enum { TRIPS = 64, SPINS_BETWEEN_LOOKS = 1 << 14 };
    const uint64_t start = rm_clock_ns();
    int turn = atomic_load(&line->turn);
    for (int trip = 0; trip < TRIPS; trip++, turn += 2) {
        atomic_store_explicit(&line->turn, turn + 1, memory_order_release);
        for (unsigned spins = 1; atomic_load_explicit(&line->turn, memory_order_acquire) % 2;
             spins++)
            if (spins % SPINS_BETWEEN_LOOKS == 0 && rm_clock_ns() > deadline_ns)
                return INFINITY;
    }
    return (double)(rm_clock_ns() - start) / TRIPS;
}

static double round_trip_ns(void) {
    enum { BATCHES = 4, PATIENCE_NS = 20000000 };
    echo line = {.turn = TURN_STARTING, .callers_cpu = affinity_current_cpu()};
    pthread_t other;
    if (pthread_create(&other, nullptr, answer_turns, &line) != 0)
        return 0;
    while (atomic_load(&line.turn) == TURN_STARTING)
        sched_yield();
    const uint64_t deadline_ns = rm_clock_ns() + PATIENCE_NS;
    double shortest = INFINITY;
    for (int i = 0; i < BATCHES && atomic_load(&line.turn) >= 0 && rm_clock_ns() < deadline_ns; i++)
        shortest = fmin(shortest, time_round_trips(&line, deadline_ns));
    atomic_store(&line.turn, TURN_OVER);
    pthread_join(other, nullptr);
    return isfinite(shortest) ? shortest : 0;
}

conditions_meter conditions_begin(int threads) {
    conditions_meter meter = {.threads = threads, .queued_ns = queued_ns()};
    meter.start_ns = rm_clock_ns();
    core_meter_read(&meter.core);
    return meter;
}

conditions conditions_end(conditions_meter meter) {
    core_meter_read(&meter.core);
    conditions found = core_meter_conditions(&meter.core);
    const double queued = (double)queued_ns() - (double)meter.queued_ns;
    const double available = (double)(rm_clock_ns() - meter.start_ns) * meter.threads;
    found.lost = fmin(fmax(queued / available, 0), 1);
    found.round_trip_ns = meter.threads == 2 ? round_trip_ns() : 0;
    return found;
}
