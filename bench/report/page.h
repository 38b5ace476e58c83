// The report: one HTML page that loads nothing and runs no script.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "compare/comparison.h"

// False if memory ran out.
bool report_write(const comparison *all, FILE *out);
