// Tiling noise, made one row of pixels at a time.
#pragma once

#include "image/art/brush.h"

enum { RM_CHANCES = 1024 };

typedef struct rm_noise {
    float chances[RM_CHANCES]; // from -1 to 1
    int side, y;
    float *rows;                  // for each grain, a row twice over
    int made_for[RM_GRAIN_COUNT]; // 1 + the y of each
} rm_noise;

// False if memory ran out.
bool rm_noise_create(rm_noise *noise, int side);
void rm_noise_destroy(rm_noise *noise);

// Values of about -1 to 1 along row noise->y. They repeat, so that 2 * side can be read.
const float *rm_noise_row(rm_noise *noise, rm_grain grain);
