// Reading and validating a scene from a file, its text or arrays. The caller owns the description.
#pragma once

#include "formats/description.h"

enum { RM_MAX_SCENE_FILE = 1 << 28 };

rm_description *rm_read_scene_file(const char *path, const rm_scene_options *options,
                                   rm_error *error);

// The same without finding, decoding or painting any texture, for timing the parsers alone. The
// description cannot be compiled.
rm_description *rm_read_scene_outline(const char *path, const rm_scene_options *options,
                                      rm_error *error);

rm_description *rm_read_scene_text(const char *text, size_t size, const char *path,
                                   const rm_scene_options *options, rm_error *error);

rm_description *rm_read_scene_def(const rm_scene_def *def, rm_error *error);

// A description of nothing but materials, one for each texture, of at most `budget` bytes.
rm_description *rm_read_textures(const rm_texture *textures, int count, size_t budget,
                                 rm_error *error);

// Paints the tile game's own pictures, for rm_world_compile. No file names
// them, so reading and checking a level do without them.
bool rm_ber_add_art(rm_description *scene, rm_error *error);
