// Running another program, with no shell in between, and reading its stdout. No call waits past
// the child's deadline or an interrupt, and none leaves it or its own children running.
#pragma once

#include <stdint.h>
#include <sys/types.h>

#include "raymark/error.h"

enum { CHILD_LINE_SIZE = 2048 };

// Set the first four, and leave the rest zero.
typedef struct child {
    const char *const *argv; // ends with nullptr; a first word with no slash is looked up in PATH
    uint64_t deadline_ns;    // by running_clock_ns, or 0 for none
    bool joins_errors;       // its stderr goes to its output, and not where ours does
    bool has_input;          // its stdin is what child_write_line writes, and not ours

    char line[CHILD_LINE_SIZE]; // the last that was read, without its newline
    bool overdue;               // it was stopped at its deadline
    bool has_exited;            // it ended by itself, and not by a signal
    int64_t peak_bytes;         // its resident memory at the most, once it has finished

    pid_t pid;
    int output, input[2];
    char unread[CHILD_LINE_SIZE - 1];
    size_t unread_size;
} child;

// After a success, call either child_finish or child_stop.
bool child_start(child *process, rm_error *error);

// For a line that the program will read before it is sent another. If the program has ended, the
// next read says so.
void child_write_line(child *process, const char *line);

// False at the end of the output, at the deadline or on an interrupt. A long line comes in pieces.
bool child_read_line(child *process);

// Discards the rest of the output and waits. Fails unless the program exited with 0 in time.
bool child_finish(child *process, rm_error *error);

// Asks the program to end, and kills it if it does not.
void child_stop(child *process);

// Starts and finishes.
bool child_run(child *process, rm_error *error);
