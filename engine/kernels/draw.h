// Kernels that turn hits into rows of pixels.
//
// Rows are counted outward from the horizon: row k is the k-th above it and the k-th below. Pairs
// are indexed by side: above, then below. If the horizon runs through the centres of a row, as in a
// picture of odd height, that is row 0 below, and row 0 above does not exist.
//
// A band is RM_BAND_ROWS rows on each side, which are drawn together.
#pragma once

#include "image/atlas.h"
#include "kernels/rays.h"

enum { RM_ABOVE, RM_BELOW };

// With rows 4,096 bytes apart, a column of pixels falls in one set of the L1 cache, and stores are
// three times slower with more than eight rows open at once. A band starts at a multiple of this.
enum { RM_BAND_ROWS = 4 };

// A floor or a ceiling.
typedef struct rm_backdrop {
    uint32_t surface; // 0 for a flat colour
    uint32_t color;
} rm_backdrop;

constexpr float RM_QUARTER_TURN = 1.57079633F; // in radians

// The most that a row may step in the sky, in texels.
constexpr float RM_SKY_STEP = 0.66F;

// What every strip of a picture shares.
typedef struct rm_screen {
    rm_atlas atlas;
    float scale;            // the pixels that a wall is tall at depth 1
    bool odd;               // the horizon runs through the centres of row 0
    int first_row, end_row; // the picture has no others; first_row starts a band
    float density; // of fog: 1 / the square of the depth at which it hides half; 0 for none
    bool foggy;    // whether that is above 0
    uint32_t haze; // the fog's colour

    rm_backdrop planes[2];
    uint32_t paired; // a surface that holds both planes, or 0
    uint32_t origin; // where the eye is in its cell, in 65536ths: x | y << 16
    float furthest;  // a depth at which positions in 65536ths still fit 32 bits
    rm_level sky;    // in place of the ceiling, unless its size is 0
    int sky_rows;    // a power of two: the rows over which elevation is taken to grow evenly
} rm_screen;

enum { RM_TEXEL_BITS = 20, RM_ONE_TEXEL = 1 << RM_TEXEL_BITS };

// Columns of sprites that are not as tall as a wall, in rows and texels.
typedef struct rm_standing {
    float middle[RM_STRIP];      // below the horizon
    float half_height[RM_STRIP]; // 0 in a column that has no such sprite
    float start[RM_STRIP], step[RM_STRIP];
} rm_standing;

// A strip's hits as folded columns of texels. Row k of a column shows its pair number
// (start + k * step) >> RM_TEXEL_BITS.
typedef struct rm_columns {
    int least_rows, most_rows;
    // 2, 4, 8 or more rows, in which no column passes more than one edge between texels; or 0 if
    // `standing` takes the place of `start`, `step` and `rows`.
    int span;
    bool any_shaded;

    // What rm_draw_kernel carries from one band to the next.
    int first_row;        // texels are loaded here, and after every span
    bool clear[RM_STRIP]; // for each vector of a layer, whether its kept texels are all clear
    alignas(64) uint32_t progress[RM_STRIP]; // through the kept texels, taken back to row 0
    union {
        uint32_t kept[4][RM_STRIP];
        rm_standing standing;
    };
    uint32_t queued[2][RM_STRIP];

    uint32_t step[RM_STRIP]; // at most RM_ONE_TEXEL
    uint32_t start[RM_STRIP];
    uint32_t offset[RM_STRIP];     // in the atlas, of pair 0
    uint32_t last[RM_STRIP];       // the last pair
    uint32_t shade[RM_STRIP];      // RM_SHADED or RM_UNSHADED
    uint32_t rows[RM_STRIP];       // how many rows it covers on each side
    uint32_t fog_factor[RM_STRIP]; // 256ths that show through fog; set only if there is fog
} rm_columns;

// All that one strip shows.
typedef struct rm_strip {
    rm_columns wall;
    float step[2][RM_STRIP];       // how far each ray goes along x and y at depth 1, in 65536ths
    uint32_t sky_offset[RM_STRIP]; // in the atlas, of the sky's column; set only if there is a sky
    float sky_slope[RM_STRIP];     // the tangent of a ray's elevation, for each row
    // Where the sky's rows from `sky_row` on start, and how they step, in 65536ths of a texel.
    uint32_t sky_start[RM_STRIP], sky_step[RM_STRIP];
    int sky_row;
    rm_columns *layers; // from far to near
    int layer_count;
    // Set it to 0 with new columns. In a job's first strip, rm_draw_kernel notes where it stopped,
    // and a job that starts there goes on with the texels that are kept.
    int next_row;
} rm_strip;

// The rows at which what a strip shows changes. They are apart from the strips, so that a band
// finds them all in a few cache lines.
typedef struct rm_strip_limits {
    int layers_end;          // bands that start before this may show layers
    int backdrop_first;      // bands that start from here on show some backdrop
    int backdrop_only_first; // and from here on nothing else
} rm_strip_limits;

typedef void rm_project_wall_kernel(const rm_screen *screen, const rm_hits *hits,
                                    rm_columns *columns);

// Projects the hits that are in front of `opaque`. Those as tall as a wall and those that are not
// each fill one of `columns`, if there are any. Returns how many are filled.
typedef int rm_project_layer_kernel(const rm_screen *screen, const rm_hits *hits,
                                    const rm_hits *opaque, rm_columns *columns);

// Sets what floor, ceiling and sky need of a strip, from the rays that start at `first_ray`.
typedef void rm_project_backdrop_kernel(const rm_screen *screen, const rm_rays *rays, int first_ray,
                                        rm_strip *strip);

// Some rows on one side of the horizon, and where they go.
typedef struct rm_row_range {
    int first, end;   // none if first >= end
    uint32_t *pixels; // of row `first`
} rm_row_range;

typedef struct rm_draw_job {
    rm_strip *strips;
    const rm_strip_limits *limits; // of each strip
    int width;                     // in columns; the last strip may be cut
    rm_row_range sides[2];
    ptrdiff_t stride; // from a row to the one under it
    bool shared;      // another thread is drawing the rows next to these
    uint32_t *spare;  // `width` pixels, which take the rows of a band that are not in a range
} rm_draw_job;

// Writes each pixel of the ranges once, and reads none.
typedef void rm_draw_kernel(const rm_screen *screen, const rm_draw_job *job);

#define RM_DRAW_KERNELS(X) X(project_wall) X(project_layer) X(project_backdrop) X(draw)

static inline rm_strip_limits rm_find_limits(const rm_strip *strip) {
    int layer_rows = 0, uncovered = strip->wall.least_rows - RM_BAND_ROWS + 1;
    for (int i = 0; i < strip->layer_count; i++)
        layer_rows = rm_max(layer_rows, strip->layers[i].most_rows);
    return (rm_strip_limits){layer_rows, uncovered, rm_max(layer_rows, strip->wall.most_rows)};
}

// Whether rows may be drawn down each strip: a strip's row is one cache line, and a column of them
// meets enough of the cache's sets.
static inline bool rm_suits_going_down(const uint32_t *pixels, ptrdiff_t stride) {
    return (uintptr_t)pixels % (RM_STRIP * sizeof *pixels) == 0 && stride % RM_STRIP == 0 &&
           stride % (4 * RM_STRIP) != 0;
}

// How far a row's centres are from the horizon, beyond the row's number.
static inline float rm_row_bias(const rm_screen *screen) {
    return screen->odd ? 0 : 0.5F;
}
