// `score --duration`: the all-threads score, second by second.
#pragma once

#include "suites/catalogue.h"

// Keeps every thread busy for that long, in this process, and adds each second to the run's
// timeline. After an interrupt it succeeds, and after a change of CPUs it fails; both keep the
// seconds that were complete.
bool timeline_run(catalogue *list, int seconds, result *into, rm_error *error);
