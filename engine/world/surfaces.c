#include "world/surfaces.h"

static bool is_see_through(const rm_image *texture) {
    uint32_t all = UINT32_MAX;
    for (int i = 0, count = texture->width * texture->height; i < count; i++)
        all &= texture->pixels[i];
    return all >> 24 != 0xFF;
}

// Notes that every frame of a material is needed in a shape.
static void want(const rm_scene *scene, uint16_t *shapes, rm_material_id material, int shape) {
    for (int frame = 0; frame < rm_material_frames(scene, material); frame++)
        shapes[rm_material_texture(scene, material, (uint32_t)frame)] |= (uint16_t)(1 << shape);
}

// Any material but the sky's may become a sprite. A wall or a letter may have the sky's too.
static void list_shapes(const rm_scene *scene, uint16_t *shapes) {
    for (int i = 1; i < scene->material_count; i++)
        if (i != scene->sky)
            want(scene, shapes, (rm_material_id)i, RM_SHAPE_UPRIGHT);
    for (int facing = 0; facing < 4; facing++)
        want(scene, shapes, scene->walls[facing], RM_SHAPE_UPRIGHT);
    for (int letter = 0; letter < 256; letter++)
        want(scene, shapes, scene->declared[letter].material, RM_SHAPE_UPRIGHT);
    want(scene, shapes, scene->floor.material, RM_SHAPE_FLAT);
    want(scene, shapes, scene->ceiling.material, RM_SHAPE_FLAT);
    want(scene, shapes, scene->sky, RM_SHAPE_SKY);
    for (int i = 0; i < scene->segment_count; i++)
        want(scene, shapes, scene->segments[i].material,
             rm_upright_shape(rm_segment_length(&scene->segments[i])));
}

// A floor and a ceiling are met at the same places, so if they are stored in pairs, one load serves
// both. That takes still pictures of one size, and for large ones it is not worth the memory.
static bool can_pair_planes(const rm_scene *scene, const rm_image *textures) {
    enum { MOST_TEXELS = 512 * 512 };
    if (rm_material_frames(scene, scene->ceiling.material) != 1 ||
        rm_material_frames(scene, scene->floor.material) != 1)
        return false;
    const rm_image *above = &textures[rm_material_texture(scene, scene->ceiling.material, 0)];
    const rm_image *below = &textures[rm_material_texture(scene, scene->floor.material, 0)];
    return above->width == below->width && above->height == below->height &&
           above->width * above->height <= MOST_TEXELS;
}

// Takes the texture's pixels if it is small enough as it is.
static bool make_icon(rm_image *icon, rm_image *texture, rm_error *error) {
    if (texture->width > RM_ICON_SIDE || texture->height > RM_ICON_SIDE)
        return rm_image_create(icon, rm_min(texture->width, RM_ICON_SIDE),
                               rm_min(texture->height, RM_ICON_SIDE), error) &&
               rm_image_scale(texture, icon, error);
    *icon = *texture;
    *texture = (rm_image){};
    return true;
}

bool rm_world_store_textures(rm_scene *scene, rm_image *textures, rm_error *error) {
    int first = scene->atlas.texture_count, count = scene->texture_count - first;
    uint16_t shapes[RM_MAX_TEXTURES] = {};
    list_shapes(scene, shapes);
    bool pairs_planes = !first && can_pair_planes(scene, textures);
    if (pairs_planes)
        want(scene, shapes, scene->ceiling.material, RM_SHAPE_PAIRED);
    if (!rm_atlas_reserve(&scene->atlas, textures, shapes + first, count, error))
        return false;
    for (int i = 0; i < count; i++) {
        scene->see_through[first + i] = is_see_through(&textures[i]);
        scene->texture_bytes += (size_t)(textures[i].width * textures[i].height) * sizeof(uint32_t);
        if (!rm_atlas_store(&scene->atlas, (uint32_t)(first + i), &textures[i], error) ||
            !make_icon(&scene->icons[first + i], &textures[i], error))
            return false;
        rm_image_destroy(&textures[i]);
    }
    if (pairs_planes)
        rm_atlas_pair(&scene->atlas, rm_material_texture(scene, scene->ceiling.material, 0),
                      rm_material_texture(scene, scene->floor.material, 0));
    for (uint32_t facing = 0; facing < RM_ALIASES; facing++)
        rm_atlas_alias(
            &scene->atlas, facing,
            rm_wall_surface(scene, rm_material_texture(scene, scene->walls[facing], 0), facing));
    return true;
}
