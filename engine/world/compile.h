// The one step from a description to a world.
#pragma once

#include "world/world.h"

// Consumes the description, whether or not it succeeds. Every letter that is in a cell must have
// its material. The caller owns the world.
rm_scene *rm_world_compile(rm_description *description, rm_error *error);
