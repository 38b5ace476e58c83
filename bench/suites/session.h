// A run of the suite: rounds of fresh processes, each of which samples every chosen benchmark.
#pragma once

#include "suites/catalogue.h"

// Rounds go on until either limit is reached.
typedef struct phase {
    int rounds;     // counting those of the phase before
    double until;   // seconds from the start of the run
    double seconds; // for each sample, at least
} phase;

typedef struct plan {
    phase everything;
    phase scores; // follows, with the two scores alone; or zeros
    int duration; // seconds of timeline after that, or 0
} plan;

// Adds the chosen benchmarks to a result that has been begun. After an interrupt, which is no
// failure, and after a failure, the result has the samples so far and is marked as partial.
bool session_run(catalogue *list, plan effort, result *into, rm_error *error);
