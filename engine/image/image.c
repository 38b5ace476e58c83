#include "image/image.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"

bool rm_image_create(rm_image *image, int width, int height, rm_error *error) {
    size_t size = (size_t)width * (size_t)height * sizeof(uint32_t);
    *image = (rm_image){width, height, rm_allocate(size)};
    return image->pixels || rm_fail_memory(error, "a texture");
}

bool rm_image_reserve(rm_image_size size, int count, size_t *budget, rm_error *error) {
    if (size.width > RM_MAX_TEXTURE_SIDE || size.height > RM_MAX_TEXTURE_SIDE)
        return rm_fail(error, RM_LIMIT_EXCEEDED,
                       "the texture is %" PRIu64 "x%" PRIu64 ", and the limit is %d a side",
                       size.width, size.height, RM_MAX_TEXTURE_SIDE);
    uint64_t bytes = size.width * size.height * (uint64_t)count * sizeof(uint32_t);
    if (bytes > *budget)
        return rm_fail(
            error, RM_LIMIT_EXCEEDED,
            "the limit for a scene's textures is %d GiB decoded; use fewer or smaller ones",
            RM_TEXTURE_BUDGET >> 30);
    *budget -= bytes;
    return true;
}

bool rm_image_create_within(rm_image *image, rm_image_size size, size_t *budget, rm_error *error) {
    if (!size.width || !size.height)
        return rm_fail(error, RM_CANNOT_OPEN_TEXTURE, "a texture must be at least 1x1");
    return rm_image_reserve(size, 1, budget, error) &&
           rm_image_create(image, (int)size.width, (int)size.height, error);
}

void rm_image_premultiply(const rm_image *image) {
    size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = image->pixels[i], alpha = pixel >> 24, scaled = alpha << 24;
        if (alpha == 255)
            continue;
        for (int shift = 0; shift < 24; shift += 8)
            scaled |= ((pixel >> shift & 255) * alpha + 127) / 255 << shift;
        image->pixels[i] = scaled;
    }
}

void rm_image_destroy(rm_image *image) {
    free(image->pixels);
    *image = (rm_image){};
}
