// Where things stand when seen from above, for the top-down view and the minimap.
#pragma once

#include "base/math.h"
#include "scene/prepare.h"

// In cells, from the north-west corner of one cell.
typedef struct rm_line {
    float x1, y1, x2, y2;
} rm_line;

static inline bool rm_role_is_door(rm_role role) {
    return role == RM_ROLE_DOOR || role == RM_ROLE_OPEN_DOOR;
}

static inline uint8_t rm_cell_state(const rm_scene *scene, const rm_view *view, int x, int y) {
    return view->cell_states ? view->cell_states[rm_cell_index(scene, x, y)] : 0;
}

// The door in a cell as it stands, less `inset` at each end. An open one is a point by its post.
static inline rm_line rm_door_line(const rm_scene *scene, const rm_view *view, int x, int y,
                                   float inset) {
    rm_role role = rm_cell_kind_at(scene, x, y)->role;
    float closed = (float)(255 - rm_door_opening(role, rm_cell_state(scene, view, x, y))) / 255;
    float end = inset + closed * (1 - 2 * inset);
    return rm_door_runs_east(scene, x, y) ? (rm_line){inset, 0.5F, end, 0.5F}
                                          : (rm_line){0.5F, inset, 0.5F, end};
}

// The part of a segment that lies in a square of cells or on its edge, if any does.
static inline bool rm_segment_line(const rm_segment *segment, int x, int y, int side,
                                   rm_line *line) {
    const float slack = 1.0F / 128;
    float start[] = {segment->x1 - (float)x, segment->y1 - (float)y};
    float run[] = {segment->x2 - segment->x1, segment->y2 - segment->y1};
    float enter = 0, leave = 1;
    for (int axis = 0; axis < 2; axis++) {
        float low = -slack - start[axis], high = (float)side + slack - start[axis];
        if (run[axis] != 0) {
            enter = rm_maxf(enter, rm_minf(low / run[axis], high / run[axis]));
            leave = rm_minf(leave, rm_maxf(low / run[axis], high / run[axis]));
        } else if (low > 0 || high < 0) {
            return false;
        }
    }
    *line = (rm_line){start[0] + enter * run[0], start[1] + enter * run[1],
                      start[0] + leave * run[0], start[1] + leave * run[1]};
    return enter <= leave;
}

// The pixel at which a coordinate falls on a map that is `cells` long. One off the map, or not a
// number, falls on its edge.
static inline int rm_map_pixel(double coordinate, int cells, int pixels_per_cell) {
    double on_map = coordinate > 0 ? coordinate < cells ? coordinate : cells : 0;
    return (int)(on_map * pixels_per_cell + 0.5);
}
