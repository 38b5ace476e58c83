// Painting the built-in art: lit shapes, laid one over another.
//
// A picture is RM_SPAN units wide at every resolution, with y growing down and the light at the
// top left. Its painter is called once for each row of pixels and each shape paints only its part
// of that row, so the work stays in the cache. The arithmetic is + - * / and square roots, which
// give the same bits on every CPU.
#pragma once

#include "art/grain.h"
#include "image/image.h"

typedef enum rm_blend {
    RM_BLEND_OVER,
    RM_BLEND_TINT,  // only where there is paint already
    RM_BLEND_LIGHT, // shines on what is there
    RM_BLEND_ERASE, // with no colour
} rm_blend;

// How a shape is filled. With only a colour it is flat and opaque. Lengths are in units.
typedef struct rm_ink {
    uint32_t color; // 0xRRGGBB
    uint32_t fade;  // if not 0, the colour at the shape's foot
    float tone;     // added to a brightness of 1
    float clear;    // from 0, opaque, to 1
    float bevel;    // the width of the rounded edge; negative for a hollow
    float gloss;    // the strength of the highlight on that edge
    rm_grain grain;
    float rough;  // the strength of the grain
    float ragged; // how far the edge wanders
    float soft;   // how far inside the edge it takes to reach full strength
    float band;   // if not 0, paints only this far inside the edge
    float shadow; // the length of the shadow that it casts
    rm_blend blend;
    bool wraps; // what leaves one side of the picture comes back on the other
} rm_ink;

typedef struct rm_point {
    float x, y;
} rm_point;

// Painters read `frame` and `y`, and change nothing.
typedef struct rm_brush {
    int frame;      // that a moving painter is painting
    float y, scale; // the height of the row's middle in units, and pixels to a unit
    rm_noise noise;
    float *row[4]; // blue, green, red and alpha: from 0 to 1, premultiplied, with a quad to spare
    bool touched;  // whether a shape has reached the row
} rm_brush;

typedef void rm_painter(rm_brush *brush);

// Paints images of one size as frames `first` onwards. `still` paints what all of them share, once,
// and `moving` paints over that for each frame. Either may be nullptr.
bool rm_brush_paint(const rm_image *images, int first, int count, rm_painter *still,
                    rm_painter *moving, rm_error *error);

// A random number from -1 to 1, always the same for the same seed.
static inline float rm_brush_random(const rm_brush *brush, int seed) {
    return brush->noise.randoms[(unsigned)seed % RM_RANDOMS];
}

// Whether the row being painted lies between two heights. It lets a painter skip a crowd of shapes.
static inline bool rm_brush_crosses(const rm_brush *brush, float top, float bottom) {
    return (brush->y - top) * brush->scale > -1 && (bottom - brush->y) * brush->scale > -1;
}

void rm_brush_fill(rm_brush *brush, rm_ink ink);

// Fills where `level` + ink.ragged * noise is positive, for clouds and skylines. The sum counts as
// the distance inside the shape's edge.
void rm_brush_patches(rm_brush *brush, rm_grain noise, float level, rm_ink ink);

void rm_brush_box(rm_brush *brush, float left, float top, float right, float bottom, float corner,
                  rm_ink ink);
void rm_brush_disc(rm_brush *brush, float x, float y, float radius, rm_ink ink);
void rm_brush_oval(rm_brush *brush, float x, float y, float across, float down, rm_ink ink);

// A line with round ends, each of its own radius.
void rm_brush_stroke(rm_brush *brush, rm_point from, float from_radius, rm_point to,
                     float to_radius, rm_ink ink);

// Convex, clockwise, and of at most RM_MAX_CORNERS.
enum { RM_MAX_CORNERS = 6 };
void rm_brush_polygon(rm_brush *brush, const rm_point *corners, int count, rm_ink ink);
