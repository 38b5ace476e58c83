#include "image/art/brush.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/math.h"
#include "image/art/grain.h"

// Blue, green, red and alpha from 0 to 1, premultiplied.
typedef float color __attribute__((vector_size(16)));

struct rm_brush {
    rm_noise noise;
    color *row;
    int frame;
    float y, scale; // the row's height in units, and pixels to a unit
};

// Where a point lies in a shape: how far inside, and which way the nearest edge faces.
typedef struct place {
    float depth;
    rm_point facing; // of any length
} place;

typedef struct shape shape;
typedef place measure(const shape *form, float x, float y);

// Measured from its centre.
struct shape {
    rm_point center, half;
    float radius, taper;
    rm_point axis;               // a stroke's, from its centre to its end
    place edges[RM_MAX_CORNERS]; // a polygon's, as seen from its centre
    int edge_count;
};

static const float TINY = 1e-6f;

static float length(rm_point v) {
    return sqrtf(v.x * v.x + v.y * v.y);
}

static float unit_range(float value) {
    return rm_clampf(value, 0, 1);
}

static inline place measure_box(const shape *box, float x, float y) {
    rm_point out = {fabsf(x) - box->half.x + box->radius, fabsf(y) - box->half.y + box->radius};
    if (out.x > 0 && out.y > 0)
        return (place){box->radius - length(out), {copysignf(out.x, x), copysignf(out.y, y)}};
    return out.x > out.y ? (place){box->radius - out.x, {x, 0}}
                         : (place){box->radius - out.y, {0, y}};
}

static inline place measure_oval(const shape *oval, float x, float y) {
    rm_point round = {x / oval->half.x, y / oval->half.y};
    return (place){(1 - length(round)) * oval->radius, round};
}

static inline place measure_stroke(const shape *stroke, float x, float y) {
    rm_point axis = stroke->axis;
    float along = (x * axis.x + y * axis.y) / (axis.x * axis.x + axis.y * axis.y + TINY);
    along = rm_clampf(along, -1, 1);
    rm_point out = {x - along * axis.x, y - along * axis.y};
    return (place){stroke->radius + along * stroke->taper - length(out), out};
}

static inline place measure_polygon(const shape *polygon, float x, float y) {
    place nearest = {.depth = RM_SPAN};
    for (int i = 0; i < polygon->edge_count; i++) {
        place edge = polygon->edges[i];
        edge.depth -= x * edge.facing.x + y * edge.facing.y;
        if (edge.depth < nearest.depth)
            nearest = edge;
    }
    return nearest;
}

static color color_of(uint32_t rgb) {
    return (color){(float)(rgb & 255), (float)(rgb >> 8 & 255), (float)(rgb >> 16), 0} / 255;
}

// Lights a rounded edge. The slope is 0 on the flat top, 1 at the rim and -1 at a hollow's rim.
static color light_edge(color paint, rm_point facing, float slope, float gloss) {
    float lean = slope / (length(facing) + TINY);
    float toward = -(.6f * facing.x + .8f * facing.y) * lean;
    float up = sqrtf(1 - slope * slope);
    float shine = rm_maxf(.5f * toward + .866f * up, 0);
    for (int i = 0; i < 5; i++)
        shine = rm_maxf(shine * shine, TINY);
    return paint * (.5f + .5f * up + .52f * toward) + gloss * shine;
}

static inline color blend(color under, color paint, float cover, rm_blend mode) {
    switch (mode) {
    case RM_BLEND_OVER:
        return under + (paint + (color){0, 0, 0, 1} - under) * cover;
    case RM_BLEND_TINT:
        return under + ((paint + (color){0, 0, 0, 1}) * under[3] - under) * cover;
    case RM_BLEND_LIGHT:
        return under + under * paint * cover;
    default:
        return under - under * cover;
    }
}

static int pixel_at(const rm_brush *brush, float x) {
    return (int)((x + RM_SPAN) * brush->scale) - brush->noise.side;
}

// Paints the row that lies `y` below a shape's centre. Inlined, so that each shape has its own
// loop.
static inline __attribute__((always_inline)) void sweep(rm_brush *brush, const shape *form,
                                                        measure *locate, float y, rm_ink ink) {
    int side = brush->noise.side;
    float reach = form->half.x + ink.ragged + 1 / brush->scale;
    int first = pixel_at(brush, form->center.x - reach);
    int end = pixel_at(brush, form->center.x + reach) + 1;
    first = ink.wraps ? first : rm_max(first, 0);
    end = rm_min(end, ink.wraps ? first + side : side);

    // Each shape is cut from its own part of the grain.
    int seed = (int)(form->center.x * 7 + form->center.y * 131);
    int shift = (int)((rm_brush_chance(brush, seed) + 1) * .499f * (float)side);
    const float *grain = ink.rough ? rm_noise_row(&brush->noise, ink.grain) + shift : NULL;
    const float *wander = ink.ragged ? rm_noise_row(&brush->noise, RM_GRAIN_CLOUD) + shift : NULL;

    color base = color_of(ink.color);
    if (ink.fade)
        base += (color_of(ink.fade) - base) * unit_range(.5f + .5f * y / form->half.y);
    base *= 1 + ink.tone;
    float pixel = 1 / brush->scale, sharpness = 1 / (ink.soft + pixel);
    float bevel = fabsf(ink.bevel), steepness = 1 / (ink.bevel + TINY);

    for (int i = first; i < end; i++) {
        int x = i < 0 ? i + side : i < side ? i : i - side;
        place at = locate(form, ((float)i + .5f) * pixel - form->center.x, y);
        if (wander)
            at.depth += ink.ragged * rm_minf(wander[x], 1);
        if (ink.band && at.depth > ink.band / 2)
            at = (place){ink.band - at.depth, {-at.facing.x, -at.facing.y}};
        float cover = rm_minf((at.depth + pixel / 2) * sharpness, 1);
        if (cover <= 0)
            continue;
        if (ink.soft)
            cover *= cover;
        color paint = grain ? base * (1 + ink.rough * grain[x]) : base;
        if (at.depth < bevel && bevel > 0) {
            float slope = rm_clampf((bevel - at.depth) * steepness, -1, 1);
            paint = light_edge(paint, at.facing, slope, ink.gloss);
            paint[3] = 0;
        }
        brush->row[x] = blend(brush->row[x], paint, cover * (1 - ink.clear), ink.blend);
    }
}

static inline __attribute__((always_inline)) void draw(rm_brush *brush, shape form, measure *locate,
                                                       const rm_ink *ink) {
    rm_ink shade = {.clear = .45f, .band = ink->band, .blend = RM_BLEND_TINT, .wraps = ink->wraps};
    shade.soft = ink->shadow / 2;
    for (int layer = ink->shadow > 0; layer >= 0; layer--) {
        shape moved = form;
        moved.center.x += (float)layer * ink->shadow * .75f;
        moved.center.y += (float)layer * ink->shadow;
        float y = brush->y - moved.center.y;
        if (ink->wraps && fabsf(y) > RM_MIDDLE)
            y -= copysignf(RM_SPAN, y);
        if (fabsf(y) < form.half.y + ink->ragged + 1 / brush->scale)
            sweep(brush, &moved, locate, y, layer ? shade : *ink);
    }
}

// Most shapes miss most rows, and are dismissed before any work is done on them.
static bool misses(const rm_brush *brush, float top, float bottom, const rm_ink *ink) {
    top -= ink->ragged;
    bottom += ink->ragged + ink->shadow;
    return !rm_brush_crosses(brush, top, bottom) && !(ink->wraps && (top < 0 || bottom > RM_SPAN));
}

static shape between(float left, float top, float right, float bottom) {
    return (shape){.center = {(left + right) / 2, (top + bottom) / 2},
                   .half = {(right - left) / 2, (bottom - top) / 2}};
}

void rm_brush_box(rm_brush *brush, float left, float top, float right, float bottom, float corner,
                  rm_ink ink) {
    if (misses(brush, top, bottom, &ink))
        return;
    shape box = between(left, top, right, bottom);
    box.radius = corner;
    draw(brush, box, measure_box, &ink);
}

void rm_brush_fill(rm_brush *brush, rm_ink ink) {
    rm_brush_box(brush, -RM_SPAN, -RM_SPAN, 2 * RM_SPAN, 2 * RM_SPAN, 0, ink);
}

void rm_brush_oval(rm_brush *brush, float x, float y, float across, float down, rm_ink ink) {
    if (misses(brush, y - down, y + down, &ink))
        return;
    shape oval = {.center = {x, y}, .half = {across, down}, .radius = rm_minf(across, down)};
    draw(brush, oval, measure_oval, &ink);
}

void rm_brush_disc(rm_brush *brush, float x, float y, float radius, rm_ink ink) {
    rm_brush_oval(brush, x, y, radius, radius, ink);
}

void rm_brush_stroke(rm_brush *brush, rm_point from, float from_radius, rm_point to,
                     float to_radius, rm_ink ink) {
    float widest = rm_maxf(from_radius, to_radius);
    if (misses(brush, rm_minf(from.y, to.y) - widest, rm_maxf(from.y, to.y) + widest, &ink))
        return;
    shape stroke = between(from.x, from.y, to.x, to.y);
    stroke.axis = stroke.half;
    stroke.half = (rm_point){fabsf(stroke.axis.x) + widest, fabsf(stroke.axis.y) + widest};
    stroke.radius = (from_radius + to_radius) / 2;
    stroke.taper = (to_radius - from_radius) / 2;
    draw(brush, stroke, measure_stroke, &ink);
}

void rm_brush_polygon(rm_brush *brush, const rm_point *corners, int count, rm_ink ink) {
    rm_point low = corners[0], high = corners[0];
    for (int i = 1; i < count; i++) {
        low = (rm_point){rm_minf(low.x, corners[i].x), rm_minf(low.y, corners[i].y)};
        high = (rm_point){rm_maxf(high.x, corners[i].x), rm_maxf(high.y, corners[i].y)};
    }
    if (misses(brush, low.y, high.y, &ink))
        return;
    shape polygon = between(low.x, low.y, high.x, high.y);
    polygon.edge_count = count;
    for (int i = 0; i < count; i++) {
        rm_point from = corners[i], to = corners[(i + 1) % count];
        rm_point out = {to.y - from.y, from.x - to.x};
        out = (rm_point){out.x / length(out), out.y / length(out)};
        float depth = (from.x - polygon.center.x) * out.x + (from.y - polygon.center.y) * out.y;
        polygon.edges[i] = (place){depth, out};
    }
    draw(brush, polygon, measure_polygon, &ink);
}

int rm_brush_frame(const rm_brush *brush) {
    return brush->frame;
}

float rm_brush_chance(const rm_brush *brush, int seed) {
    return brush->noise.chances[(unsigned)seed % RM_CHANCES];
}

bool rm_brush_crosses(const rm_brush *brush, float top, float bottom) {
    return (brush->y - top) * brush->scale > -1 && (bottom - brush->y) * brush->scale > -1;
}

static void store_row(const color *row, uint32_t *pixels, int side) {
    for (int x = 0; x < side; x++) {
        color bytes = row[x] * 255 + .5f;
        int alpha = rm_clamp((int)bytes[3], 0, 255);
        uint32_t pixel = (uint32_t)alpha << 24;
        for (int i = 0; i < 3; i++)
            pixel |= (uint32_t)rm_clamp((int)bytes[i], 0, alpha) << 8 * i;
        pixels[x] = pixel;
    }
}

bool rm_brush_paint(const rm_image *image, rm_painter *painter, int frame, rm_error *error) {
    int side = image->width;
    size_t row_size = sizeof(color) * (size_t)side;
    rm_brush brush = {.row = malloc(row_size), .frame = frame, .scale = (float)side / RM_SPAN};
    bool ready = rm_noise_create(&brush.noise, side) && brush.row;
    for (int y = 0; ready && y < side; y++) {
        brush.noise.y = y;
        brush.y = ((float)y + .5f) / brush.scale;
        memset(brush.row, 0, row_size);
        painter(&brush);
        store_row(brush.row, image->pixels + (ptrdiff_t)y * side, side);
    }
    rm_noise_destroy(&brush.noise);
    free(brush.row);
    return ready || rm_fail_memory(error, "painting a texture");
}
