// How far a long job has got and how long it has left, on stderr. A short job prints nothing.
#pragma once

#include <stdint.h>

typedef struct progress {
    uint64_t start_ns, next_ns;
    bool on_terminal; // there one line is rewritten, and elsewhere a new one comes now and then
    bool is_shown;
} progress;

progress progress_start(void);

// `done` is from 0 to 1.
void progress_update(progress *meter, double done);

// Clears the terminal's line.
void progress_end(progress *meter);
