// Doors. Only those in motion cost anything.
#pragma once

#include "game/geometry.h"
#include "game/state.h"

// What blocks of the door in a cell on the map. False if there is none, or it is fully open.
bool rm_door_leaf(const rm_game *game, rm_cell cell, rm_line *leaf);

// Sets the door that the player faces moving, or turns it round.
void rm_doors_use(rm_game *game);

void rm_doors_tick(rm_game *game);

// Writes the moving doors into the cell states.
void rm_doors_show(rm_game *game, double fraction);
