// The command line of `raymark play`.
#pragma once

#include "support/view.h"

typedef struct play_options {
    const char *scene; // nullptr for the default one
    const char *record, *replay, *reload;
    int frames; // 0 for no limit
    bool vsync, uncapped, no_hud;
    cli_view view;
} play_options;

// Fills in zeroed options. Exits after --help and after wrong usage.
void play_options_parse(play_options *options, int argc, char **argv);
