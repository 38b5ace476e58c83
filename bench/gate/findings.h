// What the gate prints once it has decided.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "format/table.h"
#include "gate/rule.h"

// Sorts the rows, worst first, and writes them. False if memory ran out.
bool gate_print_rows(const gate *trial, FILE *out, markup style);

// One line, which starts with "Verdict: pass", "Verdict: inconclusive" or "Verdict: regression".
void gate_print_verdict(const gate *trial, double seconds, FILE *out, markup style);
