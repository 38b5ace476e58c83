// One ray for a game's logic, stepping from cell to cell in doubles.
#include <math.h>

#include "base/error.h"
#include "world/world.h"

// A ray starts this far out, so that it does not hit the sprite that it is shot from.
constexpr double LEAST_DISTANCE = 1e-3;

// A wall counts as this much further, so that a segment that lies on it is hit, as it is drawn.
constexpr double WALL_ALLOWANCE = 1e-6;

typedef struct ray {
    const rm_scene *scene;
    const rm_view *view;
    unsigned ignored;
    rm_vec2 eye, ahead;
    rm_ray_hit nearest;
} ray;

// A point in the ray's terms: x to its right, and y along it.
static rm_vec2 see(const ray *in, double x, double y) {
    x -= in->eye.x;
    y -= in->eye.y;
    return (rm_vec2){y * in->ahead.x - x * in->ahead.y, x * in->ahead.x + y * in->ahead.y};
}

// Of two hits at one distance, the one that is drawn in front wins.
static void offer(ray *in, rm_ray_hit hit) {
    const rm_ray_hit *best = &in->nearest;
    bool wins_tie =
        hit.type == RM_HIT_SEGMENT && (best->type != RM_HIT_SEGMENT || hit.index < best->index);
    if (!(hit.type & in->ignored) && hit.distance > 0 &&
        (hit.distance < best->distance - 1e-9 ||
         (hit.distance <= best->distance + 1e-9 && wins_tie)))
        in->nearest = hit;
}

// Whether the ray passes between two points. u then runs from the left one to the right one.
static bool cross(rm_vec2 a, rm_vec2 b, rm_ray_hit *hit) {
    rm_vec2 left = a.x < b.x ? a : b, right = a.x < b.x ? b : a;
    if (!(left.x <= 0 && right.x > 0))
        return false;
    hit->u = left.x / (left.x - right.x);
    hit->distance = left.y + hit->u * (right.y - left.y);
    return true;
}

static void meet_sprite(ray *in, double x, double y, double size, rm_ray_hit hit) {
    rm_vec2 at = see(in, x, y);
    if (at.y > LEAST_DISTANCE &&
        cross((rm_vec2){at.x - size / 2, at.y}, (rm_vec2){at.x + size / 2, at.y}, &hit))
        offer(in, hit);
}

static void meet_segment(ray *in, uint32_t index) {
    const rm_segment *own = &in->scene->segments[index],
                     *line = rm_segment_carrier(in->scene, index);
    rm_ray_hit hit = {.type = RM_HIT_SEGMENT, .index = (int)index}, on_line;
    if (!cross(see(in, own->x1, own->y1), see(in, own->x2, own->y2), &hit))
        return;
    if (cross(see(in, line->x1, line->y1), see(in, line->x2, line->y2), &on_line))
        hit.distance = on_line.distance;
    offer(in, hit);
}

static void meet_cell(ray *in, int x, int y) {
    const rm_scene *scene = in->scene;
    const uint32_t *indexes = nullptr;
    for (int i = 0, count = rm_scene_segments_at(scene, x, y, &indexes); i < count; i++)
        meet_segment(in, indexes[i]);
    const rm_cell_kind *kind = rm_cell_kind_at(scene, x, y);
    uint8_t state = rm_cell_state(scene, in->view, x, y);
    rm_ray_hit hit = {.type = RM_HIT_CELL_SPRITE, .cell_x = x, .cell_y = y, .index = -1};
    if (rm_role_is_door(kind->role)) {
        int opening = rm_door_opening(kind->role, state);
        rm_line door = rm_door_at(scene, (rm_cell){x, y}, opening);
        rm_vec2 post = see(in, door.from.x, door.from.y), edge = see(in, door.to.x, door.to.y);
        if (!cross(post, edge, &hit))
            return;
        double gap = opening / 255.0;
        hit.type = RM_HIT_DOOR;
        hit.u = hit.u * (1 - gap) + (post.x < edge.x ? gap : 0);
        offer(in, hit);
    } else if (rm_role_is_object(kind->role) && rm_cell_material(kind, state)) {
        meet_sprite(in, x + 0.5, y + 0.5, 1, hit);
    }
}

// Goes on until it enters a wall, or a cell that starts beyond the nearest hit.
static void walk(ray *in) {
    const rm_scene *scene = in->scene;
    const double eye[2] = {in->eye.x, in->eye.y}, ahead[2] = {in->ahead.x, in->ahead.y};
    const double inverse[2] = {1 / ahead[0], 1 / ahead[1]};
    int cell[2] = {(int)eye[0], (int)eye[1]}, axis = 0;
    for (double entered = 0; entered <= in->nearest.distance + WALL_ALLOWANCE;) {
        if (scene->objects.cells[0].words &&
            rm_bitmap_get(&scene->objects.cells[1], cell[1], cell[0]))
            meet_cell(in, cell[0], cell[1]);
        if (rm_bitmap_get(&scene->solid.cells[1], cell[1], cell[0])) {
            double u = fmin(fmax(eye[!axis] + entered * ahead[!axis] - cell[!axis], 0), 1);
            if (in->nearest.distance > entered + WALL_ALLOWANCE)
                in->nearest = (rm_ray_hit){.type = RM_HIT_WALL,
                                           .distance = entered,
                                           .u = (ahead[axis] < 0) != axis ? 1 - u : u,
                                           .cell_x = cell[0],
                                           .cell_y = cell[1],
                                           .index = -1};
            return;
        }
        double leaves[2];
        for (int i = 0; i < 2; i++)
            leaves[i] = ahead[i] == 0 ? INFINITY : (cell[i] + (ahead[i] > 0) - eye[i]) * inverse[i];
        axis = leaves[1] < leaves[0];
        entered = leaves[axis];
        cell[axis] += ahead[axis] > 0 ? 1 : -1;
    }
}

bool rm_scene_cast_ray(const rm_scene *scene, const rm_view *view, unsigned ignored,
                       rm_ray_hit *hit, rm_error *error) {
    if (!scene || !view || !hit)
        return rm_fail_null(error, !scene ? "scene" : !view ? "view" : "hit");
    if (!rm_view_check(scene, view, error))
        return false;
    ray in = {scene,
              view,
              ignored,
              {view->camera.x, view->camera.y},
              rm_direction(view->camera.heading),
              {.type = RM_HIT_WALL, .distance = INFINITY}};
    walk(&in);
    for (int i = 0; !(ignored & RM_HIT_ACTOR) && i < view->actor_count; i++)
        meet_sprite(&in, view->actors[i].x, view->actors[i].y, 1,
                    (rm_ray_hit){.type = RM_HIT_ACTOR, .index = i});
    for (int i = 0; !(ignored & RM_HIT_SPRITE) && i < view->sprite_count; i++) {
        const rm_sprite *sprite = &view->sprites[i];
        float size = rm_sprite_size(sprite);
        if (2 * fabs(see(&in, sprite->x, sprite->y).x) <= size && rm_sprite_is_valid(scene, sprite))
            meet_sprite(&in, sprite->x, sprite->y, size,
                        (rm_ray_hit){.type = RM_HIT_SPRITE, .index = i});
    }
    *hit = in.nearest;
    hit->x = in.eye.x + hit->distance * in.ahead.x;
    hit->y = in.eye.y + hit->distance * in.ahead.y;
    if (hit->index >= 0) {
        hit->cell_x = (int)hit->x;
        hit->cell_y = (int)hit->y;
    }
    return true;
}
