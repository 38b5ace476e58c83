// More ways to fill in an rm_error. Like rm_fail, each accepts a nullptr error, escapes the text
// that it is given, and returns false.
#pragma once

#include <stdarg.h>
#include <stddef.h>

#include "raymark/error.h"

[[gnu::format(printf, 3, 0)]] bool rm_fail_list(rm_error *error, rm_reason reason,
                                                const char *format, va_list arguments);

bool rm_fail_memory(rm_error *error, const char *what);

// Refuses the argument of a public function that is nullptr and must not be.
bool rm_fail_null(rm_error *error, const char *argument);

// Appends printf-style text to the string in a buffer, as much as fits. For details made in parts.
[[gnu::format(printf, 3, 4)]] void rm_append(char *text, size_t capacity, const char *format, ...);

// After rm_fail: names the file, and takes the line, column, excerpt and caret from the byte at
// `offset` in its text. The offset may equal the size.
bool rm_blame_text(rm_error *error, const char *path, const char *text, size_t size, size_t offset);
