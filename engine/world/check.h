// The checks of a view that drawing and queries share.
#pragma once

#include "world/world.h"

// Refuses a count that is not from 0 to `most`.
bool rm_check_count(const char *what, int count, int most, rm_error *error);

// Checks the camera's place and heading, the actors and the array of sprites.
bool rm_world_check_view(const rm_scene *scene, const rm_view *view, rm_error *error);
