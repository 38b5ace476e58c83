#include "suites/measure.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/hash.h"
#include "format/text.h"
#include "protocol/interrupt.h"
#include "shim/shim.h"
#include "suites/affinity.h"
#include "suites/calm.h"
#include "suites/catalogue.h"
#include "suites/jobs/jobs.h"

// The steps whose output is checked. The last of them comes after the timing.
enum { CHECKS = 4 };

// Long enough for a new pool's threads to start, and for each to fill its cache.
enum { WARM_UP_NS = 4000000 };

// On every CPU, a pass is dealt out in this many parts for each, so that fast cores take more.
enum { PARTS = 8 };

// A lane is one thread's own copy of the benchmark. Most benchmarks have just one.
typedef struct lane {
    trial run;
    uint64_t output;
    bool failed;
    rm_error error;
} lane;

typedef struct crew {
    const benchmark *bench;
    rm_pool *pool;
    lane *lanes;
    int lane_count;
    int checked_step;
} crew;

static void close_crew(crew *all) {
    rm_pool_destroy(all->pool);
    for (int i = 0; i < all->lane_count; i++)
        trial_close(&all->lanes[i].run);
    free(all->lanes);
}

static bool is_going(const crew *all, rm_error *error) {
    for (const lane *one = all->lanes; one < all->lanes + all->lane_count; one++)
        if (one->failed) {
            if (error)
                *error = one->error;
            return false;
        }
    return true;
}

static bool open_crew(crew *all, const benchmark *bench, world *place, rm_error *error) {
    *all = (crew){.bench = bench};
    if (!world_enter(place, bench->stage, bench->size, error))
        return false;
    int count = bench->on_every_cpu ? benchmark_threads(bench) : 1;
    all->lanes = calloc((size_t)count, sizeof *all->lanes);
    if (!all->lanes)
        return rm_fail_memory(error, "a benchmark");
    all->lane_count = count;
    for (lane *one = all->lanes; one < all->lanes + count; one++) {
        one->run = (trial){.bench = bench, .world = place, .error = &one->error};
        one->failed = bench->job->open && !bench->job->open(&one->run);
    }
    all->pool = trial_open_pool(count, error);
    return all->pool && is_going(all, error);
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return rm_hash_bytes(hash, text, text ? strlen(text) : 0);
}

static uint64_t hash_work(const trial *run) {
    const benchmark *bench = run->bench;
    const rm_view *view = &bench->view;
    const int settings[] = {
        bench->steps,        bench->width,          bench->height,
        bench->pitch,        bench->cpus,           bench->tile_width,
        bench->on_every_cpu, (int)view->projection, (int)view->caster,
        view->retro,         view->supersample,     bench->threads == DEFAULT_THREADS};
    uint64_t hash = rm_hash_value(bench->stage ? run->world->hash : 0, run->input);
    hash = rm_hash_bytes(hash, settings, sizeof settings);
    hash = rm_hash_bytes(hash, &view->fog, sizeof view->fog);
    hash = hash_text(hash, bench->job->family);
    hash = hash_text(hash, bench->job->is_baseline ? NULL : bench->series);
    return hash_text(hash, bench->arguments);
}

static void step_lane(const void *context, int item, int worker) {
    (void)worker;
    const crew *all = context;
    lane *one = &all->lanes[item];
    one->failed = !all->bench->job->step(&one->run, all->checked_step);
}

static void check_lane(const void *context, int item, int worker) {
    step_lane(context, item, worker);
    const crew *all = context;
    lane *one = &all->lanes[item];
    uint64_t hash = 0;
    one->failed = one->failed || !all->bench->job->digest(&one->run, &hash);
    one->output = rm_hash_value(one->output, hash);
}

// Checks that would repeat the step of the one before are left out, but never the last.
static bool check(crew *all, int first, int end, rm_error *error) {
    for (int i = first; i < end; i++) {
        int step = i * (all->bench->steps - 1) / (CHECKS - 1);
        if (i > first && step == all->checked_step)
            continue;
        all->checked_step = step;
        rm_pool_run(all->pool, all->lane_count, all->lane_count, check_lane, all);
        if (!is_going(all, error))
            return false;
    }
    return true;
}

static void run_part(const void *context, int item, int worker) {
    const crew *all = context;
    const benchmark *bench = all->bench;
    lane *one = &all->lanes[worker];
    int end = bench->steps * (item % PARTS + 1) / PARTS;
    for (int step = bench->steps * (item % PARTS) / PARTS; step < end && !one->failed; step++)
        if (!bench->job->step(&one->run, step))
            one->failed = true;
}

static bool run_pass(void *context) {
    crew *all = context;
    rm_pool_run(all->pool, all->lane_count, all->lane_count * PARTS, run_part, all);
    return is_going(all, NULL) && !interrupt_signal();
}

static bool is_single(const benchmark *bench) {
    return bench->threads == 1 && !bench->on_every_cpu;
}

// Several threads cannot pick their cores, so neither may the one that they are held against.
static void settle(crew *all) {
    if (is_single(all->bench)) {
        if (all->bench->sweep != SWEEP_THREADS)
            calm_seek();
        return;
    }
    for (uint64_t end = rm_clock_ns() + WARM_UP_NS; rm_clock_ns() < end && is_going(all, NULL);)
        rm_pool_run(all->pool, all->lane_count, all->lane_count, step_lane, all);
}

static bool time_steps(crew *all, double seconds, double *ns, rm_error *error) {
    settle(all);
    *ns = shim_time(run_pass, all, seconds) / (all->lane_count * all->bench->steps);
    return is_going(all, error) &&
           (*ns > 0 || rm_fail(error, RM_BENCHMARK_FAILED, "Google Benchmark gave no time"));
}

static bool run(const benchmark *bench, world *place, double seconds, hashes *found, double *ns,
                rm_error *error) {
    crew all;
    bool done = open_crew(&all, bench, place, error) && check(&all, 0, CHECKS - 1, error) &&
                (seconds == 0 || time_steps(&all, seconds, ns, error)) &&
                check(&all, CHECKS - 1, CHECKS, error);
    if (done)
        *found = (hashes){hash_work(&all.lanes[0].run), all.lanes[0].output};
    for (int i = 1; done && i < all.lane_count; i++)
        if (all.lanes[i].output != found->output)
            done = rm_fail(error, RM_BENCHMARK_FAILED, "two threads gave different output");
    close_crew(&all);
    return done;
}

bool measure_work(const benchmark *bench, world *place, uint64_t *work, rm_error *error) {
    crew all;
    bool opened = open_crew(&all, bench, place, error);
    if (opened)
        *work = hash_work(&all.lanes[0].run);
    close_crew(&all);
    return opened;
}

bool measure_reference(const benchmark *bench, world *place, hashes *found, rm_error *error) {
    benchmark reference = *bench;
    reference.isa = RM_ISA_SCALAR;
    reference.threads = 1;
    reference.on_every_cpu = false;
    double unused_ns = 0;
    return run(&reference, place, 0, found, &unused_ns, error) &&
           measure_work(bench, place, &found->work, error);
}

static bool expect(const benchmark *bench, world *place, hashes *expected, rm_error *error) {
    if (!bench->stage || !bench->stage->file) {
        const hashes *recorded = recorded_hashes(bench->key);
        if (recorded)
            *expected = *recorded;
        return recorded || rm_fail(error, RM_BENCHMARK_FAILED,
                                   "it has no recorded hashes; build the target record-hashes");
    }
    return measure_reference(bench, place, expected, error);
}

static bool judge(hashes found, hashes expected, rm_error *error) {
    if (found.work != expected.work)
        return rm_fail(error, RM_BENCHMARK_FAILED,
                       "its work is not the recorded one; if you changed it, build the target "
                       "record-hashes");
    if (found.output != expected.output)
        return rm_fail(error, RM_BENCHMARK_FAILED,
                       "wrong output: its hash is %016" PRIx64 ", and the scalar reference's was "
                       "%016" PRIx64
                       ", so the compiler, the CPU or a change to the code is at fault",
                       found.output, expected.output);
    return true;
}

bool measure_sample(const benchmark *bench, world *place, double seconds, sampler_sample *sample,
                    rm_error *error) {
    hashes expected = {0};
    hashes found = {0};
    *sample = (sampler_sample){0};
    TEXT_COPY(sample->name, bench->name);
    if (affinity_use(bench->cpus, is_single(bench), error) &&
        expect(bench, place, &expected, error) &&
        run(bench, place, seconds, &found, &sample->ns, error) && judge(found, expected, error)) {
        sample->work = found.work;
        return true;
    }
    return rm_fail(error, error->reason, "%s: %s%s%s", bench->name, error->file,
                   error->file[0] ? ": " : "", error->detail);
}
