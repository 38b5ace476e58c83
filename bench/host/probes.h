// How fast the calling thread's core runs just now. They need no privileges or hardware counters.
#pragma once

// The clock, from about 0.1 ms of additions that each wait for the one before, and so take one
// cycle each.
double probe_clock_ghz(void);

// The no-ops that the core issues in a nanosecond, from about 20 µs of them. They wait for nothing,
// so only the clock and another hardware thread on the core hold them back.
double probe_issue_rate(void);
