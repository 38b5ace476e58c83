// A run of the suite: rounds of fresh processes, each of which samples every chosen benchmark.
#pragma once

#include "suites/catalogue.h"

typedef struct plan {
    int rounds;     // at most
    double seconds; // for each sample, at least
    double budget;  // seconds after which sampling stops
    bool scored;    // the chosen benchmarks include the scores' own
} plan;

// Adds the chosen benchmarks to a result that has been begun. After an interrupt it succeeds, with
// what it has, and marks the result as partial.
bool session_run(catalogue *list, plan effort, result *into, rm_error *error);
