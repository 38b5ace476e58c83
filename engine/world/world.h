// The world: a description compiled for drawing and queries. rm_scene is its public name.
#pragma once

#include "base/math.h"
#include "formats/description.h"
#include "image/atlas.h"
#include "world/segment_index.h"

enum { RM_ICON_SIDE = 128 };

struct rm_scene {
    // These mean what they do in the description.
    rm_scene_info info;
    uint8_t *cells;
    rm_material_id walls[4];
    rm_plane floor, ceiling;
    rm_segment *segments;
    int segment_count;
    rm_material_id sky;
    rm_lamp *lamps;
    int lamp_count;
    float gloss;
    rm_material_id looks[RM_LOOK_COUNT];
    rm_cell *enemies;
    int enemy_count, collectible_count;
    rm_cell exit;
    rm_material *materials;
    uint16_t *frames;
    int material_count, frame_count, texture_count;
    rm_file_id *sources;
    int source_count;

    rm_cell_kind kinds[256];    // by letter; one that no cell has ever had is RM_ROLE_VOID
    rm_cell_kind declared[256]; // what each letter would mean in a cell
    bool has_own_walls;         // whether a wall's facing is not enough to find its texture

    rm_atlas atlas;
    rm_image *icons; // each texture at RM_ICON_SIDE or less, for views from above
    bool see_through[RM_MAX_TEXTURES];
    size_t texture_bytes; // of the textures as they were decoded

    uint64_t identity; // equal only for scenes whose cells of each letter look the same from above
    uint64_t created_ns; // tells a scene from an earlier one at the same address
    uint64_t revision;   // the number of changes since then

    rm_occupancy solid; // the cells that stop a ray

    // The cells with an object: a door, a sprite or part of a segment. All zeros until there is
    // one.
    rm_occupancy objects;
    rm_occupancy opaque_objects; // those with one that may be opaque, if any is see-through
    rm_segment_index segment_index;

    struct rm_lazy_parts *lazy; // world/compile.c
};

static inline int rm_material_frames(const rm_scene *scene, rm_material_id material) {
    return scene->materials[material].frames;
}

// The texture that a material other than 0 shows in a phase.
static inline uint32_t rm_material_texture(const rm_scene *scene, rm_material_id material,
                                           uint32_t phase) {
    rm_material run = scene->materials[material];
    return scene->frames[run.first + (run.frames > 1 ? phase % run.frames : 0)];
}

static inline bool rm_sprite_is_valid(const rm_scene *scene, const rm_sprite *sprite) {
    return sprite->texture < scene->material_count && rm_material_frames(scene, sprite->texture) &&
           sprite->texture != scene->sky && sprite->size >= 0 &&
           sprite->size <= RM_MAX_SPRITE_SIZE && sprite->x >= 0 &&
           sprite->x <= (float)scene->info.width && sprite->y >= 0 &&
           sprite->y <= (float)scene->info.height;
}

static inline float rm_sprite_size(const rm_sprite *sprite) {
    return sprite->size == 0 ? 1 : sprite->size;
}

static inline uint32_t rm_sprite_texture(const rm_scene *scene, const rm_sprite *sprite) {
    return rm_material_texture(scene, sprite->texture, sprite->frame);
}

// A door or a sprite.
static inline bool rm_role_is_object(rm_role role) {
    return role >= RM_ROLE_DOOR;
}

// The cell must be on the map.
static inline size_t rm_cell_index(const rm_scene *scene, int x, int y) {
    return (size_t)y * (size_t)scene->info.width + (size_t)x;
}

static inline const rm_cell_kind *rm_cell_kind_at(const rm_scene *scene, int x, int y) {
    return &scene->kinds[scene->cells[rm_cell_index(scene, x, y)]];
}

static inline bool rm_cell_is_solid(const rm_scene *scene, int x, int y) {
    return rm_role_is_solid(rm_cell_kind_at(scene, x, y)->role);
}

static inline uint8_t rm_cell_state(const rm_scene *scene, const rm_view *view, int x, int y) {
    return view->cell_states ? view->cell_states[rm_cell_index(scene, x, y)] : 0;
}

// The material that a cell shows in a state, or 0.
static inline rm_material_id rm_cell_material(const rm_cell_kind *kind, uint8_t state) {
    return state && kind->role >= RM_ROLE_COLLECTIBLE ? kind->set_material : kind->material;
}

// How far a door is open, from 0 to 255.
static inline int rm_door_opening(rm_role role, uint8_t state) {
    return role == RM_ROLE_OPEN_DOOR ? 255 - state : state;
}

// Whether the door in a cell runs west to east, across a passage from north to south. It joins
// the pair of sides with more walls or doors, and slides towards the west or north.
static inline bool rm_door_runs_east(const rm_scene *scene, int x, int y) {
    int east_west = 0;
    for (int side = 0; side < 4; side++) {
        int step = side & 1 ? 1 : -1;
        bool beside = side < 2;
        rm_role role = rm_cell_kind_at(scene, beside ? x + step : x, beside ? y : y + step)->role;
        int weight = rm_role_is_solid(role) ? 2 : rm_role_is_door(role);
        east_west += beside ? weight : -weight;
    }
    return east_west >= 0;
}

// The point of a door's track that is `along` cells from its post, from the corner of its cell.
static inline rm_vec2 rm_door_point(bool runs_east, double along) {
    return runs_east ? (rm_vec2){along, 0.5} : (rm_vec2){0.5, along};
}

// The door in a cell, from its post to its edge, when it is `opening` of 255 open.
static inline rm_line rm_door_at(const rm_scene *scene, rm_cell cell, int opening) {
    bool runs_east = rm_door_runs_east(scene, cell.x, cell.y);
    rm_vec2 from = rm_door_point(runs_east, 0), to = rm_door_point(runs_east, 1 - opening / 255.0);
    return (rm_line){{cell.x + from.x, cell.y + from.y}, {cell.x + to.x, cell.y + to.y}};
}

// Like a wall, a segment is shaded if it is seen mostly by looking north or south.
static inline bool rm_segment_is_shaded(const rm_segment *segment) {
    return __builtin_fabsf(segment->x2 - segment->x1) > __builtin_fabsf(segment->y2 - segment->y1);
}

// The line from which a segment's depth is taken. Segments that overlap have the same one.
static inline const rm_segment *rm_segment_carrier(const rm_scene *scene, uint32_t index) {
    return &(scene->segment_index.carriers ? scene->segment_index.carriers
                                           : scene->segments)[index];
}

// rm_segment_index_find, for a scene that has segments.
static inline size_t rm_segments_in_row(const rm_scene *scene, int first, int last, int y,
                                        const uint32_t **indexes) {
    return rm_segment_index_find(&scene->segment_index, first, last, y, indexes);
}

// The segments that touch a cell, as indexes into scene->segments. Returns their number, which is
// 0 off the map.
static inline int rm_scene_segments_at(const rm_scene *scene, int x, int y,
                                       const uint32_t **indexes) {
    bool on_map = rm_cell_is_on_map(&scene->info, x, y);
    return scene->segment_count && on_map ? (int)rm_segments_in_row(scene, x, x, y, indexes) : 0;
}

// Refuses a view that cannot be drawn or queried.
bool rm_view_check(const rm_scene *scene, const rm_view *view, rm_error *error);
