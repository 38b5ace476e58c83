// Tiling noise, made one row of pixels at a time.
#pragma once

// A picture's side in units, at every resolution.
enum { RM_SPAN = 128, RM_MIDDLE = RM_SPAN / 2 };

// Each tiles in both directions.
typedef enum rm_grain {
    RM_GRAIN_STONE,
    RM_GRAIN_CLOUD,
    RM_GRAIN_VEINS,
    RM_GRAIN_DOWN, // wood, cloth or brushed metal
    RM_GRAIN_ACROSS,
    RM_GRAIN_STRATUS, // clouds seen from the side
    RM_GRAIN_COUNT,
} rm_grain;

enum { RM_RANDOMS = 1024, RM_OCTAVES = 4 };

// Each grain's last row, and the two lines of each of its lattices that the row lay between.
typedef struct rm_noise_cache {
    float *row, *lines;
    int row_y, line_y[RM_OCTAVES][2]; // 1 + the y that each holds
} rm_noise_cache;

typedef struct rm_noise {
    float randoms[RM_RANDOMS]; // from -1 to 1
    int side, y;
    rm_noise_cache caches[RM_GRAIN_COUNT];
} rm_noise;

// False if memory ran out.
bool rm_noise_create(rm_noise *noise, int side);
void rm_noise_destroy(rm_noise *noise);

// Values of about -1 to 1 along row noise->y. They repeat, so that 2 * side and a quad can be read.
const float *rm_noise_row(rm_noise *noise, rm_grain grain);
