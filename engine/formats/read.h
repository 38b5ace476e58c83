// Reading and validating a scene. The caller owns the description.
#pragma once

#include "formats/description.h"

enum { RM_MAX_SCENE_FILE = 1 << 28 };

rm_description *rm_read_scene_file(const char *path, const rm_scene_options *options,
                                   rm_error *error);
rm_description *rm_read_scene_text(const char *text, size_t size, const char *path,
                                   const rm_scene_options *options, rm_error *error);

// Paints the tile game's pictures, which a .ber scene needs before it is compiled.
bool rm_ber_add_art(rm_description *scene, rm_error *error);
