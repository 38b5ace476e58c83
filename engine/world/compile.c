#include "world/compile.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"
#include "formats/read.h"
#include "raymark/base.h"
#include "world/surfaces.h"

struct rm_lazy_parts {
    pthread_mutex_t lock;
    rm_scene with_looks; // an extension of the world, if `has_looks`
    bool has_looks;
    rm_faces faces; // all zeros until they are listed
};

void rm_world_use_letter(rm_scene *scene, int letter) {
    scene->kinds[letter] = scene->declared[letter];
    scene->has_own_walls |= scene->kinds[letter].role == RM_ROLE_OWN_WALL;
    scene->identity = rm_hash_value(scene->identity, (uint64_t)letter);
}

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
                        .created_ns = rm_clock_ns()};
    memcpy(scene->walls, from->walls, sizeof scene->walls);
    memcpy(scene->looks, from->looks, sizeof scene->looks);
    memcpy(scene->declared, from->kinds, sizeof scene->declared);
    for (int letter = 0; letter < 256; letter++)
        if (from->used[letter])
            rm_world_use_letter(scene, letter);
    for (int facing = 0; facing < 4; facing++)
        scene->has_own_walls |= rm_material_frames(scene, scene->walls[facing]) > 1;
    *from = (rm_description){.textures = from->textures, .texture_count = from->texture_count};
}

// Stores the textures that the atlas lacks, and folds how the scene now looks into its identity.
static bool store_textures(rm_scene *scene, rm_image *textures, rm_error *error) {
    if (!rm_world_store_textures(scene, textures, error))
        return false;
    uint64_t hash = rm_hash_bytes(scene->identity ^ scene->floor.color, scene->declared,
                                  sizeof scene->declared);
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
    scene->identity = hash;
    return true;
}

static bool build(rm_scene *scene, rm_description *from, rm_error *error) {
    if (from->info.format == RM_FORMAT_BER && !rm_ber_add_art(from, error))
        return false;
    take_layout(scene, from);
    scene->icons = calloc((size_t)scene->texture_count, sizeof *scene->icons);
    scene->lazy = malloc(sizeof *scene->lazy);
    if (scene->lazy)
        *scene->lazy = (struct rm_lazy_parts){.lock = PTHREAD_MUTEX_INITIALIZER};
    if (!scene->icons || !scene->lazy)
        return rm_fail_memory(error, "the scene");
    return store_textures(scene, from->textures, error) &&
           (rm_world_index(scene) || rm_fail_memory(error, "the map's index"));
}

rm_scene *rm_world_compile(rm_description *description, rm_error *error) {
    rm_scene *scene = calloc(1, sizeof *scene);
    bool built = scene ? build(scene, description, error) : rm_fail_memory(error, "the scene");
    rm_description_destroy(description);
    if (built)
        return scene;
    rm_scene_destroy(scene);
    return nullptr;
}

// Frees the tables of materials and textures, with the icons from number `first` on.
static void free_pictures(rm_scene *scene, int first) {
    rm_atlas_destroy(&scene->atlas);
    for (int i = first; scene->icons && i < scene->texture_count; i++)
        rm_image_destroy(&scene->icons[i]);
    free(scene->icons);
    free(scene->materials);
    free(scene->frames);
}

// A copy of `count` elements, with room for `total`.
static void *enlarged(const void *array, int count, int total, size_t size) {
    return rm_duplicate(array, (size_t)count * size, (size_t)total * size);
}

static bool append_materials(rm_scene *to, const rm_scene *base, rm_description *more,
                             rm_error *error) {
    to->materials =
        enlarged(base->materials, base->material_count, to->material_count, sizeof *to->materials);
    to->frames = enlarged(base->frames, base->frame_count, to->frame_count, sizeof *to->frames);
    to->icons = enlarged(base->icons, base->texture_count, to->texture_count, sizeof *to->icons);
    if (!rm_atlas_unshare(&to->atlas, error) || !to->materials || !to->frames || !to->icons)
        return rm_fail_memory(error, "textures");
    for (int i = 1; i < more->material_count; i++)
        to->materials[base->material_count + i - 1] = (rm_material){
            (uint16_t)(base->frame_count + more->materials[i].first), more->materials[i].frames};
    for (int i = 0; i < more->frame_count; i++)
        to->frames[base->frame_count + i] = (uint16_t)(base->texture_count + more->frames[i]);
    for (int look = 0; look < RM_LOOK_COUNT; look++)
        if (more->looks[look] && !base->looks[look])
            to->looks[look] = (rm_material_id)(base->material_count + more->looks[look] - 1);
    return store_textures(to, more->textures, error);
}

// An extension is a world with more materials. It has its own tables of them and its own atlas,
// and shares all else with its base, which other threads may be drawing.
static bool extend(rm_scene *to, const rm_scene *base, rm_description *more, rm_error *error) {
    *to = *base;
    to->material_count += more->material_count - 1;
    to->frame_count += more->frame_count;
    to->texture_count += more->texture_count;
    to->created_ns = rm_clock_ns();
    if (to->material_count > RM_MAX_MATERIALS || to->frame_count > RM_MAX_FRAMES ||
        to->texture_count > RM_MAX_TEXTURES)
        return rm_fail(error, RM_LIMIT_EXCEEDED, "too many textures; the limit is %d pictures",
                       RM_MAX_TEXTURES);
    if (append_materials(to, base, more, error))
        return true;
    free_pictures(to, base->texture_count);
    return false;
}

// Replaces a world with its extension, at the same address.
static void adopt(rm_scene *scene, const rm_scene *extension) {
    free_pictures(scene, scene->texture_count);
    *scene = *extension;
}

void rm_world_begin_change(rm_scene *scene) {
    if (scene->lazy->has_looks)
        adopt(scene, &scene->lazy->with_looks);
    scene->lazy->has_looks = false;
    rm_faces_destroy(&scene->lazy->faces);
    scene->revision++;
}

bool rm_world_add_materials(rm_scene *scene, rm_description *materials, rm_error *error) {
    rm_world_begin_change(scene);
    rm_scene extension;
    bool extended = extend(&extension, scene, materials, error);
    if (extended)
        adopt(scene, &extension);
    rm_description_destroy(materials);
    return extended;
}

const rm_scene *rm_world_for_view(const rm_scene *scene, const rm_view *view, rm_error *error) {
    bool lacks_look = false;
    for (int i = 0; scene->info.format != RM_FORMAT_BER && i < view->actor_count; i++)
        lacks_look |= !scene->looks[view->actors[i].look];
    if (!lacks_look)
        return scene;
    struct rm_lazy_parts *lazy = scene->lazy;
    pthread_mutex_lock(&lazy->lock);
    if (!lazy->has_looks) {
        rm_description *looks = rm_description_create(error);
        lazy->has_looks =
            looks && rm_ber_add_art(looks, error) && extend(&lazy->with_looks, scene, looks, error);
        rm_description_destroy(looks);
    }
    scene = lazy->has_looks ? &lazy->with_looks : nullptr;
    pthread_mutex_unlock(&lazy->lock);
    return scene;
}

const rm_faces *rm_world_faces(const rm_scene *scene, rm_error *error) {
    rm_faces *faces = &scene->lazy->faces;
    pthread_mutex_lock(&scene->lazy->lock);
    bool listed = faces->across[0] || rm_faces_create(faces, &scene->solid, RM_MAX_FACES);
    bool fits = faces->across[0];
    pthread_mutex_unlock(&scene->lazy->lock);
    if (!listed)
        rm_fail_memory(error, "the wall faces");
    else if (!fits)
        rm_fail(error, RM_LIMIT_EXCEEDED,
                "the segments caster takes maps of at most %d wall faces, and this one has more; "
                "use dda",
                RM_MAX_FACES);
    return fits ? faces : nullptr;
}

void rm_scene_destroy(rm_scene *scene) {
    if (!scene)
        return;
    if (scene->lazy) {
        rm_world_begin_change(scene);
        pthread_mutex_destroy(&scene->lazy->lock);
    }
    free_pictures(scene, 0);
    rm_occupancy_destroy(&scene->solid);
    rm_occupancy_destroy(&scene->objects);
    rm_occupancy_destroy(&scene->opaque_objects);
    rm_segment_index_destroy(&scene->segment_index);
    void *arrays[] = {scene->cells,   scene->segments, scene->lamps,
                      scene->enemies, scene->sources,  scene->lazy};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
    free(scene);
}
