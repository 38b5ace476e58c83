// Several results with their benchmarks paired. Every ratio is a speed against the first result.
#pragma once

#include <stdbool.h>

#include "format/table.h"
#include "format/text.h"
#include "result/result.h"

enum { MAX_RUNS = 64 };

// The measurements that do the same work in the same way: one or none from each result.
typedef struct pairing {
    const measurement *of[MAX_RUNS];
    const measurement *first; // the earliest of them
    int count;
    bool changed; // some result has other work under the same name
} pairing;

typedef struct comparison {
    result runs[MAX_RUNS];
    int run_count;
    pairing *rows;
    int row_count;
} comparison;

// Reads and pairs up to MAX_RUNS files. Results of one title get labels that tell them apart.
comparison *comparison_read(char *const *paths, int count, rm_error *error);

// Fills in the rows, once the runs are there.
bool comparison_pair(comparison *all, rm_error *error);

// Accepts NULL.
void comparison_free(comparison *all);

// The row's name, or its names where they differ: "frame/isa/avx2 vs frame/isa/neon".
phrase pairing_name(const pairing *row);

// Whether two results both have this score, and on the same scenes.
bool scores_are_comparable(const result *a, const result *b, score_kind kind);

// A sentence for each way, other than its machine, in which a result differs from the first.
// Returns how many there are.
enum { MAX_DIFFERENCES = 4 };
int comparison_differences(const comparison *all, int run, phrase sentences[MAX_DIFFERENCES]);

// For people. Those that return false do so if memory ran out.
void comparison_print_differences(const comparison *all, FILE *out, markup style);
bool comparison_print_scores(const comparison *all, FILE *out, markup style);
bool comparison_print_benchmarks(const comparison *all, FILE *out, markup style);
