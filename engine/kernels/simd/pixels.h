// Arithmetic on premultiplied pixels, a pixel to a lane.
#pragma once

#include "image/image.h"
#include "kernels/vector/vector.h"

// Every channel times factor / 256, for factors from 0 to 256 that are in both halves of a lane.
// Alternate channels are multiplied apart, so that each product has a half to itself.
RM_INLINE vu v_scale_by_halves(vu pixels, vh both) {
    vu even = v_high_product((vu)((vh)pixels << 8), (vu)both);
    return even | (vu)(((vh)pixels >> 8) * both & 0xFF00);
}

RM_INLINE vu v_scale(vu pixels, vu factors) {
    return v_scale_by_halves(pixels, (vh)(factors | factors << 16));
}

// Over opaque pixels, which gives opaque ones.
RM_INLINE vu v_over(vu front, vu back) {
    return front + v_scale_by_halves(back, 256 - (vh)v_alphas(front));
}

// A shade is the bits of each colour that are left after halving it, and says so by its top bit.
// Shifting a whole pixel moves each channel's lowest bit into the next one, which these bits leave
// out.
constexpr uint32_t RM_SHADED = 0x807F7F7F;
constexpr uint32_t RM_UNSHADED = 0x00FFFFFF;

RM_INLINE vu v_shade_colors(vu pixels, vu shade) {
    return v_select(v_top_bit(shade), pixels >> 1, pixels) & shade;
}

RM_INLINE vu v_shade_opaque(vu pixels, vu shade) {
    return v_shade_colors(pixels, shade) | RM_OPAQUE;
}

RM_INLINE vu v_shade(vu pixels, vu shade) {
    return (v_shade_colors(pixels, shade) & ~RM_OPAQUE) | (pixels & RM_OPAQUE);
}

// The 256ths of a colour that show through fog.
RM_INLINE vu v_fog_factor(vf depth, float density) {
    return v_truncate(256 / (1 + depth * depth * density) + 0.5F);
}

// The rest is the haze, an opaque colour, as far as the pixel covers anything.
RM_INLINE vu v_fog(vu pixels, vu factors, uint32_t haze) {
    vu veil = v_scale(v_scale_by_halves(v_all(haze), (vh)v_alphas(pixels) + 1), 256 - factors);
    return ((v_scale(pixels, factors) + veil) & ~RM_OPAQUE) | (pixels & RM_OPAQUE);
}

// The same result for opaque pixels, whose veil depends on nothing but the factor.
RM_INLINE vu v_fog_opaque(vu pixels, vu factors, uint32_t haze) {
    return (v_scale(pixels, factors) + v_scale(v_all(haze), 256 - factors)) | RM_OPAQUE;
}
