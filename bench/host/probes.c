#include "host/probes.h"

#include <math.h>
#include <stdint.h>

#include "raymark/base.h"

// The addend is a register because some Intel cores fold a chain of constants at no cost. It is in
// assembly so that a debug build measures the same chain.
#if defined(__x86_64__)
#define DEPENDENT_ADD "add %1, %0"
#else
#define DEPENDENT_ADD "add %0, %0, %1"
#endif

double probe_clock_ghz(void) {
    enum { TRIES = 6, BLOCKS = 800, ADDS_IN_BLOCK = 100 };
    double shortest_ns = INFINITY; // an interrupt can only make a try longer
    for (int try = 0; try < TRIES; try++) {
        const uint64_t start = rm_clock_ns();
        uint64_t sum = 0;
        for (int block = 0; block < BLOCKS; block++)
            __asm__ volatile(".rept 100\n" DEPENDENT_ADD "\n.endr" : "+&r"(sum) : "r"(start));
        shortest_ns = fmin(shortest_ns, (double)(rm_clock_ns() - start));
    }
    return BLOCKS * ADDS_IN_BLOCK / fmax(shortest_ns, 1);
}

double probe_issue_rate(void) {
    enum { BLOCKS = 8000, NO_OPS_IN_BLOCK = 64 };
    const uint64_t start = rm_clock_ns();
    for (int block = 0; block < BLOCKS; block++)
        __asm__ volatile(".rept 64\nnop\n.endr");
    return BLOCKS * NO_OPS_IN_BLOCK / fmax((double)(rm_clock_ns() - start), 1);
}
