// Which picture each part of a .cub gets: the one that its header names, or a built-in one.
#include "scene/cub_header.h"

static bool apply_walls(rm_header *header) {
    static const char *const fallbacks[] = {[RM_EAST] = "builtin:moss",
                                            [RM_SOUTH] = "builtin:stone",
                                            [RM_WEST] = "builtin:wood",
                                            [RM_NORTH] = "builtin:brick"};
    for (int facing = 0; facing < 4; facing++) {
        rm_art art;
        if (!rm_textures_art(header->textures, header->key_textures[facing], fallbacks[facing],
                             &art))
            return false;
        header->reader->scene->walls[facing] = art.first;
    }
    return true;
}

// A texture that lenient reading could not load gives way to the plane's colour, if it has one.
static bool apply_plane(rm_header *header, rm_key color_key, rm_key texture_key,
                        const char *fallback, rm_plane *plane) {
    rm_texture_name second = header->key_textures[color_key];
    bool flat = !second && (header->given[color_key] || !header->given[texture_key]);
    return rm_textures_art(header->textures, header->key_textures[texture_key], NULL,
                           &plane->art) &&
           (plane->art.frames || flat ||
            rm_textures_art(header->textures, second, fallback, &plane->art));
}

static bool apply_kind(rm_header *header, int letter) {
    rm_cell_kind *kind = &header->reader->scene->kinds[letter];
    rm_texture_name name = header->letter_textures[letter];
    switch (kind->role) {
    case RM_ROLE_DOOR:
    case RM_ROLE_OPEN_DOOR:
        return rm_textures_art(header->textures, header->key_textures[RM_KEY_DOOR], "builtin:door",
                               &kind->art);
    case RM_ROLE_OWN_WALL:
        return rm_textures_art(header->textures, name, "builtin:sandstone", &kind->art);
    case RM_ROLE_SPRITE:
        return rm_textures_art(header->textures, name, "builtin:marker", &kind->art);
    default:
        return true;
    }
}

static bool apply_segments(rm_header *header) {
    rm_scene *scene = header->reader->scene;
    for (int i = 0; i < scene->segment_count; i++) {
        rm_art art;
        if (!rm_textures_art(header->textures, (rm_texture_name)scene->segments[i].texture,
                             "builtin:glass", &art))
            return false;
        scene->segments[i].texture = art.first;
    }
    return true;
}

bool rm_cub_add_art(rm_header *header) {
    rm_scene *scene = header->reader->scene;
    bool applied = rm_textures_load(header->textures) && apply_walls(header) &&
                   apply_plane(header, RM_KEY_FLOOR, RM_KEY_FLOOR_TEXTURE, "builtin:flagstone",
                               &scene->floor) &&
                   apply_plane(header, RM_KEY_CEILING, RM_KEY_CEILING_TEXTURE, "builtin:beams",
                               &scene->ceiling);
    for (int letter = 0; applied && letter < 256; letter++)
        applied = apply_kind(header, letter);
    return applied && apply_segments(header);
}
