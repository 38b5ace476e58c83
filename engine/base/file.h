// Reading whole files, and writing files that appear whole or not at all. Errors name the file.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "raymark/error.h"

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
} rm_file_id;

// False if the path leads to no regular file.
bool rm_file_identify(const char *path, rm_file_id *id);

static inline bool rm_file_id_equals(rm_file_id a, rm_file_id b) {
    return a.device == b.device && a.inode == b.inode;
}

// Whether two paths lead to one regular file. For a scene and its textures, rm_scene_uses_file.
bool rm_file_is_same(const char *a, const char *b);

// Whether a path ends in an extension such as ".png", in any letter case.
bool rm_path_has_extension(const char *path, const char *extension);

// Whether the path leads where standard output goes, as with `-o /dev/stdout >> log`.
bool rm_path_is_stdout(const char *path);

// Whether output would go straight to a device, a pipe or standard output.
bool rm_output_is_direct(const char *path);

// A file being written. It has no name until it is committed, so a process that dies leaves
// nothing behind and an older file as it was. A symlink is followed, an older file's mode is kept,
// and a device or pipe is written directly.
typedef struct rm_output {
    FILE *stream; // no need to check each write: rm_output_commit reports a failure of any
    const char *path;
    char target[PATH_MAX]; // the name to take, or empty when writing directly
} rm_output;

// The path must outlive the output. After a success, call either commit or abort.
bool rm_output_open(rm_output *output, const char *path, rm_error *error);
bool rm_output_commit(rm_output *output, rm_error *error);
// Does nothing after a commit or a failed open.
void rm_output_abort(rm_output *output);

// Opens, writes and commits.
bool rm_output_write(const char *path, const void *data, size_t size, rm_error *error);

// Finds an unwritable path before a long run. It changes nothing, and opens no pipe.
bool rm_output_probe(const char *path, rm_error *error);
