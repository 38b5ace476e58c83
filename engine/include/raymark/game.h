// The game: a simulation that advances in fixed ticks, with one rm_input for each. The same scene,
// start and inputs give the same bits on every CPU.
//
// In a .cub scene the player walks freely and works doors. A .ber scene is the tile game: collect
// everything, keep clear of the enemies, and leave by the exit.
//
// One thread at a time may use a game. Nothing is allocated after rm_game_create. Given a NULL
// game, a call does nothing and returns zeros.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "raymark/error.h"
#include "raymark/scene.h"
#include "raymark/view.h"

enum { RM_TICKS_PER_SECOND = 60, RM_TURNS_PER_DEGREE = 64 };

// The furthest that one tick turns or tilts the view.
enum { RM_MAX_TURN = 45 * RM_TURNS_PER_DEGREE };

typedef struct rm_game rm_game;

typedef enum rm_compass {
    RM_COMPASS_NONE,
    RM_COMPASS_EAST,
    RM_COMPASS_SOUTH,
    RM_COMPASS_WEST,
    RM_COMPASS_NORTH
} rm_compass;

// What the player does in one tick. All zeros is standing still, and every value is safe.
typedef struct rm_input {
    // In a .cub scene.
    int forward, right; // walk and strafe; only the sign counts
    int turn;           // clockwise, RM_TURNS_PER_DEGREE to a degree, cut to RM_MAX_TURN
    bool use;           // open or shut the door ahead

    // In the tile game.
    rm_compass step; // move one tile
    rm_compass face; // look that way, which is no move

    int tilt;     // in either game: upwards, in the units of `turn`, as far as RM_MAX_TILT
    bool restart; // after an ending, play the tile game again from its start
} rm_input;

// What happened in a tick, as bits.
enum {
    RM_EVENT_MOVED = 1, // one more move in the tile game
    RM_EVENT_WON = 2,
    RM_EVENT_LOST = 4,
    RM_EVENT_FINISHED = 8, // 3 seconds after either ending: there is no more to see
    RM_EVENT_RESTARTED = 16,
};

typedef enum rm_outcome { RM_PLAYING, RM_WON, RM_LOST } rm_outcome;

typedef struct rm_game_status {
    uint32_t ticks; // a restart does not reset them

    // The tile game's.
    rm_outcome outcome;
    int moves, collectibles_left;
    rm_compass facing;
} rm_game_status;

// Starts at `start`, or at the scene's spawn if that is NULL. The tile game takes the start's tile
// and nearest compass point. Fails if it is in a wall, off the map or tilted too far. The caller
// owns the game, and the scene must outlive it.
RM_API rm_game *rm_game_create(const rm_scene *scene, const rm_camera *start, rm_error *error);

// Accepts NULL.
RM_API void rm_game_destroy(rm_game *game);

// Advances one tick and returns its RM_EVENT bits. After an ending, only `restart` counts.
RM_API unsigned rm_game_tick(rm_game *game, rm_input input);

RM_API rm_game_status rm_game_describe(const rm_game *game);

// Shows the game `fraction` of the way through its latest tick: 1 is the present. It sets the
// camera's position, heading and tilt, the cell states, the phase and the actors: the nearest
// enemies, and the player if view->projection is top-down. The pointers that it stores are good
// until the next call of this or rm_game_tick. The fraction is clamped, and a NULL view is ignored.
RM_API void rm_game_view(rm_game *game, double fraction, rm_view *view);

// For hot reload: a hash of the sizes of the private structs behind games and scenes. Two builds of
// the library whose hashes differ cannot share them.
RM_API uint64_t rm_game_layout(void);
