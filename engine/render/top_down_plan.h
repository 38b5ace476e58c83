// What rm_top_down_plan leaves for the strips. Positions are in the target's pixels.
#pragma once

#include "render/top_down.h"
#include "render/top_down_art.h"

typedef struct rm_placed_actor {
    const uint32_t *picture;
    int left, top;
} rm_placed_actor;

// The cells that the strips cross, on the map or off it, and the picture of each.
typedef struct rm_tile_grid {
    rm_cell first;
    int columns, rows;
    const uint32_t **pictures; // column by column
    size_t capacity;
} rm_tile_grid;

typedef struct rm_top_down_state {
    rm_tile_art art;
    rm_tile_grid grid;
    const rm_scene *scene;
    rm_view view;
    int height;
    int left, top;   // of the map
    bool has_lines;  // doors or segments
    bool has_marker; // the player has no picture
    int marker_x, marker_y;
    int actor_count; // those in view that are not in the grid, back to front
    rm_placed_actor actors[RM_MAX_ACTORS + 1];
} rm_top_down_state;

// The cell in which a pixel of the map falls, which may be before its start.
static inline int rm_cell_of_pixel(int pixel, int side) {
    return (pixel < 0 ? pixel - side + 1 : pixel) / side;
}

static inline const uint32_t **rm_grid_column(const rm_tile_grid *grid, int x) {
    return grid->pictures + (ptrdiff_t)(x - grid->first.x) * grid->rows;
}
