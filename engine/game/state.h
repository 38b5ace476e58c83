// All that a game remembers, and the rules that change it. The state points only at the heap and
// its scene, never at code or constants, so it outlives a reload of the code that ticks it.
#pragma once

#include "game/geometry.h"
#include "raymark/game.h"
#include "world/world.h"

#define RM_PLAYER_RADIUS 0.2

typedef struct rm_pose {
    rm_vec2 at;
    double heading; // from 0 up to 360
    double tilt;
} rm_pose;

// A door moves for fewer ticks than this after a use, and a tick has at most one use.
enum { RM_MAX_MOVING_DOORS = 64 };

typedef struct rm_moving_door {
    rm_cell cell;
    int opening_before, opening; // from 0 to 255
    bool opens;
} rm_moving_door;

// An enemy's place follows from the time alone, so a tick moves none of them.
typedef struct rm_patrol {
    uint16_t y, west; // the westmost tile of its run
    uint16_t span;    // steps from one end of the run to the other
    uint16_t offset;  // steps from the west end at the start
} rm_patrol;

// From above, enough to fill a screen of the smallest tiles, with one actor left for the player. In
// first person each costs more, and the nearest hide the rest.
enum { RM_MAX_SHOWN_ENEMIES = RM_MAX_ACTORS - 1, RM_FIRST_PERSON_ENEMIES = 1023 };

typedef struct rm_patrols {
    rm_patrol *all; // row by row
    int count;
    int *row_starts; // indexes into `all`, and one more for the end of the last row
    uint32_t beat;   // all enemies take one step along their rows on each beat

    // Those that a view shows, chosen again once they or the player have moved.
    uint64_t shown[RM_MAX_SHOWN_ENEMIES]; // each with its index in the low half
    int shown_count;
    bool shown_is_current;
} rm_patrols;

// `trail` is the player's tile and the two before it. The picture follows it, `lag` tiles behind.
typedef struct rm_tile_player {
    rm_cell trail[3];
    double lag_before, lag;
    uint32_t started_at, ended_at; // in ticks
} rm_tile_player;

struct rm_game {
    const rm_scene *scene;
    rm_game_status status;
    rm_pose start;
    rm_pose before, now; // at the start and the end of the latest tick

    // As in rm_view. A moving door's entry is only for show: its true opening is in `doors`.
    uint8_t *cell_states;
    rm_moving_door doors[RM_MAX_MOVING_DOORS];
    int door_count;

    uint64_t counted_revision; // of the scene, when the collectibles were last counted
    rm_tile_player player;
    rm_patrols patrols;
    rm_actor actors[RM_MAX_ACTORS];
};

// The cell must be on the map.
static inline rm_role rm_game_role(const rm_game *game, rm_cell cell) {
    return rm_cell_kind_at(game->scene, cell.x, cell.y)->role;
}

static inline uint8_t *rm_game_state(const rm_game *game, rm_cell cell) {
    return &game->cell_states[rm_cell_index(game->scene, cell.x, cell.y)];
}

// Checks a start as rm_game_create takes it, and brings its heading into range.
bool rm_pose_start(rm_pose *pose, const rm_scene *scene, const rm_camera *start, rm_error *error);

// The input with each field in its range. Both play alike.
rm_input rm_input_clamp(rm_input input);

// ---- collide.c ----

// Where the player ends up after trying to move by `wish`, which is at most half a cell long. A
// player who starts nearer to something than the radius may leave it, but gets no nearer.
rm_vec2 rm_collide_move(const rm_game *game, rm_vec2 wish);

// ---- doors.c ----

// The part of a cell's door that blocks the way. False if there is none, or it is fully open.
bool rm_door_leaf(const rm_game *game, rm_cell cell, rm_line *leaf);

// Sets the door that the player faces moving, or turns it round.
void rm_doors_use(rm_game *game);

void rm_doors_tick(rm_game *game);

// Writes the moving doors into the cell states.
void rm_doors_show(rm_game *game, double fraction);

// ---- tiles.c ----

// Puts the player on the tile of game->start.
bool rm_tiles_start(rm_game *game, rm_error *error);

// The input is clamped. Returns RM_EVENT bits.
unsigned rm_tiles_tick(rm_game *game, rm_input input);

// Sets the camera's position and the actors.
void rm_tiles_show(rm_game *game, double fraction, rm_view *view);

// ---- patrols.c ----

// rm_game_destroy frees its arrays, whether or not it succeeds.
bool rm_patrols_create(rm_patrols *patrols, const rm_scene *scene, rm_error *error);

// Whether a player who went from one tile to another since the beat `since` has met an enemy:
// on the same tile, or in swapping tiles.
bool rm_patrols_meet(const rm_patrols *patrols, uint32_t since, rm_cell from, rm_cell to);

// Writes the `most` that are nearest to the player, `progress` of the way through their latest
// step, and returns their number.
int rm_patrols_show(rm_game *game, int most, double progress);
