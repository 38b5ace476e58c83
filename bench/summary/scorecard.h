// A run's score and what explains it. Each call returns false if memory ran out.
#pragma once

#include "format/table.h"
#include "result/result.h"

// Other machines' results, to rank a run among.
typedef struct peers {
    result *runs;
    int count;
} peers;

// The points of each part and their mean, with the clock: on one thread, on all, with each other
// ISA and on each other kind of core. At most 10 lines.
bool scorecard_print_points(const result *run, FILE *out, markup style);

// A line or two each for the speed-ups, whole frames, the sustained score, the run's rank, its
// marks and its notes. At most `lines` of them, the marks always included.
bool scorecard_print_remarks(const result *run, peers others, int lines, FILE *out, markup style);
