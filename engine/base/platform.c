#include "base/platform.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/math.h"
#include "raymark/base.h"
#include "raymark/cpu.h"

// The first or second number in a file, or 0 where there is none, as for a quota of "max".
static long read_number(const char *folder, const char *name, bool second) {
    char path[2 * PATH_MAX], line[64] = "";
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (!file)
        return 0;
    char *rest = fgets(line, sizeof line, file);
    fclose(file);
    long first = rest ? strtol(line, &rest, 10) : 0;
    return second && rest ? strtol(rest, nullptr, 10) : first;
}

static int folder_cpus(const char *folder, bool unified) {
    long quota = read_number(folder, unified ? "cpu.max" : "cpu.cfs_quota_us", false);
    if (quota <= 0)
        return INT_MAX;
    long period = read_number(folder, unified ? "cpu.max" : "cpu.cfs_period_us", unified);
    return period > 0 && quota / period < INT_MAX ? (int)((quota + period - 1) / period) : INT_MAX;
}

// A container sees its own group at the root, so the levels below it may not exist.
static int group_cpus(const char *root, bool unified, char *group) {
    int cpus = INT_MAX;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%s%s%s", root, unified ? "" : "/cpu", group);
        cpus = rm_min(cpus, folder_cpus(folder, unified));
    }
    return cpus;
}

static bool lists_cpu(char *controllers) {
    for (char *name; (name = strsep(&controllers, ","));)
        if (strcmp(name, "cpu") == 0)
            return true;
    return false;
}

int rm_cgroup_cpus(const char *membership, const char *root) {
    int cpus = INT_MAX;
    FILE *file = fopen(membership, "re");
    if (!file)
        return cpus;
    char line[PATH_MAX]; // NUMBER:CONTROLLERS:GROUP
    while (fgets(line, sizeof line, file)) {
        char *rest = line;
        strsep(&rest, ":");
        char *controllers = strsep(&rest, ":");
        char *group = strsep(&rest, "\n");
        bool unified = group && !*controllers;
        if (unified || (group && lists_cpu(controllers)))
            cpus = rm_min(cpus, group_cpus(root, unified, group));
    }
    fclose(file);
    return cpus;
}

#ifdef __APPLE__

// CLOCK_MONOTONIC ticks in whole microseconds, and this one at the hardware's rate.
#define FINE_CLOCK CLOCK_UPTIME_RAW

struct timespec rm_change_time(const struct stat *status) {
    return status->st_ctimespec;
}

int rm_cpu_count(void) {
    return rm_max(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
}

int rm_thread_bar_from_my_cpu(pthread_t) {
    return -1;
}

void rm_thread_lift_bar(int) {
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
