// Kernels that draw flat pictures: the top-down view and the overlays. Each works on rows of one
// strip, 16 pixels at a time. Colours are premultiplied, and pitches count pixels or inks.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Fills a strip with two columns of square tiles that lie side by side. Each is zero where the
// other shows, so a row is the OR of the two.
typedef struct rm_tiles_job {
    uint32_t *pixels;
    int rows;
    const uint32_t *const *left, *const *right; // for each tile down, the top of its picture
    int left_column, right_column;              // of those pictures, at the strip's first
    ptrdiff_t pitch;                            // of the pictures
    int side, skipped;                          // `skipped` rows of the first lie above the strip
} rm_tiles_job;
typedef void rm_canvas_tiles_kernel(const rm_tiles_job *job);

// Draws rows of a picture over rows of a strip.
typedef void rm_canvas_blend_kernel(uint32_t *pixels, int rows, const uint32_t *picture,
                                    ptrdiff_t pitch);

// Sets the columns from `first` up to `end`, which may lie outside the strip, to a colour.
typedef void rm_canvas_bar_kernel(uint32_t *pixels, int rows, int first, int end, uint32_t color);

// A line with round ends and smooth edges, in pixels from the centre of the first pixel.
typedef struct rm_stroke_job {
    uint32_t *pixels;
    int rows;
    float x, y, dx, dy;
    float per_length_squared; // 0 for a dot
    float reach;              // how far from the line a pixel's centre may be and take any colour
    uint32_t color;
} rm_stroke_job;
typedef void rm_canvas_stroke_kernel(const rm_stroke_job *job);

enum { RM_PALETTE = 16 };

// Enlarges inks, which are indexes into a palette, and draws their colours over a frame.
typedef struct rm_paint_job {
    uint32_t *pixels;
    ptrdiff_t pitch;
    int rows;
    const uint8_t *inks; // 16 of each row may be read, whatever the scale
    ptrdiff_t ink_pitch;
    int scale, phase; // pixel x, y shows ink (x + phase) / scale, y / scale; phase < scale
    const uint32_t *palette;
} rm_paint_job;
typedef void rm_canvas_paint_kernel(const rm_paint_job *job);

#define RM_CANVAS_KERNELS(X)                                                                       \
    X(canvas_tiles) X(canvas_blend) X(canvas_bar) X(canvas_stroke) X(canvas_paint)
