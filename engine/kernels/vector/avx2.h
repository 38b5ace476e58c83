// The primitives of vector.h for AVX2. Only the top bit of a mask's lane counts.
#pragma once

#include <immintrin.h>

enum { LANES = 8 };
#define X86(name) _mm256_##name
typedef __m256i x86_int;

#include "kernels/vector/types.h"

#include "kernels/vector/lane_masks.h"
#include "kernels/vector/x86.h"

RM_INLINE vmask v_top_bit(vu value) {
    return (vmask)value;
}

RM_INLINE vu v_select(vmask mask, vu yes, vu no) {
    return (vu)_mm256_blendv_ps((vf)no, (vf)yes, (vf)mask);
}

RM_INLINE uint32_t v_bits(vmask mask) {
    return (uint32_t)_mm256_movemask_ps((vf)mask);
}

RM_INLINE vu v_load_bytes(const uint8_t *from) {
    return (vu)_mm256_cvtepu8_epi32(_mm_loadu_si64(from));
}

RM_INLINE vu v_permute(vu value, vu lanes) {
    return (vu)_mm256_permutevar8x32_epi32((x86_int)value, (x86_int)lanes);
}

// Broadcasts and blends beat the gather instruction on Zen, and on Intel since its microcode fix.
RM_INLINE vu v_gather(const uint32_t *base, const v_indexes *index) {
#define LANE(i) _mm256_set1_epi32((int)base[v_index(index, i)])
#define PAIR(i) _mm256_blend_epi32(LANE(i), LANE((i) + 1), 0xAA)
#define QUAD(i) _mm256_blend_epi32(PAIR(i), PAIR((i) + 2), 0xCC)
    return (vu)_mm256_blend_epi32(QUAD(0), QUAD(4), 0xF0);
#undef QUAD
#undef PAIR
#undef LANE
}

// The pairs of lane `first` and the next, and then of the same two lanes in the upper half.
RM_INLINE x86_int x86_pairs(const uint32_t *base, const v_indexes *index, int first) {
#define LANE(i) _mm256_set1_epi64x(x86_pair(base, v_index(index, first + (i))))
    return _mm256_blend_epi32(_mm256_blend_epi32(LANE(0), LANE(1), 0xCC),
                              _mm256_blend_epi32(LANE(4), LANE(5), 0xCC), 0xF0);
#undef LANE
}

RM_INLINE void v_gather_pairs(const uint32_t *base, const v_indexes *index, vu out[2]) {
    x86_unzip(x86_pairs(base, index, 0), x86_pairs(base, index, 2), out);
}

RM_INLINE x86_int x86_quads(const uint32_t *base, const v_indexes *index, int first) {
    return _mm256_set_m128i(x86_quad(base, v_index(index, first + 4)),
                            x86_quad(base, v_index(index, first)));
}

RM_INLINE void v_gather_quads(const uint32_t *base, const v_indexes *index, vu out[4]) {
    x86_transpose(x86_quads(base, index, 0), x86_quads(base, index, 1), x86_quads(base, index, 2),
                  x86_quads(base, index, 3), out);
}
