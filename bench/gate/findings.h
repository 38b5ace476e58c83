// What the gate prints once it has decided.
#pragma once

#include "gate/pair.h"
#include "gate/settings.h"

typedef struct findings {
    const gate_settings *settings;
    const process_pair *pair;
    const gate_rule *rule;
    verdict verdict;
    double seconds;
} findings;

// Sorts the rows, worst first, and writes to stdout. False if memory ran out.
bool findings_print(const findings *all);

int verdict_status(verdict outcome);
