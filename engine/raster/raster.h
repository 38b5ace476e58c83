// The first-person view by raycasting. A picture is planned on one thread. Then any thread casts a
// tile of its columns, and draws any of that tile's rows.
#pragma once

#include "cast/cast.h"
#include "raster/rows.h"
#include "raster/stopwatch.h"

typedef struct rm_raster_plan {
    rm_cast_plan cast;
    rm_screen screen;
    int supersample;                     // at least 1
    rm_horizon horizon, sampled_horizon; // in rows of pixels, and of samples
    bool has_layers;                     // whether anything may be see-through
    bool prefetches;                     // because the texels are probably not in the caches
    bool shares_tiles;                   // several workers each draw some rows of a tile
} rm_raster_plan;

// Plans a picture of that size. The view has been through rm_view_check.
bool rm_raster_plan_picture(rm_raster_plan *plan, const rm_kernels *kernels, const rm_scene *scene,
                            const rm_view *view, int width, int height, rm_error *error);

// One worker's tile: its columns, cast and ready to draw.
typedef struct rm_raster_tile {
    int width;
    int wall_rows, layer_rows; // the least of any strip, and the most
    rm_sight *sight;
    rm_strip *strips; // a run for each column of samples within a pixel
    rm_strip_limits *limits;
    uint32_t *spare, *samples;
    rm_columns *layers;
} rm_raster_tile;

// The memory that a tile of up to that width needs, in bytes.
size_t rm_raster_tile_size(const rm_raster_plan *plan, int width);

// Casts the columns from `left` on. `memory` starts a cache line. Unless `depths` is nullptr, it
// gets the depth of each column's opaque hit.
void rm_raster_cast(const rm_raster_plan *plan, int left, int width, void *memory,
                    rm_raster_tile *tile, float *depths);

// Draws the rows from `first`, which starts a band, up to `end` away from the horizon. `sides` are
// those rows as rm_rows_between gives them, with their places.
void rm_raster_draw(const rm_raster_plan *plan, const rm_raster_tile *tile, int first, int end,
                    const rm_rows sides[2], rm_stopwatch *watch);
