// kernels/pixel.h, on vectors.
#pragma once

#include "kernels/pixel.h"
#include "kernels/vector/vector.h"

// A lane's factor is in both of its halves.
RM_INLINE vu v_scale_by_halves(vu pixels, vh both) {
    vh even = ((vh)pixels & 0xFF) * both, odd = ((vh)pixels >> 8) * both;
    return (vu)(even >> 8 | (odd & 0xFF00));
}

RM_INLINE vu v_scale(vu pixels, vu factors) {
    return v_scale_by_halves(pixels, (vh)(factors | factors << 16));
}

RM_INLINE vu v_over(vu front, vu back) {
    return front + v_scale_by_halves(back, 256 - (vh)v_alphas(front));
}

RM_INLINE vu v_fog(vu pixels, vu clarity, uint32_t haze) {
    vu veil = v_scale(v_scale_by_halves(v_all(haze), (vh)v_alphas(pixels) + 1), 256 - clarity);
    return ((v_scale(pixels, clarity) + veil) & ~RM_OPAQUE) | (pixels & RM_OPAQUE);
}

// The same result for opaque pixels, whose veil depends on nothing but the clarity.
RM_INLINE vu v_fog_opaque(vu pixels, vu clarity, uint32_t haze) {
    return (v_scale(pixels, clarity) + v_scale(v_all(haze), 256 - clarity)) | RM_OPAQUE;
}
