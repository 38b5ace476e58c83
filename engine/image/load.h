// Where textures come from: XPM and PNG files, and the built-in art.
//
// Each call takes the picture's decoded size from *budget, a count of bytes. A picture that is over
// the budget or any other limit is refused with RM_LIMIT_EXCEEDED before memory is spent on it. Any
// other fault in a file or name is RM_CANNOT_OPEN_TEXTURE. The error's detail gives the cause but
// not the path. A call that fails leaves the image zeroed and the budget as it was.
#pragma once

#include <stddef.h>

#include "image/image.h"

enum {
    RM_TEXTURE_BUDGET = 1 << 30, // for one scene
    RM_MAX_TEXTURE_FILE = 1 << 29,
    RM_MAX_XPM_COLORS = 1 << 21,
    RM_BUILTIN_SIDE = 128,
};

// XPM or PNG, told apart by content.
bool rm_image_load(rm_image *image, const char *path, size_t *budget, rm_error *error);
bool rm_image_decode(rm_image *image, const void *bytes, size_t size, size_t *budget,
                     rm_error *error);

// Takes from the budget what a file, or every frame of a built-in picture, will need, so that a
// scene can be refused before any of it is decoded. It reads only the head of a file and fails only
// on a limit: other faults are left for loading to find.
bool rm_image_measure(const char *name, size_t *budget, rm_error *error);

// Built-in art is named "builtin:NAME" or "builtin:NAME@SIDE", in any letter case. NAME is one of:
//
//   walls        brick stone sandstone moss marble wood metal tech books mosaic banner torch
//   floors       flagstone checker parquet cobble grass
//   ceilings     coffer beams stars
//   doors        door gate
//   see-through  glass stained fence arch
//   sprites      marker barrel lamp plant pillar brazier tree
//   tile game    tile-wall tile-floor tile-ceiling player player-won player-lost collectible enemy
//                exit-closed exit-open
//
// player, collectible and enemy are animated.
bool rm_builtin_named(const char *name); // whether it starts with "builtin:"

// Each NAME in turn, then NULL.
const char *rm_builtin_name(int index);

// 1 for a still picture, and for a name that rm_builtin_paint refuses.
int rm_builtin_frames(const char *name);

// `frame` counts from 0.
bool rm_builtin_paint(rm_image *image, const char *name, int frame, size_t *budget,
                      rm_error *error);
