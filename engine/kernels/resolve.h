// Kernels that turn drawn strips into a frame's pixels. A strip here is RM_STRIP pixels to a row.
#pragma once

#include "raymark/frame.h"

// Pixels stored strip by strip.
typedef struct rm_strips {
    uint32_t *pixels;
    int width, height;
    ptrdiff_t strip_pitch;
} rm_strips;

// Sets `count` pixels, a multiple of RM_STRIP, in address order.
typedef void rm_fill_kernel(uint32_t *pixels, size_t count, uint32_t color);

// One of the `factor` passes of supersampling. Each brings one column of samples for every pixel,
// in a strip `factor` times as tall, and the last writes the rounded means.
typedef struct rm_average_job {
    const uint32_t *samples;
    uint32_t *sums; // two for each pixel, kept between passes in a form of the kernel's own
    uint32_t *strip;
    int rows, factor, pass;
} rm_average_job;

typedef void rm_average_kernel(const rm_average_job *job);

// The same for a factor of 2, from both passes' samples at once. Sums would be as large as they.
typedef void rm_average_two_kernel(const uint32_t *left, const uint32_t *right, int rows,
                                   uint32_t *strip);

// Enlarges one strip to fill `to`, which is padded to whole strips, at most `factor` of them.
typedef void rm_enlarge_strip_kernel(const uint32_t *from, int factor, const rm_strips *to);

// Fills all of `to` with pixels enlarged by nearest neighbour. Rows of `from` are padded to strips.
typedef void rm_enlarge_kernel(const rm_frame *to, const uint32_t *from, ptrdiff_t from_pitch,
                               int factor);

// Copies all of `from` into the columns of `to` from `first_column` on, a multiple of RM_STRIP.
typedef void rm_copy_kernel(const rm_strips *from, const rm_frame *to, int first_column);

#define RM_RESOLVE_KERNELS(X) X(fill) X(average) X(average_two) X(enlarge) X(enlarge_strip) X(copy)
