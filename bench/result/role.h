// What a benchmark is for.
#pragma once

typedef enum role {
    ROLE_ENGINE,   // times the engine, in the sample process
    ROLE_BASELINE, // the suite's own code, which the engine is held against
    ROLE_PROCESS,  // times a whole command
    ROLE_MEMORY,   // finds the peak memory of a whole command
    ROLE_SCORE,    // one workload of a score
} role;

// The workloads whose geometric mean is a score.
typedef enum score_part {
    PART_NONE,
    PART_CASTING,
    PART_WALLS,
    PART_FLOORS,
    PART_LAYERS,
    PART_LIGHT,
    PART_COUNT,
    PART_FIRST = PART_CASTING,
} score_part;
