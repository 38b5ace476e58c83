#include "scene/prepare.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"

typedef bool role_test(rm_role role);

static bool is_open(rm_role role) {
    return !rm_role_is_solid(role);
}

static bool is_thing(rm_role role) {
    return is_open(role) && role != RM_ROLE_FLOOR;
}

static int list_letters(const rm_scene *scene, role_test *test, uint8_t letters[256]) {
    int count = 0;
    for (int letter = 0; letter < 256; letter++)
        if (test(scene->kinds[letter].role))
            letters[count++] = (uint8_t)letter;
    return count;
}

// Sets the bits of the cells that have one of the letters or, if `invert`, none of them. A scene
// has few letters, and comparing with each in turn vectorises where a table look-up would not.
static void mark_cells(const rm_scene *scene, const uint8_t *letters, int count, bool invert,
                       const rm_bitmap *rows) {
    uint8_t flags[RM_MAX_MAP_SIDE + 8];
    size_t width = (size_t)rows->length;
    memset(flags + width, 0, 8);
    for (int y = 0; y < rows->lines; y++) {
        const uint8_t *row = scene->cells + rm_cell_index(scene, 0, y);
        memset(flags, invert, width);
        for (int i = 0; i < count; i++)
            for (size_t x = 0; x < width; x++)
                flags[x] ^= row[x] == letters[i];
        uint8_t *bits = (uint8_t *)rm_bitmap_line(rows, y);
        for (size_t x = 0; x < width; x += 8) {
            uint64_t eight;
            memcpy(&eight, flags + x, sizeof eight);
            bits[x / 8] = (uint8_t)(eight * 0x0102040810204080 >> 56); // byte i's flag to bit i
        }
    }
}

static bool index_walls(const rm_scene *scene, rm_prepared *prepared) {
    if (!rm_occupancy_create(&prepared->solid, scene->info.width, scene->info.height))
        return false;
    uint8_t letters[256];
    int count = list_letters(scene, is_open, letters);
    mark_cells(scene, letters, count, true, &prepared->solid.cells[1]);
    rm_occupancy_finish(&prepared->solid);
    return rm_faces_create(&prepared->faces, &prepared->solid, RM_MAX_FACES);
}

static bool index_things(const rm_scene *scene, rm_prepared *prepared) {
    uint8_t letters[256];
    int count = list_letters(scene, is_thing, letters);
    if (!count && !scene->segment_count)
        return true;
    if (!rm_occupancy_create(&prepared->things, scene->info.width, scene->info.height))
        return false;
    const rm_bitmap *rows = &prepared->things.cells[1];
    if (count)
        mark_cells(scene, letters, count, false, rows);
    if (scene->segment_count && !rm_segment_index_create(&prepared->segment_index, rows,
                                                         scene->segments, scene->segment_count))
        return false;
    rm_occupancy_finish(&prepared->things);
    return true;
}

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
    } else if (is_thing(kind.role)) {
        if (kind.role == RM_ROLE_EXIT)
            kind.art.frames++;
        want_thing(prepared, styles, kind.art, false);
        if (kind.role == RM_ROLE_DOOR || kind.role == RM_ROLE_OPEN_DOOR)
            want_thing(prepared, styles, kind.art, true);
    }
}

static bool build_atlas(const rm_scene *scene, rm_prepared *prepared, rm_error *error) {
    for (int i = 0; i < scene->texture_count; i++)
        prepared->see_through[i] = is_see_through(&scene->textures[i]);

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
    if (!prepared || !index_walls(scene, prepared) || !index_things(scene, prepared))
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
    rm_segment_index_destroy(&prepared->segment_index);
    free(prepared);
}
