#include "art/motifs.h"

#include <stddef.h>

#include "base/math.h"

uint32_t rm_motif_mix(uint32_t first, uint32_t second, float share) {
    uint32_t mixed = 0, weight = (uint32_t)(share * 256);
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= ((first >> shift & 255) * (256 - weight) + (second >> shift & 255) * weight) >>
                 8 << shift;
    return mixed;
}

rm_point rm_motif_around(float x, float y, float distance, int degrees) {
    rm_vec2 way = rm_direction(degrees);
    return (rm_point){x + distance * (float)way.x, y + distance * (float)way.y};
}

// Where a block starts, in units.
static float joint_at(const rm_brush *brush, const rm_masonry *wall, int course, int block) {
    float stray = wall->uneven * rm_brush_random(brush, 500 + course * 17 + block % wall->across);
    float blocks = (float)block + stray - wall->stagger * (float)(course % 2);
    return blocks * RM_SPAN / (float)wall->across;
}

void rm_motif_masonry(rm_brush *brush, rm_masonry wall) {
    rm_brush_fill(brush, (rm_ink){.color = wall.mortar});
    float height = RM_SPAN / (float)wall.down, gap = wall.joint / 2;
    for (int course = 0; course < wall.down; course++) {
        float top = (float)course * height;
        if (!rm_brush_crosses(brush, top, top + height))
            continue;
        for (int block = 0; block < wall.across; block++) {
            int seed = 2 * (course * wall.across + block);
            rm_ink ink = wall.ink;
            ink.color = rm_motif_mix(ink.color, wall.other, .5f + rm_brush_random(brush, seed) / 2);
            ink.tone += .07f * rm_brush_random(brush, seed + 1);
            ink.wraps = true;
            rm_brush_box(brush, joint_at(brush, &wall, course, block) + gap, top + gap,
                         joint_at(brush, &wall, course, block + 1) - gap, top + height - gap,
                         wall.corner, ink);
        }
    }
}

void rm_motif_planks(rm_brush *brush, int count, uint32_t color) {
    rm_brush_fill(brush, (rm_ink){.color = rm_motif_mix(color, RM_INK, .8f)});
    float width = RM_SPAN / (float)count;
    for (int i = 0; i < count; i++) {
        rm_ink board = rm_ink_wood(color, 1.5f, RM_GRAIN_DOWN);
        board.tone = .12f * rm_brush_random(brush, 40 + i);
        float left = (float)i * width;
        rm_brush_box(brush, left + .4f, -8, left + width - .4f, RM_SPAN + 8, 0, board);
    }
}

void rm_motif_rail(rm_brush *brush, float top, float bottom, rm_ink ink) {
    rm_brush_box(brush, -RM_SPAN, top, 2 * RM_SPAN, bottom, 0, ink);
}

void rm_motif_rod(rm_brush *brush, float x, float top, float bottom, float radius, rm_ink ink) {
    rm_brush_box(brush, x - radius, top, x + radius, bottom, radius, ink);
}

void rm_motif_archway(rm_brush *brush, float top, float radius, rm_ink ink) {
    rm_motif_rod(brush, RM_MIDDLE, top, RM_SPAN + 2 * radius, radius, ink);
}

void rm_motif_voussoirs(rm_brush *brush, float top, float radius, float depth, uint32_t color) {
    enum { STONES = 9, ANGLE = 180 / STONES };
    float y = top + radius;
    if (!rm_brush_crosses(brush, top - 2 * depth, y))
        return;
    for (int i = 0; i < STONES; i++) {
        int from = 180 + i * ANGLE, to = from + ANGLE;
        float outer = radius + depth * (i == STONES / 2 ? 1.3f : 1);
        rm_point corners[] = {
            rm_motif_around(RM_MIDDLE, y, outer, from), rm_motif_around(RM_MIDDLE, y, outer, to),
            rm_motif_around(RM_MIDDLE, y, radius, to), rm_motif_around(RM_MIDDLE, y, radius, from)};
        rm_ink ink = rm_ink_raised(rm_ink_stone(color, 1.6f), 1);
        ink.tone = .06f * rm_brush_random(brush, i);
        rm_brush_polygon(brush, corners, 4, ink);
    }
}

void rm_motif_rivet(rm_brush *brush, float x, float y, float radius, uint32_t color) {
    rm_brush_disc(brush, x, y, radius, rm_ink_raised(rm_ink_polish(color, radius), radius / 2));
}

void rm_motif_diamond(rm_brush *brush, float x, float y, float across, float down, rm_ink ink) {
    rm_point corners[] = {{x, y - down}, {x + across, y}, {x, y + down}, {x - across, y}};
    rm_brush_polygon(brush, corners, 4, ink);
}

void rm_motif_star(rm_brush *brush, float x, float y, float radius, rm_ink ink) {
    rm_motif_diamond(brush, x, y, radius, radius * .3f, ink);
    rm_motif_diamond(brush, x, y, radius * .3f, radius, ink);
}

void rm_motif_rosette(rm_brush *brush, float x, float y, float radius, int petals, rm_ink ink) {
    if (!rm_brush_crosses(brush, y - radius, y + radius + ink.shadow))
        return;
    float width = radius * 1.9f / (float)petals;
    for (int i = 0; i < petals; i++) {
        int degrees = 270 + i * 360 / petals;
        rm_brush_stroke(brush, rm_motif_around(x, y, radius / 4, degrees), width / 3,
                        rm_motif_around(x, y, radius - width, degrees), width, ink);
    }
}

void rm_motif_flame(rm_brush *brush, float x, float y, float height) {
    // The cosine at each frame. A tongue sways by it and stretches by the sine, `lag` frames late.
    static const float WAVE[RM_FLAME_FRAMES] = {1, .71f, 0, -.71f, -1, -.71f, 0, .71f};
    static const struct {
        uint32_t color;
        float size, lean;
        int lag;
    } TONGUES[] = {{0xE8481C, .68f, -.26f, 3},
                   {0xE8481C, .74f, .25f, 6},
                   {RM_EMBER, .95f, .02f, 0},
                   {0xFFC93C, .7f, -.02f, 1},
                   {0xFFF6CF, .42f, .01f, 2}};
    if (!rm_brush_crosses(brush, y - 1.4f * height, y + 3))
        return;
    int frame = brush->frame;
    for (size_t i = 0; i < sizeof TONGUES / sizeof *TONGUES; i++) {
        int step = frame + RM_FLAME_FRAMES - TONGUES[i].lag;
        float size = height * TONGUES[i].size, radius = size * .27f;
        float lean = height * TONGUES[i].lean, sway = .1f * size * WAVE[step % RM_FLAME_FRAMES];
        float tall = size * (1 + .13f * WAVE[(2 * step + 6) % RM_FLAME_FRAMES]);
        rm_ink fire = {.color = TONGUES[i].color, .ragged = size / 14, .soft = size / 16};
        rm_point root = {x + lean / 2, y - radius}, waist = {x + lean * .8f + sway, y - tall * .6f};
        rm_point tip = {x + lean + .13f * size * WAVE[(step + 6) % RM_FLAME_FRAMES], y - tall};
        rm_brush_stroke(brush, root, radius, waist, radius * .55f, fire);
        rm_brush_stroke(brush, waist, radius * .55f, tip, size / 40, fire);
    }
    for (int i = 0; i < 3; i++) {
        int age = (frame + 3 * i) % RM_FLAME_FRAMES;
        float risen = (float)age / RM_FLAME_FRAMES;
        rm_brush_disc(brush, x + height * (.2f * (float)(i - 1) + .05f * WAVE[age]),
                      y - height * (.75f + .6f * risen), height * .026f * (1 - .6f * risen),
                      (rm_ink){.color = 0xFFD060});
    }
}

void rm_motif_ground_shadow(rm_brush *brush, float across) {
    rm_brush_oval(brush, RM_MIDDLE, 122, across, 6, rm_ink_haze(0, .5f, 3));
}
