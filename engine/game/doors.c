// Doors: finding the one that the player faces, and sliding those in motion.
#include "game/state.h"

enum { FULLY_OPEN = 255, OPENING_PER_TICK = 9 };
static_assert(FULLY_OPEN / OPENING_PER_TICK + 2 < RM_MAX_MOVING_DOORS, "a door must come to rest");

// How far away a door can be used. The way to it is probed in short steps.
enum { PROBES_PER_CELL = 16, REACH_IN_PROBES = 24 };

static bool is_door(const rm_game *game, rm_cell cell) {
    return rm_role_is_door(rm_game_role(game, cell));
}

static bool same_cell(rm_cell a, rm_cell b) {
    return a.x == b.x && a.y == b.y;
}

// Its index, or the count if it is at rest.
static int find_moving(const rm_game *game, rm_cell cell) {
    int index = 0;
    while (index < game->door_count && !same_cell(game->doors[index].cell, cell))
        index++;
    return index;
}

static int opening_at(const rm_game *game, rm_cell cell) {
    int index = find_moving(game, cell);
    if (index < game->door_count)
        return game->doors[index].opening;
    return rm_door_opening(rm_game_role(game, cell), *rm_game_state(game, cell));
}

// rm_door_opening is its own inverse.
static void store_opening(rm_game *game, rm_cell cell, int opening) {
    *rm_game_state(game, cell) =
        (uint8_t)rm_door_opening(rm_game_role(game, cell), (uint8_t)opening);
}

bool rm_door_leaf(const rm_game *game, rm_cell cell, rm_line *leaf) {
    if (!is_door(game, cell))
        return false;
    int opening = opening_at(game, cell);
    *leaf = rm_door_at(game->scene, cell, opening);
    return opening < FULLY_OPEN;
}

static rm_vec2 offset_from_doorway(const rm_game *game, rm_cell cell) {
    return rm_line_separation(rm_door_at(game->scene, cell, 0), game->now.at);
}

// The margin leaves out a player who only touches the door, and so is exactly a radius from it.
static bool is_in_doorway(const rm_game *game, rm_cell cell) {
    return rm_vec2_length(offset_from_doorway(game, cell)) < RM_PLAYER_RADIUS * 0.99;
}

// The first door ahead within reach, or else one in the player's own cell.
static bool find_door(const rm_game *game, rm_cell *door) {
    rm_vec2 ahead = rm_direction(game->now.heading);
    rm_cell own = {(int)game->now.at.x, (int)game->now.at.y};
    *door = own;
    if (is_door(game, own) && rm_vec2_dot(offset_from_doorway(game, own), ahead) < 0)
        return true;
    rm_cell last = own;
    for (int probe = 1; probe <= REACH_IN_PROBES; probe++) {
        rm_vec2 at = rm_vec2_advance(game->now.at, ahead, (double)probe / PROBES_PER_CELL);
        rm_cell cell = {(int)at.x, (int)at.y};
        bool between_corners = rm_cell_is_solid(game->scene, cell.x, last.y) &&
                               rm_cell_is_solid(game->scene, last.x, cell.y);
        if (between_corners || rm_cell_is_solid(game->scene, cell.x, cell.y))
            break;
        if (!same_cell(cell, own) && is_door(game, cell)) {
            *door = cell;
            return true;
        }
        last = cell;
    }
    return is_door(game, own);
}

void rm_doors_use(rm_game *game) {
    rm_cell cell;
    if (!find_door(game, &cell))
        return;
    int index = find_moving(game, cell);
    if (index == game->door_count) {
        int opening = opening_at(game, cell);
        game->doors[game->door_count++] = (rm_moving_door){cell, opening, opening, opening != 0};
    }
    game->doors[index].opens = !game->doors[index].opens;
}

// Returns whether the door moved.
static bool slide(rm_game *game, rm_moving_door *door) {
    if (door->opening > 0 && is_in_doorway(game, door->cell))
        door->opens = true;
    door->opening_before = door->opening;
    int change = door->opens ? OPENING_PER_TICK : -OPENING_PER_TICK;
    door->opening = rm_clamp(door->opening + change, 0, FULLY_OPEN);
    store_opening(game, door->cell, door->opening);
    return door->opening != door->opening_before;
}

void rm_doors_tick(rm_game *game) {
    int kept = 0;
    for (int i = 0; i < game->door_count; i++)
        if (slide(game, &game->doors[i]))
            game->doors[kept++] = game->doors[i];
    game->door_count = kept;
}

void rm_doors_show(rm_game *game, double fraction) {
    for (int i = 0; i < game->door_count; i++) {
        const rm_moving_door *door = &game->doors[i];
        store_opening(game, door->cell,
                      (int)rm_lerp(door->opening_before, door->opening, fraction));
    }
}
