// The tile game, for .ber scenes. Its rules work on whole tiles; only the picture glides.
#pragma once

#include "game/state.h"

// Puts the player on the tile of game->start.
bool rm_tiles_start(rm_game *game, rm_error *error);

// The input is clamped. Returns RM_EVENT bits.
unsigned rm_tiles_tick(rm_game *game, rm_input input);

// Sets the camera's position and the actors.
void rm_tiles_show(rm_game *game, double fraction, rm_view *view);
