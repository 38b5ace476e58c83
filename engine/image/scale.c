// Area averaging: first down the rows, which vectorises, and then along the one row that results.
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/math.h"
#include "image/image.h"

// Weights sum to 2^12 on each axis, so a channel's total just fits 32 bits.
enum { WEIGHT_BITS = 12 };

// The source pixels under each pixel of one axis: `taps` weights each, from `first` on.
typedef struct footprints {
    int taps;
    int *first;
    uint16_t *weights;
} footprints;

// The share of a target pixel that lies before a source pixel's edge.
static int share_before(int edge, int target, int from, int to) {
    return rm_clamp(edge * to - target * from, 0, from) * (1 << WEIGHT_BITS) / from;
}

static footprints measure(int from, int to) {
    int taps = from % to ? rm_min(from / to + 2, from) : from / to;
    footprints axis = {taps, malloc((size_t)to * sizeof(int)),
                       malloc((size_t)to * (size_t)taps * sizeof(uint16_t))};
    for (int i = 0; axis.first && axis.weights && i < to; i++) {
        int first = axis.first[i] = rm_min(i * from / to, from - taps);
        for (int tap = 0; tap < taps; tap++)
            axis.weights[i * taps + tap] = (uint16_t)(share_before(first + tap + 1, i, from, to) -
                                                      share_before(first + tap, i, from, to));
    }
    return axis;
}

static void sum_rows(const rm_image *from, const footprints *rows, int y, uint32_t *restrict sums) {
    size_t channels = 4 * (size_t)from->width;
    memset(sums, 0, channels * sizeof *sums);
    for (int tap = 0; tap < rows->taps; tap++) {
        const uint8_t *row =
            (const uint8_t *)from->pixels + (size_t)(rows->first[y] + tap) * channels;
        uint16_t weight = rows->weights[y * rows->taps + tap];
        for (size_t i = 0; weight && i < channels; i++)
            sums[i] += (uint32_t)row[i] * weight;
    }
}

// Two channels ride in each 64-bit sum.
static uint32_t sum_columns(const uint32_t *sums, const uint16_t *weights, int taps) {
    const uint64_t half = 0x0080000000800000;
    uint64_t low = half, high = half;
    for (int tap = 0; tap < taps; tap++, sums += 4) {
        uint64_t pairs[2];
        memcpy(pairs, sums, sizeof pairs);
        low += pairs[0] * weights[tap];
        high += pairs[1] * weights[tap];
    }
    return (uint32_t)((low >> 24 & 0xFF) | (low >> 48 & 0xFF00) | (high >> 8 & 0xFF0000) |
                      (high >> 32 & 0xFF000000));
}

bool rm_image_scale(const rm_image *from, const rm_image *to, rm_error *error) {
    footprints rows = measure(from->height, to->height), columns = measure(from->width, to->width);
    uint32_t *sums = malloc(4 * (size_t)from->width * sizeof *sums);
    bool ready = sums && rows.first && rows.weights && columns.first && columns.weights;
    uint32_t *out = to->pixels;
    for (int y = 0; ready && y < to->height; y++) {
        sum_rows(from, &rows, y, sums);
        for (ptrdiff_t x = 0, width = to->width; x < width; x++)
            *out++ = sum_columns(sums + 4 * (ptrdiff_t)columns.first[x],
                                 columns.weights + x * columns.taps, columns.taps);
    }
    free(sums);
    free(rows.first);
    free(rows.weights);
    free(columns.first);
    free(columns.weights);
    return ready || rm_fail_memory(error, "scaling a texture");
}
