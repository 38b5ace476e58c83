// Scenes: a grid of cells with its textures, from a .cub or .ber file, text in memory or arrays.
//
// Any number of threads may use a scene at once, in calls that take it as const. A call that
// changes it must not overlap with any other use, a render or a game's tick included. Between
// frames is safe: a renderer's threads do not touch the scene once rm_render has returned.
//
// A call that can fail refuses a NULL argument. The others take a NULL scene as one with no cells.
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

// Pixels in memory, which are copied.
typedef struct rm_texture {
    const uint8_t *rgba; // red, green, blue and alpha, not premultiplied; rows top first, unpadded
    int width, height;   // of one frame, from 1 to 8,192
    int frames;          // how many pictures follow each other in `rgba`; 0 for 1
} rm_texture;

typedef enum rm_letter_type { RM_LETTER_WALL, RM_LETTER_DOOR, RM_LETTER_SPRITE } rm_letter_type;

// What a letter of the map stands for. A door starts closed.
typedef struct rm_letter_def {
    char letter; // printable ASCII, other than '0' and space
    rm_letter_type type;
    int texture;
} rm_letter_def;

// A thin wall at any angle. Its ends are in cells, and on the map.
typedef struct rm_segment_def {
    float x1, y1, x2, y2;
    int texture;
} rm_segment_def;

// A scene as arrays. Textures are numbered from 1, in the order of `textures`.
typedef struct rm_scene_def {
    int width, height;
    const char *cells; // width x height letters, row by row: '0' is floor, and the edge is all wall
    const rm_texture *textures;
    const rm_letter_def *letters;
    const rm_segment_def *segments;
    int texture_count, letter_count, segment_count;
    int floor_texture, ceiling_texture;  // 0 for the colour
    uint32_t floor_color, ceiling_color; // 0xRRGGBB
    rm_camera spawn;                     // in a cell that is not wall
} rm_scene_def;

// Builds a scene that plays as a .cub does, and keeps no pointer into the arrays. The caller owns
// it.
RM_API rm_scene *rm_scene_create(const rm_scene_def *def, rm_error *error);

// Adds textures for sprites to any scene. They get consecutive numbers, and it returns the first,
// or 0 if it fails. Each call copies the scene's textures, so add many at once.
RM_API int rm_scene_add_textures(rm_scene *scene, const rm_texture *textures, int count,
                                 rm_error *error);

// Accepts NULL.
RM_API void rm_scene_destroy(rm_scene *scene);

RM_API rm_scene_info rm_scene_describe(const rm_scene *scene);

// Whether a camera may stand at this point: on the map, and in neither wall nor void.
RM_API bool rm_scene_is_open(const rm_scene *scene, double x, double y);

// A cell's letter. The spawn's is '0', and void or a cell off the map is ' '.
RM_API char rm_scene_cell(const rm_scene *scene, int x, int y);

// Changes a cell to '0' or to any letter that the scene has a texture for, in a time that does not
// grow with the map. It refuses to open the map to the outside, and to move a .ber's exit.
RM_API bool rm_scene_set_cell(rm_scene *scene, int x, int y, char letter, rm_error *error);

// What a ray can hit. Each is a bit, so that they can be combined.
typedef enum rm_hit_type {
    RM_HIT_WALL = 1,
    RM_HIT_DOOR = 2,
    RM_HIT_SEGMENT = 4,
    RM_HIT_CELL_SPRITE = 8, // a sprite of the map, a collectible or the exit
    RM_HIT_ACTOR = 16,
    RM_HIT_SPRITE = 32,
} rm_hit_type;

typedef struct rm_ray_hit {
    rm_hit_type type;
    double x, y, distance; // in cells
    double u;              // across its texture, from 0 on the left to 1
    int cell_x, cell_y;    // the cell of the wall, door or cell's sprite; else that of the point
    int index;             // of the segment, or in the view's actors or sprites; else -1
} rm_ray_hit;

// Finds the first hit along the camera's heading, with doors, actors and sprites as the view has
// them. A ray has no height and ignores alpha, and it passes through the types in `ignored`, but
// never through a wall. It fails only on a view that rm_render would refuse too.
RM_API bool rm_scene_cast_ray(const rm_scene *scene, const rm_view *view, unsigned ignored,
                              rm_ray_hit *hit, rm_error *error);

// A hash of all that decides how the scene plays now. Textures and file layout do not count.
RM_API uint64_t rm_scene_hash(const rm_scene *scene);

// Whether the path leads to the scene's own file or one of its textures, by any name or link.
RM_API bool rm_scene_uses_file(const rm_scene *scene, const char *path);
