// The primitives of vector.h for NEON on AArch64.
#pragma once

#include <arm_neon.h>

enum { LANES = 4 };

#include "kernels/vector/types.h"

#include "kernels/vector/lane_masks.h"

RM_INLINE vmask v_top_bit(vu value) {
    return (vi)value < 0;
}

RM_INLINE vu v_select(vmask mask, vu yes, vu no) {
    return vbslq_u32((vu)mask, yes, no);
}

RM_INLINE uint32_t v_bits(vmask mask) {
    return vaddvq_u32((vu)mask & (vu){1, 2, 4, 8});
}

RM_INLINE vu v_min(vu a, vu b) {
    return vminq_u32(a, b);
}

RM_INLINE vu v_max(vu a, vu b) {
    return vmaxq_u32(a, b);
}

RM_INLINE vf v_min_f(vf a, vf b) {
    return vminq_f32(a, b);
}

RM_INLINE vf v_max_f(vf a, vf b) {
    return vmaxq_f32(a, b);
}

RM_INLINE vf v_floor(vf value) {
    return vrndmq_f32(value);
}

RM_INLINE vf v_sqrt(vf value) {
    return vsqrtq_f32(value);
}

RM_INLINE vu v_high_product(vu a, vu b) {
    vu low = vmull_u16(vget_low_u16((vh)a), vget_low_u16((vh)b));
    return (vu)vuzp2q_u16((vh)low, (vh)vmull_high_u16((vh)a, (vh)b));
}

RM_INLINE vu v_dot(vu a, vu b) {
    vu low = vmull_u16(vget_low_u16((vh)a), vget_low_u16((vh)b));
    return vpaddq_u32(low, vmull_high_u16((vh)a, (vh)b));
}

RM_INLINE vu v_load_bytes(const uint8_t *from) {
    uint32_t bytes;
    memcpy(&bytes, from, sizeof bytes);
    return vmovl_u16(vget_low_u16(vmovl_u8(vcreate_u8(bytes))));
}

RM_INLINE vu v_alphas(vu pixels) {
    vu picks = {0x80038003, 0x80078007, 0x800B800B, 0x800F800F};
    return (vu)vqtbl1q_u8((uint8x16_t)pixels, (uint8x16_t)picks);
}

RM_INLINE vu v_permute(vu value, vu lanes) {
    return (vu)vqtbl1q_u8((uint8x16_t)value, (uint8x16_t)(lanes * 0x04040404 + 0x03020100));
}

RM_INLINE vu v_gather(const uint32_t *base, const v_indexes *index) {
    return (vu){base[v_index(index, 0)], base[v_index(index, 1)], base[v_index(index, 2)],
                base[v_index(index, 3)]};
}

RM_INLINE void v_gather_pairs(const uint32_t *base, const v_indexes *index, vu out[2]) {
#define LANE(i) vld1_u32(base + 2 * v_index(index, i))
    vu low = vcombine_u32(LANE(0), LANE(1)), high = vcombine_u32(LANE(2), LANE(3));
#undef LANE
    out[0] = vuzp1q_u32(low, high);
    out[1] = vuzp2q_u32(low, high);
}

RM_INLINE void v_gather_quads(const uint32_t *base, const v_indexes *index, vu out[4]) {
    const uint64_t *pairs = (const uint64_t *)base;
    vu a = vld1q_u32((const uint32_t *)(pairs + v_index(index, 0)));
    vu b = vld1q_u32((const uint32_t *)(pairs + v_index(index, 1)));
    vu c = vld1q_u32((const uint32_t *)(pairs + v_index(index, 2)));
    vu d = vld1q_u32((const uint32_t *)(pairs + v_index(index, 3)));
    vu ac_low = vzip1q_u32(a, c), ac_high = vzip2q_u32(a, c);
    vu bd_low = vzip1q_u32(b, d), bd_high = vzip2q_u32(b, d);
    out[0] = vzip1q_u32(ac_low, bd_low);
    out[1] = vzip2q_u32(ac_low, bd_low);
    out[2] = vzip1q_u32(ac_high, bd_high);
    out[3] = vzip2q_u32(ac_high, bd_high);
}
