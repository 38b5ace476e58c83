// The scenes that commands are given: shipped ones by name, and the options for reading any.
#pragma once

#include <limits.h>

#include "raymark/scene.h"
#include "support/options.h"

// Copies the path, unless it is a bare name such as "vault" that no file has. That gives the path
// of the shipped scene, or fails with a list of them.
bool cli_find_scene(const char *given, char path[PATH_MAX], rm_error *error);

// The same for a replay.
bool cli_find_replay(const char *given, char path[PATH_MAX], rm_error *error);

// The scene of a command that is given none.
#define CLI_DEFAULT_SCENE "showcase.cub"

// The arguments of --cell, for rm_scene_options. Starts as all zeros.
typedef struct cli_cells {
    const char *items[256];
    int count;
} cli_cells;

cli_option cli_cell(cli_cells *target);
cli_option cli_lenient(bool *target);

// Options for loading a scene, with which each kind of guess is reported on stderr.
rm_scene_options cli_scene_options(bool lenient, const cli_cells *cells);
