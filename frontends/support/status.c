#include "support/status.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "raymark/base.h"

// Stdout goes first, so that a log of both streams reads in order.
static void print_error(const rm_error *error, const char *heading) {
    fflush(stdout);
    fputs(rm_error_format(error, heading).text, stderr);
}

int cli_fail(const rm_error *error) {
    print_error(error, "Error");
    return CLI_FAILURE;
}

int cli_failf(const char *format, ...) {
    char text[2048], escaped[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    rm_escape(escaped, sizeof escaped, text);
    fflush(stdout);
    fprintf(stderr, "Error\n%s\n", escaped);
    return CLI_FAILURE;
}

void cli_warn(const rm_error *fault) {
    print_error(fault, "Warning");
}

int cli_finish(int status) {
    const bool flushed = fflush(stdout) == 0;
    if (flushed && !ferror(stdout))
        return status;
    return cli_failf("standard output: %s: %s", rm_reason_name(RM_CANNOT_WRITE_FILE),
                     flushed ? "some of the output was lost" : strerror(errno));
}
