// Temporary files, in a private folder under TMPDIR that is removed when the program exits.
#pragma once

#include <stddef.h>

#include "raymark/error.h"

// TMPDIR, or /tmp.
const char *temporary_parent(void);

// The path for a file of this name, which must be static. It stays valid. nullptr on failure.
const char *temporary_path(const char *name, rm_error *error);

// The same, after writing the file.
const char *temporary_write(const char *name, const void *data, size_t size, rm_error *error);
