// The public calls that make a scene, describe it and change it.
#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "formats/read.h"
#include "raymark/generate.h"
#include "world/compile.h"

static rm_scene *compile(rm_description *description, const char *path, rm_error *error) {
    rm_scene *scene = description ? rm_world_compile(description, error) : nullptr;
    if (description && !scene)
        rm_blame_file(error, path);
    return scene;
}

rm_scene *rm_scene_load(const char *path, const rm_scene_options *options, rm_error *error) {
    return compile(rm_read_scene_file(path, options, error), path, error);
}

rm_scene *rm_scene_parse(const char *text, size_t size, const char *path,
                         const rm_scene_options *options, rm_error *error) {
    if (path && size && !text) {
        rm_fail_null(error, "text");
        return nullptr;
    }
    return compile(rm_read_scene_text(text, size, path, options, error), path, error);
}

rm_scene *rm_scene_generate(const rm_map_recipe *recipe, rm_error *error) {
    size_t size;
    char *text = rm_map_generate(recipe, &size, error);
    rm_scene *scene = text ? rm_scene_parse(text, size, "generated.cub", nullptr, error) : nullptr;
    free(text);
    return scene;
}

rm_scene *rm_scene_create(const rm_scene_def *def, rm_error *error) {
    if (!def) {
        rm_fail_null(error, "def");
        return nullptr;
    }
    return compile(rm_read_scene_def(def, error), nullptr, error);
}

int rm_scene_add_textures(rm_scene *scene, const rm_texture *textures, int count, rm_error *error) {
    if (!scene)
        return rm_fail_null(error, "scene");
    size_t budget =
        scene->texture_bytes < RM_TEXTURE_BUDGET ? RM_TEXTURE_BUDGET - scene->texture_bytes : 0;
    rm_description *more = rm_read_textures(textures, count, budget, error);
    return more && rm_world_add_materials(scene, more, error) ? scene->material_count - count : 0;
}

bool rm_scene_check(const char *path, const rm_scene_options *options, rm_error *error) {
    rm_description *description = rm_read_scene_file(path, options, error);
    bool valid = description;
    rm_description_destroy(description);
    return valid;
}

rm_scene_info rm_scene_describe(const rm_scene *scene) {
    return scene ? scene->info : (rm_scene_info){};
}

bool rm_scene_is_open(const rm_scene *scene, double x, double y) {
    return scene && x >= 0 && y >= 0 && x < scene->info.width && y < scene->info.height &&
           !rm_cell_is_solid(scene, (int)x, (int)y);
}

char rm_scene_cell(const rm_scene *scene, int x, int y) {
    bool on_map = scene && rm_cell_is_on_map(&scene->info, x, y);
    return (char)(on_map ? scene->cells[rm_cell_index(scene, x, y)] : ' ');
}

static bool check_change(const rm_scene *scene, int x, int y, uint8_t letter, rm_error *error) {
    rm_cell_kind kind = scene->declared[letter];
    if (!rm_cell_is_on_map(&scene->info, x, y))
        return rm_fail(error, RM_INVALID_ARGUMENT, "cell %d,%d is off the map", x, y);
    if (kind.role != RM_ROLE_FLOOR && kind.role != RM_ROLE_WALL && !kind.material)
        return rm_fail(error, RM_INVALID_CHARACTER, "the scene has no texture for '%c'",
                       letter ? letter : '?');
    if ((kind.role == RM_ROLE_EXIT) != (rm_cell_kind_at(scene, x, y)->role == RM_ROLE_EXIT))
        return rm_fail(error, RM_INVALID_ARGUMENT, "the exit cannot be moved");
    bool touches_void =
        rm_scene_cell(scene, x - 1, y) == ' ' || rm_scene_cell(scene, x + 1, y) == ' ' ||
        rm_scene_cell(scene, x, y - 1) == ' ' || rm_scene_cell(scene, x, y + 1) == ' ';
    return rm_role_is_solid(kind.role) || !touches_void ||
           rm_fail(error, RM_MAP_NOT_CLOSED, "cell %d,%d touches the outside, and must stay wall",
                   x, y);
}

bool rm_scene_set_cell(rm_scene *scene, int x, int y, char letter, rm_error *error) {
    if (!scene)
        return rm_fail_null(error, "scene");
    uint8_t code = (uint8_t)letter;
    if (!check_change(scene, x, y, code, error))
        return false;
    rm_world_begin_change(scene);
    if (!rm_world_index_cell(scene, x, y, scene->declared[code]))
        return rm_fail_memory(error, "the map's index");
    if (scene->kinds[code].role == RM_ROLE_VOID)
        rm_world_use_letter(scene, code);
    scene->collectible_count += (scene->kinds[code].role == RM_ROLE_COLLECTIBLE) -
                                (rm_cell_kind_at(scene, x, y)->role == RM_ROLE_COLLECTIBLE);
    scene->cells[rm_cell_index(scene, x, y)] = code;
    return true;
}

// Replays store this hash, so what it covers must never change.
uint64_t rm_scene_hash(const rm_scene *scene) {
    if (!scene)
        return 0;
    const rm_scene_info *info = &scene->info;
    const int numbers[] = {(int)info->format,    info->width,        info->height,
                           (int)info->spawn.x,   (int)info->spawn.y, (int)info->spawn.heading,
                           scene->segment_count, scene->enemy_count};
    uint64_t hash = rm_hash_bytes(0, numbers, sizeof numbers);
    // The guessed kinds differ only in looks: their walls count as '1', and their sprites as one.
    uint8_t counts_as[256], codes[256] = {};
    bool guessed = false;
    for (int letter = 0; letter < 256; letter++) {
        rm_role role = scene->kinds[letter].role;
        if (role != RM_ROLE_VOID && scene->revision &&
            !memchr(scene->cells, letter, rm_cell_index(scene, 0, info->height)))
            role = RM_ROLE_VOID; // its last cell has been changed
        counts_as[letter] = (uint8_t)letter;
        if (letter >= RM_FIRST_GUESSED_LETTER && role == RM_ROLE_SPRITE) {
            counts_as[letter] = RM_FIRST_GUESSED_LETTER;
        } else if (letter >= RM_FIRST_GUESSED_LETTER && role == RM_ROLE_OWN_WALL) {
            counts_as[letter] = '1';
            role = RM_ROLE_WALL;
        }
        codes[counts_as[letter]] = (uint8_t)role;
        guessed |= counts_as[letter] != letter;
    }
    hash = rm_hash_mapped_bytes(hash, scene->cells, rm_cell_index(scene, 0, info->height),
                                guessed ? counts_as : nullptr);
    for (int letter = 0; letter < 256; letter++)
        hash = rm_hash_value(hash, codes[letter]);
    for (int i = 0; i < scene->segment_count; i++)
        hash = rm_hash_bytes(hash, &scene->segments[i], 4 * sizeof(float));
    if (scene->enemy_count)
        hash = rm_hash_bytes(hash, scene->enemies, (size_t)scene->enemy_count * sizeof(rm_cell));
    return hash;
}

bool rm_scene_uses_file(const rm_scene *scene, const char *path) {
    rm_file_id id;
    if (!scene || !path || !rm_file_identify(path, &id))
        return false;
    for (int i = 0; i < scene->source_count; i++)
        if (rm_file_id_equals(scene->sources[i], id))
            return true;
    return false;
}
