// Reading whole files, and writing files that appear whole or not at all. Errors name the file.
#pragma once

#include <limits.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "raymark/base.h"

typedef struct rm_file {
    char *data; // followed by a NUL that `size` does not count
    size_t size;
} rm_file;

// Reads a regular file. Anything else is RM_CANNOT_OPEN_FILE, without waiting on it, and more than
// `limit` bytes is RM_LIMIT_EXCEEDED, before memory is spent.
bool rm_file_read(rm_file *file, const char *path, size_t limit, rm_error *error);

// Accepts a zeroed file, and leaves one.
void rm_file_release(rm_file *file);

// What tells a file from every other, under whichever name or link it is reached.
typedef struct rm_file_id {
    uint64_t device, inode;
    int64_t changed_ns; // when it was last written; rm_file_id_equals ignores this
} rm_file_id;

// False if the path leads to no regular file.
bool rm_file_identify(const char *path, rm_file_id *id);

static inline bool rm_file_id_equals(rm_file_id a, rm_file_id b) {
    return a.device == b.device && a.inode == b.inode;
}

// Whether a path ends in an extension such as ".png", in any letter case.
bool rm_path_has_extension(const char *path, const char *extension);

// rm_output_write in steps. The file has no name until it is committed, so a process that dies
// leaves nothing behind.
typedef struct rm_output {
    FILE *stream;
    int failure; // the errno of the first write that failed, or 0
    const char *path;
    char target[PATH_MAX]; // the name to take, or empty when writing directly
} rm_output;

// The path must outlive the output. After a success, call either commit or abort.
bool rm_output_open(rm_output *output, const char *path, rm_error *error);
// Writes nothing more after a failure, which rm_output_commit reports.
void rm_output_put(rm_output *output, const void *data, size_t size);
bool rm_output_commit(rm_output *output, rm_error *error);
// Does nothing after a commit or a failed open.
void rm_output_abort(rm_output *output);
