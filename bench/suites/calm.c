#include "suites/calm.h"

#ifdef __linux__

#include <sched.h>

#include "base/clock.h"

enum { PROBE_STEPS = 200000 };
static const double CLEARLY_FASTER = 0.9;

// The chains are independent, so the loop wants every port of the core, as the kernels do.
static double time_probe(void) {
    uint64_t start = rm_clock_ns();
    uint64_t a = 0, b = 0, c = 0, d = 0, e = 0, f = 0;
    for (int i = 0; i < PROBE_STEPS; i++) {
        a += 1, b ^= a, c += 3, d ^= c, e += 5, f ^= e;
        __asm__ volatile("" : "+r"(a), "+r"(b), "+r"(c), "+r"(d), "+r"(e), "+r"(f));
    }
    return (double)(rm_clock_ns() - start);
}

static void move_to(size_t cpu) {
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET(cpu, &only);
    sched_setaffinity(0, sizeof only, &only);
}

void calm_seek(void) {
    cpu_set_t allowed;
    int here = sched_getcpu();
    if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0 || CPU_COUNT(&allowed) < 2)
        return;
    size_t next = (size_t)here;
    do
        next = (next + 1) % CPU_SETSIZE;
    while (!CPU_ISSET(next, &allowed));

    double time_here = time_probe();
    move_to(next);
    if (time_probe() > CLEARLY_FASTER * time_here)
        move_to((size_t)here);
    sched_setaffinity(0, sizeof allowed, &allowed);
}

#else

void calm_seek(void) {
}

#endif
