// Sprites.
#include <math.h>

#include "art/motifs.h"

static void gem(rm_brush *brush, int cut, float size, rm_ink ink) {
    if (cut == 0)
        rm_motif_diamond(brush, 64, 90, 14 * size, 23 * size, ink);
    else if (cut == 1)
        rm_brush_disc(brush, 64, 90, 17 * size, ink);
    else if (cut == 2)
        rm_motif_star(brush, 64, 90, 27 * size, ink);
    else if (cut == 3)
        rm_brush_box(brush, 64 - 14 * size, 90 - 14 * size, 64 + 14 * size, 90 + 14 * size, 1, ink);
    else
        rm_motif_rosette(brush, 64, 90, 23 * size, 6, ink);
}

// A gem whose cut and colour differ with the frame. The counts of cuts and colours have no common
// factor, so 55 markers in a row all differ.
static void marker(rm_brush *brush) {
    static const uint32_t COLORS[] = {0x35CFCF, 0xE8404C, 0xF0C030, 0x9858E8, 0x58C848, 0xFF8A24,
                                      0x3C6CF0, 0xF068C0, 0xC8CCD4, 0x96602F, 0x40444E};
    int frame = brush->frame, cut = frame % 5;
    uint32_t color = COLORS[frame % 11], pale = rm_motif_mix(color, 0xFFFFFF, .25f);
    rm_motif_ground_shadow(brush, 16);
    rm_brush_disc(brush, 64, 90, 30, rm_ink_haze(pale, .45f, 28));
    gem(brush, cut, 1, rm_ink_polish(color, cut == 0 ? 24 : 12));
    gem(brush, cut, .43f, (rm_ink){.color = rm_motif_mix(color, 0xFFFFFF, .8f), .fade = pale});
    rm_motif_star(brush, 57, 79, 6, (rm_ink){.color = 0xFFFFFF});
}

static void barrel(rm_brush *brush) {
    rm_motif_ground_shadow(brush, 32);
    if (!rm_brush_crosses(brush, 66, 125))
        return;
    for (int stave = 0; stave < 4; stave++) {
        float across = 25 - 2.4f * (float)(stave * stave) - (stave ? 1 : 0);
        rm_ink oak = rm_ink_wood(RM_OAK, 0, RM_GRAIN_DOWN);
        oak.tone = .05f * (float)stave;
        rm_brush_oval(brush, 64, 95, across + .6f, 50, (rm_ink){.color = 0x3A2416});
        rm_brush_oval(brush, 64, 95, across, 49, oak);
    }
    static const float HOOPS[] = {68, 83, 107, 123};
    for (int i = 0; i < 4; i++) {
        rm_ink iron = rm_ink_raised(rm_ink_polish(0x7B8396, 1.2f), 1.5f);
        rm_motif_rail(brush, HOOPS[i] - 2.4f, HOOPS[i] + 2.4f, rm_ink_tint(iron));
    }
    rm_brush_box(brush, 62, 0, 128, 200, 0, rm_ink_tint(rm_ink_haze(RM_INK, .25f, 28)));
    rm_brush_box(brush, 0, 0, 54, 200, 0, rm_ink_tint(rm_ink_haze(RM_INK, .55f, 16)));
    rm_motif_rod(brush, 56, 40, 160, 9,
                 (rm_ink){.color = 0x706050, .soft = 9, .blend = RM_BLEND_LIGHT});
}

static void lamp(rm_brush *brush) {
    rm_brush_disc(brush, 64, 31, 31, rm_ink_haze(0xFFC860, .25f, 31));
    rm_ink brass = rm_ink_polish(0xB98330, 1.5f);
    rm_brush_box(brush, 58, -3, 70, 2.5f, 2, brass);
    for (int y = 4; y < 16; y += 4)
        rm_brush_oval(brush, 64, (float)y, 1.7f, 2.8f, rm_ink_outline(brass, 1));
    static const rm_point PANE[] = {{55, 23}, {73, 23}, {70, 40}, {58, 40}};
    static const rm_point CAP[] = {{62, 14}, {66, 14}, {76, 23.5f}, {52, 23.5f}};
    rm_brush_polygon(brush, PANE, 4, (rm_ink){.color = 0xFFD878, .fade = 0xFFAE3C});
    rm_brush_oval(brush, 64, 32, 7, 9, rm_ink_haze(0xFFFFF0, 0, 5));
    rm_brush_polygon(brush, PANE, 4, rm_ink_outline(brass, 1.3f));
    rm_brush_polygon(brush, CAP, 4, brass);
    rm_motif_diamond(brush, 64, 42, 2.5f, 5, brass);
    rm_brush_box(brush, 56.5f, 39, 71.5f, 42, 1, brass);
}

static void plant(rm_brush *brush) {
    enum { FRONDS = 15 };
    rm_motif_ground_shadow(brush, 20);
    for (int i = 0; i < FRONDS && rm_brush_crosses(brush, 44, 108); i++) {
        int lean = (i % 2 ? 5 : -5) * (FRONDS - 1 - i) + (int)(4 * rm_brush_random(brush, i));
        float length = 24 + 1.1f * (float)i + 4 * rm_brush_random(brush, 20 + i);
        rm_point belly = rm_motif_around(64, 100, length, 270 + lean);
        rm_point tip = rm_motif_around(belly.x, belly.y, 14, 270 + lean * 3 / 2);
        uint32_t green = rm_motif_mix(0x3F8A48, 0x86C455, .5f + rm_brush_random(brush, i + 9) / 2);
        rm_point root = {64, 100};
        for (int layer = 0; layer < 2; layer++) {
            rm_ink leaf = {.color = layer ? green : 0x1E4A2C};
            float rim = layer ? 0 : .7f;
            rm_brush_stroke(brush, root, .4f + rim, belly, 3.4f + rim, leaf);
            rm_brush_stroke(brush, belly, 3.4f + rim, tip, rim, leaf);
        }
        rm_brush_stroke(brush, root, .5f, belly, .3f, (rm_ink){.color = 0xD0F0A0, .clear = .5f});
    }
    static const rm_point POT[] = {{50, 100}, {78, 100}, {73, 125}, {55, 125}};
    rm_brush_polygon(brush, POT, 4, rm_ink_stone(RM_CLAY, 9));
    rm_brush_box(brush, 52.5f, 110, 75.5f, 113, 1, rm_ink_polish(RM_TEAL, 1));
    rm_brush_box(brush, 47, 97, 81, 104, 2.5f, rm_ink_raised(rm_ink_stone(RM_CLAY, 3), 2));
}

static void pillar(rm_brush *brush) {
    rm_brush_box(brush, 52, -20, 76, 148, 0, rm_ink_marble(RM_IVORY, 12));
    static const float FLUTES[] = {54.2f, 57.4f, 61.7f, 66.3f, 70.6f, 73.8f};
    for (int i = 0; i < 6; i++)
        rm_motif_rod(brush, FLUTES[i], 19, 109, 1.5f, rm_ink_haze(0x4A4038, .62f, 1.2f));
    for (int end = 0; end < 2; end++) {
        float edge = end ? (float)RM_SPAN : 0, in = end ? -1 : 1;
        float ring = edge + in * 14, cushion = edge + in * 9.5f, slab = edge + in * 3;
        rm_ink stone = rm_ink_raised(rm_ink_marble(RM_IVORY, 3), 2);
        rm_brush_box(brush, 50.5f, ring - 1.6f, 77.5f, ring + 1.6f, 1.6f,
                     rm_ink_polish(RM_GOLD, 2));
        rm_brush_box(brush, 48, cushion - 3, 80, cushion + 3, 3, stone);
        stone.bevel = 1.5f;
        rm_brush_box(brush, 45, slab - 4, 83, slab + 4, .5f, stone);
    }
}

static void brazier(rm_brush *brush) {
    rm_motif_ground_shadow(brush, 22);
    rm_brush_disc(brush, 64, 70, 42, rm_ink_haze(RM_EMBER, .4f, 42));
    rm_ink iron = rm_ink_polish(0x4C4C58, 2);
    for (int i = -1; i <= 1; i++) {
        float side = (float)i;
        rm_point knee = {64 + 4 * side, 108}, foot = {64 + 13 * side, 123};
        rm_brush_stroke(brush, (rm_point){64 + 9 * side, 94}, 1.8f, knee, 1.4f, iron);
        rm_brush_stroke(brush, knee, 1.4f, foot, 2, iron);
    }
    rm_brush_box(brush, 57, 106, 71, 110, 2, rm_ink_polish(RM_GOLD, 2));
}

static void brazier_flame(rm_brush *brush) {
    rm_motif_flame(brush, 64, 90, 40);
    static const rm_point BOWL[] = {{46, 86}, {82, 86}, {78, 94}, {70, 98}, {58, 98}, {50, 94}};
    rm_brush_polygon(brush, BOWL, 6, rm_ink_polish(0xB98330, 5));
    rm_brush_box(brush, 44, 84, 84, 88, 2, rm_ink_raised(rm_ink_polish(RM_GOLD, 2), 2));
}

// Spreads points evenly over the unit disc, a golden angle apart.
static rm_point spiral(int index, int count) {
    return rm_motif_around(0, 0, sqrtf((float)index / (float)count), 137 * index);
}

static void tree(rm_brush *brush) {
    enum { CLUMPS = 34, ORANGES = 13 };
    rm_motif_ground_shadow(brush, 26);
    rm_ink bark = {.color = 0x80552F, .bevel = 5, .grain = RM_GRAIN_DOWN, .rough = .35f};
    rm_point fork = {63, 88};
    rm_brush_stroke(brush, fork, 3, (rm_point){46, 62}, 2, bark);
    rm_brush_stroke(brush, fork, 3, (rm_point){82, 62}, 2, bark);
    rm_brush_stroke(brush, (rm_point){64, 120}, 5.5f, (rm_point){62, 62}, 2.5f, bark);
    for (int i = CLUMPS; i > 0 && rm_brush_crosses(brush, 0, 90); i--) {
        rm_point at = spiral(i, CLUMPS);
        rm_ink leaves = {.bevel = 6, .rough = .55f, .ragged = 4.5f};
        leaves.color = rm_motif_mix(0x93C850, RM_PINE, .45f + .2f * at.x + .35f * at.y);
        rm_brush_disc(brush, 64 + 34 * at.x, 44 + 28 * at.y, 11, leaves);
    }
    for (int i = 1; i <= ORANGES && rm_brush_crosses(brush, 0, 90); i++) {
        rm_point at = spiral(i, ORANGES);
        rm_motif_rivet(brush, 64 + 35 * at.x, 47 + 27 * at.y, 2.6f, RM_EMBER);
    }
}

const rm_picture rm_sprite_pictures[] = {
    {"marker", .moving = marker, .frames = 1},
    {"barrel", barrel, .frames = 1},
    {"lamp", lamp, .frames = 1},
    {"plant", plant, .frames = 1},
    {"pillar", pillar, .frames = 1},
    {"brazier", brazier, brazier_flame, .frames = RM_FLAME_FRAMES},
    {"tree", tree, .frames = 1},
    {},
};
