// The built-in pictures, named "builtin:NAME" or "builtin:NAME@SIDE" in any letter case.
// docs/textures.md shows them all. Budgets and errors are as for files, in image/load.h.
#pragma once

#include "image/image.h"

// For a name without @SIDE. A sky is a quarter as tall as it is wide, and the rest are square.
enum { RM_BUILTIN_SIDE = 128, RM_BUILTIN_SKY_WIDTH = 2048 };

enum { RM_BUILTIN_MAX_FRAMES = 8 };

// Whether the name starts with "builtin:".
bool rm_builtin_named(const char *name);

// Each NAME in turn, then nullptr.
const char *rm_builtin_name(int index);

// 1 for a still picture, and for a name that rm_builtin_paint refuses.
int rm_builtin_frames(const char *name);

// Takes from the budget what all of a picture's frames will need. It fails only on a limit.
bool rm_builtin_measure(const char *name, size_t *budget, rm_error *error);

// Paints every frame: `frames` has room for rm_builtin_frames(name) images.
bool rm_builtin_paint(rm_image *frames, const char *name, size_t *budget, rm_error *error);

// builtin:marker is variant 0. Other variants differ from it in shape and colour.
bool rm_builtin_paint_marker(rm_image *image, int variant, size_t *budget, rm_error *error);
