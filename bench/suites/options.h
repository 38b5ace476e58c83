// The options that `bench` and `score` share.
#pragma once

#include <limits.h>

#include "suites/saving.h"
#include "support/options.h"

typedef struct suite_options {
    const char *cpus, *scene;
    char scene_path[PATH_MAX]; // where a shipped scene that was given by name is
    catalogue_settings settings;
    run_request run;
} suite_options;

#define SUITE_OPTIONS(given)                                                                       \
    cli_isa(&(given).settings.score_isa, "the instruction set to score (default: the widest)"),    \
        cli_int("threads", "N", &(given).settings.score_threads, 1, RM_MAX_THREADS,                \
                "threads for the all-threads score (default: one for each CPU)"),                  \
        cli_text("cpus", "LIST", &(given).cpus, "run on these CPUs only, such as 0-3,8 (Linux)"),  \
        cli_text("label", "TEXT", &(given).run.label, "the run's name in tables and plots"),       \
        cli_output("RESULT.json", &(given).run.output,                                             \
                   "the result file (default raymark-DATE-TIME.json)")

// Sets up this process as the options ask, and fills the catalogue.
bool suite_options_apply(suite_options *given, catalogue *list, rm_error *error);
