// What a run comes to, at a glance.
#pragma once

#include <stdio.h>

#include "results/result.h"

// The scores, the speed-ups from SIMD and from threads, and the distance to the baselines: as many
// of them as the run measured. Returns false if memory ran out.
bool summary_print(const result *run, FILE *out);
