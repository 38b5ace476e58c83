// Finding the file that a scene names.
#pragma once

#include "base/file.h"

enum { RM_MAX_TEXTURE_PARENTS = 5 };

// Start with only `scene` set.
typedef struct rm_search {
    const char *scene;     // the scene's own path
    char folder[PATH_MAX]; // its real folder, "" for the root
    bool has_folder;
} rm_search;

// Looks for a relative name in the scene's folder, its parents and the working directory. If it is
// in none as written, it may be in quotes, have backslashes for slashes, or differ in letter case
// from exactly one file. Fails with RM_CANNOT_OPEN_TEXTURE, or if memory ran out.
bool rm_search_find(rm_search *search, const char *name, char found[PATH_MAX], rm_error *error);
