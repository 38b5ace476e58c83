// Running one benchmark in this process. Calls that take a world enter the benchmark's own first.
#pragma once

#include "suites/benchmark.h"

typedef struct hashes {
    uint64_t work;   // see benchmark_work
    uint64_t output; // of a few steps along the path
} hashes;

// A benchmark that is set up and ready to be timed, any number of times.
typedef struct fixture fixture;

// Confines the thread to the benchmark's CPUs. If `checked`, fixture_finish will judge its output.
// nullptr on failure.
fixture *fixture_open(const benchmark *bench, world *place, bool checked, rm_error *error);

// Confines it to *cpu. If that is -1, a one-thread benchmark chooses a CPU and sets it, where the
// system allows.
bool fixture_pin(fixture *self, int *cpu, rm_error *error);

// These give the nanoseconds of one step, or 0 on failure. If the process is stopped meanwhile,
// they start again. The first runs whole passes for at least `seconds`.
double fixture_sample(fixture *self, double seconds, rm_error *error);
double fixture_time_steps(fixture *self, step_range range, rm_error *error);

// The state of the machine beside the last fixture_sample.
conditions fixture_conditions(const fixture *self);

// Fails if the times are not to be used: the CPUs changed, or the hashes are not the recorded ones
// (for the user's scene, those of the reference).
bool fixture_finish(fixture *self, rm_error *error);

// Accepts nullptr.
void fixture_free(fixture *self);

// All of those steps, for one checked sample. With 0 seconds it only checks.
bool measure_sample(const benchmark *bench, world *place, double seconds, sampler_sample *sample,
                    rm_error *error);

// The hashes that the scalar kernels give, on one thread.
bool measure_reference(const benchmark *bench, world *place, hashes *found, rm_error *error);

// nullptr if there are none.
const hashes *recorded_hashes(const char *key);
