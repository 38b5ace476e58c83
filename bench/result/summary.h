// The few figures that tell most about one run.
#pragma once

#include "format/table.h"
#include "result/result.h"

// The scores, the speed-ups and the distance to fill, as far as the run measured them, and what
// its marks mean. False if memory ran out.
bool summary_print(const result *run, FILE *out, markup style);
