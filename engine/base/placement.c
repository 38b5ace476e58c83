#include "base/placement.h"

#ifdef __linux__

#include <sched.h>

int rm_thread_bar_from_my_cpu(pthread_t thread) {
    cpu_set_t mask;
    int cpu = sched_getcpu();
    if (cpu < 0 || pthread_getaffinity_np(thread, sizeof mask, &mask) ||
        !CPU_ISSET((size_t)cpu, &mask))
        return -1;
    CPU_CLR((size_t)cpu, &mask);
    return pthread_setaffinity_np(thread, sizeof mask, &mask) ? -1 : cpu;
}

void rm_thread_lift_bar(int cpu) {
    cpu_set_t mask;
    if (cpu < 0 || sched_getaffinity(0, sizeof mask, &mask))
        return;
    CPU_SET((size_t)cpu, &mask);
    sched_setaffinity(0, sizeof mask, &mask);
}

#else

int rm_thread_bar_from_my_cpu(pthread_t thread) {
    (void)thread;
    return -1;
}

void rm_thread_lift_bar(int cpu) {
    (void)cpu;
}

#endif
