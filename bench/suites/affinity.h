// Which CPUs a benchmark runs on. Only Linux lets a process choose.
#pragma once

#include <stdbool.h>

#include "raymark/error.h"

bool affinity_is_supported(void);

// Confines the calling thread, and those that it starts, to `count` of the process's CPUs, the
// fastest kind first. With 0 it gets the fastest kind if `single`, and otherwise all of them.
bool affinity_use(int count, bool single, rm_error *error);
