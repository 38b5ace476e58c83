// Reading and validating a scene. The caller owns the description.
#pragma once

#include "formats/formats.h"

enum { RM_MAX_SCENE_FILE = 1 << 28 };

rm_description *rm_read_scene_file(const char *path, const rm_scene_options *options,
                                   rm_error *error);

// The same without finding, decoding or painting any texture, for timing the parsers alone. The
// description cannot be compiled.
rm_description *rm_read_scene_outline(const char *path, const rm_scene_options *options,
                                      rm_error *error);

rm_description *rm_read_scene_text(const char *text, size_t size, const char *path,
                                   const rm_scene_options *options, rm_error *error);
