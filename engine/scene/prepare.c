#include "scene/prepare.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "scene/index.h"

static bool is_see_through(const rm_image *texture) {
    uint32_t all = UINT32_MAX;
    for (int i = 0, count = texture->width * texture->height; i < count; i++)
        all &= texture->pixels[i];
    return all >> 24 != 0xFF;
}

static void want(uint8_t *styles, uint32_t texture, uint32_t style) {
    styles[texture] |= (uint8_t)(1 << style);
}

static void want_thing(const rm_prepared *prepared, uint8_t *styles, rm_art art, bool shaded) {
    for (uint32_t texture = art.first; texture < (uint32_t)art.first + art.frames; texture++)
        want(styles, texture, rm_thing_style(prepared, texture, shaded));
}

static void want_kind(rm_prepared *prepared, uint8_t *styles, rm_cell_kind kind) {
    if (kind.role == RM_ROLE_OWN_WALL) {
        prepared->has_own_walls = true;
        want(styles, kind.art.first, RM_STYLE_SOLID);
        want(styles, kind.art.first, RM_STYLE_SHADED);
    } else if (rm_role_is_thing(kind.role)) {
        want_thing(prepared, styles, rm_thing_art(kind), false);
        if (rm_role_is_door(kind.role))
            want_thing(prepared, styles, kind.art, true);
    }
}

static bool build_atlas(const rm_scene *scene, rm_prepared *prepared, rm_error *error) {
    uint8_t styles[RM_MAX_TEXTURES] = {0};
    for (uint32_t facing = 0; facing < RM_ALIASES; facing++)
        want(styles, scene->walls[facing], facing & RM_STYLE_SHADED);
    if (scene->floor.art.frames)
        want(styles, scene->floor.art.first, RM_STYLE_FLAT);
    if (scene->ceiling.art.frames)
        want(styles, scene->ceiling.art.first, RM_STYLE_FLAT);
    for (int letter = 0; letter < 256; letter++)
        want_kind(prepared, styles, scene->kinds[letter]);
    for (int look = 0; look < RM_LOOK_COUNT; look++)
        want_thing(prepared, styles, scene->looks[look], false);
    for (int i = 0; i < scene->segment_count; i++) {
        const rm_segment *segment = &scene->segments[i];
        want(styles, segment->texture,
             rm_thing_style(prepared, segment->texture, rm_segment_is_shaded(segment)));
    }

    if (!rm_atlas_create(&prepared->atlas, scene->textures, styles, scene->texture_count, error))
        return false;
    for (uint32_t facing = 0; facing < RM_ALIASES; facing++)
        rm_atlas_alias(&prepared->atlas, facing,
                       rm_surface(scene->walls[facing], facing & RM_STYLE_SHADED));
    return true;
}

static bool shrink_to_icon(rm_image *texture, rm_error *error) {
    if (texture->width <= RM_ICON_SIDE && texture->height <= RM_ICON_SIDE)
        return true;
    rm_image icon;
    if (!rm_image_create(&icon, rm_min(texture->width, RM_ICON_SIDE),
                         rm_min(texture->height, RM_ICON_SIDE), error))
        return false;
    bool ok = rm_image_scale(texture, &icon, error);
    rm_image_destroy(texture);
    *texture = icon;
    return ok;
}

static uint64_t identify(const rm_scene *scene) {
    uint64_t hash = rm_hash_bytes(0, scene->kinds, sizeof scene->kinds);
    hash = rm_hash_bytes(hash, scene->walls, sizeof scene->walls);
    hash = rm_hash_bytes(hash, &scene->floor, sizeof scene->floor);
    hash = rm_hash_bytes(hash, scene->looks, sizeof scene->looks);
    for (int i = 0; i < scene->texture_count; i++) {
        const rm_image *icon = &scene->textures[i];
        hash = rm_hash_bytes(rm_hash_value(hash, (uint64_t)icon->width), icon->pixels,
                             (size_t)(icon->width * icon->height) * sizeof(uint32_t));
    }
    return hash;
}

bool rm_scene_prepare(rm_scene *scene, rm_error *error) {
    rm_prepared *prepared = scene->prepared = calloc(1, sizeof *prepared);
    for (int i = 0; prepared && i < scene->texture_count; i++)
        prepared->see_through[i] = is_see_through(&scene->textures[i]);
    if (!prepared || !rm_scene_index(scene, prepared))
        return rm_fail_memory(error, "the map's index");
    if (!build_atlas(scene, prepared, error))
        return false;
    for (int i = 0; i < scene->texture_count; i++)
        if (!shrink_to_icon(&scene->textures[i], error))
            return false;
    prepared->identity = identify(scene);
    return true;
}

void rm_prepared_destroy(rm_prepared *prepared) {
    if (!prepared)
        return;
    rm_atlas_destroy(&prepared->atlas);
    rm_occupancy_destroy(&prepared->solid);
    rm_faces_destroy(&prepared->faces);
    rm_occupancy_destroy(&prepared->things);
    rm_occupancy_destroy(&prepared->opaque_things);
    rm_segment_index_destroy(&prepared->segment_index);
    free(prepared);
}
