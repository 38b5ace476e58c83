#include "world/surfaces.h"

#include <stdlib.h>

#include "base/error.h"

static bool is_see_through(const rm_image *texture) {
    uint32_t all = UINT32_MAX;
    for (int i = 0, count = texture->width * texture->height; i < count; i++)
        all &= texture->pixels[i];
    return all >> 24 != 0xFF;
}

// Notes that every frame of a material is needed in a style. Only a texture that has see-through
// texels gets RM_STYLE_SEE_THROUGH.
static void want(const rm_scene *scene, uint8_t *styles, rm_material_id material, unsigned style) {
    for (int frame = 0; frame < rm_material_frames(scene, material); frame++) {
        uint32_t texture = rm_material_texture(scene, material, (uint32_t)frame);
        unsigned dropped = scene->see_through[texture] ? 0 : RM_STYLE_SEE_THROUGH;
        styles[texture] |= (uint8_t)(1 << (style & ~dropped));
    }
}

static void list_styles(const rm_scene *scene, uint8_t *styles) {
    for (unsigned facing = 0; facing < 4; facing++)
        want(scene, styles, scene->walls[facing], facing & RM_STYLE_SHADED);
    want(scene, styles, scene->floor.material, RM_STYLE_FLAT);
    want(scene, styles, scene->ceiling.material, RM_STYLE_FLAT);
    want(scene, styles, scene->sky, RM_STYLE_FLAT);
    for (int letter = 0; letter < 256; letter++) {
        rm_cell_kind kind = scene->kinds[letter];
        unsigned style = rm_role_is_object(kind.role) ? RM_STYLE_SEE_THROUGH : RM_STYLE_SOLID;
        want(scene, styles, kind.material, style);
        want(scene, styles, kind.set_material, style);
        if (kind.role < RM_ROLE_SPRITE)
            want(scene, styles, kind.material, style | RM_STYLE_SHADED);
    }
    for (int look = 0; look < RM_LOOK_COUNT; look++)
        want(scene, styles, scene->looks[look], RM_STYLE_SEE_THROUGH);
    for (int i = 0; i < scene->segment_count; i++)
        want(scene, styles, scene->segments[i].material,
             RM_STYLE_SEE_THROUGH |
                 (rm_segment_is_shaded(&scene->segments[i]) ? RM_STYLE_SHADED : 0U));
}

// Takes the texture's pixels if it is small enough as it is.
static bool make_icon(rm_image *icon, rm_image *texture, rm_error *error) {
    if (texture->width > RM_ICON_SIDE || texture->height > RM_ICON_SIDE)
        return rm_image_create(icon, rm_min(texture->width, RM_ICON_SIDE),
                               rm_min(texture->height, RM_ICON_SIDE), error) &&
               rm_image_scale(texture, icon, error);
    *icon = *texture;
    *texture = (rm_image){0};
    return true;
}

bool rm_world_store_textures(rm_scene *scene, rm_image *textures, rm_error *error) {
    scene->icons = calloc((size_t)scene->texture_count, sizeof *scene->icons);
    if (!scene->icons)
        return rm_fail_memory(error, "textures");
    for (int i = 0; i < scene->texture_count; i++)
        scene->see_through[i] = is_see_through(&textures[i]);
    uint8_t styles[RM_MAX_TEXTURES] = {0};
    list_styles(scene, styles);
    if (!rm_atlas_reserve(&scene->atlas, textures, styles, scene->texture_count, error))
        return false;
    for (int i = 0; i < scene->texture_count; i++) {
        if (!rm_atlas_store(&scene->atlas, (uint32_t)i, &textures[i], error) ||
            !make_icon(&scene->icons[i], &textures[i], error))
            return false;
        rm_image_destroy(&textures[i]);
    }
    for (uint32_t facing = 0; facing < RM_ALIASES; facing++)
        rm_atlas_alias(
            &scene->atlas, facing,
            rm_wall_surface(rm_material_texture(scene, scene->walls[facing], 0), facing));
    return true;
}
