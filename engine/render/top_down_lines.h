// Where things stand when seen from above, for the top-down view and the minimap.
#pragma once

#include "base/math.h"
#include "world/world.h"

// In cells, from the north-west corner of one cell.
typedef struct rm_map_line {
    float x1, y1, x2, y2;
} rm_map_line;

// The door in a cell as it stands, less `inset` at each end. An open one is a point by its post.
static inline rm_map_line rm_door_line(const rm_scene *scene, const rm_view *view, int x, int y,
                                       float inset) {
    rm_role role = rm_cell_kind_at(scene, x, y)->role;
    float closed = (float)(255 - rm_door_opening(role, rm_cell_state(scene, view, x, y))) / 255;
    float end = inset + closed * (1 - 2 * inset);
    bool runs_east = rm_door_runs_east(scene, x, y);
    rm_vec2 from = rm_door_point(runs_east, inset), to = rm_door_point(runs_east, end);
    return (rm_map_line){(float)from.x, (float)from.y, (float)to.x, (float)to.y};
}

// A segment from the corner of a cell.
static inline rm_map_line rm_segment_line(const rm_segment *segment, int x, int y) {
    return (rm_map_line){segment->x1 - (float)x, segment->y1 - (float)y, segment->x2 - (float)x,
                         segment->y2 - (float)y};
}

// Narrows a range of fractions of a run along one axis to those that get from `low` to `high`, and
// returns whether any are left.
static inline bool rm_clip_run(float run, float low, float high, float *enter, float *leave) {
    if (run == 0)
        return low <= 0 && high >= 0;
    *enter = rm_maxf(*enter, rm_minf(low / run, high / run));
    *leave = rm_minf(*leave, rm_maxf(low / run, high / run));
    return *enter <= *leave;
}

// The pixel at which a coordinate falls on a map that is `cells` long. One off the map, or not a
// number, falls on its edge.
static inline int rm_map_pixel(double coordinate, int cells, int pixels_per_cell) {
    double on_map = coordinate > 0 ? coordinate < cells ? coordinate : cells : 0;
    return (int)(on_map * pixels_per_cell + 0.5);
}
