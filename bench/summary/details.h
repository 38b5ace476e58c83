// Results' machines and benchmarks in full. The printing calls return false if memory ran out.
#pragma once

#include "format/table.h"
#include "result/result.h"

// "2 sockets, 64 cores, 128 CPUs, 8 usable (0-7)"
phrase details_cores(const result *run);

// Empty if the run did not use it.
phrase details_widest_isa(const result *run);

// The machine, build, marks and notes of one or more results, side by side.
bool details_print_setup(const result *runs, int count, FILE *out, markup style);

typedef bool row_test(const measurement *row);

// Whether it has a sample and is not hidden.
bool details_is_shown(const measurement *row);

// The time, interval, clock and ratio to its baseline of each wanted benchmark, up to `most`.
bool details_print_rows(const result *run, row_test *wanted, int most, FILE *out, markup style);
