// `raymark compare --base --head`: times two builds against each other and gives a verdict.
#pragma once

#include "gate/settings.h"

// Prints progress on stderr and the findings on stdout. Returns the exit status.
int gate_run(gate_settings settings);
