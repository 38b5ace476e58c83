// The tile game's enemies, which all take one step along their rows on each beat.
#pragma once

#include "game/state.h"

// rm_patrols_destroy is due whether or not this succeeds.
bool rm_patrols_create(rm_patrols *patrols, const rm_scene *scene, rm_error *error);
void rm_patrols_destroy(rm_patrols *patrols);

// Whether a player who went from one tile to another since the beat `since` has met an enemy:
// on the same tile, or in swapping tiles.
bool rm_patrols_meet(const rm_patrols *patrols, uint32_t since, rm_cell from, rm_cell to);

// Writes the `most` that are nearest to the player, `progress` of the way through their latest
// step, and returns their number.
int rm_patrols_show(rm_game *game, int most, double progress);
