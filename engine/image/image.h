// A decoded picture.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "raymark/error.h"

enum { RM_MAX_TEXTURE_SIDE = 8192 };

// Rows of 0xAARRGGBB, top first and without padding. Colours are premultiplied by alpha, so a
// see-through pixel is black on its own and an average is weighted by alpha.
typedef struct rm_image {
    int width, height;
    uint32_t *pixels;
} rm_image;

// Four pixels, in the compiler's portable vectors.
typedef uint32_t rm_pixel_quad __attribute__((vector_size(16)));

// The pixels are not cleared.
bool rm_image_create(rm_image *image, int width, int height, rm_error *error);

// Accepts a zeroed image, and leaves one.
void rm_image_destroy(rm_image *image);

// Fills `to`, at the size that it has, with the area average of `from`, in integers.
bool rm_image_scale(const rm_image *from, const rm_image *to, rm_error *error);
