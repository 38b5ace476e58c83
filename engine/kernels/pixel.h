// Arithmetic on one pixel. kernels/simd/pixels.h does the same on vectors.
#pragma once

#include "image/image.h"

// Every channel times factor / 256, for a factor from 0 to 256.
static inline uint32_t rm_pixel_scale(uint32_t pixel, uint32_t factor) {
    uint32_t even = (pixel & 0x00FF00FF) * factor, odd = (pixel >> 8 & 0x00FF00FF) * factor;
    return (even >> 8 & 0x00FF00FF) | (odd & 0xFF00FF00);
}

// A premultiplied pixel over an opaque one, which gives an opaque one.
static inline uint32_t rm_pixel_over(uint32_t front, uint32_t back) {
    return front + rm_pixel_scale(back, 256 - (front >> 24));
}
