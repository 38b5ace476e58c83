// A world's textures as the views read them: surfaces in the atlas, and icons.
#pragma once

#include "world/world.h"

// Adds the scene's textures that are not in its atlas yet, which are `textures`, and destroys each
// once it is stored. It fills their `icons` and `see_through`. After a failure, what was made is
// for the caller to destroy.
bool rm_world_store_textures(rm_scene *scene, rm_image *textures, rm_error *error);

static inline float rm_segment_length(const rm_segment *segment) {
    float x = segment->x2 - segment->x1, y = segment->y2 - segment->y1;
    return __builtin_sqrtf(x * x + y * y);
}

// The surface with which a wall shows a texture. Those that face north or south are shaded.
static inline uint32_t rm_wall_surface(const rm_scene *scene, uint32_t texture, uint32_t facing) {
    return rm_upright_surface(&scene->atlas, texture, 1, facing & 1);
}
