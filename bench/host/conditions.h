// The state of the machine beside a sample. None of it needs privileges or hardware counters.
#pragma once

#include <stdint.h>

#include "stats/statistics.h"

// Zero means not measured.
typedef struct conditions {
    double ghz;           // the core's clock
    double lost;          // the share of the threads' time that went to other programs
    double round_trip_ns; // with two threads: a cache line's way to the other core and back

    // The no-ops that the core issued in a cycle, which fall when another hardware thread uses it:
    // the least in three quarters of the sample's laps, and the most at any moment.
    double issue_width, top_issue_width;
} conditions;

// Readings of the calling thread's core, before and after each lap. Start it as zeros.
typedef struct core_meter {
    samples clocks, widths; // of each lap
    double last_width, top_rate, top_ghz;
} core_meter;

// Takes about 0.15 ms.
void core_meter_read(core_meter *meter);

// The clock and the issue widths, after two readings or more.
conditions core_meter_conditions(const core_meter *meter);

typedef struct conditions_meter {
    core_meter core;
    int threads;
    uint64_t start_ns, queued_ns;
} conditions_meter;

// Call these just before and after the timing, while the benchmark's threads exist. Each takes
// about 0.2 ms, and the second 0.5 ms with two threads.
conditions_meter conditions_begin(int threads);
conditions conditions_end(conditions_meter meter);
