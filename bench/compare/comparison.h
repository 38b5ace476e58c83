// Several results with their benchmarks paired. Every ratio is a speed against the first result.
#pragma once

#include <regex.h>

#include "format/text.h"
#include "result/score.h"

enum { MAX_RUNS = 64 };

// The measurements that do the same work in the same way: one or none from each result.
typedef struct pairing {
    const measurement *of[MAX_RUNS];
    const measurement *first; // the earliest of them
    int first_run;
    int count;
    bool changed; // some result has other work under the same name
} pairing;

typedef struct comparison {
    result runs[MAX_RUNS];
    int run_count;
    const regex_t *filter; // the names to show, or nullptr for all
    pairing *rows;
    int row_count;
} comparison;

// Reads and pairs up to MAX_RUNS files. The filter may be nullptr, and must outlive the comparison.
comparison *comparison_read(char *const *paths, int count, const regex_t *filter, rm_error *error);

// Once the runs are there: fills in the rows, hides what the filter does not match, and gives
// results of one title labels that tell them apart.
bool comparison_pair(comparison *all, rm_error *error);

// Accepts nullptr.
void comparison_free(comparison *all);

bool comparison_shows(const comparison *all, const char *name);

// The row's name, or its names where they differ: "frame/isa/avx2 vs frame/isa/neon".
phrase pairing_name(const pairing *row);

// The speed of one result in a row against the first. Zeros if either is not in it.
estimate pairing_speed(const pairing *row, int run);

// What a result has besides its machine: its commit, compiler, flags and workload.
enum { BUILD_FACTS = 4 };
bool comparison_fact_differs(const comparison *all, int run, int fact);

// "The commit differs: A has 0123, and B has 4567."
phrase comparison_difference(const comparison *all, int run, int fact);

// "More than the CPU differs: the commit, the compiler.", or empty.
phrase comparison_caveat(const comparison *all);

// Why one result's scores differ from the first's, in sentences. Empty unless they are comparable.
phrase comparison_explain(const comparison *all, int run);
