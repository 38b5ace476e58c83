// What the programs need that differs between Linux and macOS, or between C libraries.
#pragma once

#include <limits.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/stat.h>

// The running program's file, with no links. On failure, errno has the cause.
bool platform_own_path(char path[PATH_MAX]);

// When a file's contents or status last changed.
struct timespec platform_change_time(const struct stat *status);

int64_t platform_peak_bytes(const struct rusage *usage);

// Whether the instructions are translated by QEMU or Rosetta.
bool platform_is_translated(void);

// Has every large block of memory come fresh from the system, as a program's first ones do.
void platform_keep_memory_fresh(void);
