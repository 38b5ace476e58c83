// Kernels that draw flat pictures, for the top-down view and the overlays. Colours are
// premultiplied by alpha. Positions are in the pixels of the whole picture, and each kernel clips
// what it draws to the canvas, so the result does not depend on how the picture is cut up.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/math.h"

// The part of a picture that may be read and written.
typedef struct rm_canvas {
    uint32_t *pixels; // the area's top left pixel
    ptrdiff_t stride; // in pixels
    rm_rect area;
} rm_canvas;

// This many pixels before and after each row of a source are read, when a vector overhangs it.
enum { RM_CANVAS_PADDING = 16 };

// Covers the canvas with one row of square cell images. The padding after each row of an image
// repeats that row.
typedef struct rm_cells_job {
    const uint32_t *const *images; // from left to right, as many as reach the canvas's right edge
    ptrdiff_t stride;              // of the images, in pixels
    int side;
    int left, top; // of the first image, which holds the canvas's first pixel
} rm_cells_job;
typedef void rm_canvas_cells_kernel(const rm_canvas *canvas, const rm_cells_job *job);

// Blends an image that fills `place` over the canvas. Its padding is zeros.
typedef void rm_canvas_image_kernel(const rm_canvas *canvas, rm_rect place, const uint32_t *image,
                                    ptrdiff_t stride);

// Blends a square image of that side, stretched to fill the square `place`, over the canvas. Each
// pixel takes the nearest of the image's. Its padding is zeros.
typedef void rm_canvas_scaled_kernel(const rm_canvas *canvas, rm_rect place, const uint32_t *image,
                                     ptrdiff_t stride, int side);

// Blends one colour over `place`.
typedef void rm_canvas_box_kernel(const rm_canvas *canvas, rm_rect place, uint32_t color);

// A line with round ends and smooth edges. A pixel's centre has whole coordinates.
typedef struct rm_stroke {
    float x, y;   // of its middle
    float dx, dy; // its direction, of length 1
    float half_length;
    float reach; // the distance from the line at which the colour has faded to nothing
} rm_stroke;

// Blends a stroke over the canvas. `place` holds every pixel within its reach.
typedef void rm_canvas_stroke_kernel(const rm_canvas *canvas, rm_rect place,
                                     const rm_stroke *stroke, uint32_t color);

enum { RM_PALETTE = 16, RM_MAX_INDEXED_SCALE = 8, RM_MAX_INDEXED_SIDE = 16000 };

// An image of one byte a pixel, each an index into a palette whose first colour is zero.
typedef struct rm_indexed_image {
    const uint8_t *indexes;
    ptrdiff_t stride;
    const uint32_t *palette;
    int scale; // each index covers this many pixels across and down
} rm_indexed_image;

// Blends an indexed image that fills `place` over the canvas. Its padding is zeros.
typedef void rm_canvas_indexed_kernel(const rm_canvas *canvas, rm_rect place,
                                      const rm_indexed_image *image);

#define RM_CANVAS_KERNELS(X)                                                                       \
    X(canvas_cells)                                                                                \
    X(canvas_image) X(canvas_scaled) X(canvas_box) X(canvas_stroke) X(canvas_indexed)
