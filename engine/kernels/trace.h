// The traced view's kernels. They work on batches of rays, one stage at a time, and a ray's result
// depends on nothing but that ray: not on its lane, its neighbours or the batch.
//
// Places are in cells, from the corner of an origin cell near the camera, so that floats are as
// exact on a large map as on a small one. z is 0 at the floor and 1 at the ceiling.
#pragma once

#include <stddef.h>

#include "image/atlas.h"

// An array has room for a whole vector after its last ray.
enum { RM_BATCH = 512, RM_BATCH_ROOM = RM_BATCH + 16 };

// The grid has a word for each cell:
//
//   solid   RM_GRID_SOLID | its letter
//   panes   RM_GRID_PANES | the first pane of its list
//   empty   a byte for each quadrant of directions, numbered (dx < 0) + 2 * (dy < 0): the side of
//           the largest empty square that has this cell in its corner and lies that way
#define RM_GRID_SOLID 0x80000000U
#define RM_GRID_PANES 0x40000000U
enum { RM_GRID_MAX_SQUARE = 32 };

// A door, sprite or segment, as listed in one of the cells that it touches.
typedef struct rm_trace_pane {
    float centre[2]; // from the corner of that cell
    float half[2];   // from the centre to an end; a sprite has its half width in [0]
    uint32_t next;   // in the cell's list; pane 0 ends it
    uint32_t object; // the same in every cell, below 2^30, and odd for a sprite
    uint32_t surface;
    float size; // a sprite's height; otherwise how much of the texture's width is shown
} rm_trace_pane;

// What a ray hit: a wall, as 4 * letter + facing; a plane; or RM_TRACE_PANE | its object.
enum { RM_TRACE_FLOOR = 4 * 256, RM_TRACE_CEILING, RM_TRACE_SURFACES };
#define RM_TRACE_PANE 0x80000000U

// The surface of a plane that has a colour in place of a texture is that colour, with this bit.
#define RM_SURFACE_COLOR 0x80000000U

typedef struct rm_trace_geometry {
    const uint32_t *grid; // solid all round its edge
    int width, height;
    int origin[2];
    const rm_trace_pane *panes; // nullptr if no cell has any
    float top; // where rising rays end: 1, or under a sky the height of the tallest sprite
    rm_atlas atlas;
    uint32_t surfaces[RM_TRACE_SURFACES];
} rm_trace_geometry;

typedef struct rm_trace_rays {
    alignas(64) float origin[3][RM_BATCH_ROOM];
    float direction[3][RM_BATCH_ROOM];
    float travelled[RM_BATCH_ROOM]; // the distance from the eye so far, which picks mip levels
    uint32_t from[RM_BATCH_ROOM];   // the hit that it starts on, which it cannot meet again
    uint32_t seed[RM_BATCH_ROOM];   // of its random numbers
} rm_trace_rays;

typedef struct rm_trace_hits {
    alignas(64) float t[RM_BATCH_ROOM]; // the hit is at origin + t * direction
    uint32_t what[RM_BATCH_ROOM];
    // The rest is set only in a geometry with panes.
    float filter[3][RM_BATCH_ROOM]; // the share of each colour that the glass on the way lets by
    float last_glass[RM_BATCH_ROOM];
    uint32_t texel[RM_BATCH_ROOM];  // of a pane that was hit
    float normal[2][RM_BATCH_ROOM]; // of a pane that was hit, towards the ray
} rm_trace_hits;

// The rays that wait for each stage of find_hits.
typedef struct rm_trace_queues {
    struct rm_starting { // every ray, in order
        alignas(64) uint32_t cell[RM_BATCH_ROOM];
        uint32_t word[RM_BATCH_ROOM];
        float within[2][RM_BATCH_ROOM];
    } starting;
    struct rm_walking { // each is about to enter `cell`
        uint32_t ray[RM_BATCH_ROOM], cell[RM_BATCH_ROOM];
        float t[RM_BATCH_ROOM];       // negated if it enters along y
        float near[2][RM_BATCH_ROOM]; // from its origin to the cell's near side, along each axis
        float direction[2][RM_BATCH_ROOM], limit[RM_BATCH_ROOM];
    } walking;
    struct rm_stopped {
        uint32_t ray[RM_BATCH_ROOM], what[RM_BATCH_ROOM];
        float t[RM_BATCH_ROOM];
    } stopped;
    struct rm_testing {
        uint32_t ray[RM_BATCH_ROOM], pane[RM_BATCH_ROOM];
        float origin[2][RM_BATCH_ROOM]; // from the corner of the pane's cell
        float direction[2][RM_BATCH_ROOM], limit[RM_BATCH_ROOM];
    } testing;
    struct rm_crossing {
        uint32_t ray[RM_BATCH_ROOM], object[RM_BATCH_ROOM], surface[RM_BATCH_ROOM];
        float t[RM_BATCH_ROOM], u[RM_BATCH_ROOM], height[RM_BATCH_ROOM];
        float right[2][RM_BATCH_ROOM]; // along the pane, as the ray sees it
    } crossing;
} rm_trace_queues;

typedef struct rm_trace_query {
    const rm_trace_geometry *geometry;
    const rm_trace_rays *rays;
    int count; // at most RM_BATCH

    // Shadow rays end at t = 1, and those with no direction are not followed. A ray that gets there
    // has t = 1. Other rays end at the floor or the ceiling, both as RM_TRACE_FLOOR.
    bool shadows;
    bool same_origins;          // as in the last query on these queues, whose cells are then known
    const float *sprite_facing; // a unit vector, or nullptr for sprites to face each ray

    // A texture at distance d has the mip level for max(scale / d, least_pixels) pixels.
    float scale, least_pixels;
    uint32_t salt; // odd; makes this query's chances at glass differ from others on the same seeds
} rm_trace_query;

// Finds the first thing that stops each ray.
typedef void rm_find_hits_kernel(const rm_trace_query *query, rm_trace_queues *queues,
                                 rm_trace_hits *hits);

#define RM_LAMP_RADIUS 0.05F

// A sprite does not shadow a point whose squared distance from its axis is less than this.
#define RM_LAMP_IN_SPRITE (1.1F * RM_LAMP_RADIUS * RM_LAMP_RADIUS)

// At distance d a lamp gives color / (d^2 + core) * (1 - (d^2 * fade)^2), and never less than 0.
typedef struct rm_trace_lamp {
    float x, y, z; // on the map
    float fade;
    float color[3];
    float core;
} rm_trace_lamp;

// One of the equally likely entries in a cell's alias table, which picks between two lamps.
typedef struct rm_lamp_choice {
    uint32_t first; // a lamp, and above RM_LAMP_BITS the chance of taking it
    uint32_t second;
    float weight[2]; // of each: 1 / the chance that the whole table picks it
} rm_lamp_choice;

enum { RM_LAMP_BITS = 16 };

typedef struct rm_trace_lights {
    const rm_trace_lamp *lamps; // nullptr for none
    // Where each cell's table starts in `choices`, and then its end. Both arrays have room for a
    // load of four words at their end. If nullptr, lamps[0] lights every cell.
    const uint32_t *starts;
    const rm_lamp_choice *choices;
    bool sky; // the ceiling's surface is a panorama, which gives light
    float gloss;
} rm_trace_lights;

typedef struct rm_trace_job {
    rm_trace_geometry geometry;
    rm_trace_lights lights;
    float eye[2], ahead[2];
    float centre[2]; // the point of the picture that looks straight ahead, in pixels
    float across;    // the width of a pixel at depth 1
    float scale;     // the pixels that a wall is tall at depth 1
} rm_trace_job;

enum { RM_TRACE_COLUMNS = 16, RM_TRACE_MAX_ROWS = RM_BATCH / RM_TRACE_COLUMNS };

// The light that has been added up for RM_TRACE_COLUMNS pixels of a row.
typedef struct rm_light_sums {
    float color[3][RM_TRACE_COLUMNS];
} rm_light_sums;

typedef struct rm_trace_tile {
    int left, top, rows; // it is RM_TRACE_COLUMNS wide
    int first_sample, end_sample;
    rm_light_sums *sums; // one for each row, with the samples before the first, if there are any
    uint32_t *pixels;
    ptrdiff_t stride; // in pixels
} rm_trace_tile;

typedef struct rm_trace_paths {
    rm_trace_rays rays;
    float throughput[3][RM_BATCH_ROOM]; // the share of light from here on that reaches the eye
    float light[3][RM_BATCH_ROOM];      // what has reached it so far
    uint32_t sample[RM_BATCH_ROOM];     // its place in `finished`

    // Of the surface that it has just met.
    float normal[3][RM_BATCH_ROOM], albedo[3][RM_BATCH_ROOM];
    float backlight[RM_BATCH_ROOM]; // the share of light from behind that shows on it

    // Kept while its shadow ray has the place of its own.
    float incoming[3][RM_BATCH_ROOM], unshadowed[3][RM_BATCH_ROOM];
} rm_trace_paths;

// A worker's memory. It must be all zeros at first, and then be left to the kernels.
typedef struct rm_trace_workspace {
    rm_trace_paths paths;
    rm_trace_hits hits;
    rm_trace_queues queues;
    struct rm_texturing { // of each path's hit, on the way to its albedo
        uint32_t texel[RM_BATCH_ROOM], surface[RM_BATCH_ROOM];
        float u[RM_BATCH_ROOM], v[RM_BATCH_ROOM];
    } texturing;
    float finished[3][RM_BATCH_ROOM]; // the light of each sample

    // If set, it is shown every batch of rays, so that the suite can time them apart.
    void (*observe)(void *context, const rm_trace_query *query);
    void *context;
} rm_trace_workspace;

// Adds the samples to the sums, in order, and turns the means into pixels.
typedef void rm_trace_tile_kernel(const rm_trace_job *job, const rm_trace_tile *tile,
                                  rm_trace_workspace *workspace);

#define RM_TRACE_KERNELS(X) X(find_hits) X(trace_tile)
