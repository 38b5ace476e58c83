// Measuring the benchmarks that are whole processes.
#pragma once

#include "result/result.h"
#include "suites/benchmark.h"

// What is known of the installed hyperfine. Start from zeros.
typedef struct hyperfine {
    bool was_sought, is_installed;
    bool needs_shell; // it is older than 1.13
    phrase fault;     // why it last gave no times
} hyperfine;

// Checks the command's output, then takes `runs` samples: by hyperfine, or of memory, without it. A
// fault of hyperfine's is no failure: it leaves no samples.
bool process_measure(const benchmark *bench, hyperfine *timer, int runs, measurement *into,
                     rm_error *error);
