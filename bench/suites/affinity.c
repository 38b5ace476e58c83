#include "suites/affinity.h"

#ifdef __linux__

#include <errno.h>
#include <sched.h>
#include <string.h>

#include "base/error.h"
#include "results/machine.h"

static cpu_set_t all, fastest;

static bool fail(rm_error *error) {
    return rm_fail(error, RM_BENCHMARK_FAILED, "cannot choose CPUs: %s", strerror(errno));
}

static bool survey(rm_error *error) {
    machine here;
    if (sched_getaffinity(0, sizeof all, &all) != 0)
        return fail(error);
    if (!machine_describe(&here, error) ||
        (here.fastest_cpus[0] && !machine_use_cpus(here.fastest_cpus, error)))
        return false;
    return sched_getaffinity(0, sizeof fastest, &fastest) == 0 || fail(error);
}

static void take(cpu_set_t *chosen, const cpu_set_t *from, int count) {
    for (size_t cpu = 0; cpu < CPU_SETSIZE && CPU_COUNT(chosen) < count; cpu++)
        if (CPU_ISSET(cpu, from))
            CPU_SET(cpu, chosen);
}

bool affinity_is_supported(void) {
    return true;
}

bool affinity_use(int count, bool single, rm_error *error) {
    if (CPU_COUNT(&all) == 0 && !survey(error))
        return false;
    cpu_set_t chosen = single ? fastest : all;
    if (count) {
        CPU_ZERO(&chosen);
        take(&chosen, &fastest, count);
        take(&chosen, &all, count);
    }
    return sched_setaffinity(0, sizeof chosen, &chosen) == 0 || fail(error);
}

#else

bool affinity_is_supported(void) {
    return false;
}

bool affinity_use(int count, bool single, rm_error *error) {
    (void)count;
    (void)single;
    (void)error;
    return true;
}

#endif
