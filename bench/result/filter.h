// The --filter option, which chooses benchmarks by name.
#pragma once

#include <regex.h>

#include "support/options.h"

// Exits as wrong usage unless the text is an extended regular expression. Free it with regfree.
void filter_compile(regex_t *filter, const char *text, const cli_command *command);
