// Square maps made from a seed. A recipe gives the same text on every CPU.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "raymark/error.h"
#include "raymark/scene.h"

enum { RM_MIN_GENERATED_SIZE = 3, RM_MAX_GENERATED_SIZE = 8192 };

typedef enum rm_map_kind {
    RM_MAP_MAZE,    // passages one cell wide, with one way between any two places
    RM_MAP_ROOMS,   // rooms of many sizes, joined by doorways
    RM_MAP_PILLARS, // 1% of the cells inside the border are wall
    RM_MAP_OPEN,    // only a border
    RM_MAP_KIND_COUNT
} rm_map_kind;

typedef struct rm_map_recipe {
    rm_map_kind kind;
    int size; // cells a side, the border included
    uint64_t seed;
    // The lines before the grid, which must hold every required key; NULL for built-in textures.
    const char *header;
} rm_map_recipe;

// "maze", "rooms", "pillars" or "open". The text is static.
RM_API const char *rm_map_kind_name(rm_map_kind kind);

// Returns the text of a .cub file, which ends in a NUL that *size does not count. The caller
// releases it with free(). The spawn is at or beside the centre.
RM_API char *rm_map_generate(const rm_map_recipe *recipe, size_t *size, rm_error *error);

// The scene of that text. The caller owns it.
RM_API rm_scene *rm_scene_generate(const rm_map_recipe *recipe, rm_error *error);
