// The figures of a run of frames.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct frame_times {
    double mean_us, fps;
    double p50_us, p99_us, worst_us; // by nearest rank, so each is the time of a real frame
} frame_times;

// Sorts the times, of which there is at least one.
frame_times frame_times_summarize(uint64_t *times_ns, size_t count);
