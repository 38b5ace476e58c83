// Result files: JSON that every later release must still open. See docs/comparing.md.
#pragma once

#include <stddef.h>

#include "result/result.h"

// Raised only when a field changes its meaning. Readers skip keys that they do not know.
enum { RESULT_SCHEMA = 2 };

// These refuse a file that is cut, foreign, of a newer schema or absurd, and then leave nothing to
// free. `name` stands for the text in messages.
bool result_read(result *run, const char *path, rm_error *error);
bool result_parse(result *run, const char *text, size_t size, const char *name, rm_error *error);

// The file appears whole or not at all. Measurements with no sample yet are left out.
bool result_write(const result *run, const char *path, rm_error *error);

// All of a result but its figures, as the file has it. nullptr if memory ran out.
json_t *result_setup_to_json(const result *run);
