// The plan of a frame's casting, and what one beam of its columns sees.
#pragma once

#include "kernels/kernels.h"
#include "raymark/scene.h"

// An actor or one of the view's sprites.
typedef union rm_listed_sprite {
    uint64_t order; // while they are sorted: its depth's bits, and then `number`
    struct {
        uint32_t number;      // an actor's index, or RM_MAX_ACTORS plus a sprite's
        uint16_t first, last; // no other column meets it
    };
} rm_listed_sprite;

// Those that may be in the frame, from near to far.
typedef struct rm_sprite_list {
    rm_listed_sprite *items; // with as many again, to sort through
    int count, capacity;
} rm_sprite_list;

// What every beam of a frame needs. It points to the scene, and to what the view points to. It
// starts as all zeros, and keeps its memory from frame to frame.
typedef struct rm_cast_plan {
    const rm_kernels *kernels;
    const rm_scene *scene;
    const rm_faces *faces; // if the caster needs them
    rm_view view;
    rm_eye eye;
    float plane; // half the camera plane's width, at depth 1
    float range; // in cells, beyond which the caster sees nothing
    rm_sprite_list sprites;
} rm_cast_plan;

// One beam's result. Each column has one opaque hit. Layers that are not in front of it are hidden.
// It is large, but only the ranks in use are touched.
typedef struct rm_sight {
    rm_rays rays;
    rm_hits opaque[RM_BEAM_STRIPS];
    rm_layers layers[RM_BEAM_STRIPS];
} rm_sight;
