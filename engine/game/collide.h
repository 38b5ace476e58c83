// Moving a round player among walls, doors and segments.
#pragma once

#include "game/state.h"

// Where the player ends up after trying to move by `wish`, which is at most half a cell long. A
// player who starts nearer to something than the radius may leave it, but gets no nearer.
rm_vec2 rm_collide_move(const rm_game *game, rm_vec2 wish);
