// The command line of a benchmark that is a whole process.
#pragma once

#include <limits.h>

#include "suites/benchmark.h"

enum { MAX_WORDS = 24 };

typedef struct command_line {
    const char *words[MAX_WORDS]; // ends with nullptr
    int count;
    char program[PATH_MAX], arguments[256];
} command_line;

// `raymark` and the row's arguments, with SCENE and FRAME replaced by the paths of files.
bool command_line_make(command_line *line, const benchmark *bench, world *place, rm_error *error);
