// The state of the machine beside a sample. None of it needs privileges or hardware counters.
#pragma once

#include <stdint.h>

// Zero means not measured.
typedef struct conditions {
    double ghz;           // the core's clock
    double lost;          // the share of the threads' time that went to other programs
    double round_trip_ns; // with two threads: a cache line's way to the other core and back
} conditions;

typedef struct conditions_meter {
    int threads;
    uint64_t start_ns, queued_ns;
} conditions_meter;

// Call these just before and after the timing, while the benchmark's threads exist. The second
// takes about 0.2 ms, or 0.5 ms with two threads.
conditions_meter conditions_begin(int threads);
conditions conditions_end(conditions_meter meter);

// The clock of the calling thread's core, from about 0.1 ms of additions that each wait for the
// one before, and so take one cycle each.
double conditions_clock_ghz(void);
