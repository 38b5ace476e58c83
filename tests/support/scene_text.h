// Reading scenes from text, and asserting what came of it. In a map, '/' separates rows.
#pragma once

#include "formats/read.h"

#define TINY_WALLS                                                                                 \
    "NO builtin:brick@2\nSO builtin:brick@2\nWE builtin:brick@2\nEA builtin:brick@2\n"
#define TINY_HEADER TINY_WALLS "F 1,2,3\nC 4,5,6\n"

typedef struct reading {
    rm_description *scene; // nullptr if it was refused
    rm_error error;
    rm_error guesses[8];
    int guess_count;
} reading;

// The file is `header` as it stands, then the map. The result lasts until the next call.
const reading *read_scene(const char *path, const char *header, const char *map, bool lenient);

// The same with entries for rm_scene_options.cells, separated by spaces.
const reading *read_scene_with(const char *cells, const char *path, const char *header,
                               const char *map, bool lenient);

// A cmocka teardown that frees the last result.
int forget_reading(void **state);

const rm_description *assert_opens(const reading *result);
void assert_refused(const reading *result, rm_reason reason, int line, int column);

// Compiles the scene, which uses the reading up, and gives its rm_scene_hash.
uint64_t hash_of(const reading *result);

// The first frame of a material.
static inline const rm_image *picture_of(const rm_description *scene, rm_material_id material) {
    return &scene->textures[scene->frames[scene->materials[material].first]];
}

void assert_cells(const rm_description *scene, const char *map);
