// The primitives of vector.h at one lane, in plain C. Only the top bit of a mask counts.
#pragma once

enum { LANES = 1 };

#include "kernels/vector/types.h"

typedef int32_t vmask;

RM_INLINE vmask v_less(vu a, vu b) {
    return -((int32_t)a[0] < (int32_t)b[0]);
}

RM_INLINE vmask v_equal(vu a, vu b) {
    return -(a[0] == b[0]);
}

RM_INLINE vmask v_less_f(vf a, vf b) {
    return -(a[0] < b[0]);
}

RM_INLINE vmask v_at_most_f(vf a, vf b) {
    return -(a[0] <= b[0]);
}

RM_INLINE vmask v_top_bit(vu value) {
    return (vmask)value[0];
}

RM_INLINE vu v_select(vmask mask, vu yes, vu no) {
    return (vu){mask < 0 ? yes[0] : no[0]};
}

RM_INLINE uint32_t v_bits(vmask mask) {
    return mask < 0;
}

RM_INLINE vu v_min(vu a, vu b) {
    return (vu){a[0] < b[0] ? a[0] : b[0]};
}

RM_INLINE vu v_max(vu a, vu b) {
    return (vu){a[0] > b[0] ? a[0] : b[0]};
}

RM_INLINE vf v_min_f(vf a, vf b) {
    return (vf){a[0] < b[0] ? a[0] : b[0]};
}

RM_INLINE vf v_max_f(vf a, vf b) {
    return (vf){a[0] > b[0] ? a[0] : b[0]};
}

// Plain x86-64 has no instruction for this, and the built-in would be a library call.
RM_INLINE vf v_floor(vf value) {
    float whole = (float)(int32_t)value[0];
    return (vf){__builtin_copysignf(whole - (float)(value[0] < whole), value[0])};
}

RM_INLINE vf v_sqrt(vf value) {
    return (vf){__builtin_sqrtf(value[0])};
}

RM_INLINE vu v_high_product(vu a, vu b) {
    return (vu){(a[0] & 0xFFFF) * (b[0] & 0xFFFF) >> 16 |
                ((a[0] >> 16) * (b[0] >> 16) & 0xFFFF0000)};
}

RM_INLINE vu v_dot(vu a, vu b) {
    return (a & 0xFFFF) * (b & 0xFFFF) + (a >> 16) * (b >> 16);
}

RM_INLINE vu v_load_bytes(const uint8_t *from) {
    return (vu){*from};
}

RM_INLINE vu v_alphas(vu pixels) {
    return (pixels >> 24) * 0x10001;
}

RM_INLINE vu v_permute(vu value, vu) {
    return value;
}

RM_INLINE vu v_gather(const uint32_t *base, const v_indexes *index) {
    return (vu){base[index->lane[0]]};
}

RM_INLINE void v_gather_pairs(const uint32_t *base, const v_indexes *index, vu out[2]) {
    const uint32_t *pair = base + 2 * (size_t)index->lane[0];
    out[0] = (vu){pair[0]};
    out[1] = (vu){pair[1]};
}

RM_INLINE void v_gather_quads(const uint32_t *base, const v_indexes *index, vu out[4]) {
    const uint32_t *quad = base + 2 * (size_t)index->lane[0];
    for (int k = 0; k < 4; k++)
        out[k] = (vu){quad[k]};
}
