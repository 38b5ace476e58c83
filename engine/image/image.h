// A decoded picture.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "raymark/error.h"

enum {
    RM_MAX_TEXTURE_SIDE = 8192,
    RM_TEXTURE_BUDGET = 1 << 30, // bytes of decoded pixels in one scene
};

// Rows of 0xAARRGGBB, top first and without padding. Colours are premultiplied by alpha, so a
// see-through pixel is black on its own and an average is weighted by alpha.
typedef struct rm_image {
    int width, height;
    uint32_t *pixels;
} rm_image;

constexpr uint32_t RM_OPAQUE = 0xFF000000;

// Four pixels, in the compiler's portable vectors.
typedef uint32_t rm_pixel_quad __attribute__((vector_size(16)));

// The pixels are not cleared.
bool rm_image_create(rm_image *image, int width, int height, rm_error *error);

// The size that a file or name claims; 0 by 0 if it cannot be read.
typedef struct rm_image_size {
    uint64_t width, height;
} rm_image_size;

// Takes the bytes of `count` images from *budget. RM_LIMIT_EXCEEDED if they do not fit, or a side
// is too long.
bool rm_image_reserve(rm_image_size size, int count, size_t *budget, rm_error *error);

// rm_image_reserve, and then rm_image_create. An empty size is RM_CANNOT_OPEN_TEXTURE.
bool rm_image_create_within(rm_image *image, rm_image_size size, size_t *budget, rm_error *error);

// Multiplies each colour by its alpha.
void rm_image_premultiply(const rm_image *image);

// Accepts a zeroed image, and leaves one.
void rm_image_destroy(rm_image *image);

// Fills `to`, at the size that it has, with the area average of `from`, in integers.
bool rm_image_scale(const rm_image *from, const rm_image *to, rm_error *error);
