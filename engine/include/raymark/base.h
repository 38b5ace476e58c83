// The clock, text rules and output files that the library itself uses, for programs built on it.
// Every call is thread-safe.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "raymark/error.h"

// Nanoseconds on a clock that never goes back.
RM_API uint64_t rm_clock_ns(void);

// Whether a Unicode code point is safe to show in a terminal, a log or a page. Controls, line
// breaks, marks that change the writing direction and invisible spaces are not.
RM_API bool rm_is_printable(uint32_t code);

// Copies text, with each byte that is not printable UTF-8 written as \xNN. What does not fit in
// `capacity` bytes, the NUL included, is cut and ends in "...". NULL counts as an empty text.
RM_API void rm_escape(char *out, size_t capacity, const char *text);

// Writes a file whole or not at all: after a failure or a crash, an older file is as it was. It
// follows a symlink and keeps an older file's mode. A device or a pipe is written directly, as far
// as the first error.
RM_API bool rm_output_write(const char *path, const void *data, size_t size, rm_error *error);

// Finds an unwritable path before a long run. It changes nothing, and opens no pipe.
RM_API bool rm_output_probe(const char *path, rm_error *error);

// Whether output would go straight to a device, a pipe or standard output. False for NULL.
RM_API bool rm_output_is_direct(const char *path);

// Whether the path leads where standard output goes, as with `-o /dev/stdout >> log`. False for
// NULL.
RM_API bool rm_path_is_stdout(const char *path);
