// How far a run is, on stderr: a bar with the time left on a terminal, and plain lines in a log.
#pragma once

#include <stdint.h>

typedef struct progress {
    uint64_t start_ns;
    bool on_terminal;
} progress;

progress progress_start(void);

// The seconds since the start.
double progress_elapsed(const progress *meter);

// A new part of the run: a line in a log. `left` is in seconds, or negative if it is not known.
void progress_announce(const progress *meter, const char *part, double left);

// Redraws the bar.
void progress_show(const progress *meter, const char *name, double left);

// Removes the bar.
void progress_end(const progress *meter);
