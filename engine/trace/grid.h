// The grid that traced rays walk, with its lists of panes. kernels/trace.h gives their form.
#pragma once

#include "kernels/trace.h"
#include "world/surfaces.h"

// An object's number is twice its place in this order, plus 1 for a sprite: the segments, the
// cells, the view's actors and its sprites.
enum {
    RM_FIRST_CELL_OBJECT = 1 << 20,
    RM_FIRST_MOVING_OBJECT = RM_FIRST_CELL_OBJECT + RM_MAX_MAP_CELLS
};
static_assert((int)RM_MAX_SEGMENTS <= RM_FIRST_CELL_OBJECT,
              "every object needs a number of its own");

static inline uint32_t rm_segment_object(uint32_t index) {
    return 2 * index;
}

static inline uint32_t rm_cell_object(size_t cell, bool sprite) {
    return 2 * (RM_FIRST_CELL_OBJECT + (uint32_t)cell) + sprite;
}

static inline uint32_t rm_segment_surface(const rm_scene *scene, const rm_segment *segment,
                                          uint32_t phase) {
    return rm_surface(&scene->atlas, rm_material_texture(scene, segment->material, phase),
                      rm_upright_shape(rm_segment_length(segment)));
}

// Cells from (left, top) to (right, bottom), both included.
typedef struct rm_cell_box {
    int left, top, right, bottom;
} rm_cell_box;

typedef struct rm_trace_grid {
    uint32_t *words;
    // Pane 0 is none. Then come the scene's own panes, and from `first_moving` on the view's.
    rm_trace_pane *panes;
    uint32_t *cells; // where each pane is listed
    uint32_t first_moving, pane_count, capacity;
    rm_cell_box moving; // holds every cell that lists one of the view's
    float top;          // the height of the tallest pane, and at least 1
} rm_trace_grid;

// After either fails, the grid can only be destroyed.
bool rm_trace_grid_create(rm_trace_grid *grid, const rm_scene *scene, rm_error *error);
// Sets the doors, the frames of animations and the moving sprites as the view has them.
bool rm_trace_grid_update(rm_trace_grid *grid, const rm_scene *scene, const rm_view *view,
                          rm_error *error);

// Accepts a zeroed grid, and leaves one.
void rm_trace_grid_destroy(rm_trace_grid *grid);
