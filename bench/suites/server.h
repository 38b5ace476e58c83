// A sample process: this build's side of protocol/sampler.h.
#pragma once

#include "suites/catalogue.h"

// Answers requests on stdin until it ends. Returns the exit status.
int server_run(catalogue *list);

// For a profiler: prints one sample of each named benchmark. Returns the exit status.
int server_sample(catalogue *list, char *const *names, int count, double seconds);
