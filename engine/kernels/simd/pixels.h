// kernels/pixel.h, on vectors.
#pragma once

#include "kernels/pixel.h"
#include "kernels/vector/vector.h"

RM_INLINE vu v_scale(vu pixels, vu factors) {
    vh both = (vh)(factors | factors << 16);
    vh even = ((vh)pixels & 0xFF) * both, odd = ((vh)pixels >> 8) * both;
    return (vu)(even >> 8 | (odd & 0xFF00));
}

RM_INLINE vu v_over(vu front, vu back) {
    return front + v_scale(back, 256 - (front >> 24));
}

RM_INLINE vu v_fog(vu pixels, vu clarity, uint32_t haze) {
    vu veil = v_scale(v_scale(v_all(haze), (pixels >> 24) + 1), 256 - clarity);
    return ((v_scale(pixels, clarity) + veil) & ~RM_OPAQUE) | (pixels & RM_OPAQUE);
}
