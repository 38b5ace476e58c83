// The textbook raycaster's first half, which shares no code with the engine's.
#pragma once

#include "world/world.h"

typedef struct plain_hit {
    float distance; // perpendicular to the camera's plane
    float along;    // the face, from 0 to 1
    uint32_t facing;
} plain_hit;

// One ray for each column, against the cells marked '1'.
void plain_cast(const rm_scene *scene, rm_camera camera, int width, int height, plain_hit *hits);
