// Measuring the benchmarks that are whole processes.
#pragma once

#include "result/result.h"
#include "suites/benchmark.h"

bool hyperfine_is_installed(void);

// Checks the command's output, then takes `runs` samples: by hyperfine, or of memory, without it.
bool process_measure(const benchmark *bench, int runs, measurement *into, rm_error *error);
