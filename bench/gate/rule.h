// How the gate samples and decides. It knows nothing of processes, so it is tested on simulated
// noise. docs/comparing.md gives the reasoning.
#pragma once

#include <stdbool.h>

#include "stats/statistics.h"

// In rising order of concern.
typedef enum verdict { VERDICT_PASS, VERDICT_INCONCLUSIVE, VERDICT_REGRESSION } verdict;

typedef struct gate_row {
    const char *name;
    samples ratios;    // the head's time over the base's, from neighbouring processes
    estimate slowdown; // their estimate, with the bounds that the verdict rests on
    verdict verdict;
} gate_row;

typedef enum pair_outcome { PAIR_TAKEN, PAIR_OUT_OF_TIME, PAIR_FAILED } pair_outcome;

typedef struct gate {
    gate_row *rows; // start them with a name and zeros
    int row_count;
    double threshold; // the largest ratio that passes, such as 1.05

    // Times a benchmark once in each build, and gives the head's time over the base's.
    pair_outcome (*take_pair)(void *context, const gate_row *row, bool head_first, double *ratio);
    // Told how many rows are about to be sampled up to how many pairs. May be NULL.
    void (*on_stage)(void *context, int open_rows, int pairs);
    void *context;
} gate;

// Samples until every row has passed, one has regressed, or time or samples run out. Returns false
// if a pair failed.
bool gate_decide(const gate *trial);

// The worst of the rows' verdicts. With no rows nothing is known.
verdict gate_verdict(const gate *trial);
