// What the gate was asked to do.
#pragma once

#include <regex.h>

#include "format/table.h"
#include "support/scene.h"

// The exit status when a large slowdown could not be ruled out.
enum { GATE_INCOMPLETE = 3 };

typedef struct gate_settings {
    const char *base, *head; // two `raymark` commands, by path or in PATH
    const regex_t *filter;   // or nullptr for the default set
    const char *scene;       // a file to time in place of the suite, or nullptr
    bool lenient;            // about that file
    cli_cells cells;         // and what its letters mean
    bool accepts_changed_work;
    double threshold_percent; // 0 for 5
    double max_seconds;       // 0 for 285
    bool as_json;
    markup style; // otherwise
    bool verbose; // every row, and not just those that matter
} gate_settings;
