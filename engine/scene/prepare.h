// What drawing needs beyond what the file says: the atlas and the spatial indexes.
#pragma once

#include "base/faces.h"
#include "image/atlas.h"
#include "scene/scene.h"
#include "scene/segment_index.h"

// The `segments` caster is refused on maps with more wall faces.
enum { RM_MAX_FACES = 32768 };

typedef struct rm_prepared {
    rm_atlas atlas;
    bool see_through[RM_MAX_TEXTURES];
    bool has_own_walls;

    rm_occupancy solid;
    rm_faces faces;

    // The cells with a door, a sprite or part of a segment. All zeros if there are none.
    rm_occupancy things;
    rm_segment_index segment_index;

    // Those of them with something that may be opaque. All zeros unless there are both sorts.
    rm_occupancy opaque_things;

    // Equal only for scenes whose cells of each letter look the same from above.
    uint64_t identity;
} rm_prepared;

// rm_segment_index_find, for a scene that has segments.
static inline size_t rm_segments_in_row(const rm_scene *scene, int first, int last, int y,
                                        const uint32_t **indexes) {
    return rm_segment_index_find(&scene->prepared->segment_index, first, last, y, indexes);
}

// A door or a sprite.
static inline bool rm_role_is_thing(rm_role role) {
    return !rm_role_is_solid(role) && role != RM_ROLE_FLOOR;
}

// Every texture that a door or sprite may show.
static inline rm_art rm_thing_art(rm_cell_kind kind) {
    return (rm_art){kind.art.first, (uint16_t)(kind.art.frames + (kind.role == RM_ROLE_EXIT))};
}

// The style in which a door, sprite or segment shows a texture.
static inline uint32_t rm_thing_style(const rm_prepared *prepared, uint32_t texture, bool shaded) {
    return (prepared->see_through[texture] ? RM_STYLE_SEE_THROUGH : 0U) |
           (shaded ? RM_STYLE_SHADED : 0U);
}

// Like a wall, a segment is shaded if it is seen mostly by looking north or south.
static inline bool rm_segment_is_shaded(const rm_segment *segment) {
    return __builtin_fabsf(segment->x2 - segment->x1) > __builtin_fabsf(segment->y2 - segment->y1);
}
