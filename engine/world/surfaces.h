// A world's textures as the views read them: surfaces in the atlas, and icons.
#pragma once

#include "world/world.h"

// Fills `atlas`, `icons` and `see_through`, and destroys each texture once it is stored. After a
// failure, what was made is for the caller to destroy.
bool rm_world_store_textures(rm_scene *scene, rm_image *textures, rm_error *error);

// The surface with which a door, sprite or segment shows a texture.
static inline uint32_t rm_object_surface(const rm_scene *scene, uint32_t texture, bool shaded) {
    return rm_surface(texture, (scene->see_through[texture] ? RM_STYLE_SEE_THROUGH : 0U) |
                                   (shaded ? RM_STYLE_SHADED : 0U));
}

// The surface with which a wall shows a texture.
static inline uint32_t rm_wall_surface(uint32_t texture, uint32_t facing) {
    return rm_surface(texture, facing & RM_STYLE_SHADED);
}
