// Descriptions from the caller's arrays.
#include "formats/read.h"

#include "base/error.h"
#include "base/math.h"
#include "base/memory.h"
#include "formats/text.h"

static bool check_array(const void *array, int count, int most, const char *name, rm_error *error) {
    if (count < 0 || count > most)
        return rm_fail(error, count < 0 ? RM_INVALID_ARGUMENT : RM_LIMIT_EXCEEDED,
                       "the count of %s is %d, and must be from 0 to %d", name, count, most);
    return array || !count || rm_fail_null(error, name);
}

static bool add_texture(rm_description *scene, rm_texture texture, size_t *budget,
                        rm_error *error) {
    if (!texture.rgba || texture.width < 1 || texture.height < 1 || texture.frames < 0)
        return rm_fail(error, RM_INVALID_ARGUMENT,
                       "textures[%d] needs pixels, a size of at least 1x1 and 0 or more frames",
                       scene->material_count - 1);
    int frames = rm_max(texture.frames, 1);
    rm_image_size size = {(uint64_t)texture.width, (uint64_t)texture.height};
    rm_material_id material;
    if (!rm_image_reserve(size, frames, budget, error) ||
        !rm_description_add_material(scene, &material, error))
        return false;
    for (const uint8_t *from = texture.rgba; frames; frames--) {
        rm_image image;
        if (!rm_image_create(&image, texture.width, texture.height, error))
            return false;
        for (int i = 0; i < texture.width * texture.height; i++, from += 4)
            image.pixels[i] =
                (uint32_t)from[3] << 24 | (uint32_t)(from[0] << 16 | from[1] << 8 | from[2]);
        rm_image_premultiply(&image);
        if (!rm_description_add_texture(scene, material, image, error))
            return false;
    }
    return true;
}

rm_description *rm_read_textures(const rm_texture *textures, int count, size_t budget,
                                 rm_error *error) {
    rm_description *scene = rm_description_create(error);
    bool valid = scene && check_array(textures, count, RM_MAX_MATERIALS - 1, "textures", error) &&
                 (count || rm_fail(error, RM_INVALID_ARGUMENT, "give at least one texture"));
    for (int i = 0; valid && i < count; i++)
        valid = add_texture(scene, textures[i], &budget, error);
    if (!valid) {
        rm_description_destroy(scene);
        return nullptr;
    }
    return scene;
}

// A texture's number is its material.
static bool take_material(const rm_description *scene, int texture, const char *user,
                          rm_material_id *material, rm_error *error) {
    *material = (rm_material_id)texture;
    return (texture > 0 && texture < scene->material_count) ||
           rm_fail(error, RM_INVALID_ARGUMENT, "%s has texture %d, and they run from 1 to %d", user,
                   texture, scene->material_count - 1);
}

static bool take_plane(const rm_description *scene, int texture, uint32_t color, rm_plane *plane,
                       rm_error *error) {
    plane->color = color | RM_OPAQUE;
    return !texture ||
           take_material(scene, texture, "the floor or ceiling", &plane->material, error);
}

static bool take_letter(rm_description *scene, rm_letter_def def, rm_error *error) {
    static const rm_role roles[] = {[RM_LETTER_WALL] = RM_ROLE_OWN_WALL,
                                    [RM_LETTER_DOOR] = RM_ROLE_DOOR,
                                    [RM_LETTER_SPRITE] = RM_ROLE_SPRITE};
    rm_cell_kind *kind = &scene->kinds[(uint8_t)def.letter];
    if (!rm_is_letter((uint8_t)def.letter) || kind->role != RM_ROLE_VOID)
        return rm_fail(error, RM_INVALID_ARGUMENT,
                       "letter 0x%02X is repeated, or is '0', a space or not printable ASCII",
                       (uint8_t)def.letter);
    if ((unsigned)def.type > RM_LETTER_SPRITE)
        return rm_fail(error, RM_INVALID_ARGUMENT, "letter '%c' has no such type", def.letter);
    kind->role = roles[def.type];
    if (!take_material(scene, def.texture, "a letter", &kind->material, error))
        return false;
    // A wall of '1' uses the compass materials, which draw faster than its own. They must be set
    // even without one, so the first letter's material stands in.
    bool is_compass_wall = def.letter == '1' && def.type == RM_LETTER_WALL;
    for (int facing = 0; facing < 4 && (is_compass_wall || !scene->walls[3]); facing++)
        scene->walls[facing] = kind->material;
    if (is_compass_wall)
        *kind = (rm_cell_kind){.role = RM_ROLE_WALL};
    return true;
}

static bool take_cells(rm_description *scene, const rm_scene_def *def, rm_error *error) {
    int width = def->width, height = def->height;
    if (width < 3 || height < 3)
        return rm_fail(error, RM_INVALID_ARGUMENT, "a map is at least 3 cells a side");
    if (width > RM_MAX_MAP_SIDE || height > RM_MAX_MAP_SIDE || width * height > RM_MAX_MAP_CELLS)
        return rm_fail(error, RM_LIMIT_EXCEEDED, "the limit is %d cells a side and %d in all",
                       RM_MAX_MAP_SIDE, RM_MAX_MAP_CELLS);
    if (!def->cells)
        return rm_fail_null(error, "cells");
    scene->info = (rm_scene_info){.width = width, .height = height, .spawn = def->spawn};
    scene->cells = rm_allocate((size_t)width * (size_t)height);
    if (!scene->cells)
        return rm_fail_memory(error, "the map");
    // Cell by cell, so that a string that is too short is refused at its NUL.
    const char *next = def->cells;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            uint8_t letter = *rm_description_cell(scene, x, y) = (uint8_t)*next++;
            rm_role role = scene->kinds[letter].role;
            if (role == RM_ROLE_VOID)
                return rm_fail(error, RM_INVALID_CHARACTER,
                               "cell %d,%d is 0x%02X, which is neither '0' nor in `letters`", x, y,
                               letter);
            if ((!x || !y || x == width - 1 || y == height - 1) && !rm_role_is_solid(role))
                return rm_fail(error, RM_MAP_NOT_CLOSED, "cell %d,%d is on the edge and not wall",
                               x, y);
            scene->used[letter] = true;
        }
    return true;
}

static bool is_on_map(const rm_description *scene, double x, double y) {
    return x >= 0 && y >= 0 && x <= scene->info.width && y <= scene->info.height;
}

static bool check_spawn(const rm_description *scene, rm_error *error) {
    rm_camera spawn = scene->info.spawn;
    bool open = is_on_map(scene, spawn.x, spawn.y) && is_on_map(scene, spawn.x + 1, spawn.y + 1) &&
                !rm_role_is_solid(
                    scene->kinds[*rm_description_cell(scene, (int)spawn.x, (int)spawn.y)].role);
    return (open && __builtin_fabs(spawn.heading) <= 360) ||
           rm_fail(
               error, RM_NO_PLAYER,
               "the spawn at %g,%g needs a cell that is not wall, and a heading from -360 to 360",
               spawn.x, spawn.y);
}

static bool take_segments(rm_description *scene, const rm_scene_def *def, rm_error *error) {
    if (!def->segment_count)
        return true;
    scene->segments = rm_allocate((size_t)def->segment_count * sizeof *scene->segments);
    if (!scene->segments)
        return rm_fail_memory(error, "segments");
    for (int i = 0, reach = 0; i < def->segment_count; i++) {
        rm_segment_def from = def->segments[i];
        rm_segment *segment = &scene->segments[scene->segment_count++];
        *segment = (rm_segment){from.x1, from.y1, from.x2, from.y2, 0};
        if (!is_on_map(scene, from.x1, from.y1) || !is_on_map(scene, from.x2, from.y2) ||
            __builtin_fabsf(from.x2 - from.x1) + __builtin_fabsf(from.y2 - from.y1) < 1e-6F)
            return rm_fail(error, RM_INVALID_SEGMENT, "segment %d leaves the map or has no length",
                           i);
        reach += rm_segment_reach(segment);
        if (reach > RM_MAX_SEGMENT_REACH)
            return rm_fail(error, RM_LIMIT_EXCEEDED,
                           "the segments cross too many cells; the limit is %d in all",
                           RM_MAX_SEGMENT_REACH);
        if (!take_material(scene, from.texture, "a segment", &segment->material, error))
            return false;
    }
    return true;
}

rm_description *rm_read_scene_def(const rm_scene_def *def, rm_error *error) {
    rm_description *scene =
        rm_read_textures(def->textures, def->texture_count, RM_TEXTURE_BUDGET, error);
    if (!scene)
        return nullptr;
    scene->kinds['0'].role = RM_ROLE_FLOOR;
    bool valid = check_array(def->letters, def->letter_count, 256, "letters", error) &&
                 check_array(def->segments, def->segment_count, RM_MAX_SEGMENTS, "segments", error);
    for (int i = 0; valid && i < def->letter_count; i++)
        valid = take_letter(scene, def->letters[i], error);
    if (valid && take_plane(scene, def->floor_texture, def->floor_color, &scene->floor, error) &&
        take_plane(scene, def->ceiling_texture, def->ceiling_color, &scene->ceiling, error) &&
        take_cells(scene, def, error) && check_spawn(scene, error) &&
        take_segments(scene, def, error))
        return scene;
    rm_description_destroy(scene);
    return nullptr;
}
