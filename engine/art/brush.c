#include "art/brush.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "art/quad.h"
#include "base/error.h"
#include "base/math.h"

enum { BLUE, GREEN, RED, ALPHA, CHANNELS };

// Where points lie in a shape: how far inside, and which way, at any length, the nearest edge
// faces.
typedef struct place {
    rm_quad depth, x, y;
} place;

typedef struct edge {
    float depth; // of the polygon's centre
    rm_point facing;
} edge;

typedef struct shape {
    rm_point center, half;
    float radius, taper;
    rm_point axis;     // a stroke's, from its centre to its end
    const edge *edges; // a polygon's
    int edge_count;
    rm_grain wander; // the noise that moves a ragged edge
} shape;

// Takes points relative to the shape's centre.
typedef place measure(const shape *form, rm_quad x, float y);

constexpr float TINY = 1e-6f;

static inline rm_quad length(rm_quad x, rm_quad y) {
    return rm_quad_sqrt(x * x + y * y);
}

static inline place nearer(place a, place b) {
    rm_quad_bits first = a.depth < b.depth;
    return (place){rm_quad_pick(first, a.depth, b.depth), rm_quad_pick(first, a.x, b.x),
                   rm_quad_pick(first, a.y, b.y)};
}

static inline place measure_all(const shape *all, rm_quad x, float y) {
    return (place){rm_quad_of(all->radius), x, rm_quad_of(y)};
}

static inline place measure_box(const shape *box, rm_quad x, float y) {
    rm_quad zero = {}, out_x = rm_quad_abs(x) - (box->half.x - box->radius);
    float out_y = fabsf(y) - (box->half.y - box->radius);
    if (out_y <= 0)
        return nearer((place){box->radius - out_x, x, zero},
                      (place){rm_quad_of(box->radius - out_y), zero, rm_quad_of(y)});
    out_x = rm_quad_max(out_x, 0);
    return (place){box->radius - length(out_x, rm_quad_of(out_y)),
                   rm_quad_pick(x < 0, -out_x, out_x), rm_quad_of(copysignf(out_y, y))};
}

static inline place measure_oval(const shape *oval, rm_quad x, float y) {
    rm_quad round_x = x / oval->half.x, round_y = rm_quad_of(y / oval->half.y);
    return (place){(1 - length(round_x, round_y)) * oval->radius, round_x, round_y};
}

static inline place measure_stroke(const shape *stroke, rm_quad x, float y) {
    rm_point axis = stroke->axis;
    rm_quad along = (x * axis.x + y * axis.y) / (axis.x * axis.x + axis.y * axis.y + TINY);
    along = rm_quad_clamp(along, -1, 1);
    rm_quad out_x = x - along * axis.x, out_y = y - along * axis.y;
    return (place){stroke->radius + along * stroke->taper - length(out_x, out_y), out_x, out_y};
}

static inline place measure_polygon(const shape *polygon, rm_quad x, float y) {
    place nearest = {.depth = rm_quad_of(RM_SPAN)};
    for (int i = 0; i < polygon->edge_count; i++) {
        rm_point facing = polygon->edges[i].facing;
        rm_quad depth = polygon->edges[i].depth - y * facing.y - x * facing.x;
        nearest = nearer((place){depth, rm_quad_of(facing.x), rm_quad_of(facing.y)}, nearest);
    }
    return nearest;
}

// A colour's channels are multiplied by `tone`, and `shine` is added to them.
typedef struct lighting {
    rm_quad tone, shine;
} lighting;

static inline lighting light_edge(place at, const rm_ink *ink) {
    // 0 on the flat top, 1 at the rim, and -1 at a hollow's rim.
    rm_quad slope =
        rm_quad_clamp(1 - at.depth / fabsf(ink->bevel), 0, 1) * copysignf(1, ink->bevel);
    rm_quad toward = (-.6f * at.x - .8f * at.y) * slope / (length(at.x, at.y) + TINY);
    rm_quad up = rm_quad_sqrt(1 - slope * slope);
    lighting light = {.tone = .5f + .5f * up + .52f * toward};
    if (ink->gloss > 0) {
        // Less than a half would end in denormal numbers, which are slow.
        rm_quad shine = rm_quad_max(.5f * toward + .866f * up, .5f);
        for (int i = 0; i < 5; i++)
            shine *= shine;
        light.shine = ink->gloss * rm_quad_max(shine - .012f, 0);
    }
    return light;
}

static inline void blend(float *const row[CHANNELS], int x, const float color[ALPHA],
                         lighting light, rm_quad cover, rm_blend mode) {
    rm_quad alpha = rm_quad_load(row[ALPHA] + x);
    rm_quad gain = mode == RM_BLEND_TINT ? cover * alpha : cover;
    for (int i = BLUE; i < ALPHA; i++) {
        rm_quad under = rm_quad_load(row[i] + x);
        rm_quad paint = (color[i] * light.tone + light.shine) * gain;
        rm_quad_store(row[i] + x,
                      under + (mode == RM_BLEND_LIGHT ? under * paint : paint - under * cover));
    }
    if (mode == RM_BLEND_OVER)
        rm_quad_store(row[ALPHA] + x, alpha + (1 - alpha) * cover);
    if (mode == RM_BLEND_ERASE)
        rm_quad_store(row[ALPHA] + x, alpha - alpha * cover);
}

// `height` runs from -1 at the shape's top to 1 at its foot.
static void mix_color(const rm_ink *ink, float height, float color[ALPHA]) {
    float share = ink->fade ? rm_clampf(.5f + .5f * height, 0, 1) : 0;
    for (int i = BLUE; i < ALPHA; i++) {
        float top = (float)(ink->color >> 8 * i & 255), foot = (float)(ink->fade >> 8 * i & 255);
        color[i] = (top + (foot - top) * share) * (1 + ink->tone) / 255;
    }
}

// Each shape is cut from its own part of the grain.
static const float *grain_for(rm_brush *brush, const shape *form, rm_grain grain) {
    float random = rm_brush_random(brush, (int)(form->center.x * 7 + form->center.y * 131));
    return rm_noise_row(&brush->noise, grain) +
           (int)((random + 1) * .499f * (float)brush->noise.side);
}

static int pixel_at(const rm_brush *brush, float x) {
    return rm_clamp((int)(x * brush->scale), 0, brush->noise.side);
}

// Paints the row of a shape whose centre is at -offset from the row's start. It is inlined, so that
// each kind of shape has its own loop.
[[gnu::always_inline]] static inline void sweep(rm_brush *brush, const shape *form, measure *locate,
                                                rm_point offset, rm_ink ink) {
    float pixel = 1 / brush->scale, reach = form->half.x + ink.ragged + pixel;
    int end = pixel_at(brush, reach + pixel - offset.x);
    const float *grain = ink.rough != 0 ? grain_for(brush, form, ink.grain) : nullptr;
    const float *wander = ink.ragged > 0 ? grain_for(brush, form, form->wander) : nullptr;
    brush->touched = true;
    float color[ALPHA];
    mix_color(&ink, offset.y / form->half.y, color);
    float *const row[] = {brush->row[BLUE], brush->row[GREEN], brush->row[RED], brush->row[ALPHA]};

    for (int x = pixel_at(brush, -reach - offset.x); x < end; x += RM_QUAD) {
        place at = locate(form, rm_quad_centers(x) * pixel + offset.x, offset.y);
        if (wander)
            at.depth += ink.ragged * rm_quad_min(rm_quad_load(wander + x), 1);
        if (ink.band > 0)
            at = nearer(at, (place){ink.band - at.depth, -at.x, -at.y});
        rm_quad cover = (at.depth + pixel / 2) * (1 / (ink.soft + pixel));
        if (!rm_quad_any(cover > 0))
            continue;
        cover = rm_quad_clamp(cover, 0, 1);
        if (ink.soft > 0)
            cover *= cover;
        lighting light = {.tone = rm_quad_of(1)};
        if (ink.bevel != 0 && rm_quad_any(at.depth < fabsf(ink.bevel)))
            light = light_edge(at, &ink);
        if (grain)
            light.tone *= 1 + ink.rough * rm_quad_load(grain + x);
        blend(row, x, color, light, cover * (1 - ink.clear), ink.blend);
    }
}

// The shadow first, then the shape, each with its copy from the far side if it wraps.
[[gnu::always_inline]] static inline void draw(rm_brush *brush, shape form, measure *locate,
                                               const rm_ink *ink) {
    rm_ink shade = {.clear = .45f, .band = ink->band, .blend = RM_BLEND_TINT};
    shade.soft = ink->shadow / 2;
    float margin = ink->ragged + 1 / brush->scale, aside = form.center.x - RM_MIDDLE;
    int copies =
        ink->wraps && fabsf(aside) + form.half.x + margin + ink->shadow > RM_MIDDLE ? 2 : 1;
    for (int pass = ink->shadow > 0 ? 0 : copies; pass < 2 * copies; pass++) {
        float drop = pass < copies ? ink->shadow : 0;
        rm_point offset = {-form.center.x - .75f * drop, brush->y - form.center.y - drop};
        if (pass % copies)
            offset.x += copysignf(RM_SPAN, aside);
        if (ink->wraps && fabsf(offset.y) > RM_MIDDLE)
            offset.y -= copysignf(RM_SPAN, offset.y);
        if (fabsf(offset.y) < form.half.y + margin)
            sweep(brush, &form, locate, offset, pass < copies ? shade : *ink);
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
                   .half = {(right - left) / 2, (bottom - top) / 2},
                   .wander = RM_GRAIN_CLOUD};
}

void rm_brush_box(rm_brush *brush, float left, float top, float right, float bottom, float corner,
                  rm_ink ink) {
    if (misses(brush, top, bottom, &ink))
        return;
    shape box = between(left, top, right, bottom);
    box.radius = corner;
    draw(brush, box, measure_box, &ink);
}

void rm_brush_patches(rm_brush *brush, rm_grain noise, float level, rm_ink ink) {
    shape all = between(0, 0, RM_SPAN, RM_SPAN);
    all.radius = level;
    all.wander = noise;
    if (level + ink.ragged > -1 / brush->scale)
        sweep(brush, &all, measure_all, (rm_point){-RM_MIDDLE, brush->y - RM_MIDDLE}, ink);
}

void rm_brush_fill(rm_brush *brush, rm_ink ink) {
    rm_brush_patches(brush, RM_GRAIN_CLOUD, RM_MIDDLE, ink);
}

void rm_brush_oval(rm_brush *brush, float x, float y, float across, float down, rm_ink ink) {
    if (misses(brush, y - down, y + down, &ink))
        return;
    shape oval = {.center = {x, y},
                  .half = {across, down},
                  .radius = rm_minf(across, down),
                  .wander = RM_GRAIN_CLOUD};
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
    edge edges[RM_MAX_CORNERS];
    polygon.edges = edges;
    polygon.edge_count = count;
    for (int i = 0; i < count; i++) {
        rm_point from = corners[i], to = corners[(i + 1) % count];
        rm_point out = {to.y - from.y, from.x - to.x};
        float size = sqrtf(out.x * out.x + out.y * out.y);
        out = (rm_point){out.x / size, out.y / size};
        float depth = (from.x - polygon.center.x) * out.x + (from.y - polygon.center.y) * out.y;
        edges[i] = (edge){depth, out};
    }
    draw(brush, polygon, measure_polygon, &ink);
}

static void store_row(const rm_brush *brush, uint32_t *pixels, int side) {
    for (int x = 0; x < side; x += RM_QUAD) {
        rm_quad alpha = rm_quad_load(brush->row[ALPHA] + x);
        rm_pixel_quad packed = {};
        for (int i = BLUE; i < CHANNELS; i++) {
            rm_quad value = rm_quad_max(rm_quad_load(brush->row[i] + x), 0);
            value = rm_quad_pick(value < alpha, value, alpha) * 255 + .5f;
            packed |= (rm_pixel_quad) __builtin_convertvector(value, rm_quad_bits) << 8 * i;
        }
        if (side - x >= RM_QUAD)
            memcpy(pixels + x, &packed, sizeof packed);
        else
            memcpy(pixels + x, &packed, (size_t)(side - x) * sizeof *pixels);
    }
}

// Paints one row of every frame over the still row, which `saved` has room for.
static void paint_frames(rm_brush *brush, const rm_image *images, int count, rm_painter *moving,
                         float *saved, size_t size) {
    int width = images->width, first = brush->frame;
    ptrdiff_t offset = (ptrdiff_t)brush->noise.y * width;
    const uint32_t *still = nullptr; // a frame's row in which nothing moved
    if (count > 1)
        memcpy(saved, brush->row[BLUE], size);
    for (int i = 0; i < count; i++, brush->frame++) {
        uint32_t *pixels = images[i].pixels + offset;
        brush->touched = false;
        if (moving)
            moving(brush);
        if (still && !brush->touched)
            memcpy(pixels, still, (size_t)width * sizeof *pixels);
        else
            store_row(brush, pixels, width);
        if (!brush->touched)
            still = pixels;
        else if (count > 1)
            memcpy(brush->row[BLUE], saved, size);
    }
    brush->frame = first;
}

bool rm_brush_paint(const rm_image *images, int first, int count, rm_painter *still,
                    rm_painter *moving, rm_error *error) {
    int width = images->width;
    size_t pitch = (size_t)width + RM_QUAD, size = CHANNELS * pitch * sizeof(float);
    float *channels = malloc(2 * size);
    rm_brush brush = {.frame = first, .scale = (float)width / RM_SPAN};
    bool ready = rm_noise_create(&brush.noise, width) && channels;
    for (size_t i = BLUE; ready && i < CHANNELS; i++)
        brush.row[i] = channels + i * pitch;
    for (int y = 0; ready && y < images->height; y++) {
        brush.noise.y = y;
        brush.y = ((float)y + .5f) / brush.scale;
        memset(channels, 0, size);
        if (still)
            still(&brush);
        paint_frames(&brush, images, count, moving, channels + CHANNELS * pitch, size);
    }
    rm_noise_destroy(&brush.noise);
    free(channels);
    return ready || rm_fail_memory(error, "painting a texture");
}
