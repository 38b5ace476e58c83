// The time of one step of each scored workload that earns 1,000 points. These are frozen with
// WORKLOAD_VERSION. The target calibrate-score writes this file: see docs/contributing.md.
#include "suites/benchmark.h"

// clang-format off
const double SCORE_REFERENCE_NS[PART_COUNT] = {
    [PART_CASTING] = 5050,
    [PART_WALLS] = 4010,
    [PART_FLOORS] = 6630,
    [PART_LAYERS] = 18700,
    [PART_LIGHT] = 811000,
};
// clang-format on
