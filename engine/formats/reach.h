// The tile game's path check, in time linear in the cells.
#pragma once

#include "formats/description.h"

typedef struct rm_reach {
    bool all_collectibles, exit;
    rm_cell missed; // a collectible that cannot be reached, if there is one
} rm_reach;

// What can be reached from a cell without crossing the exit, in a closed .ber map. Fails only for
// want of memory.
bool rm_reach_from(const rm_description *scene, rm_cell start, rm_reach *reach, rm_error *error);
