// A clock that stands still while the program is stopped, as by Ctrl-Z. Stops are noticed from
// the first call on. Only one thread may use these.
#pragma once

#include <stdint.h>

// A stop takes with it the time since the reading before, so read it often.
uint64_t running_clock_ns(void);

// How many stops have ended. A time during which this changed is not a measurement.
int running_stops(void);

// Reports a stop that no signal announced, such as a paused container's.
void running_note_stop(void);
