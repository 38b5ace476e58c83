// A world's spatial indexes: where its walls are, and where its doors, sprites and segments.
#pragma once

#include "world/world.h"

// Needs `see_through`. False if memory runs out; what was made is then for the caller to destroy.
bool rm_world_index(rm_scene *scene);

// Brings them up to date for a cell that is to have this kind. False, with the cell as it was, if
// memory runs out.
bool rm_world_index_cell(rm_scene *scene, int x, int y, rm_cell_kind kind);
