// Reading scenes from text, and asserting what came of it. In a map, '/' separates rows.
#pragma once

#include "scene/read.h"
#include "scene/scene.h"

#define TINY_WALLS                                                                                 \
    "NO builtin:brick@2\nSO builtin:brick@2\nWE builtin:brick@2\nEA builtin:brick@2\n"
#define TINY_HEADER TINY_WALLS "F 1,2,3\nC 4,5,6\n"

typedef struct reading {
    rm_scene *scene; // NULL if it was refused
    rm_error error;
    rm_error guesses[8];
    int guess_count;
} reading;

// The file is `header` as it stands, then the map. The result lasts until the next call.
const reading *read_scene(const char *path, const char *header, const char *map, bool lenient);

// A cmocka teardown that frees the last result.
int forget_reading(void **state);

const rm_scene *assert_opens(const reading *result);
void assert_refused(const reading *result, rm_reason reason, int line, int column);
void assert_cells(const rm_scene *scene, const char *map);
