// A comparison, for people. The calls that return false do so if memory ran out.
#pragma once

#include "compare/comparison.h"
#include "format/table.h"

// The scores and the largest differences, in at most 50 lines.
bool compare_print_short(const comparison *all, FILE *out, markup style);

// The machines in full, the scores and every benchmark.
bool compare_print_verbose(const comparison *all, FILE *out, markup style);

// The parts of that.
void compare_print_differences(const comparison *all, FILE *out, markup style);
bool compare_print_scores(const comparison *all, FILE *out, markup style);
bool compare_print_benchmarks(const comparison *all, FILE *out, markup style);
