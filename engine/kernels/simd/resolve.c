#include <assert.h>

#include "kernels/kernels.h"
#include "kernels/vector/vector.h"
#include "raymark/view.h"

// A pixel's halves each hold two channels. One sum takes the upper channels, and the other whole
// halves, modulo 2^16, from which the upper channels are taken away at the end.
RM_INLINE vu average_samples(const uint32_t *from, ptrdiff_t pitch, ptrdiff_t run, int factor) {
    uint32_t count = (uint32_t)(factor * factor);
    vh upper = (vh)v_all(count / 2 * 0x00010001), both = (vh)v_all(count / 2 * 0x01010101);
#pragma GCC unroll 2
    for (int row = 0; row < factor; row++, from += pitch) {
        // Each row has sums of its own, so that its additions need not wait for the row before.
        vh row_both = (vh)v_load(from), row_upper = row_both >> 8;
#pragma GCC unroll 8
        for (ptrdiff_t column = 1; column < factor; column++) {
            vh samples = (vh)v_load(from + column * run);
            row_both += samples;
            row_upper += samples >> 8;
        }
        both += row_both;
        upper += row_upper;
    }
    vh lower = both - (upper << 8);
    if (factor == 2)
        return (vu)(lower >> 2 | upper >> 2 << 8);
    // Multiplying by a reciprocal with this many more bits divides every sum exactly.
    int extra = 31 - __builtin_clz(count - 1);
    vu reciprocal = v_all(((65536U << extra) + count - 1) / count * 0x10001);
    return (vu)((vh)v_high_product((vu)lower, reciprocal) >> extra |
                (vh)v_high_product((vu)upper, reciprocal) >> extra << 8);
}

RM_INLINE void average_by(rm_frame to, const uint32_t *from, ptrdiff_t pitch, ptrdiff_t run,
                          int factor) {
    for (int y = 0; y < to.height; y++, from += factor * pitch)
        for (int x = 0; x < to.width; x += LANES)
            v_store_part(rm_frame_at(&to, x, y), average_samples(from + x, pitch, run, factor),
                         to.width - x);
}

// Each factor gets an unrolled copy.
void RM_KERNEL(average)(const rm_frame *to, const uint32_t *from, ptrdiff_t from_pitch,
                        ptrdiff_t run, int factor) {
    assert(factor >= 2 && factor <= RM_MAX_SUPERSAMPLE && run >= to->width && run % RM_STRIP == 0);
#pragma GCC unroll 8
    for (int constant = 2; constant <= RM_MAX_SUPERSAMPLE; constant++)
        if (factor == constant)
            average_by(*to, from, from_pitch, run, constant);
}

// A vector of the source gives `factor` vectors of a row, each by its own permutation.
RM_INLINE void enlarge_row(uint32_t *to, int width, const uint32_t *from, const vu *picks,
                           int factor) {
    for (; width >= factor * LANES; width -= factor * LANES, from += LANES) {
        vu pixels = v_load(from);
        for (int i = 0; i < factor; i++, to += LANES)
            v_store(to, v_permute(pixels, picks[i]));
    }
    for (int i = 0; width > 0; i++, to += LANES, width -= LANES)
        v_store_part(to, v_permute(v_load(from), picks[i]), width);
}

RM_INLINE void enlarge_by(rm_frame to, const uint32_t *from, ptrdiff_t pitch, int factor) {
    uint32_t reciprocal = (uint32_t)rm_divide_up(65536, factor); // exact for columns this low
    vu picks[RM_MAX_RETRO];
    for (int i = 0; i < factor; i++)
        picks[i] = (v_lanes() + (uint32_t)(i * LANES)) * reciprocal >> 16;
    for (int top = 0; top < to.height; top += factor, from += pitch)
        for (int y = top; y < rm_min(top + factor, to.height); y++)
            enlarge_row(rm_frame_at(&to, 0, y), to.width, from, picks, factor);
}

void RM_KERNEL(enlarge)(const rm_frame *to, const uint32_t *from, ptrdiff_t from_pitch,
                        int factor) {
    assert(factor >= 2 && factor <= RM_MAX_RETRO);
    if (factor == 2)
        enlarge_by(*to, from, from_pitch, 2);
    else
        enlarge_by(*to, from, from_pitch, factor);
}
