// Seeded noise for pictures.
#pragma once

#include "base/hash.h"

// A premultiplied pixel: a third are opaque, a third clear, and the rest anything between.
static inline uint32_t random_pixel(rm_random *random) {
    uint32_t kind = rm_random_below(random, 3);
    uint32_t alpha = kind == 0 ? 255 : kind == 1 ? 0 : rm_random_below(random, 256);
    uint32_t pixel = alpha;
    for (int channel = 0; channel < 3; channel++)
        pixel = pixel << 8 | rm_random_below(random, alpha + 1);
    return pixel;
}

static inline void random_opaque_pixels(rm_random *random, uint32_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++)
        pixels[i] = (uint32_t)rm_random_next(random) | 0xFF000000;
}
