#include "suites/measure.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/math.h"
#include "format/text.h"
#include "host/affinity.h"
#include "protocol/running.h"
#include "raymark/base.h"
#include "shim/shim.h"
#include "suites/catalogue.h"
#include "suites/copies.h"
#include "suites/fingerprint.h"
#include "suites/jobs/jobs.h"
#include "support/interrupt.h"

// The steps whose output is checked. The last of them comes after the timing.
enum { CHECKS = 4 };

// Long enough for a new pool's threads to start, and for each to fill its cache.
enum { WARM_UP_NS = 4000000 };

// On every CPU, a pass is dealt out in this many parts for each, so that fast cores take more.
enum { PARTS = 8 };

// One thread's own copy of the benchmark. Only one that runs on every CPU has several.
typedef struct copy {
    trial run;
    uint64_t output;
    bool failed;
    rm_error error;
} copy;

struct fixture {
    const benchmark *bench;
    rm_pool *pool;
    bool checked;
    hashes expected;
    uint64_t cpus;    // their fingerprint, once they were chosen
    step_range range; // what the pool's next run does
    conditions beside;
    int copy_count;
    copy copies[];
};

void fixture_free(fixture *self) {
    if (!self)
        return;
    rm_pool_destroy(self->pool);
    for (int i = 0; i < self->copy_count; i++)
        trial_close(&self->copies[i].run);
    free(self);
}

static bool has_not_failed(const fixture *self, rm_error *error) {
    for (const copy *one = self->copies; one < self->copies + self->copy_count; one++)
        if (one->failed) {
            if (error)
                *error = one->error;
            return false;
        }
    return true;
}

static fixture *set_up(const benchmark *bench, world *place, rm_error *error) {
    if (!world_enter(place, bench->scenario, bench->size, error))
        return nullptr;
    int count = bench->on_every_cpu ? benchmark_threads(bench) : 1;
    fixture *self = calloc(1, sizeof *self + (size_t)count * sizeof(copy));
    if (!self) {
        rm_fail_memory(error, "a benchmark");
        return nullptr;
    }
    self->bench = bench;
    self->copy_count = count;
    for (copy *one = self->copies; one < self->copies + count; one++) {
        one->run = (trial){.bench = bench, .world = place, .error = &one->error};
        one->failed = bench->job->open && !bench->job->open(&one->run);
    }
    self->pool = trial_open_pool(count, error);
    if (self->pool && has_not_failed(self, error))
        return self;
    fixture_free(self);
    return nullptr;
}

// Runs the range's steps from number `begin` up to `end`.
static void run_steps(const fixture *self, copy *one, int64_t begin, int64_t end) {
    const benchmark *bench = self->bench;
    const step_range range = self->range;
    int spacing = bench->steps > range.count ? bench->steps / range.count : 1;
    int step = (int)((range.first + begin * spacing) % bench->steps);
    for (int64_t i = begin; i < end && !one->failed; i++) {
        one->failed = !bench->job->step(&one->run, step);
        step += step + spacing < bench->steps ? spacing : spacing - bench->steps;
    }
}

static void run_on_own_copy(const void *context, int item, int) {
    fixture *self = (fixture *)context;
    run_steps(self, &self->copies[item], 0, self->range.count);
}

// Has every copy run the range, outside any timing.
static void run_untimed(fixture *self, int count, int first) {
    self->range = (step_range){.count = count, .first = first};
    rm_pool_run(self->pool, self->copy_count, self->copy_count, run_on_own_copy, self);
}

static void run_part(const void *context, int item, int worker) {
    fixture *self = (fixture *)context;
    int64_t count = self->range.count, part = item % PARTS;
    run_steps(self, &self->copies[worker], count * part / PARTS, count * (part + 1) / PARTS);
}

static bool run_pass(void *context) {
    fixture *self = context;
    rm_pool_run(self->pool, self->copy_count, self->copy_count * PARTS, run_part, self);
    return has_not_failed(self, nullptr) && !cli_interrupt_signal();
}

static void digest_own_copy(const void *context, int item, int) {
    fixture *self = (fixture *)context;
    copy *one = &self->copies[item];
    uint64_t hash = 0;
    one->failed = one->failed || !self->bench->job->digest(&one->run, &hash);
    one->output = rm_hash_value(one->output, hash);
}

// Checks that would repeat the step of the one before are left out, but never the last.
static bool check(fixture *self, int first, int end, rm_error *error) {
    for (int i = first; i < end; i++) {
        int step = i * (self->bench->steps - 1) / (CHECKS - 1);
        if (i > first && step == self->range.first)
            continue;
        run_untimed(self, 1, step);
        rm_pool_run(self->pool, self->copy_count, self->copy_count, digest_own_copy, self);
    }
    return has_not_failed(self, error);
}

bool measure_reference(const benchmark *bench, world *place, hashes *found, rm_error *error) {
    benchmark reference = *bench;
    reference.isa = RM_ISA_SCALAR;
    reference.threads = 1;
    reference.on_every_cpu = false;
    fixture *self = set_up(&reference, place, error);
    bool done = self && check(self, 0, CHECKS - 1, error) && check(self, CHECKS - 1, CHECKS, error);
    if (done)
        *found = (hashes){benchmark_work(bench, place), self->copies[0].output};
    fixture_free(self);
    return done;
}

static bool look_up_hashes(const benchmark *bench, world *place, hashes *expected,
                           rm_error *error) {
    if (bench->scenario && bench->scenario->file)
        return measure_reference(bench, place, expected, error);
    const hashes *recorded = recorded_hashes(bench->key);
    if (recorded)
        *expected = *recorded;
    return recorded || rm_fail(error, RM_BENCHMARK_FAILED,
                               "it has no recorded hashes; run `./run record-hashes`");
}

static bool blame(const benchmark *bench, rm_error *error) {
    return rm_fail(error, error->reason, "%s: %s%s%s", bench->name, error->file,
                   error->file[0] ? ": " : "", error->detail);
}

static bool is_single(const benchmark *bench) {
    return (bench->threads == 1 && !bench->on_every_cpu) || bench->cpus == 1;
}

// Two threads get two cores, so that the round trip beside their sample is between the same two.
static bool choose_cpus(const benchmark *bench, rm_error *error) {
    if (bench->core_kind)
        return affinity_use_kind(bench->core_kind, error);
    return affinity_use(bench->cpus           ? bench->cpus
                        : bench->threads == 2 ? 2
                                              : 0,
                        is_single(bench), error);
}

fixture *fixture_open(const benchmark *bench, world *place, bool checked, rm_error *error) {
    hashes expected = {};
    bool ready = choose_cpus(bench, error);
    uint64_t cpus = fingerprint_cpus();
    ready = ready && (!checked || look_up_hashes(bench, place, &expected, error));
    fixture *self = ready ? set_up(bench, place, error) : nullptr;
    if (self && (!checked || check(self, 0, CHECKS - 1, error))) {
        self->checked = checked;
        self->expected = expected;
        self->cpus = cpus;
        return self;
    }
    fixture_free(self);
    blame(bench, error);
    return nullptr;
}

bool fixture_pin(fixture *self, int *cpu, rm_error *error) {
    if (*cpu < 0 && is_single(self->bench)) {
        affinity_prefer_idle_core();
        *cpu = affinity_current_cpu();
    }
    if (*cpu < 0)
        return true;
    if (!fingerprint_check_cpus(self->cpus, error) || !affinity_use_cpu(*cpu, error))
        return false;
    self->cpus = fingerprint_cpus();
    return true;
}

// Just before a sample: one thread moves to an idle core, and several warm up. The one-thread row
// of a sweep of threads stays where it is, or choosing its core would understate the speed-up.
static void settle(fixture *self) {
    if (is_single(self->bench)) {
        if (self->bench->sweep != SWEEP_THREADS)
            affinity_prefer_idle_core();
        return;
    }
    if (self->bench->on_every_cpu) // copies_time has threads of its own
        return;
    uint64_t end = rm_clock_ns() + WARM_UP_NS;
    while (rm_clock_ns() < end && has_not_failed(self, nullptr))
        run_untimed(self, 1, 0);
}

static bool run_pass_of_copy(void *context, int index) {
    fixture *self = context;
    copy *one = &self->copies[index];
    run_steps(self, one, 0, self->range.count);
    return !one->failed && !cli_interrupt_signal();
}

// The time of one run of the range. With 0 seconds it runs once, and no conditions are measured.
static double time_passes(fixture *self, double seconds, rm_error *error) {
    const benchmark *bench = self->bench;
    if (seconds == 0)
        return shim_time(run_pass, self, 0) / self->copy_count;
    if (bench->role == ROLE_SCORE)
        return copies_time(run_pass_of_copy, self, self->copy_count, seconds, &self->beside, error);
    const int threads = benchmark_threads(bench);
    const conditions_meter meter =
        conditions_begin(bench->cpus ? rm_min(threads, bench->cpus) : threads);
    const double ns = shim_time(run_pass, self, seconds);
    self->beside = conditions_end(meter);
    // One core's issue width says nothing of a pool's others, and all of a sweep must be treated
    // alike.
    if (threads > 1 || bench->sweep == SWEEP_THREADS)
        self->beside.issue_width = self->beside.top_issue_width = 0;
    return ns;
}

static double time_range(fixture *self, step_range range, double seconds, rm_error *error) {
    const int steps = self->bench->steps;
    double ns;
    int stops;
    rm_error why;
    rm_fail(&why, RM_BENCHMARK_FAILED, "the timing gave no time");
    do {
        stops = running_stops();
        if (seconds > 0)
            settle(self);
        if (range.warm)
            run_untimed(self, range.warm, (range.first + steps - 1) % steps);
        self->range = range;
        ns = time_passes(self, seconds, &why) / range.count;
    } while (ns > 0 && stops != running_stops());
    if (has_not_failed(self, &why) && ns > 0)
        return ns;
    *error = why;
    blame(self->bench, error);
    return 0;
}

conditions fixture_conditions(const fixture *self) {
    return self->beside;
}

double fixture_sample(fixture *self, double seconds, rm_error *error) {
    return time_range(self, (step_range){.count = self->bench->steps}, seconds, error);
}

double fixture_time_steps(fixture *self, step_range range, rm_error *error) {
    return time_range(self, range, 0, error);
}

static bool judge_hashes(const fixture *self, rm_error *error) {
    const uint64_t output = self->copies[0].output;
    if (benchmark_work(self->bench, self->copies[0].run.world) != self->expected.work)
        return rm_fail(error, RM_BENCHMARK_FAILED,
                       "its work is not the recorded one; if you changed it, run `./run "
                       "record-hashes`");
    for (int i = 1; i < self->copy_count; i++)
        if (self->copies[i].output != output)
            return rm_fail(error, RM_BENCHMARK_FAILED, "two threads gave different output");
    return output == self->expected.output ||
           rm_fail(error, RM_BENCHMARK_FAILED,
                   "wrong output: its hash is %016" PRIx64 ", and the scalar kernels' was "
                   "%016" PRIx64 ", so the compiler, the CPU or a change to the code is at fault. "
                   "After changing pixels on purpose, run `./run record-hashes`",
                   output, self->expected.output);
}

bool fixture_finish(fixture *self, rm_error *error) {
    if (!fingerprint_check_cpus(self->cpus, error))
        return false;
    return !self->checked ||
           (check(self, CHECKS - 1, CHECKS, error) && judge_hashes(self, error)) ||
           blame(self->bench, error);
}

bool measure_sample(const benchmark *bench, world *place, double seconds, sampler_sample *sample,
                    rm_error *error) {
    fixture *self = fixture_open(bench, place, true, error);
    if (!self)
        return false;
    *sample = (sampler_sample){.work = benchmark_work(bench, place),
                               .ns = seconds > 0 ? fixture_sample(self, seconds, error) : 0};
    bool good = (seconds == 0 || sample->ns > 0) && fixture_finish(self, error);
    fixture_free(self);
    return good;
}
