#include "protocol/running.h"

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

#include "raymark/base.h"

static volatile sig_atomic_t stops;

// SIGSTOP cannot be caught, but every kind of stop ends with SIGCONT.
static void note_continuation(int number) {
    (void)number;
    stops++;
}

int running_stops(void) {
    static bool is_watching;
    if (!is_watching) {
        struct sigaction action = {.sa_handler = note_continuation, .sa_flags = SA_RESTART};
        sigaction(SIGCONT, &action, NULL);
    }
    is_watching = true;
    return stops;
}

uint64_t running_clock_ns(void) {
    static uint64_t last_reading, stopped_ns;
    static int stops_counted;
    int stops_now;
    uint64_t now;
    do {
        stops_now = running_stops();
        now = rm_clock_ns();
    } while (stops_now != stops);
    if (stops_now != stops_counted && last_reading)
        stopped_ns += now - last_reading;
    stops_counted = stops_now;
    last_reading = now;
    return now - stopped_ns;
}

void running_note_stop(void) {
    stops++;
}
