#include "art/grain.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "art/quad.h"
#include "base/hash.h"
#include "base/math.h"

enum { MAX_CELLS = 256 };

// A lattice of random values, blended smoothly. Odd sizes keep the lattices from lining up.
typedef struct octave {
    int across, down;
    float weight;
} octave;

static const octave OCTAVES[RM_GRAIN_COUNT][RM_OCTAVES] = {
    [RM_GRAIN_CLOUD] = {{5, 5, .6f}, {11, 11, .45f}, {23, 23, .3f}, {53, 53, .18f}},
    [RM_GRAIN_STONE] = {{101, 101, .32f}, {241, 241, .3f}},
    [RM_GRAIN_VEINS] = {{5, 4, .9f}},
    [RM_GRAIN_STRATUS] = {{11, 47, .62f}, {29, 113, .34f}, {83, 263, .18f}, {227, 499, .09f}},
    [RM_GRAIN_DOWN] = {{17, 2, .5f}, {59, 3, .5f}, {127, 7, .45f}, {251, 23, .3f}},
    [RM_GRAIN_ACROSS] = {{2, 17, .5f}, {3, 59, .5f}, {7, 127, .45f}, {23, 251, .3f}},
};

// Floats from one line to the next, with room for a last quad to run over.
static ptrdiff_t pitch_of(const rm_noise *noise) {
    return noise->side + RM_QUAD;
}

bool rm_noise_create(rm_noise *noise, int side) {
    *noise = (rm_noise){.side = side};
    rm_random random = {1};
    for (int i = 0; i < RM_RANDOMS; i++)
        noise->randoms[i] = (float)rm_random_between(&random, -1, 1);
    ptrdiff_t pitch = pitch_of(noise), each = (2 + 2 * RM_OCTAVES) * pitch;
    float *memory = calloc((size_t)(RM_GRAIN_COUNT * each), sizeof(float));
    for (int i = 0; memory && i < RM_GRAIN_COUNT; i++) {
        noise->caches[i].row = memory + i * each;
        noise->caches[i].lines = noise->caches[i].row + 2 * pitch;
    }
    return memory;
}

void rm_noise_destroy(rm_noise *noise) {
    free(noise->caches[0].row);
}

static rm_quad ease(rm_quad from, rm_quad to, rm_quad t) {
    return from + (to - from) * (t * t * (3 - 2 * t));
}

// Line `y` of one of a grain's lattices, stretched to the picture's width.
static const float *lattice_line(rm_noise *noise, rm_grain grain, int index, int y) {
    rm_noise_cache *cache = &noise->caches[grain];
    float *line = cache->lines + (2 * index + y % 2) * pitch_of(noise);
    if (cache->line_y[index][y % 2] == y + 1)
        return line;
    cache->line_y[index][y % 2] = y + 1;

    octave layer = OCTAVES[grain][index];
    uint64_t start = rm_hash_value((uint64_t)layer.across, (uint64_t)(y % layer.down));
    float knots[MAX_CELLS + RM_QUAD] = {};
    memcpy(knots, noise->randoms + start % (RM_RANDOMS - MAX_CELLS),
           (size_t)layer.across * sizeof(float));
    knots[layer.across] = knots[0];
    float step = (float)layer.across / (float)noise->side;
    for (int x = 0; x < noise->side; x += RM_QUAD) {
        rm_quad u = rm_quad_centers(x) * step;
        rm_quad_bits i = __builtin_convertvector(u, rm_quad_bits);
        rm_quad from = {knots[i[0]], knots[i[1]], knots[i[2]], knots[i[3]]};
        rm_quad to = {knots[i[0] + 1], knots[i[1] + 1], knots[i[2] + 1], knots[i[3] + 1]};
        rm_quad t = u - __builtin_convertvector(i, rm_quad);
        rm_quad_store(line + x, layer.weight * ease(from, to, t));
    }
    return line;
}

static void add_octave(rm_noise *noise, rm_grain grain, int index, float *row) {
    int side = noise->side;
    float v = ((float)noise->y + .5f) * (float)OCTAVES[grain][index].down / (float)side;
    const float *above = lattice_line(noise, grain, index, (int)v);
    const float *below = lattice_line(noise, grain, index, (int)v + 1);
    rm_quad t = rm_quad_of(v - (float)(int)v);
    for (int x = 0; x < side; x += RM_QUAD)
        rm_quad_store(row + x, rm_quad_load(row + x) +
                                   ease(rm_quad_load(above + x), rm_quad_load(below + x), t));
}

static rm_quad ledge(const float *cloud) {
    return rm_quad_clamp(rm_quad_load(cloud) * 7, -1, 1);
}

// Lights the edges of flakes that have split off along the contours of the cloud.
static void add_flakes(float *row, const float *cloud, int side) {
    int reach = rm_divide_up(side, RM_SPAN);
    for (int x = 0; x < side; x += RM_QUAD)
        rm_quad_store(row + x, rm_quad_load(row + x) + .55f * rm_quad_load(cloud + x) +
                                   .6f * (ledge(cloud + x + reach) - ledge(cloud + x)));
}

static void turn_into_veins(float *row, const float *cloud, int side) {
    for (int x = 0; x < side; x += RM_QUAD) {
        rm_quad swirl = rm_quad_load(cloud + x);
        rm_quad away = rm_quad_abs(rm_quad_load(row + x) + .45f * swirl);
        rm_quad_store(row + x, .3f * swirl + .25f - 1.3f / (1 + 22 * away));
    }
}

static const float *make_row(rm_noise *noise, rm_grain grain) {
    rm_noise_cache *cache = &noise->caches[grain];
    float *row = cache->row;
    if (cache->row_y == noise->y + 1)
        return row;
    cache->row_y = noise->y + 1;
    int side = noise->side;
    memset(row, 0, sizeof(float) * (size_t)side);
    for (int i = 0; i < RM_OCTAVES; i++) {
        octave layer = OCTAVES[grain][i];
        if (layer.across && rm_max(layer.across, layer.down) <= side)
            add_octave(noise, grain, i, row);
    }
    if (grain == RM_GRAIN_STONE)
        add_flakes(row, noise->caches[RM_GRAIN_CLOUD].row, side);
    if (grain == RM_GRAIN_VEINS)
        turn_into_veins(row, noise->caches[RM_GRAIN_CLOUD].row, side);
    memcpy(row + side, row, sizeof(float) * (size_t)side);
    return row;
}

const float *rm_noise_row(rm_noise *noise, rm_grain grain) {
    if (grain == RM_GRAIN_STONE || grain == RM_GRAIN_VEINS)
        make_row(noise, RM_GRAIN_CLOUD);
    return make_row(noise, grain);
}
