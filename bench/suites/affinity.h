// Which CPUs a benchmark runs on. Only Linux lets a process choose.
#pragma once

#include <stdbool.h>

#include "raymark/error.h"

bool affinity_is_supported(void);

// Confines this process, and those that it starts, to a list such as "0-3,8". Fails if the list is
// malformed or names a CPU that the process may not use. Call it before affinity_use, if at all.
bool affinity_confine(const char *list, rm_error *error);

// Confines the calling thread, and those that it starts, to `count` of the process's CPUs, the
// fastest kind first. With 0 it gets the fastest kind if `single`, and otherwise all of them.
bool affinity_use(int count, bool single, rm_error *error);
