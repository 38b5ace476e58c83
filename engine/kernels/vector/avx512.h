// The primitives of vector.h for AVX-512 F, BW, DQ and VL.
#pragma once

#include <immintrin.h>

enum { LANES = 16 };
#define X86(name) _mm512_##name
typedef __m512i x86_int;

#include "kernels/vector/types.h"

#include "kernels/vector/x86.h"

typedef __mmask16 vmask;

RM_INLINE vmask v_less(vu a, vu b) {
    return _mm512_cmplt_epi32_mask((x86_int)a, (x86_int)b);
}

RM_INLINE vmask v_equal(vu a, vu b) {
    return _mm512_cmpeq_epi32_mask((x86_int)a, (x86_int)b);
}

RM_INLINE vmask v_less_f(vf a, vf b) {
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
}

RM_INLINE vmask v_at_most_f(vf a, vf b) {
    return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ);
}

RM_INLINE vmask v_top_bit(vu value) {
    return _mm512_movepi32_mask((x86_int)value);
}

RM_INLINE vu v_select(vmask mask, vu yes, vu no) {
    return (vu)_mm512_mask_blend_epi32(mask, (x86_int)no, (x86_int)yes);
}

RM_INLINE uint32_t v_bits(vmask mask) {
    return mask;
}

RM_INLINE vu v_load_bytes(const uint8_t *from) {
    return (vu)_mm512_cvtepu8_epi32(_mm_loadu_si128((const __m128i *)from));
}

#define HAS_MASKED_MEMORY

RM_INLINE vu v_load_masked(const uint32_t *from, int count) {
    return (vu)_mm512_maskz_loadu_epi32((vmask)((1U << count) - 1), from);
}

RM_INLINE void v_store_masked(uint32_t *to, vu value, int count) {
    _mm512_mask_storeu_epi32(to, (vmask)((1U << count) - 1), (x86_int)value);
}

RM_INLINE vu v_permute(vu value, vu lanes) {
    return (vu)_mm512_permutexvar_epi32((x86_int)lanes, (x86_int)value);
}

// Masked broadcasts beat the gather instruction on Zen, and on Intel since its microcode fix.
RM_INLINE x86_int x86_four(const uint32_t *base, const v_indexes *index, int first) {
    x86_int four = _mm512_set1_epi32((int)base[v_index(index, first)]);
    four = _mm512_mask_set1_epi32(four, 0x2222, (int)base[v_index(index, first + 1)]);
    four = _mm512_mask_set1_epi32(four, 0x4444, (int)base[v_index(index, first + 2)]);
    return _mm512_mask_set1_epi32(four, 0x8888, (int)base[v_index(index, first + 3)]);
}

RM_INLINE vu v_gather(const uint32_t *base, const v_indexes *index) {
    vu low = v_select(0xF0F0, (vu)x86_four(base, index, 4), (vu)x86_four(base, index, 0));
    vu high = v_select(0xF0F0, (vu)x86_four(base, index, 12), (vu)x86_four(base, index, 8));
    return v_select(0xFF00, high, low);
}

// The pairs of lane `first` and the next, and then of the same two lanes in each further four.
RM_INLINE x86_int x86_pairs(const uint32_t *base, const v_indexes *index, int first) {
    x86_int pairs = _mm512_set1_epi64(x86_pair(base, v_index(index, first)));
#pragma GCC unroll 8
    for (int i = 1; i < 8; i++)
        pairs = _mm512_mask_set1_epi64(pairs, (__mmask8)(1 << i),
                                       x86_pair(base, v_index(index, first + i / 2 * 4 + i % 2)));
    return pairs;
}

RM_INLINE void v_gather_pairs(const uint32_t *base, const v_indexes *index, vu out[2]) {
    x86_unzip(x86_pairs(base, index, 0), x86_pairs(base, index, 2), out);
}

RM_INLINE x86_int x86_quads(const uint32_t *base, const v_indexes *index, int first) {
    x86_int quads = _mm512_castsi128_si512(x86_quad(base, v_index(index, first)));
    quads = _mm512_inserti32x4(quads, x86_quad(base, v_index(index, first + 4)), 1);
    quads = _mm512_inserti32x4(quads, x86_quad(base, v_index(index, first + 8)), 2);
    return _mm512_inserti32x4(quads, x86_quad(base, v_index(index, first + 12)), 3);
}

RM_INLINE void v_gather_quads(const uint32_t *base, const v_indexes *index, vu out[4]) {
    x86_transpose(x86_quads(base, index, 0), x86_quads(base, index, 1), x86_quads(base, index, 2),
                  x86_quads(base, index, 3), out);
}
