// `raymark compare --base --head`: times two builds against each other and gives a verdict.
#pragma once

#include "format/table.h"

typedef struct gate_settings {
    const char *base, *head; // two `raymark` commands, by path or in PATH
    const char *filter;      // or NULL
    double threshold_percent;
    double max_seconds;
    markup style;
} gate_settings;

// Prints progress on stderr and the findings on stdout. Returns the exit status.
int gate_run(const gate_settings *settings);
