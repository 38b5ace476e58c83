// How this program was built and is being run. No path of the builder's machine is in it.
#pragma once

typedef struct build {
    char version[32];
    char commit[64];
    char compiler[64];
    char flags[512];
} build;

build build_describe(void);
bool build_is_debug(void);
bool build_is_sanitized(void);

// Whether this process runs under QEMU's translator, Rosetta or Valgrind. A virtual machine on a
// real CPU is not emulated.
bool build_is_emulated(void);
