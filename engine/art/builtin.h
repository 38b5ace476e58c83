// The built-in pictures, named "builtin:NAME" or "builtin:NAME@SIDE" in any letter case.
// docs/textures.md shows them all. Budgets and errors are as for files, in image/load.h.
#pragma once

#include "image/image.h"

enum { RM_BUILTIN_SIDE = 128 }; // for a name without @SIDE

// Whether the name starts with "builtin:".
bool rm_builtin_named(const char *name);

// Each NAME in turn, then NULL.
const char *rm_builtin_name(int index);

// 1 for a still picture, and for a name that rm_builtin_paint refuses.
int rm_builtin_frames(const char *name);

// Takes from the budget what all of a picture's frames will need. It fails only on a limit.
bool rm_builtin_measure(const char *name, size_t *budget, rm_error *error);

// `frame` counts from 0.
bool rm_builtin_paint(rm_image *image, const char *name, int frame, size_t *budget,
                      rm_error *error);
