// Running one benchmark in this process. Each call enters the benchmark's world first.
#pragma once

#include "suites/benchmark.h"

typedef struct hashes {
    uint64_t work;   // of all that decides the work, but the ISA and the number of threads
    uint64_t output; // of a few steps along the path
} hashes;

// The hashes that the scalar reference gives, on one thread.
bool measure_reference(const benchmark *bench, world *place, hashes *found, rm_error *error);

// The same, at less cost, for the work alone.
bool measure_work(const benchmark *bench, world *place, uint64_t *work, rm_error *error);

// Times a benchmark for at least `seconds`, or with 0 only checks it. Fails unless its hashes are
// the recorded ones, or for the user's scene, those of the reference.
bool measure_sample(const benchmark *bench, world *place, double seconds, sampler_sample *sample,
                    rm_error *error);

// NULL if there are none.
const hashes *recorded_hashes(const char *key);
