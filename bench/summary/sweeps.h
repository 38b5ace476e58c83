// A run's sweeps as small tables. Each call returns false if memory ran out.
#pragma once

#include "format/table.h"
#include "result/result.h"

// Map kind by size, for one family such as "parse".
bool sweeps_print_maps(const result *run, const char *family, FILE *out, markup style);

bool sweeps_print_isas(const result *run, FILE *out, markup style);

// With two threads given apart for near and distant cores.
bool sweeps_print_threads(const result *run, FILE *out, markup style);
