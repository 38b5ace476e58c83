// How calls fail. One that can fail returns false or NULL and fills the caller's rm_error, which
// may be NULL. The library never prints and never exits.
#pragma once

#include <stdbool.h>

#include "raymark/api.h"

typedef enum rm_reason {
    RM_OK,
    RM_OUT_OF_MEMORY,
    RM_INVALID_ARGUMENT,
    RM_UNSUPPORTED_ISA,
    RM_LIMIT_EXCEEDED,
    RM_CANNOT_OPEN_FILE,
    RM_CANNOT_WRITE_FILE,
    RM_INVALID_EXTENSION,
    RM_INVALID_REPLAY,
    RM_NO_DISPLAY,
    RM_INVALID_RESULT,
    RM_BENCHMARK_FAILED,
    RM_DUPLICATE_TEXTURE,
    RM_DUPLICATE_COLOR,
    RM_MISSING_ELEMENT,
    RM_UNKNOWN_KEY,
    RM_INVALID_COLOR,
    RM_COLOR_OUT_OF_RANGE,
    RM_INVALID_RESOLUTION,
    RM_INVALID_SEGMENT,
    RM_CANNOT_OPEN_TEXTURE,
    RM_NO_MAP,
    RM_MAP_MUST_COME_LAST,
    RM_EMPTY_LINE_IN_MAP,
    RM_INVALID_CHARACTER,
    RM_NO_PLAYER,
    RM_MULTIPLE_PLAYER,
    RM_MAP_NOT_CLOSED,
    RM_EMPTY_FILE,
    RM_MAP_NOT_RECTANGULAR,
    RM_NO_EXIT,
    RM_MULTIPLE_EXIT,
    RM_NO_COLLECTIBLE,
    RM_NO_VALID_PATH,
    RM_INVALID_LIGHT,
    RM_INVALID_GLOSS,
} rm_reason;

// A plain value. Its texts are safe to print: control bytes are escaped and long lines cut.
typedef struct rm_error {
    rm_reason reason;
    char file[1024];   // empty if no file is at fault
    int line, column;  // from 1; 0 if no one place is at fault
    char detail[1024]; // the cause, and what to do about it
    char excerpt[256]; // the offending line, or empty
    int caret;         // characters of the excerpt before the fault
} rm_error;

// Replaces *error with a reason and a printf-style detail, which is escaped and may quote
// error->detail. It accepts a NULL error and returns false, so that a function can end in
// `return rm_fail(...)`.
RM_API bool rm_fail(rm_error *error, rm_reason reason, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// After rm_fail: names the file at fault, or none for NULL. It too returns false.
RM_API bool rm_blame_file(rm_error *error, const char *path);

// The reason in words, such as "Map not closed", or "Unknown error". The text is static.
RM_API const char *rm_reason_name(rm_reason reason);

typedef struct rm_error_text {
    char text[3072];
} rm_error_text;

// The error as lines for a terminal, under a heading such as "Error" or "Warning". Parts that it
// lacks are left out, and a NULL error counts as all zeros. Print it with
// `fputs(rm_error_format(&error, "Error").text, stderr)`:
//
//     Error
//     hall.cub:9:4: Invalid character: 'x' is not a kind of cell; ...
//         100x01
//            ^
RM_API rm_error_text rm_error_format(const rm_error *error, const char *heading);
