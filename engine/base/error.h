// Filling in an rm_error.
#pragma once

#include <stdbool.h>

#include "raymark/error.h"

// Replaces *error, if there is one, with a reason and a printf-style detail. Returns false, so
// that a failing function can end in `return rm_fail(...)`.
__attribute__((format(printf, 3, 4))) bool rm_fail(rm_error *error, rm_reason reason,
                                                   const char *format, ...);

bool rm_fail_memory(rm_error *error, const char *what);
