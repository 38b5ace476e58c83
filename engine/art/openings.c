// Doors, and thin walls that can be seen through.
#include "art/motifs.h"

static const rm_ink LEAD = {.color = RM_INK, .band = 1.4f};

static void door(rm_brush *brush) {
    rm_motif_planks(brush, 7, 0xC98A48);
    rm_ink iron = rm_ink_raised(
        (rm_ink){.color = 0x6A7184, .bevel = 1.5f, .gloss = .3f, .rough = .15f}, 2.5f);
    for (int y = 26; y < RM_SPAN; y += 76) {
        float at = (float)y;
        rm_motif_rail(brush, at - 5, at + 5, iron);
        for (int x = 18; x < 120; x += 23)
            rm_motif_rivet(brush, (float)x, at, 2.2f, RM_STEEL);
    }
    rm_brush_box(brush, 0, 0, RM_SPAN, RM_SPAN, 0, rm_ink_outline(iron, 6));
    rm_motif_diamond(brush, 64, 62, 19, 25, iron);
    rm_motif_star(brush, 64, 62, 15, rm_ink_polish(RM_GOLD, 5));
    rm_brush_disc(brush, 105, 59, 6, iron);
    rm_ink ring = rm_ink_outline(rm_ink_polish(RM_GOLD, 1.4f), 2.8f);
    rm_brush_disc(brush, 105, 68, 9.5f, rm_ink_raised(ring, 2));
    rm_motif_rivet(brush, 105, 59, 3, RM_GOLD);
}

static void gate(rm_brush *brush) {
    rm_ink iron = rm_ink_polish(0x6A7184, 2), gilt = rm_ink_polish(RM_GOLD, 1.2f);
    for (int x = 16; x < RM_SPAN; x += 16)
        rm_motif_rod(brush, (float)x, 0, RM_SPAN, 1.8f, iron);
    for (int y = 18; y < RM_SPAN; y += 92) {
        float at = (float)y;
        for (int x = 8; x < RM_SPAN; x += 16)
            rm_brush_disc(brush, (float)x, y < RM_MIDDLE ? 11 : 117, 6, rm_ink_outline(gilt, 1.8f));
        rm_motif_rail(brush, at - 2, at + 2, iron);
    }
    rm_motif_rail(brush, 62, 66, iron);
    rm_brush_disc(brush, 64, 64, 19, rm_ink_outline(gilt, 3));
    rm_motif_star(brush, 64, 64, 26, rm_ink_polish(RM_GOLD, 7));
    rm_brush_box(brush, 0, 0, RM_SPAN, RM_SPAN, 0, rm_ink_outline(iron, 5));
}

static void glass(rm_brush *brush) {
    rm_brush_box(brush, 0, 0, RM_SPAN, RM_SPAN, 0,
                 (rm_ink){.color = 0xB8ECF5, .fade = 0x4FB0D0, .clear = .74f});
    static const rm_point WIDE[] = {{58, 0}, {84, 0}, {22, RM_SPAN}, {-4, RM_SPAN}};
    static const rm_point NARROW[] = {{92, 0}, {99, 0}, {37, RM_SPAN}, {30, RM_SPAN}};
    rm_brush_polygon(brush, WIDE, 4, rm_ink_haze(0xFFFFFF, .84f, 4));
    rm_brush_polygon(brush, NARROW, 4, rm_ink_haze(0xFFFFFF, .84f, 1));
    rm_ink ground_edge = {.color = 0xE0FAFF, .clear = .7f, .bevel = 3, .band = 7};
    rm_brush_box(brush, 0, 0, RM_SPAN, RM_SPAN, 0, ground_edge);
    rm_brush_box(brush, 0, 0, RM_SPAN, RM_SPAN, 0, rm_ink_outline(rm_ink_polish(RM_STEEL, 1), 2));
}

// Cuts a petal of glass into the window, in place of what was there. It runs outward from the
// middle.
static void petal(rm_brush *brush, int degrees, float from, float to, float radius,
                  uint32_t color) {
    rm_point root = rm_motif_around(64, 64, from, degrees),
             tip = rm_motif_around(64, 64, to, degrees);
    float narrow = radius * (from + 1) / (to + 1);
    rm_brush_stroke(brush, root, narrow, tip, radius, (rm_ink){.blend = RM_BLEND_ERASE});
    rm_ink pane = {.color = color, .clear = .32f, .grain = RM_GRAIN_CLOUD, .rough = .2f};
    rm_brush_stroke(brush, root, narrow, tip, radius, pane);
    rm_brush_stroke(brush, root, narrow + .7f, tip, radius + .7f, LEAD);
}

static void stained(rm_brush *brush) {
    rm_ink sky = {.color = 0x3C7CF0, .clear = .48f, .grain = RM_GRAIN_CLOUD, .rough = .3f};
    rm_brush_fill(brush, sky);
    for (int i = 0; i < 16; i++) {
        float x = (float)(16 + i % 4 * 32), y = (float)(16 + (i & 12) * 8);
        if (i % 4 % 3 && i / 4 % 3)
            continue; // behind the rose
        rm_motif_diamond(brush, x, y, 16, 16, (rm_ink){.color = 0x58E8D8, .clear = .64f});
        rm_motif_diamond(brush, x, y, 16.8f, 16.8f, LEAD);
    }
    petal(brush, 0, 0, 0, 52, 0xFFCE50);
    petal(brush, 0, 0, 0, 47, 0x3458D8);
    for (int i = 0; i < 12 && rm_brush_crosses(brush, 17, 111); i++)
        petal(brush, 30 * i, 18, 37, 8.6f, i % 2 ? 0xF03C50 : 0xFF9A3C);
    petal(brush, 0, 0, 0, 17, 0x48D8B8);
    petal(brush, 0, 0, 0, 8, 0xFFF0B0);
    rm_brush_box(brush, 0, 0, RM_SPAN, RM_SPAN, 0, rm_ink_outline(rm_ink_stone(RM_SAND, 2), 5));
}

static void fence(rm_brush *brush) {
    rm_ink iron = rm_ink_polish(RM_IRON, 1.5f);
    for (int i = 0; i < 8; i++) {
        float x = 8 + 16 * (float)i;
        rm_motif_rod(brush, x, 66, 120, 1.4f, iron);
        rm_motif_diamond(brush, x, 64, 3, 7, rm_ink_polish(RM_GOLD, 3));
        rm_ink ring = {.color = RM_IRON, .bevel = 1, .gloss = .4f, .band = 1.5f, .wraps = true};
        rm_brush_disc(brush, x - 8, 84, 6.8f, ring);
    }
    rm_motif_rail(brush, 75, 78, iron);
    rm_motif_rail(brush, 90, 93, iron);
    rm_motif_rail(brush, 117, 131, rm_ink_stone(RM_GRANITE, 2.5f));
}

// A bay of an arcade. The balustrade shows that, like any thin wall, it cannot be walked through.
static void arch(rm_brush *brush) {
    enum { TOP = 22, RADIUS = 50, SPRING = TOP + RADIUS };
    rm_picture_sandstone(brush);
    rm_motif_archway(brush, TOP, RADIUS, (rm_ink){.blend = RM_BLEND_ERASE});
    rm_motif_voussoirs(brush, TOP, RADIUS - 1, 12, RM_IVORY);
    rm_ink ivory = rm_ink_polish(RM_IVORY, 4);
    for (int baluster = 24; baluster < 110; baluster += 16) {
        float x = (float)baluster;
        rm_brush_stroke(brush, (rm_point){x, 96}, 1.5f, (rm_point){x, 115}, 4.2f, ivory);
        rm_brush_box(brush, x - 3.5f, 99, x + 3.5f, 102, 1.5f, ivory);
        rm_brush_box(brush, x - 3, 118, x + 3, 124, 1, ivory);
    }
    rm_motif_rail(brush, 91, 97, rm_ink_raised(rm_ink_stone(RM_SAND, 2), 2));
    rm_motif_rail(brush, 122, 130, rm_ink_stone(RM_SAND, 2));
    rm_ink shaft = rm_ink_marble(0xD8CCB6, 14), block = rm_ink_raised(rm_ink_stone(RM_SAND, 2), 2);
    shaft.wraps = block.wraps = true;
    if (rm_brush_crosses(brush, SPRING, RM_SPAN))
        rm_brush_box(brush, -14.5f, 0, 14.5f, RM_SPAN, 0, shaft);
    rm_brush_box(brush, -18, SPRING - 2, 18, SPRING + 6, 1.5f, block);
    block.shadow = 0;
    rm_brush_box(brush, -18, 114, 18, RM_SPAN, 1.5f, block);
}

const rm_picture rm_opening_pictures[] = {
    {"door", door, .frames = 1},
    {"gate", gate, .frames = 1},
    {"glass", glass, .frames = 1},
    {"stained", stained, .frames = 1},
    {"fence", fence, .frames = 1},
    {"arch", arch, .frames = 1},
    {},
};
