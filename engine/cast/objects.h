// The objects of a scene: its doors, sprites and segments. A beam walks the cells that hold them as
// it walked the walls, so only what is in view costs anything.
#pragma once

#include "cast/gather.h"

// For a scene that has any.
void rm_gather_objects(rm_gathering *in);
