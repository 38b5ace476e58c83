// What a scene holds. The readers fill it in, and rm_scene_prepare adds what drawing needs.
#pragma once

#include "base/math.h"
#include "image/image.h"
#include "raymark/scene.h"

enum { RM_MAX_MAP_SIDE = 16384, RM_MAX_MAP_CELLS = 1 << 26, RM_MAX_SEGMENTS = 1000000 };
enum { RM_MAX_TEXTURES = 4096 };

// The most that the sum of rm_segment_reach over a scene may be. It bounds the segment index.
enum { RM_MAX_SEGMENT_REACH = 1 << 25 };

typedef enum rm_role {
    RM_ROLE_VOID,
    RM_ROLE_FLOOR,
    RM_ROLE_WALL,        // '1', with the compass textures
    RM_ROLE_OWN_WALL,    // a WALL letter, with one texture on every face
    RM_ROLE_DOOR,        // starts closed
    RM_ROLE_OPEN_DOOR,   // starts open
    RM_ROLE_SPRITE,      // does not block
    RM_ROLE_COLLECTIBLE, // a sprite until its state is set
    RM_ROLE_EXIT,        // a sprite; the texture after its last frame is its open look
} rm_role;

// A run of the scene's textures. A still picture has one frame; 0 frames means no picture.
typedef struct rm_art {
    uint16_t first, frames;
} rm_art;

typedef struct rm_cell_kind {
    rm_role role;
    rm_art art;
} rm_cell_kind;

// The way that one looks to see a face, in the order of headings.
typedef enum rm_facing { RM_EAST, RM_SOUTH, RM_WEST, RM_NORTH } rm_facing;

typedef struct rm_plane {
    uint32_t color; // 0xFFRRGGBB, used if there is no picture
    rm_art art;
} rm_plane;

typedef struct rm_segment {
    float x1, y1, x2, y2;
    uint32_t texture;
} rm_segment;

typedef struct rm_cell {
    int x, y;
} rm_cell;

struct rm_scene {
    rm_scene_info info;

    // The file's letters, `info.width` to a row, short rows filled with spaces. The spawn and
    // enemies are '0'. No cell on the edge is other than wall or void.
    uint8_t *cells;
    rm_cell_kind kinds[256]; // by letter; a letter that is in no cell is RM_ROLE_VOID

    uint16_t walls[4]; // textures by rm_facing
    rm_plane floor, ceiling;
    rm_segment *segments; // in the file's order
    int segment_count;

    // The tile game's.
    rm_art looks[RM_LOOK_COUNT];
    rm_cell *enemies; // in the file's order
    int enemy_count, collectible_count;
    rm_cell exit;

    // A file named twice is here once. rm_scene_prepare shrinks them to RM_ICON_SIDE at most, for
    // views from above, once the atlas has them in full.
    rm_image *textures;
    int texture_count;

    struct rm_file_id *sources; // the files that it was read from
    int source_count;

    struct rm_prepared *prepared;
};

enum { RM_ICON_SIDE = 128 };

static inline bool rm_role_is_solid(rm_role role) {
    return role == RM_ROLE_VOID || role == RM_ROLE_WALL || role == RM_ROLE_OWN_WALL;
}

static inline bool rm_role_is_door(rm_role role) {
    return role == RM_ROLE_DOOR || role == RM_ROLE_OPEN_DOOR;
}

// The cell must be on the map.
static inline size_t rm_cell_index(const rm_scene *scene, int x, int y) {
    return (size_t)y * (size_t)scene->info.width + (size_t)x;
}

static inline const rm_cell_kind *rm_cell_kind_at(const rm_scene *scene, int x, int y) {
    return &scene->kinds[scene->cells[rm_cell_index(scene, x, y)]];
}

static inline uint8_t rm_cell_state(const rm_scene *scene, const rm_view *view, int x, int y) {
    return view->cell_states ? view->cell_states[rm_cell_index(scene, x, y)] : 0;
}

// The texture that a cell shows in a given state and phase, or -1 for none.
static inline int rm_cell_texture(const rm_cell_kind *kind, uint8_t state, uint32_t phase) {
    if (!kind->art.frames || (state && kind->role == RM_ROLE_COLLECTIBLE))
        return -1;
    bool open_exit = state && kind->role == RM_ROLE_EXIT;
    return kind->art.first + (int)(open_exit ? kind->art.frames : phase % kind->art.frames);
}

// How far a door is open, from 0 to 255.
static inline int rm_door_opening(rm_role role, uint8_t state) {
    return role == RM_ROLE_OPEN_DOOR ? 255 - state : state;
}

// Whether the door in a cell runs west to east, across a passage from north to south. It joins
// the pair of sides with more walls or doors, and slides towards the west or north.
static inline bool rm_door_runs_east(const rm_scene *scene, int x, int y) {
    int lean = 0;
    for (int side = 0; side < 4; side++) {
        int step = side & 1 ? 1 : -1;
        bool beside = side < 2;
        rm_role role = rm_cell_kind_at(scene, beside ? x + step : x, beside ? y : y + step)->role;
        int hold = rm_role_is_solid(role) ? 2 : rm_role_is_door(role);
        lean += beside ? hold : -hold;
    }
    return lean >= 0;
}

// The point of a door's track that is `along` cells from its post, from the corner of its cell.
static inline rm_vec2 rm_door_point(bool runs_east, double along) {
    return runs_east ? (rm_vec2){along, 0.5} : (rm_vec2){0.5, along};
}

// About how many cells a segment crosses.
static inline int rm_segment_reach(const rm_segment *segment) {
    float across = __builtin_fabsf(segment->x2 - segment->x1);
    return (int)(across + __builtin_fabsf(segment->y2 - segment->y1)) + 2;
}

// Builds the atlas and the spatial indexes of a valid scene.
bool rm_scene_prepare(rm_scene *scene, rm_error *error);
void rm_prepared_destroy(struct rm_prepared *prepared);

// The segments that touch a cell of a prepared scene, as indexes into scene->segments. Returns
// their number, which is 0 off the map.
int rm_scene_segments_at(const rm_scene *scene, int x, int y, const uint32_t **indexes);
