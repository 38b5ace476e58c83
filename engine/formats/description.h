// A description: a scene as plain data, valid and closed, as the readers give it. The world is
// compiled from it (world/compile.h).
#pragma once

#include "base/file.h"
#include "image/image.h"
#include "raymark/scene.h"

enum { RM_MAX_MAP_SIDE = 16384, RM_MAX_MAP_CELLS = 1 << 26, RM_MAX_SEGMENTS = 1000000 };
enum { RM_MAX_TEXTURES = 4096, RM_MAX_MATERIALS = 4096, RM_MAX_FRAMES = 65535 };
enum { RM_MAX_LAMPS = 65536, RM_MAX_LAMP_STRENGTH = 1000 };

// Lenient reading makes walls and sprites of a map's unknown letters, and gives each such kind a
// letter from here up. No file can declare these.
enum { RM_FIRST_GUESSED_LETTER = 0x7F };

// The most that the sum of rm_segment_reach over a scene may be. It bounds the segment index.
enum { RM_MAX_SEGMENT_REACH = 1 << 25 };

// What a surface shows: one texture after another, by the view's phase.
typedef struct rm_material {
    uint16_t first, frames; // a run of the scene's `frames`; 1 frame is a still picture
} rm_material;

// An index into a scene's materials. Material 0 has no frames, and stands for no picture.
typedef uint16_t rm_material_id;

// rm_scene_hash covers these numbers, and replays store that hash, so their order must not change.
typedef enum rm_role {
    RM_ROLE_VOID,
    RM_ROLE_FLOOR,
    RM_ROLE_WALL,        // '1', with the compass materials
    RM_ROLE_OWN_WALL,    // a WALL letter, with one material on every face
    RM_ROLE_DOOR,        // starts closed
    RM_ROLE_OPEN_DOOR,   // starts open
    RM_ROLE_SPRITE,      // does not block
    RM_ROLE_COLLECTIBLE, // a sprite until its state is set
    RM_ROLE_EXIT,        // a sprite that opens when its state is set
} rm_role;

// What a letter of the map stands for.
typedef struct rm_cell_kind {
    rm_role role;
    rm_material_id material;
    rm_material_id set_material; // a collectible's or an exit's, once its state is set
} rm_cell_kind;

// The way that one looks to see a face, in the order of headings.
typedef enum rm_facing { RM_EAST, RM_SOUTH, RM_WEST, RM_NORTH } rm_facing;

// The floor or the ceiling.
typedef struct rm_plane {
    uint32_t color; // 0xFFRRGGBB, used if there is no material
    rm_material_id material;
} rm_plane;

// A thin wall at any angle. Its ends are in cells.
typedef struct rm_segment {
    float x1, y1, x2, y2;
    rm_material_id material;
} rm_segment;

typedef struct rm_cell {
    int x, y;
} rm_cell;

// A light of the traced view.
typedef struct rm_lamp {
    float x, y, z;  // in cells; z is 0 at the floor and 1 at the ceiling
    uint32_t color; // 0xRRGGBB, in sRGB
    float strength; // from 0 to RM_MAX_LAMP_STRENGTH
} rm_lamp;

typedef struct rm_description {
    rm_scene_info info;

    // The file's letters, `info.width` to a row, short rows filled with spaces. The spawn and
    // enemies are '0'. No cell on the edge is other than wall or void.
    uint8_t *cells;
    rm_cell_kind kinds[256]; // by letter; one that is in no cell may lack its material
    bool used[256];          // whether a letter is in any cell

    rm_material_id walls[4]; // by rm_facing
    rm_plane floor, ceiling;
    rm_segment *segments; // in the file's order
    int segment_count;

    rm_material_id sky; // a panorama in place of the ceiling, or 0
    rm_lamp *lamps;
    int lamp_count;
    float gloss; // how much the floor mirrors, from 0 to 1

    // The tile game's.
    rm_material_id looks[RM_LOOK_COUNT];
    rm_cell *enemies; // in the file's order
    int enemy_count, collectible_count;
    rm_cell exit;

    rm_material *materials;
    uint16_t *frames;   // indexes into `textures`
    rm_image *textures; // a file that is named twice is here once
    int material_count, frame_count, texture_count;

    rm_file_id *sources; // the files that it was read from
    int source_count;
} rm_description;

// An empty description, with material 0. Destroying accepts nullptr.
rm_description *rm_description_create(rm_error *error);
void rm_description_destroy(rm_description *scene);

// Appends a material that has no frames yet, and gives its id.
bool rm_description_add_material(rm_description *scene, rm_material_id *added, rm_error *error);

// Appends a frame to a material. A material's frames are added with no other's between them.
bool rm_description_add_frame(rm_description *scene, rm_material_id material, int texture,
                              rm_error *error);

// Appends a new texture as a material's next frame. It owns the image, even if it fails.
bool rm_description_add_texture(rm_description *scene, rm_material_id material, rm_image image,
                                rm_error *error);

static inline bool rm_role_is_solid(rm_role role) {
    return role == RM_ROLE_VOID || role == RM_ROLE_WALL || role == RM_ROLE_OWN_WALL;
}

static inline bool rm_role_is_door(rm_role role) {
    return role == RM_ROLE_DOOR || role == RM_ROLE_OPEN_DOOR;
}

static inline bool rm_cell_is_on_map(const rm_scene_info *map, int x, int y) {
    return x >= 0 && y >= 0 && x < map->width && y < map->height;
}

// The letter of a cell on the map.
static inline uint8_t *rm_description_cell(const rm_description *scene, int x, int y) {
    return scene->cells + (size_t)y * (size_t)scene->info.width + (size_t)x;
}

// About how many cells a segment crosses.
static inline int rm_segment_reach(const rm_segment *segment) {
    float across = __builtin_fabsf(segment->x2 - segment->x1);
    return (int)(across + __builtin_fabsf(segment->y2 - segment->y1)) + 2;
}
