#include "cli/progress.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "raymark/base.h"

constexpr uint64_t QUIET_NS = 1000000000;
constexpr uint64_t TERMINAL_NS = 250000000;
constexpr uint64_t LOG_NS = 10000000000;

progress progress_start(void) {
    const uint64_t now = rm_clock_ns();
    return (progress){now, now + QUIET_NS, isatty(STDERR_FILENO), false};
}

void progress_update(progress *meter, double done) {
    const uint64_t now = rm_clock_ns();
    if (now < meter->next_ns || done <= 0 || done >= 1)
        return;
    meter->next_ns = now + (meter->on_terminal ? TERMINAL_NS : LOG_NS);
    meter->is_shown = true;
    const long left = lround(ceil((double)(now - meter->start_ns) / 1e9 * (1 - done) / done));
    char time[48];
    if (left >= 3600)
        snprintf(time, sizeof time, "%ld h %ld min", left / 3600, left / 60 % 60);
    else if (left >= 60)
        snprintf(time, sizeof time, "%ld min %ld s", left / 60, left % 60);
    else
        snprintf(time, sizeof time, "%ld s", left);
    fprintf(stderr, meter->on_terminal ? "\r%d%% drawn, %s left\033[K" : "%d%% drawn, %s left\n",
            (int)(100 * done), time);
}

void progress_end(progress *meter) {
    if (meter->is_shown && meter->on_terminal)
        fputs("\r\033[K", stderr);
    meter->is_shown = false;
}
