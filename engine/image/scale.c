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
    int taps = 1;
    for (int i = 0; i < to; i++)
        taps = rm_max(taps, rm_divide_up((i + 1) * from, to) - i * from / to);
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

// Rows go in twos, which halves the passes over the sums. An odd one's partner weighs nothing.
static void sum_rows(const rm_image *from, const footprints *rows, int y, uint32_t *restrict sums) {
    size_t channels = 4 * (size_t)from->width;
    const uint16_t *weights = rows->weights + (ptrdiff_t)y * rows->taps;
    for (int tap = 0; tap < rows->taps; tap += 2) {
        bool paired = tap + 1 < rows->taps;
        const uint8_t *upper =
            (const uint8_t *)from->pixels + (size_t)(rows->first[y] + tap) * channels;
        const uint8_t *lower = upper + (paired ? channels : 0);
        uint16_t a = weights[tap], b = paired ? weights[tap + 1] : 0;
        if (tap == 0)
            for (size_t i = 0; i < channels; i++)
                sums[i] = (uint32_t)upper[i] * a + (uint32_t)lower[i] * b;
        else if (a || b)
            for (size_t i = 0; i < channels; i++)
                sums[i] += (uint32_t)upper[i] * a + (uint32_t)lower[i] * b;
    }
}

// Two channels ride in each 64-bit sum.
static inline void sum_columns(const uint32_t *sums, footprints columns, int taps, uint32_t *out,
                               int width) {
    const uint64_t half = 0x0080000000800000, tops = 0xFF000000FF000000;
    for (int x = 0; x < width; x++, columns.weights += taps) {
        const uint32_t *under = sums + 4 * (ptrdiff_t)columns.first[x];
        uint64_t blue_green = half, red_alpha = half;
        for (int tap = 0; tap < taps; tap++, under += 4) {
            uint64_t low, high;
            memcpy(&low, under, sizeof low);
            memcpy(&high, under + 2, sizeof high);
            blue_green += low * columns.weights[tap];
            red_alpha += high * columns.weights[tap];
        }
        uint64_t both = (blue_green & tops) >> 16 | (red_alpha & tops);
        out[x] = (uint32_t)(both >> 8 | both >> 32);
    }
}

static bool resample(const rm_image *from, const rm_image *to) {
    footprints rows = measure(from->height, to->height), columns = measure(from->width, to->width);
    uint32_t *sums = malloc(4 * (size_t)from->width * sizeof *sums);
    bool ready = sums && rows.first && rows.weights && columns.first && columns.weights;
    for (int y = 0; ready && y < to->height; y++) {
        uint32_t *out = to->pixels + (ptrdiff_t)y * to->width;
        sum_rows(from, &rows, y, sums);
        // The counts that mip levels have get unrolled loops.
        if (columns.taps == 2)
            sum_columns(sums, columns, 2, out, to->width);
        else if (columns.taps == 3)
            sum_columns(sums, columns, 3, out, to->width);
        else
            sum_columns(sums, columns, columns.taps, out, to->width);
    }
    free(sums);
    free(rows.first);
    free(rows.weights);
    free(columns.first);
    free(columns.weights);
    return ready;
}

// What resample gives at exactly half the size, where no weights are needed.
static void halve(const rm_image *from, const rm_image *to) {
    const uint32_t alternate = 0x00FF00FF, half = 0x00020002;
    ptrdiff_t width = to->width;
    for (ptrdiff_t y = 0; y < to->height; y++) {
        const uint32_t *upper = from->pixels + 4 * y * width, *lower = upper + 2 * width;
        uint32_t *restrict out = to->pixels + y * width;
        for (ptrdiff_t x = 0; x < width; x++) {
            const uint32_t square[] = {upper[2 * x], upper[2 * x + 1], lower[2 * x],
                                       lower[2 * x + 1]};
            uint32_t even = half, odd = half;
            for (int i = 0; i < 4; i++) {
                even += square[i] & alternate;
                odd += square[i] >> 8 & alternate;
            }
            out[x] = (even >> 2 & alternate) | (odd << 6 & ~alternate);
        }
    }
}

bool rm_image_scale(const rm_image *from, const rm_image *to, rm_error *error) {
    if (from->width != 2 * to->width || from->height != 2 * to->height)
        return resample(from, to) || rm_fail_memory(error, "scaling a texture");
    halve(from, to);
    return true;
}
