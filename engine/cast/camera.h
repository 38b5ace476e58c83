// The camera's geometry, for a picture of a given size.
#pragma once

#include "kernels/rays.h"
#include "raymark/view.h"

// Half the width of the camera plane, which is at depth 1.
double rm_camera_plane(const rm_camera *camera, int width, int height);

// The pixels that a wall is tall at depth 1.
double rm_camera_scale(const rm_camera *camera, int width, int height);

// How many rows tilt moves the horizon down from the middle of the picture.
int rm_camera_shift(const rm_camera *camera, int width, int height);

// The camera must be on a map.
rm_eye rm_camera_eye(const rm_camera *camera, float plane, int width);
