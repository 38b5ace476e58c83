// How commands fail and end.
#pragma once

#include <stdarg.h>

#include "raymark/error.h"

typedef struct cli_line {
    char text[1024];
} cli_line;

// Formats a message, and escapes what a terminal would not show as text.
[[gnu::format(printf, 1, 0)]] cli_line cli_format_line(const char *format, va_list arguments);

enum { CLI_SUCCESS, CLI_FAILURE, CLI_USAGE };

// Prints "Error", then "FILE:LINE:COLUMN: Reason: detail" and the excerpt, on stderr. Returns
// CLI_FAILURE.
int cli_fail(const rm_error *error);

// The same for a failure that has no rm_error: "Error", then the text as a line.
[[gnu::format(printf, 1, 2)]] int cli_failf(const char *format, ...);

// Prints "Warning", then the fault as cli_fail would.
void cli_warn(const rm_error *fault);

// Every main returns through this. It gives `status`, or fails if stdout could not be written.
int cli_finish(int status);
