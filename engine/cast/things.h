// Doors, sprites, segments and actors: whatever stands between the eye and the walls.
#pragma once

#include "cast/cast.h"

// Adds them to a sight that has its rays and its walls.
void rm_cast_things(const rm_cast_plan *plan, rm_sight *sight);
