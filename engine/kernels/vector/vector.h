// The vector primitives that kernels are written in: the only code that differs between ISAs.
// Arithmetic is written with operators on the types below. A header for an ISA defines LANES,
// includes types.h, and adds:
//
//   vmask                      a truth for each lane, which &, | and v_not combine
//   v_less, v_equal            of signed integers
//   v_less_f, v_at_most_f      of floats
//   v_top_bit(v)               whether bit 31 is set
//   v_select(mask, yes, no)
//   v_bits(mask)               lane i as bit i
//   v_min, v_max               of unsigned integers
//   v_min_f, v_max_f           of floats that are not NaN
//   v_floor                    of floats that fit an integer
//   v_sqrt
//   v_high_product(a, b)       the upper half of each product of unsigned 16-bit halves
//   v_dot(a, b)                low * low + high * high, of halves below 2^15
//   v_load_bytes(from)         byte i in lane i
//   v_alphas(pixels)           each top byte, as the value of both halves of its lane
//   v_permute(v, lanes)        v[lanes[i]] in lane i
//   v_gather(base, index)      base[index[i]] in lane i
//   v_gather_pairs(base, index, out)   base[2 * index[i] + k] in lane i of out[k], for k below 2
//   v_gather_quads(base, index, out)   the same, for k below 4
#pragma once

#include <stdint.h>
#include <string.h>

#define RM_INLINE [[gnu::always_inline]] static inline

#include RM_VECTOR_HEADER

// The vectors that make one row of a strip.
enum { PARTS = 16 / LANES };

RM_INLINE vu v_load(const void *from) {
    vu value;
    memcpy(&value, from, sizeof value);
    return value;
}

RM_INLINE vf v_load_f(const float *from) {
    return (vf)v_load(from);
}

RM_INLINE void v_store(uint32_t *to, vu value) {
    *(vu_unaligned *)to = value;
}

// These touch only the first `count` lanes in memory, or all of them if there are fewer.
RM_INLINE vu v_load_part(const uint32_t *from, int count) {
    if (__builtin_expect(count >= LANES, 1))
        return v_load(from);
#ifdef HAS_MASKED_MEMORY
    return v_load_masked(from, count);
#else
    uint32_t lanes[LANES] = {};
    for (int lane = 0; lane < LANES - 1; lane++)
        if (lane < count)
            lanes[lane] = from[lane];
    return v_load(lanes);
#endif
}

RM_INLINE void v_store_part(uint32_t *to, vu value, int count) {
    if (__builtin_expect(count >= LANES, 1)) {
        v_store(to, value);
        return;
    }
#ifdef HAS_MASKED_MEMORY
    v_store_masked(to, value, count);
#else
    for (int lane = 0; lane < LANES - 1; lane++)
        if (lane < count)
            to[lane] = value[lane];
#endif
}

RM_INLINE void v_store_f(float *to, vf value) {
    *(vf_unaligned *)to = value;
}

RM_INLINE vu v_all(uint32_t value) {
    return (vu){} + value;
}

RM_INLINE vf v_all_f(float value) {
    return value - (vf){};
}

// 0, 1, 2 and so on.
RM_INLINE vu v_lanes(void) {
    static const uint32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return v_load(numbers);
}

// Both take integers as signed. CPUs disagree on a float that does not fit, so none may reach here.
RM_INLINE vu v_truncate(vf value) {
    return (vu) __builtin_convertvector(value, vi);
}

RM_INLINE vf v_to_float(vu value) {
    return __builtin_convertvector((vi)value, vf);
}

RM_INLINE vf v_abs(vf value) {
    return (vf)((vu)value & 0x7FFFFFFF);
}

RM_INLINE vf v_clamp_f(vf value, float low, float high) {
    return v_min_f(v_max_f(value, v_all_f(low)), v_all_f(high));
}

RM_INLINE vf v_select_f(vmask mask, vf yes, vf no) {
    return (vf)v_select(mask, (vu)yes, (vu)no);
}

RM_INLINE vmask v_not(vmask mask) {
    return (vmask)~mask;
}
