// This build's side of protocol/sampler.h. Both return an exit status.
#pragma once

#include "suites/catalogue.h"

// For the chosen benchmarks.
int answer_describe(const catalogue *list);

int answer_sample(catalogue *list, char *const *names, int count, double seconds);
