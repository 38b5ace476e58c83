// Descriptions from the caller's arrays. The caller owns them.
#pragma once

#include "formats/description.h"

rm_description *rm_read_scene_def(const rm_scene_def *def, rm_error *error);

// A description of nothing but materials, one for each texture, of at most `budget` bytes.
rm_description *rm_read_textures(const rm_texture *textures, int count, size_t budget,
                                 rm_error *error);
