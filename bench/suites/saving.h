// What `bench` and `score` do round a session: choosing the result's file before it, and saving and
// showing the result after it.
#pragma once

#include "suites/session.h"
#include "summary/summary.h"

typedef struct run_request {
    plan effort;
    const char *label;  // or nullptr
    const char *output; // nullptr for a new name in the working folder, or else in TMPDIR
    unsigned marks;
    bool (*print)(const result *run, peers others, FILE *out, markup style);
} run_request;

// Runs the chosen benchmarks. Returns the exit status.
int run_and_save(catalogue *list, const run_request *asked);
