// Moving a round player among walls, doors and segments.
//
// Every obstacle is convex, so it lies wholly behind a straight barrier that faces the player. The
// move is the one nearest to the wish that crosses no barrier. Nothing is ever entered and pushed
// out of again, which is what makes a player shake in corners and slip through thin walls.
#include "game/state.h"

// A move heeds this many barriers at most. Past that the player stands still for the tick.
enum { MAX_BARRIERS = 12 };

// In cells: far below a pixel, and far above a rounding error.
constexpr double TOLERANCE = 1e-10;
constexpr double LEAST_MOVE = 1e-6;

typedef struct barrier {
    rm_vec2 normal; // towards the player
    double gap;     // how far the player may move against the normal
} barrier;

// The search for the barrier that a move crosses furthest.
typedef struct search {
    rm_vec2 at, move;
    barrier worst;
    double depth;
} search;

static double depth_past(barrier barrier, rm_vec2 move) {
    return -rm_vec2_dot(move, barrier.normal) - barrier.gap;
}

static void try_barrier(search *search, rm_vec2 normal, double distance) {
    barrier barrier = {normal, fmax(distance - RM_PLAYER_RADIUS, 0)};
    double depth = depth_past(barrier, search->move);
    if (depth > search->depth) {
        search->worst = barrier;
        search->depth = depth;
    }
}

// `offset` leads from the obstacle's nearest point to the player.
static void try_obstacle(search *search, rm_vec2 offset) {
    double distance = rm_vec2_length(offset);
    if (distance > 0)
        try_barrier(search, (rm_vec2){offset.x / distance, offset.y / distance}, distance);
}

// A corner counts only where it juts out, or the player would catch on each joint in a wall.
static void try_wall(search *search, const rm_scene *scene, rm_cell own, int dx, int dy) {
    rm_vec2 offset = {dx ? search->at.x - (own.x + (dx > 0)) : 0,
                      dy ? search->at.y - (own.y + (dy > 0)) : 0};
    if (!dx || !dy)
        try_barrier(search, (rm_vec2){-dx, -dy}, fabs(offset.x + offset.y));
    else if (!rm_cell_is_solid(scene, own.x + dx, own.y) &&
             !rm_cell_is_solid(scene, own.x, own.y + dy))
        try_obstacle(search, offset);
}

static void try_lines(search *search, const rm_game *game, rm_cell cell) {
    rm_line line;
    if (rm_door_leaf(game, cell, &line))
        try_obstacle(search, rm_line_separation(line, search->at));
    const uint32_t *indexes;
    int count = rm_scene_segments_at(game->scene, cell.x, cell.y, &indexes);
    for (int i = 0; i < count; i++) {
        const rm_segment *segment = &game->scene->segments[indexes[i]];
        line = (rm_line){{segment->x1, segment->y1}, {segment->x2, segment->y2}};
        try_obstacle(search, rm_line_separation(line, search->at));
    }
}

// The player's cell is never on the edge of the map, so it has all eight neighbours.
static bool find_crossed(const rm_game *game, rm_vec2 move, barrier *crossed) {
    search search = {.at = game->now.at, .move = move, .depth = TOLERANCE};
    rm_cell own = {(int)search.at.x, (int)search.at.y};
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) {
            rm_cell cell = {own.x + dx, own.y + dy};
            if (rm_cell_is_solid(game->scene, cell.x, cell.y))
                try_wall(&search, game->scene, own, dx, dy);
            else
                try_lines(&search, game, cell);
        }
    *crossed = search.worst;
    return search.depth > TOLERANCE;
}

// The point on the last barrier that is nearest to the wish and past none of the others.
static rm_vec2 slide(rm_vec2 wish, const barrier *barriers, int last) {
    rm_vec2 foot = rm_vec2_scale(barriers[last].normal, -barriers[last].gap);
    rm_vec2 along = rm_vec2_right(barriers[last].normal);
    double distance = rm_vec2_dot(wish, along);
    for (int i = 0; i < last; i++) {
        double depth = depth_past(barriers[i], rm_vec2_advance(foot, along, distance));
        double slope = rm_vec2_dot(along, barriers[i].normal);
        if (depth > 0 && fabs(slope) > TOLERANCE)
            distance += depth / slope;
    }
    return rm_vec2_advance(foot, along, distance);
}

rm_vec2 rm_collide_move(const rm_game *game, rm_vec2 wish) {
    barrier barriers[MAX_BARRIERS];
    rm_vec2 from = game->now.at, move = wish;
    for (int count = 0; find_crossed(game, move, &barriers[count]); count++) {
        if (count == MAX_BARRIERS - 1)
            return from;
        move = slide(wish, barriers, count);
    }
    rm_vec2 to = rm_vec2_advance(from, move, 1);
    bool moves = rm_vec2_length(move) > LEAST_MOVE && rm_scene_is_open(game->scene, to.x, to.y);
    return moves ? to : from;
}
