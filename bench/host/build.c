#include "host/build.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/version.h"
#include "format/text.h"

build build_describe(void) {
    build self = {0};
    TEXT_COPY(self.version, cli_version);
    TEXT_COPY(self.commit, cli_commit);
    TEXT_COPY(self.compiler, BUILD_COMPILER);
    TEXT_COPY(self.flags, BUILD_FLAGS);
    return self;
}

bool build_is_debug(void) {
#ifdef __OPTIMIZE__
    return strstr(BUILD_FLAGS, "-Og") || strstr(BUILD_FLAGS, "--coverage");
#else
    return true;
#endif
}

bool build_is_sanitized(void) {
    return strstr(BUILD_FLAGS, "-fsanitize=") != NULL;
}

#if defined(__APPLE__)
#include <sys/sysctl.h>

static bool is_translated(void) {
    int translated = 0;
    size_t size = sizeof translated;
    return sysctlbyname("sysctl.proc_translated", &translated, &size, NULL, 0) == 0 && translated;
}

#elif defined(__x86_64__)
#include <cpuid.h>

static bool is_translated(void) {
    unsigned last_leaf, hypervisor[3], brand[4];
    __cpuid(0x40000000, last_leaf, hypervisor[0], hypervisor[1], hypervisor[2]);
    __cpuid(0x80000002, brand[0], brand[1], brand[2], brand[3]);
    return memcmp(hypervisor, "TCGTCGTCGTCG", 12) == 0 || memcmp(brand, "VirtualApple", 12) == 0;
}

#else

// QEMU shows its host's /proc/cpuinfo, which names no implementer, or else implementer 0.
static bool is_translated(void) {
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

bool build_is_emulated(void) {
    const char *preloaded = getenv("LD_PRELOAD");
    return is_translated() || (preloaded && strstr(preloaded, "vgpreload"));
}
