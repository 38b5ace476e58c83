// The public calls that make a scene from a file or a recipe, and describe one.
#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "formats/read.h"
#include "raymark/generate.h"
#include "world/compile.h"

static rm_scene *compile(rm_description *description, const char *path, rm_error *error) {
    if (!description)
        return NULL;
    rm_scene *scene = NULL;
    if (description->info.format != RM_FORMAT_BER || rm_ber_add_art(description, error))
        scene = rm_world_compile(description, error);
    else
        rm_description_destroy(description);
    if (!scene)
        rm_blame_file(error, path);
    return scene;
}

rm_scene *rm_scene_load(const char *path, const rm_scene_options *options, rm_error *error) {
    return compile(rm_read_scene_file(path, options, error), path, error);
}

rm_scene *rm_scene_parse(const char *text, size_t size, const char *path,
                         const rm_scene_options *options, rm_error *error) {
    return compile(rm_read_scene_text(text, size, path, options, error), path, error);
}

rm_scene *rm_scene_generate(const rm_map_recipe *recipe, rm_error *error) {
    size_t size;
    char *text = rm_map_generate(recipe, &size, error);
    rm_scene *scene = text ? rm_scene_parse(text, size, "generated.cub", NULL, error) : NULL;
    free(text);
    return scene;
}

bool rm_scene_check(const char *path, const rm_scene_options *options, rm_error *error) {
    rm_description *description = rm_read_scene_file(path, options, error);
    bool valid = description;
    rm_description_destroy(description);
    return valid;
}

rm_scene_info rm_scene_describe(const rm_scene *scene) {
    return scene->info;
}

bool rm_scene_is_open(const rm_scene *scene, double x, double y) {
    return x >= 0 && y >= 0 && x < scene->info.width && y < scene->info.height &&
           !rm_role_is_solid(rm_cell_kind_at(scene, (int)x, (int)y)->role);
}

// Replays store this hash, so what it covers, and the code of each role, must never change.
uint64_t rm_scene_hash(const rm_scene *scene) {
    static const uint8_t role_codes[] = {
        [RM_ROLE_VOID] = 0,     [RM_ROLE_FLOOR] = 1,       [RM_ROLE_WALL] = 2,
        [RM_ROLE_OWN_WALL] = 3, [RM_ROLE_DOOR] = 4,        [RM_ROLE_OPEN_DOOR] = 5,
        [RM_ROLE_SPRITE] = 6,   [RM_ROLE_COLLECTIBLE] = 7, [RM_ROLE_EXIT] = 8};
    const rm_scene_info *info = &scene->info;
    const int numbers[] = {(int)info->format,    info->width,        info->height,
                           (int)info->spawn.x,   (int)info->spawn.y, (int)info->spawn.heading,
                           scene->segment_count, scene->enemy_count};
    uint64_t hash = rm_hash_bytes(0, numbers, sizeof numbers);
    // The guessed kinds differ only in looks: their walls count as '1', and their sprites as one.
    uint8_t counts_as[256], codes[256] = {0};
    bool guessed = false;
    for (int letter = 0; letter < 256; letter++) {
        rm_role role = scene->kinds[letter].role;
        counts_as[letter] = (uint8_t)letter;
        if (letter >= RM_FIRST_GUESSED_LETTER && role == RM_ROLE_SPRITE) {
            counts_as[letter] = RM_FIRST_GUESSED_LETTER;
        } else if (letter >= RM_FIRST_GUESSED_LETTER && role == RM_ROLE_OWN_WALL) {
            counts_as[letter] = '1';
            role = RM_ROLE_WALL;
        }
        codes[counts_as[letter]] = role_codes[role];
        guessed |= counts_as[letter] != letter;
    }
    hash = rm_hash_mapped_bytes(hash, scene->cells, rm_cell_index(scene, 0, info->height),
                                guessed ? counts_as : NULL);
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
    if (!rm_file_identify(path, &id))
        return false;
    for (int i = 0; i < scene->source_count; i++)
        if (rm_file_id_equals(scene->sources[i], id))
            return true;
    return false;
}
