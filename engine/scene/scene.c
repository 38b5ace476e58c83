#include "scene/scene.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/file.h"
#include "base/hash.h"
#include "scene/read.h"

static rm_scene *prepared(rm_scene *scene, const char *path, rm_error *error) {
    if (!scene)
        return NULL;
    bool has_art = scene->info.format != RM_FORMAT_BER || rm_ber_add_art(scene, error);
    if (has_art && rm_scene_prepare(scene, error))
        return scene;
    rm_blame_file(error, path);
    rm_scene_destroy(scene);
    return NULL;
}

rm_scene *rm_scene_load(const char *path, const rm_scene_options *options, rm_error *error) {
    return prepared(rm_scene_read_file(path, options, error), path, error);
}

rm_scene *rm_scene_parse(const char *text, size_t size, const char *path,
                         const rm_scene_options *options, rm_error *error) {
    return prepared(rm_scene_read_text(text, size, path, options, error), path, error);
}

bool rm_scene_check(const char *path, const rm_scene_options *options, rm_error *error) {
    rm_scene *scene = rm_scene_read_file(path, options, error);
    bool valid = scene;
    rm_scene_destroy(scene);
    return valid;
}

void rm_scene_destroy(rm_scene *scene) {
    if (!scene)
        return;
    rm_prepared_destroy(scene->prepared);
    for (int i = 0; i < scene->texture_count; i++)
        rm_image_destroy(&scene->textures[i]);
    free(scene->textures);
    free(scene->sources);
    free(scene->enemies);
    free(scene->segments);
    free(scene->cells);
    free(scene);
}

rm_scene_info rm_scene_describe(const rm_scene *scene) {
    return scene->info;
}

bool rm_scene_is_open(const rm_scene *scene, double x, double y) {
    return x >= 0 && y >= 0 && x < scene->info.width && y < scene->info.height &&
           !rm_role_is_solid(rm_cell_kind_at(scene, (int)x, (int)y)->role);
}

uint64_t rm_scene_hash(const rm_scene *scene) {
    const rm_scene_info *info = &scene->info;
    const int numbers[] = {(int)info->format,    info->width,        info->height,
                           (int)info->spawn.x,   (int)info->spawn.y, (int)info->spawn.heading,
                           scene->segment_count, scene->enemy_count};
    uint64_t hash = rm_hash_bytes(0, numbers, sizeof numbers);
    hash = rm_hash_bytes(hash, scene->cells, rm_cell_index(scene, 0, info->height));
    for (int letter = 0; letter < 256; letter++)
        hash = rm_hash_value(hash, scene->kinds[letter].role);
    for (int i = 0; i < scene->segment_count; i++)
        hash = rm_hash_bytes(hash, &scene->segments[i], offsetof(rm_segment, texture));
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
