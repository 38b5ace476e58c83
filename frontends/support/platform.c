#include "support/platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __APPLE__

#include <mach-o/dyld.h>
#include <sys/sysctl.h>

bool platform_own_path(char path[PATH_MAX]) {
    char started[PATH_MAX];
    uint32_t size = sizeof started;
    return _NSGetExecutablePath(started, &size) == 0 && realpath(started, path);
}

struct timespec platform_change_time(const struct stat *status) {
    return status->st_ctimespec;
}

int64_t platform_peak_bytes(const struct rusage *usage) {
    return usage->ru_maxrss;
}

bool platform_is_translated(void) {
    int translated = 0;
    size_t size = sizeof translated;
    return sysctlbyname("sysctl.proc_translated", &translated, &size, nullptr, 0) == 0 &&
           translated;
}

void platform_keep_memory_fresh(void) {
}

#else

#include <malloc.h>
#include <sys/auxv.h>

// Not /proc/self/exe: a bare root may have no /proc.
bool platform_own_path(char path[PATH_MAX]) {
    return realpath((const char *)getauxval(AT_EXECFN), path);
}

struct timespec platform_change_time(const struct stat *status) {
    return status->st_ctim;
}

int64_t platform_peak_bytes(const struct rusage *usage) {
    return (int64_t)usage->ru_maxrss * 1024;
}

#ifdef __x86_64__
#include <cpuid.h>

bool platform_is_translated(void) {
    unsigned last_leaf, hypervisor[3], brand[4];
    __cpuid(0x40000000, last_leaf, hypervisor[0], hypervisor[1], hypervisor[2]);
    __cpuid(0x80000002, brand[0], brand[1], brand[2], brand[3]);
    return memcmp(hypervisor, "TCGTCGTCGTCG", 12) == 0 || memcmp(brand, "VirtualApple", 12) == 0;
}
#else
// QEMU shows its host's /proc/cpuinfo, which names no implementer, or else implementer 0.
bool platform_is_translated(void) {
    FILE *file = fopen("/proc/cpuinfo", "r");
    if (!file)
        return false;
    bool real = false;
    for (char line[256]; !real && fgets(line, sizeof line, file);)
        real = strstr(line, "CPU implementer") && !strstr(line, "0x00");
    fclose(file);
    return !real;
}
#endif

// glibc learns to keep large blocks for reuse. Setting the threshold, to its usual start, stops
// that.
void platform_keep_memory_fresh(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
}

#endif
