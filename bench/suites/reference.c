// The time of one step of each scored workload that earns 1,000 points. These are frozen with
// WORKLOAD_VERSION. The target calibrate-score writes this file: see docs/contributing.md.
#include "suites/benchmark.h"

// clang-format off
const double SCORE_REFERENCE_NS[PART_COUNT] = {
    [PART_CASTING] = 4530,
    [PART_WALLS] = 3540,
    [PART_FLOORS] = 8890,
    [PART_LAYERS] = 19300,
    [PART_LIGHT] = 707000,
};
// clang-format on
