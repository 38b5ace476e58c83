#include "base/platform.h"

#include <sched.h>
#include <time.h>
#include <unistd.h>

#include "base/cgroup.h"
#include "base/math.h"
#include "raymark/base.h"
#include "raymark/cpu.h"

#ifdef __APPLE__

// CLOCK_MONOTONIC ticks in whole microseconds, and this one at the hardware's rate.
#define FINE_CLOCK CLOCK_UPTIME_RAW

struct timespec rm_change_time(const struct stat *status) {
    return status->st_ctimespec;
}

int rm_cpu_count(void) {
    return rm_max(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
}

int rm_thread_bar_from_my_cpu(pthread_t thread) {
    (void)thread;
    return -1;
}

void rm_thread_lift_bar(int cpu) {
    (void)cpu;
}

#else

#define FINE_CLOCK CLOCK_MONOTONIC

struct timespec rm_change_time(const struct stat *status) {
    return status->st_ctim;
}

// One cpu_set_t holds 1,024 CPUs, and a kernel with more refuses it. Linux supports 8,192.
typedef cpu_set_t cpu_mask[8192 / (8 * sizeof(cpu_set_t))];

int rm_cpu_count(void) {
    cpu_mask mask;
    int cpus = sched_getaffinity(0, sizeof mask, mask) ? 1 : CPU_COUNT_S(sizeof mask, mask);
    return rm_min(cpus, rm_cgroup_cpus("/proc/self/cgroup", "/sys/fs/cgroup"));
}

int rm_thread_bar_from_my_cpu(pthread_t thread) {
    cpu_mask mask;
    int cpu = sched_getcpu();
    if (cpu < 0 || pthread_getaffinity_np(thread, sizeof mask, mask) ||
        !CPU_ISSET_S((size_t)cpu, sizeof mask, mask))
        return -1;
    CPU_CLR_S((size_t)cpu, sizeof mask, mask);
    return pthread_setaffinity_np(thread, sizeof mask, mask) ? -1 : cpu;
}

void rm_thread_lift_bar(int cpu) {
    cpu_mask mask;
    if (cpu < 0 || sched_getaffinity(0, sizeof mask, mask))
        return;
    CPU_SET_S((size_t)cpu, sizeof mask, mask);
    sched_setaffinity(0, sizeof mask, mask);
}

#endif

uint64_t rm_clock_ns(void) {
    struct timespec now;
    clock_gettime(FINE_CLOCK, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}
