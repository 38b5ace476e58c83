// The actors and sprites of a view. They move, so they have no index: one pass over them in each
// frame lists the few that the beams need to look at.
#pragma once

#include "cast/gather.h"

// Fills plan->sprites. False if memory runs out.
bool rm_list_sprites(rm_cast_plan *plan);

// Gathers those that may be in some columns.
void rm_gather_listed_sprites(rm_gathering *in, int first, int last);
