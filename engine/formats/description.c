#include "formats/description.h"

#include <stdlib.h>

#include "base/error.h"

rm_description *rm_description_create(rm_error *error) {
    rm_description *scene = calloc(1, sizeof *scene);
    rm_material_id none;
    if (scene ? rm_description_add_material(scene, &none, error)
              : rm_fail_memory(error, "the scene"))
        return scene;
    free(scene);
    return nullptr;
}

void rm_description_destroy(rm_description *scene) {
    if (!scene)
        return;
    for (int i = 0; i < scene->texture_count; i++)
        rm_image_destroy(&scene->textures[i]);
    void *arrays[] = {scene->cells,     scene->segments, scene->lamps,    scene->enemies,
                      scene->materials, scene->frames,   scene->textures, scene->sources};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
    free(scene);
}

// The array with room for one more element, or nullptr.
static void *grow(void *array, int count, size_t size, int limit, const char *what,
                  rm_error *error) {
    void *grown = count < limit ? realloc(array, (size_t)(count + 1) * size) : nullptr;
    if (count >= limit)
        rm_fail(error, RM_LIMIT_EXCEEDED, "too many textures; the limit is %d %s", limit, what);
    else if (!grown)
        rm_fail_memory(error, "textures");
    return grown;
}

bool rm_description_add_material(rm_description *scene, rm_material_id *added, rm_error *error) {
    rm_material *materials = grow(scene->materials, scene->material_count, sizeof *materials,
                                  RM_MAX_MATERIALS, "names", error);
    if (!materials)
        return false;
    scene->materials = materials;
    *added = (rm_material_id)scene->material_count++;
    materials[*added] = (rm_material){};
    return true;
}

bool rm_description_add_frame(rm_description *scene, rm_material_id material, int texture,
                              rm_error *error) {
    uint16_t *frames =
        grow(scene->frames, scene->frame_count, sizeof *frames, RM_MAX_FRAMES, "frames", error);
    if (!frames)
        return false;
    scene->frames = frames;
    if (!scene->materials[material].frames++)
        scene->materials[material].first = (uint16_t)scene->frame_count;
    frames[scene->frame_count++] = (uint16_t)texture;
    return true;
}

bool rm_description_add_texture(rm_description *scene, rm_material_id material, rm_image image,
                                rm_error *error) {
    rm_image *textures = grow(scene->textures, scene->texture_count, sizeof *textures,
                              RM_MAX_TEXTURES, "pictures", error);
    if (!textures) {
        rm_image_destroy(&image);
        return false;
    }
    scene->textures = textures;
    textures[scene->texture_count++] = image;
    return rm_description_add_frame(scene, material, scene->texture_count - 1, error);
}
