// Which picture each part of a .cub gets: the one that its header names, or a built-in one.
#include "formats/cub_header.h"

static bool apply_walls(rm_header *header) {
    static const char *const fallbacks[] = {[RM_EAST] = "builtin:moss",
                                            [RM_SOUTH] = "builtin:stone",
                                            [RM_WEST] = "builtin:wood",
                                            [RM_NORTH] = "builtin:brick"};
    for (int facing = 0; facing < 4; facing++) {
        rm_material_id *wall = &header->reader->scene->walls[facing];
        *wall = header->key_textures[facing];
        if (!rm_textures_default(header->textures, fallbacks[facing], wall))
            return false;
    }
    return true;
}

// A texture that lenient reading could not load gives way to the plane's colour, if it has one.
static bool apply_plane(rm_header *header, rm_key color_key, rm_key texture_key,
                        const char *fallback, rm_plane *plane) {
    rm_material_id first = header->key_textures[texture_key];
    rm_material_id second = header->key_textures[color_key];
    bool flat = !second && (header->given[color_key] || !header->given[texture_key]);
    plane->material = header->reader->scene->materials[first].frames ? first : second;
    return rm_textures_default(header->textures, flat ? NULL : fallback, &plane->material);
}

// No built-in picture is painted for a letter that is in no cell.
static bool apply_kind(rm_header *header, int letter) {
    rm_description *scene = header->reader->scene;
    rm_cell_kind *kind = &scene->kinds[letter];
    bool door = rm_role_is_door(kind->role);
    const char *fallback = door                             ? "builtin:door"
                           : kind->role == RM_ROLE_OWN_WALL ? "builtin:sandstone"
                           : kind->role == RM_ROLE_SPRITE   ? "builtin:marker"
                                                            : NULL;
    kind->material = door ? header->key_textures[RM_KEY_DOOR] : header->letter_textures[letter];
    return rm_textures_default(header->textures, scene->used[letter] ? fallback : NULL,
                               &kind->material);
}

static bool apply_segments(rm_header *header) {
    rm_description *scene = header->reader->scene;
    for (int i = 0; i < scene->segment_count; i++)
        if (!rm_textures_default(header->textures, "builtin:glass", &scene->segments[i].material))
            return false;
    return true;
}

bool rm_cub_add_art(rm_header *header) {
    rm_description *scene = header->reader->scene;
    bool applied = rm_textures_load(header->textures) && apply_walls(header) &&
                   apply_plane(header, RM_KEY_FLOOR, RM_KEY_FLOOR_TEXTURE, "builtin:flagstone",
                               &scene->floor) &&
                   apply_plane(header, RM_KEY_CEILING, RM_KEY_CEILING_TEXTURE, "builtin:beams",
                               &scene->ceiling);
    for (int letter = 0; applied && letter < 256; letter++)
        applied = apply_kind(header, letter);
    return applied && apply_segments(header);
}
