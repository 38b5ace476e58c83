// Scenes: a grid of cells with its textures, from a .cub or .ber file or from text in memory.
// A scene never changes once it is made, so any number of threads may use it at once.
//
// x is the map column and grows east; y is the map row and grows south.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "raymark/error.h"
#include "raymark/view.h"

typedef struct rm_scene rm_scene;

typedef enum rm_format { RM_FORMAT_CUB, RM_FORMAT_BER } rm_format;

// NULL or all zeros means the defaults.
typedef struct rm_scene_options {
    // Guess where a file breaks the rules, in place of refusing it.
    bool lenient;
    // Called once for each kind of guess, with the fault that it got past.
    void (*on_guess)(void *context, const rm_error *guess);
    void *context;
    // What letters of the map mean, whatever the file says: each is "LETTER=KIND" or
    // "LETTER=KIND:PATH", where KIND is wall, floor, door, sprite or enemy. One that is malformed
    // is RM_INVALID_ARGUMENT.
    const char *const *cells;
    int cell_count;
} rm_scene_options;

typedef struct rm_scene_info {
    rm_format format;
    int width, height;               // in cells
    rm_camera spawn;                 // the centre of the spawn's cell
    int window_width, window_height; // what the scene asks for, or 0
} rm_scene_info;

// Reads a .cub or .ber file and its textures. The caller owns the scene.
RM_API rm_scene *rm_scene_load(const char *path, const rm_scene_options *options, rm_error *error);

// Builds a scene from the text of such a file, and keeps no pointer into the text. `path` need not
// exist: its extension gives the format, its folder is where textures are looked for, and errors
// name it.
RM_API rm_scene *rm_scene_parse(const char *text, size_t size, const char *path,
                                const rm_scene_options *options, rm_error *error);

// Gives the verdict of rm_scene_load without building what only drawing needs.
RM_API bool rm_scene_check(const char *path, const rm_scene_options *options, rm_error *error);

// Accepts NULL.
RM_API void rm_scene_destroy(rm_scene *scene);

RM_API rm_scene_info rm_scene_describe(const rm_scene *scene);

// Whether a camera may stand at this point: on the map, and in neither wall nor void.
RM_API bool rm_scene_is_open(const rm_scene *scene, double x, double y);

// A hash of all that decides how the scene plays. Textures and file layout do not count.
RM_API uint64_t rm_scene_hash(const rm_scene *scene);

// Whether the path leads to the scene's own file or one of its textures, by any name or link.
RM_API bool rm_scene_uses_file(const rm_scene *scene, const char *path);
