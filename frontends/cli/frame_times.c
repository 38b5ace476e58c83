#include "cli/frame_times.h"

#include <math.h>
#include <stdlib.h>

static int compare_times(const void *left, const void *right) {
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static double percentile_us(const uint64_t *sorted_ns, size_t count, size_t percent) {
    const size_t rank = (count * percent + 99) / 100;
    return (double)sorted_ns[rank - 1] / 1e3;
}

frame_times frame_times_summarize(uint64_t *times_ns, size_t count) {
    qsort(times_ns, count, sizeof *times_ns, compare_times);
    double total_ns = 0;
    for (size_t i = 0; i < count; i++)
        total_ns += (double)times_ns[i];
    return (frame_times){
        .mean_us = total_ns / (double)count / 1e3,
        .fps = (double)count * 1e9 / fmax(total_ns, 1), // a tiny frame may fit in one clock tick
        .p50_us = percentile_us(times_ns, count, 50),
        .p99_us = percentile_us(times_ns, count, 99),
        .worst_us = percentile_us(times_ns, count, 100),
    };
}
