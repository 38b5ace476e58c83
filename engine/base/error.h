// Filling in an rm_error. Each function accepts a NULL error, escapes the text that it is given,
// and returns false, so that a failing function can end in `return rm_fail(...)`.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "raymark/error.h"

// Replaces *error with a reason and a printf-style detail, which may quote error->detail.
__attribute__((format(printf, 3, 4))) bool rm_fail(rm_error *error, rm_reason reason,
                                                   const char *format, ...);
__attribute__((format(printf, 3, 0))) bool rm_fail_list(rm_error *error, rm_reason reason,
                                                        const char *format, va_list arguments);

bool rm_fail_memory(rm_error *error, const char *what);

// After rm_fail: names the file at fault.
bool rm_blame_file(rm_error *error, const char *path);

// After rm_fail: names the file, and takes the line, column, excerpt and caret from the byte at
// `offset` in its text. The offset may equal the size.
bool rm_blame_text(rm_error *error, const char *path, const char *text, size_t size, size_t offset);
