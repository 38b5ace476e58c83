#include "world/compile.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "raymark/base.h"
#include "world/index.h"
#include "world/surfaces.h"

// Takes all but the textures from the description.
static void take_layout(rm_scene *scene, rm_description *from) {
    *scene = (rm_scene){.info = from->info,
                        .cells = from->cells,
                        .floor = from->floor,
                        .ceiling = from->ceiling,
                        .segments = from->segments,
                        .segment_count = from->segment_count,
                        .sky = from->sky,
                        .lamps = from->lamps,
                        .lamp_count = from->lamp_count,
                        .gloss = from->gloss,
                        .enemies = from->enemies,
                        .enemy_count = from->enemy_count,
                        .collectible_count = from->collectible_count,
                        .exit = from->exit,
                        .materials = from->materials,
                        .frames = from->frames,
                        .material_count = from->material_count,
                        .frame_count = from->frame_count,
                        .texture_count = from->texture_count,
                        .sources = from->sources,
                        .source_count = from->source_count,
                        .first_sprite_material = 1,
                        .created_ns = rm_clock_ns()};
    memcpy(scene->walls, from->walls, sizeof scene->walls);
    memcpy(scene->looks, from->looks, sizeof scene->looks);
    for (int letter = 0; letter < 256; letter++) {
        if (from->used[letter])
            scene->kinds[letter] = from->kinds[letter];
        scene->has_own_walls |= scene->kinds[letter].role == RM_ROLE_OWN_WALL;
    }
    for (int facing = 0; facing < 4; facing++)
        scene->has_own_walls |= rm_material_frames(scene, scene->walls[facing]) > 1;
    *from = (rm_description){.textures = from->textures, .texture_count = from->texture_count};
}

static uint64_t identify(const rm_scene *scene) {
    uint64_t hash = rm_hash_bytes(scene->floor.color, scene->kinds, sizeof scene->kinds);
    hash = rm_hash_bytes(rm_hash_value(hash, scene->floor.material), scene->walls,
                         sizeof scene->walls);
    hash = rm_hash_bytes(hash, scene->looks, sizeof scene->looks);
    hash =
        rm_hash_bytes(hash, scene->materials, (size_t)scene->material_count * sizeof(rm_material));
    hash = rm_hash_bytes(hash, scene->frames, (size_t)scene->frame_count * sizeof *scene->frames);
    for (int i = 0; i < scene->texture_count; i++) {
        const rm_image *icon = &scene->icons[i];
        hash = rm_hash_bytes(rm_hash_value(hash, (uint64_t)icon->width), icon->pixels,
                             (size_t)(icon->width * icon->height) * sizeof(uint32_t));
    }
    return hash;
}

rm_scene *rm_world_compile(rm_description *description, rm_error *error) {
    rm_scene *scene = malloc(sizeof *scene);
    if (scene)
        take_layout(scene, description);
    bool compiled = scene ? rm_world_store_textures(scene, description->textures, error)
                          : rm_fail_memory(error, "the scene");
    rm_description_destroy(description);
    if (scene && compiled && (rm_world_index(scene) || rm_fail_memory(error, "the map's index"))) {
        scene->identity = identify(scene);
        return scene;
    }
    rm_scene_destroy(scene);
    return NULL;
}

void rm_scene_destroy(rm_scene *scene) {
    if (!scene)
        return;
    rm_atlas_destroy(&scene->atlas);
    for (int i = 0; scene->icons && i < scene->texture_count; i++)
        rm_image_destroy(&scene->icons[i]);
    rm_occupancy_destroy(&scene->solid);
    rm_faces_destroy(&scene->faces);
    rm_occupancy_destroy(&scene->objects);
    rm_occupancy_destroy(&scene->opaque_objects);
    rm_segment_index_destroy(&scene->segment_index);
    void *arrays[] = {scene->cells,     scene->segments, scene->lamps, scene->enemies,
                      scene->materials, scene->frames,   scene->icons, scene->sources};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
    free(scene);
}
