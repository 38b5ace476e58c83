// A comparison for programs to read. Each call returns false if memory ran out.
#pragma once

#include <stdio.h>

#include "compare/comparison.h"

// A line for each score and benchmark of each result.
bool export_csv(const comparison *all, FILE *out);

// The same figures, with the results' machines and builds and how those differ.
bool export_json(const comparison *all, FILE *out);

// The first result, in github-action-benchmark's customSmallerIsBetter format.
bool export_action_benchmark(const comparison *all, FILE *out);

// The first result, as the JSON that Google Benchmark writes.
bool export_gbench(const comparison *all, FILE *out);
