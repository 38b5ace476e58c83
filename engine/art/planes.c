// Floors and ceilings.
#include "art/motifs.h"

static void flagstone(rm_brush *brush) {
    rm_ink slab = {.color = 0x9A9088, .bevel = 2.2f, .rough = .15f, .ragged = 1.1f};
    rm_motif_masonry(brush, (rm_masonry){3, 3, .4f, .2f, 1.4f, 3, 0x3C383C, 0x747884, slab});
}

static void checker(rm_brush *brush) {
    rm_brush_fill(brush, (rm_ink){.color = 0x4A443F});
    for (int i = 0; i < 4; i++) {
        float x = i & 1 ? (float)RM_MIDDLE : 0, y = i & 2 ? (float)RM_MIDDLE : 0;
        rm_ink slab = rm_ink_marble(i % 3 ? 0x35525C : 0xD8CDB8, 1);
        slab.rough = i % 3 ? -.5f : .24f; // pale veins in the dark stone
        rm_brush_box(brush, x + .3f, y + .3f, x + 63.7f, y + 63.7f, 0, slab);
    }
    rm_ink brass = {.color = 0xD9A441, .bevel = 1.2f, .wraps = true};
    for (int i = 0; i < 4; i++)
        rm_motif_diamond(brush, i & 1 ? (float)RM_MIDDLE : 0, i & 2 ? (float)RM_MIDDLE : 0, 7, 7,
                         brass);
}

static void parquet(rm_brush *brush) {
    rm_brush_fill(brush, (rm_ink){.color = 0x3A2416});
    for (int i = 0; i < 16; i++) {
        bool upright = i / 4 % 3;
        float x = i & 4 ? (float)RM_MIDDLE : 0, y = i & 8 ? (float)RM_MIDDLE : 0,
              step = 16 * (float)(i % 4);
        rm_ink strip = rm_ink_wood(0xA56E3C, 1, upright ? RM_GRAIN_DOWN : RM_GRAIN_ACROSS);
        strip.tone = .14f * rm_brush_random(brush, i);
        if (upright)
            rm_brush_box(brush, x + step + .3f, y + .3f, x + step + 15.7f, y + 63.7f, 0, strip);
        else
            rm_brush_box(brush, x + .3f, y + step + .3f, x + 63.7f, y + step + 15.7f, 0, strip);
    }
}

static void cobble(rm_brush *brush) {
    rm_ink sett = {.color = 0xA89A88, .bevel = 6, .rough = .15f, .ragged = 1.5f};
    rm_motif_masonry(brush, (rm_masonry){6, 8, .5f, .22f, 1, 6, 0x3A3A30, 0x737A88, sett});
}

static void grass(rm_brush *brush) {
    enum { BLADES = 400, FLOWERS = 7 };
    rm_brush_fill(brush, (rm_ink){.color = 0x45803A, .rough = .3f});
    for (int i = 0; i < BLADES; i++) {
        float y = (float)i * RM_SPAN / BLADES;
        if (!rm_brush_crosses(brush, y - 8, y + 1) &&
            !rm_brush_crosses(brush, y + RM_SPAN - 8, y + RM_SPAN + 1))
            continue;
        float x = RM_MIDDLE * (1 + rm_brush_random(brush, i));
        rm_ink blade = {
            .color = 0x8CBF55, .fade = 0x3F7A36, .tone = .15f * rm_brush_random(brush, i + 9)};
        blade.wraps = true;
        rm_point tip = {x + 3 * rm_brush_random(brush, i + 300), y - 6};
        rm_brush_stroke(brush, (rm_point){x, y}, .9f, tip, .2f, blade);
    }
    for (int i = 0; i < FLOWERS; i++) {
        float x = RM_MIDDLE + 58 * rm_brush_random(brush, 700 + i), y = 9 + 18 * (float)i;
        rm_motif_rosette(brush, x, y, 2.8f, 5, (rm_ink){.color = i % 3 ? RM_IVORY : 0xE8A0C8});
        rm_brush_disc(brush, x, y, .9f, (rm_ink){.color = RM_GOLD});
    }
}

static void coffer(rm_brush *brush) {
    rm_brush_fill(brush, rm_ink_stone(0xC9B694, 0));
    rm_brush_box(brush, 10, 10, 118, 118, 0, rm_ink_stone(0xA8946F, -5));
    rm_brush_box(brush, 21, 21, 107, 107, 0, rm_ink_stone(0x24566A, -6));
    rm_brush_box(brush, 19, 19, 109, 109, 0, rm_ink_outline(rm_ink_polish(RM_GOLD, 1.5f), 3));
    rm_motif_rosette(brush, 64, 64, 26, 12, rm_ink_raised(rm_ink_polish(0xD9A441, 4), 2));
    rm_motif_rivet(brush, 64, 64, 7, RM_GOLD);
    rm_brush_disc(brush, 0, 0, 6,
                  (rm_ink){.color = RM_GOLD, .bevel = 6, .gloss = .4f, .wraps = true});
}

static void beams(rm_brush *brush) {
    rm_motif_planks(brush, 6, 0x8A5C36);
    for (int y = 32; y < RM_SPAN; y += RM_MIDDLE) {
        float at = (float)y;
        rm_motif_rail(brush, at - 26, at + 26, rm_ink_haze(RM_INK, .3f, 18));
        rm_motif_rail(brush, at - 10, at + 10, rm_ink_wood(RM_WALNUT, 3, RM_GRAIN_ACROSS));
        rm_brush_box(brush, 59, at - 11, 69, at + 11, 1, rm_ink_polish(0x444652, 1.5f));
        rm_motif_rivet(brush, 64, at, 2, RM_IRON);
    }
}

static void stars(rm_brush *brush) {
    rm_brush_fill(brush, (rm_ink){.color = RM_NIGHT, .grain = RM_GRAIN_CLOUD, .rough = .16f});
    for (int i = 0; i < 30; i++) {
        float x = (float)(5 + i * 73 % 118) + 4 * rm_brush_random(brush, 810 + i);
        float y = 5 + 4 * (float)i, size = 1 + .4f * rm_brush_random(brush, i);
        if (i % 7 == 4) {
            rm_ink halo = {.color = 0x7FA5FF, .clear = .5f, .soft = 9, .wraps = true};
            rm_brush_disc(brush, x, y, 9, halo);
            rm_motif_star(brush, x, y, 4 * size, (rm_ink){.color = 0xFFE9A8, .wraps = true});
        } else {
            rm_brush_disc(brush, x, y, .6f * size, (rm_ink){.color = 0xC4D6FF, .wraps = true});
        }
    }
}

const rm_picture rm_plane_pictures[] = {
    {"flagstone", flagstone, .frames = 1},
    {"checker", checker, .frames = 1},
    {"parquet", parquet, .frames = 1},
    {"cobble", cobble, .frames = 1},
    {"grass", grass, .frames = 1},
    {"coffer", coffer, .frames = 1},
    {"beams", beams, .frames = 1},
    {"stars", stars, .frames = 1},
    {},
};
