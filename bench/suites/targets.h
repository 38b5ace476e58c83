// The project's speed targets.
#pragma once

#include <stdio.h>

#include "suites/catalogue.h"

// Each target that the run measured beside its worst figure, the worst first. Returns false if
// memory ran out.
bool targets_print(const catalogue *list, const result *run, FILE *out);
