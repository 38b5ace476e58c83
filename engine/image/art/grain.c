#include "image/art/grain.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/math.h"

enum { MAX_OCTAVES = 4, MAX_CELLS = 256 };

// A lattice of random values, blended smoothly. Odd sizes keep the lattices from lining up.
typedef struct octave {
    int across, down;
    float weight;
} octave;

static const octave OCTAVES[RM_GRAIN_COUNT][MAX_OCTAVES] = {
    [RM_GRAIN_CLOUD] = {{5, 5, .6f}, {11, 11, .45f}, {23, 23, .3f}, {53, 53, .18f}},
    [RM_GRAIN_STONE] = {{101, 101, .32f}, {241, 241, .3f}},
    [RM_GRAIN_VEINS] = {{3, 4, .9f}},
    [RM_GRAIN_DOWN] = {{17, 2, .5f}, {59, 3, .5f}, {127, 7, .45f}, {251, 23, .3f}},
    [RM_GRAIN_ACROSS] = {{2, 17, .5f}, {3, 59, .5f}, {7, 127, .45f}, {23, 251, .3f}},
};

bool rm_noise_create(rm_noise *noise, int side) {
    *noise = (rm_noise){.side = side};
    rm_random random = {1};
    for (int i = 0; i < RM_CHANCES; i++)
        noise->chances[i] = (float)rm_random_between(&random, -1, 1);
    noise->rows = malloc(sizeof(float) * RM_GRAIN_COUNT * 2 * (size_t)side);
    return noise->rows;
}

void rm_noise_destroy(rm_noise *noise) {
    free(noise->rows);
}

static float ease(float from, float to, float t) {
    return from + (to - from) * (t * t * (3 - 2 * t));
}

static const float *lattice_row(const rm_noise *noise, octave layer, int j) {
    uint64_t hash = rm_hash_value((uint64_t)layer.across, (uint64_t)(j % layer.down));
    return noise->chances + hash % (RM_CHANCES - MAX_CELLS);
}

static void add_octave(const rm_noise *noise, octave layer, float *restrict row) {
    int side = noise->side;
    float v = ((float)noise->y + .5f) * (float)layer.down / (float)side;
    const float *above = lattice_row(noise, layer, (int)v);
    const float *below = lattice_row(noise, layer, (int)v + 1);
    float line[MAX_CELLS + 1];
    for (int i = 0; i < layer.across; i++)
        line[i] = layer.weight * ease(above[i], below[i], v - (float)(int)v);
    line[layer.across] = line[0];

    float step = (float)layer.across / (float)side;
    for (int x = 0; x < side; x++) {
        float u = ((float)x + .5f) * step;
        int i = (int)u;
        row[x] += ease(line[i], line[i + 1], u - (float)i);
    }
}

static float ledge(float cloud) {
    return rm_clampf(cloud * 7, -1, 1);
}

// Lights the edges of flakes that have split off along the contours of the cloud.
static void add_flakes(float *restrict row, const float *cloud, int side) {
    int reach = rm_divide_up(side, RM_SPAN);
    for (int x = 0; x < side; x++)
        row[x] += .55f * cloud[x] + .6f * (ledge(cloud[x + reach]) - ledge(cloud[x]));
}

static void turn_into_veins(float *restrict row, const float *cloud, int side) {
    for (int x = 0; x < side; x++) {
        float away = fabsf(row[x] + .45f * cloud[x]);
        row[x] = .3f * cloud[x] + .25f - 1.3f / (1 + 22 * away);
    }
}

static float *row_of(const rm_noise *noise, rm_grain grain) {
    return noise->rows + (size_t)grain * 2 * (size_t)noise->side;
}

static void make_row(rm_noise *noise, rm_grain grain) {
    if (noise->made_for[grain] == noise->y + 1)
        return;
    noise->made_for[grain] = noise->y + 1;
    int side = noise->side;
    float *row = row_of(noise, grain);
    memset(row, 0, sizeof(float) * (size_t)side);
    for (int i = 0; i < MAX_OCTAVES; i++) {
        octave layer = OCTAVES[grain][i];
        if (layer.across && rm_max(layer.across, layer.down) <= side)
            add_octave(noise, layer, row);
    }
    if (grain == RM_GRAIN_STONE)
        add_flakes(row, row_of(noise, RM_GRAIN_CLOUD), side);
    if (grain == RM_GRAIN_VEINS)
        turn_into_veins(row, row_of(noise, RM_GRAIN_CLOUD), side);
    memcpy(row + side, row, sizeof(float) * (size_t)side);
}

const float *rm_noise_row(rm_noise *noise, rm_grain grain) {
    if (grain == RM_GRAIN_STONE || grain == RM_GRAIN_VEINS)
        make_row(noise, RM_GRAIN_CLOUD);
    make_row(noise, grain);
    return row_of(noise, grain);
}
