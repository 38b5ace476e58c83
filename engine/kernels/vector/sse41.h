// The primitives of vector.h for SSE4.1. Only the top bit of a mask's lane counts.
#pragma once

#include <smmintrin.h>

enum { LANES = 4 };
#define X86(name) _mm_##name
typedef __m128i x86_int;

#include "kernels/vector/types.h"

#include "kernels/vector/lane_masks.h"
#include "kernels/vector/x86.h"

RM_INLINE vmask v_top_bit(vu value) {
    return (vmask)value;
}

RM_INLINE vu v_select(vmask mask, vu yes, vu no) {
    return (vu)_mm_blendv_ps((vf)no, (vf)yes, (vf)mask);
}

RM_INLINE uint32_t v_bits(vmask mask) {
    return (uint32_t)_mm_movemask_ps((vf)mask);
}

RM_INLINE vu v_load_bytes(const uint8_t *from) {
    int bytes;
    memcpy(&bytes, from, sizeof bytes);
    return (vu)_mm_cvtepu8_epi32(_mm_cvtsi32_si128(bytes));
}

RM_INLINE vu v_permute(vu value, vu lanes) {
    return (vu)_mm_shuffle_epi8((x86_int)value, (x86_int)(lanes * 0x04040404 + 0x03020100));
}

RM_INLINE vu v_gather(const uint32_t *base, const v_indexes *index) {
    return (vu){base[v_index(index, 0)], base[v_index(index, 1)], base[v_index(index, 2)],
                base[v_index(index, 3)]};
}

RM_INLINE x86_int x86_pairs(const uint32_t *base, const v_indexes *index, int first) {
    return _mm_set_epi64x(x86_pair(base, v_index(index, first + 1)),
                          x86_pair(base, v_index(index, first)));
}

RM_INLINE void v_gather_pairs(const uint32_t *base, const v_indexes *index, vu out[2]) {
    x86_unzip(x86_pairs(base, index, 0), x86_pairs(base, index, 2), out);
}

RM_INLINE void v_gather_quads(const uint32_t *base, const v_indexes *index, vu out[4]) {
    x86_transpose(x86_quad(base, v_index(index, 0)), x86_quad(base, v_index(index, 1)),
                  x86_quad(base, v_index(index, 2)), x86_quad(base, v_index(index, 3)), out);
}
