// What rm_top_down_plan leaves for the strips. Positions are in the target's pixels.
#pragma once

#include "render/top_down.h"
#include "render/top_down_art.h"

typedef struct rm_placed_actor {
    const uint32_t *picture;
    int left, top;
} rm_placed_actor;

typedef struct rm_top_down_state {
    rm_tile_art art;
    const rm_scene *scene;
    rm_view view;
    int height;
    int left, top;                 // of the map
    const uint32_t *tiles[2][256]; // by whether the cell's state is set, and by letter
    bool has_doors, has_states;
    bool has_marker; // the player has no picture
    int marker_x, marker_y;
    int actor_count; // those in view, back to front
    rm_placed_actor actors[RM_MAX_ACTORS + 1];
} rm_top_down_state;
