// One result, for people. Each call returns false if memory ran out.
#pragma once

#include "summary/scorecard.h"

// The machine and the score, in at most 23 lines.
bool summary_print_score(const result *run, peers others, FILE *out, markup style);

// The machine, the sweeps or else each benchmark, and the score, in at most 59 lines.
bool summary_print_short(const result *run, peers others, FILE *out, markup style);

// The machine in full, every benchmark, the targets and the score.
bool summary_print_verbose(const result *run, peers others, FILE *out, markup style);
