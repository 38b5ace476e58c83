// Free movement, for .cub scenes.
#pragma once

#include "game/state.h"

// The input is clamped.
void rm_walk_tick(rm_game *game, rm_input input);
