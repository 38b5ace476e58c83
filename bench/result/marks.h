// Reasons to doubt a run's figures, shown wherever the run is.
#pragma once

#include "format/phrase.h"

typedef enum result_mark {
    MARK_DEBUG = 1 << 0,
    MARK_SANITIZED = 1 << 1,
    MARK_EMULATED = 1 << 2,
    MARK_NOISY = 1 << 3,
    MARK_DISTURBED = 1 << 4,
    MARK_SHARED = 1 << 5,
    MARK_THROTTLED = 1 << 6,
    MARK_PARTIAL = 1 << 7,
    MARK_QUICK = 1 << 8,
    MARK_SLOWED = 1 << 9,   // what schema 1, which had no clock, called throttled
    MARK_UNKNOWN = 1 << 10, // one that a later release wrote
} result_mark;
enum { MARK_COUNT = 11 };

// Those that follow from how this program was built and is run: debug, sanitized and emulated.
unsigned marks_of_this_process(void);

// For one mark: "debug" and so on, and what that means to a reader.
const char *result_mark_name(result_mark mark);
const char *result_mark_meaning(result_mark mark);

// "debug, noisy", or empty.
phrase phrase_marks(unsigned marks);
