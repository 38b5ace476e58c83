#include "protocol/running.h"

#include "raymark/base.h"
#include "support/interrupt.h"

static int unannounced_stops;

int running_stops(void) {
    return cli_stop_count() + unannounced_stops;
}

uint64_t running_clock_ns(void) {
    static uint64_t last_reading, stopped_ns;
    static int stops_counted;
    int stops_now;
    uint64_t now;
    do {
        stops_now = running_stops();
        now = rm_clock_ns();
    } while (stops_now != running_stops());
    if (stops_now != stops_counted && last_reading)
        stopped_ns += now - last_reading;
    stops_counted = stops_now;
    last_reading = now;
    return now - stopped_ns;
}

void running_note_stop(void) {
    unannounced_stops++;
}
