#include "suites/progress.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "format/text.h"
#include "protocol/running.h"

enum { BAR_WIDTH = 24 };

#define CLEAR_LINE "\r\033[K"

progress progress_start(void) {
    const char *terminal = getenv("TERM");
    bool dumb = terminal && strcmp(terminal, "dumb") == 0;
    return (progress){running_clock_ns(), isatty(STDERR_FILENO) && !dumb};
}

double progress_elapsed(const progress *meter) {
    return (double)(running_clock_ns() - meter->start_ns) / 1e9;
}

static phrase time_left(double left) {
    int seconds = (int)(left + 0.5);
    return phrase_of("%d:%02d left", seconds / 60, seconds % 60);
}

void progress_announce(const progress *meter, const char *part, double left) {
    if (meter->on_terminal)
        progress_show(meter, part, left);
    else if (left < 0)
        fprintf(stderr, "%s\n", part);
    else
        fprintf(stderr, "%s, about %s\n", part, time_left(left).text);
}

// A line that wrapped could not be redrawn.
static int line_width(void) {
    struct winsize size;
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col - 1 : 79;
}

void progress_show(const progress *meter, const char *name, double left) {
    if (!meter->on_terminal)
        return;
    double elapsed = progress_elapsed(meter);
    double done = left < 0 ? 0 : elapsed / (elapsed + left);
    char bar[BAR_WIDTH + 1] = {};
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < done * BAR_WIDTH ? '#' : '-';
    phrase line = phrase_of("[%s] %3.0f%%  %s  %s", bar, 100 * done,
                            left < 0 ? "" : time_left(left).text, name);
    fprintf(stderr, CLEAR_LINE "%.*s", line_width(), line.text);
}

void progress_end(const progress *meter) {
    if (meter->on_terminal)
        fputs(CLEAR_LINE, stderr);
}
