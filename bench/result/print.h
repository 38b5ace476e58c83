// One result's figures, for people. Each call returns false if memory ran out.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "format/table.h"
#include "format/text.h"
#include "result/result.h"

// The result's title and its marks: "Laptop [noisy]".
phrase result_caption(const result *run);

// The machine, build, marks and notes of one or more results, side by side.
bool result_print_setup(const result *runs, int count, FILE *out, markup style);

// Each benchmark's time, interval and ratio to its baseline.
bool result_print_measurements(const result *run, FILE *out, markup style);

// Both of those, then the targets and the summary.
bool result_print(const result *run, FILE *out, markup style);
