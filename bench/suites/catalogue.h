// The benchmarks that this machine can run: the table, with its sweeps spelled out and each
// baseline just before the first benchmark that it serves.
#pragma once

#include <regex.h>

#include "result/result.h"
#include "suites/benchmark.h"

// Zero means the default. A sample process must be given the same.
typedef struct catalogue_settings {
    rm_isa score_isa;
    int score_threads; // for the all-threads score
    bool two_threads;  // only the one-thread frames, each followed by the same on two threads
    cli_cells cells;   // for the user's scene
} catalogue_settings;

typedef struct catalogue {
    catalogue_settings settings;
    benchmark items[SAMPLER_MAX_SAMPLES];
    int count;
    scenario users_scenario;
} catalogue;

// The built-in suite, or if `scene` is not nullptr, the benchmarks of that file.
void catalogue_fill(catalogue *list, const char *scene);

// The built-in suite with one benchmark chosen for each key, which is the same on any machine.
void catalogue_fill_keys(catalogue *list);

benchmark *catalogue_find(catalogue *list, const char *name);

// These set `chosen`, and return how many are. A nullptr filter matches every name.
int catalogue_choose(catalogue *list, const regex_t *filter, bool quick);
int catalogue_choose_baselines(catalogue *list);

// The chosen ones, those of one world together, so that each world is built once. One that needs no
// world follows its neighbour in the table.
int catalogue_order(catalogue *list, benchmark *order[SAMPLER_MAX_SAMPLES]);

// The threads that work on a benchmark here.
int benchmark_threads(const benchmark *bench);

// Whether its step is a whole command.
bool benchmark_is_process(const benchmark *bench);

// Whether it is a part of one of the two scores.
bool benchmark_is_scored(const benchmark *bench);

// Whether the gate times it when no filter is given.
bool benchmark_is_gated(const benchmark *bench);

// A hash of the shape of its inputs: the job and its revision, the map, the camera's path and the
// settings. Pixels, art, labels, the ISA and the number of threads do not count. `place` must be
// its world, if it has one.
uint64_t benchmark_work(const benchmark *bench, const world *place);

// Fills in all that a result says of it before it is timed.
void benchmark_describe(const benchmark *bench, measurement *row);
