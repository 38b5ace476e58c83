// The project's speed targets, beside what one run measured. A benchmark names the target that
// covers it, by its key in targets.c.
#pragma once

#include "format/table.h"
#include "result/result.h"

// The key of each target in turn, some more than once, and then nullptr.
const char *targets_key(int index);

// A table of those that the run measured, each with its worst benchmark. The worst target comes
// first if `sorted`. False if memory ran out.
bool targets_print(const result *run, bool sorted, FILE *out, markup style);

bool targets_were_measured(const result *run);
