// Where a run's result is saved.
#pragma once

#include <limits.h>
#include <stdbool.h>

#include "raymark/error.h"

// The path that was asked for, or with NULL, a new name in the working folder; or in TMPDIR if that
// cannot be written. Fails if the file could not be written.
bool destination_choose(const char *asked, char path[PATH_MAX], rm_error *error);

// Turns that path into a new name, so that an interrupted run replaces nothing.
void destination_mark_partial(char path[PATH_MAX]);
