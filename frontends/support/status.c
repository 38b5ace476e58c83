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

cli_line cli_format_line(const char *format, va_list arguments) {
    char text[2 * sizeof(cli_line)];
    cli_line line;
    vsnprintf(text, sizeof text, format, arguments);
    rm_escape(line.text, sizeof line.text, text);
    return line;
}

int cli_failf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const cli_line line = cli_format_line(format, arguments);
    va_end(arguments);
    fflush(stdout);
    fprintf(stderr, "Error\n%s\n", line.text);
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
