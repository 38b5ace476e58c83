// Running another program, with no shell in between, and reading its stdout.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>

#include "raymark/error.h"

typedef struct child {
    const char *program;
    pid_t pid;
    FILE *output;
    int64_t peak_bytes; // its resident memory at the most, once it has finished
} child;

typedef enum child_kind {
    CHILD_RAYMARK, // named by its path; its errors go where ours do
    CHILD_TOOL,    // found by PATH; its stderr joins its output
} child_kind;

// `argv` ends with NULL. If the program does not exist, the reason is RM_CANNOT_OPEN_FILE.
bool child_start(child *process, const char *const *argv, child_kind kind, rm_error *error);

// Stops listening and waits. Fails unless the program exited with 0.
bool child_finish(child *process, rm_error *error);

// Starts a program, discards its output and finishes it.
bool child_run(child *process, const char *const *argv, child_kind kind, rm_error *error);
