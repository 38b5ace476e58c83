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

    // Equal only for scenes whose cells of each letter look the same from above.
    uint64_t identity;
} rm_prepared;

// The style in which a door, sprite or segment shows a texture.
static inline uint32_t rm_thing_style(const rm_prepared *prepared, uint32_t texture, bool shaded) {
    return (prepared->see_through[texture] ? RM_STYLE_SEE_THROUGH : 0U) |
           (shaded ? RM_STYLE_SHADED : 0U);
}

// Like a wall, a segment is shaded if it is seen mostly by looking north or south.
static inline bool rm_segment_is_shaded(const rm_segment *segment) {
    return __builtin_fabsf(segment->x2 - segment->x1) > __builtin_fabsf(segment->y2 - segment->y1);
}
