// The project's speed targets, beside what one run measured.
#pragma once

#include "format/table.h"
#include "result/result.h"

// Those that the run measured, worst first. False if memory ran out.
bool targets_print(const result *run, FILE *out, markup style);
