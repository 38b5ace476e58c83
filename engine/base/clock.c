#include <time.h>

#include "raymark/base.h"

// On macOS, CLOCK_MONOTONIC ticks in whole microseconds, and this one at the hardware's rate.
#ifdef __APPLE__
#define FINE_CLOCK CLOCK_UPTIME_RAW
#else
#define FINE_CLOCK CLOCK_MONOTONIC
#endif

uint64_t rm_clock_ns(void) {
    struct timespec now;
    clock_gettime(FINE_CLOCK, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}
