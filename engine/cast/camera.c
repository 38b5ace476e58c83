#include "cast/camera.h"

#include <math.h>

#include "base/math.h"

// The plane of a square picture. At 4:3 it makes the classic 0.66, about 67 degrees.
constexpr double SQUARE_PLANE = 0.495;

double rm_camera_plane(const rm_camera *camera, int width, int height) {
    if (camera->fov == 0)
        return SQUARE_PLANE * width / height;
    rm_vec2 edge = rm_direction(camera->fov / 2);
    return edge.y / edge.x;
}

double rm_camera_scale(const rm_camera *camera, int width, int height) {
    return SQUARE_PLANE * width / rm_camera_plane(camera, width, height);
}

int rm_camera_shift(const rm_camera *camera, int width, int height) {
    if (camera->tilt == 0)
        return 0;
    rm_vec2 sight = rm_direction(camera->tilt);
    return (int)lround(rm_camera_scale(camera, width, height) * sight.y / sight.x);
}

static float within_cell(double position) {
    return rm_clampf((float)(position - (int)position), 0x1p-20F, 1 - 0x1p-20F);
}

rm_eye rm_camera_eye(const rm_camera *camera, float plane, int width) {
    rm_vec2 ahead = rm_direction(camera->heading);
    return (rm_eye){.cell = {(int)camera->x, (int)camera->y},
                    .within = {within_cell(camera->x), within_cell(camera->y)},
                    .ahead = {(float)ahead.x, (float)ahead.y},
                    .half_spacing = plane / (float)width,
                    .columns = width};
}
