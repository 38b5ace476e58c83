// A pair of sample processes, one of each build, that time benchmarks in turn.
#pragma once

#include "gate/rule.h"

enum { BASE, HEAD, SIDE_COUNT };
extern const char *const side_names[SIDE_COUNT];

// Set the first two, and leave the rest zero. It can be started again once it has been stopped.
typedef struct process_pair {
    sampler_source sources[SIDE_COUNT];
    uint64_t deadline_ns; // by running_clock_ns

    sampler processes[SIDE_COUNT];
    int starts;
    // After a call has failed:
    int failed_side;
    bool is_out_of_time; // the deadline came, and nothing is wrong
    rm_error error;
} process_pair;

bool pair_start(process_pair *pair);
void pair_stop(process_pair *pair);

bool pair_list(process_pair *pair, int side, sampler_row rows[SAMPLER_MAX_SAMPLES], int *count);

// Adds one ratio to the row, or finds that its work has changed. The first time, it also checks
// both builds' output.
bool pair_time(process_pair *pair, const gate_rule *rule, gate_row *row);
