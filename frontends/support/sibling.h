// Finding the programs and files that are installed with the running one.
#pragma once

#include <limits.h>

#include "raymark/error.h"

// The absolute path of `name` ("raymark", "raymark-bench") in the folder that really holds the
// running executable. Fails if there is no such executable. PATH plays no part. Call it before
// any chdir.
bool cli_sibling_path(const char *name, char path[PATH_MAX], rm_error *error);

// The absolute path of `name` ("maps") in the share/raymark that goes with the running executable.
// False if it is not there.
bool cli_data_path(const char *name, char path[PATH_MAX]);
