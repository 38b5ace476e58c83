// Where things stand when seen from above, for the top-down view and the minimap.
#pragma once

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

// Narrows a range of fractions of a run along one axis to those that get from `low` to `high`, and
// returns whether any are left.
static inline bool rm_clip_run(float run, float low, float high, float *enter, float *leave) {
    if (run == 0)
        return low <= 0 && high >= 0;
    *enter = rm_maxf(*enter, rm_minf(low / run, high / run));
    *leave = rm_minf(*leave, rm_maxf(low / run, high / run));
    return *enter <= *leave;
}

// A segment from the corner of a rectangle of cells. A long one is cut to within a cell of the
// rectangle, and then the result is false if none of it is left.
static inline bool rm_segment_line(const rm_segment *segment, rm_rect cells, rm_map_line *line) {
    float x = segment->x1 - (float)cells.x, y = segment->y1 - (float)cells.y;
    *line = (rm_map_line){x, y, segment->x2 - (float)cells.x, segment->y2 - (float)cells.y};
    if (rm_segment_reach(segment) < 8)
        return true;
    float dx = line->x2 - x, dy = line->y2 - y, enter = 0, leave = 1;
    if (!rm_clip_run(dx, -1 - x, (float)cells.width + 1 - x, &enter, &leave) ||
        !rm_clip_run(dy, -1 - y, (float)cells.height + 1 - y, &enter, &leave))
        return false;
    *line = (rm_map_line){x + enter * dx, y + enter * dy, x + leave * dx, y + leave * dy};
    return true;
}

// Calls `visit` for the segments that touch a rectangle of cells on the map. Now and then it is
// called twice for one.
static inline void rm_visit_segments(const rm_scene *scene, rm_rect cells,
                                     void (*visit)(void *context, const rm_segment *segment),
                                     void *context) {
    enum { BATCH = 256 };
    if (!scene->segment_count)
        return;
    uint32_t fresh[BATCH] = {};
    rm_segment_set met;
    rm_segment_set_clear(&met, scene->segment_count);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        const uint32_t *listed;
        size_t to_go = rm_segments_in_row(scene, cells.x, cells.x + cells.width - 1, y, &listed);
        while (to_go) {
            // Whether a segment is new is too random for a branch, so the new ones are collected.
            int count = 0;
            for (; to_go && count < BATCH; to_go--, listed++) {
                fresh[count] = *listed;
                count += rm_segment_set_add(&met, *listed);
            }
            for (int i = 0; i < count; i++)
                visit(context, &scene->segments[fresh[i]]);
        }
    }
}

// Whether a sprite is valid, and may reach into a rectangle of cells. Most are far from it, so that
// is tested first, and with one branch.
static inline bool rm_sprite_shows_in(const rm_scene *scene, const rm_sprite *sprite,
                                      rm_rect cells) {
    float half_width = (float)cells.width / 2, half_height = (float)cells.height / 2;
    float east = __builtin_fabsf(sprite->x - ((float)cells.x + half_width)) - half_width;
    float south = __builtin_fabsf(sprite->y - ((float)cells.y + half_height)) - half_height;
    return rm_maxf(east, south) < RM_MAX_SPRITE_SIZE / 2.0F && rm_sprite_is_valid(scene, sprite);
}

// The pixel at which a coordinate falls on a map that is `cells` long. One off the map, or not a
// number, falls on its edge.
static inline int rm_map_pixel(double coordinate, int cells, int pixels_per_cell) {
    double on_map = coordinate > 0 ? coordinate < cells ? coordinate : cells : 0;
    return (int)(on_map * pixels_per_cell + 0.5);
}
