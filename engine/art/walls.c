// Walls. They are bright, because half of all faces are drawn at half brightness.
#include "art/motifs.h"

static void brick(rm_brush *brush) {
    rm_ink clay = {.color = 0xDB7F56, .bevel = 1.8f, .rough = .17f, .ragged = .7f};
    rm_motif_masonry(brush, (rm_masonry){4, 10, .5f, 0, 1.7f, 1.5f, 0x7D6A5E, 0xAE4E3C, clay});
}

static void stone(rm_brush *brush) {
    rm_ink rock = {.color = 0xC9C3B8, .bevel = 3, .rough = .16f, .ragged = 1.2f};
    rm_motif_masonry(brush, (rm_masonry){3, 6, .5f, .2f, 1.4f, 3, 0x4C4A52, 0x98A0B0, rock});
}

void rm_picture_sandstone(rm_brush *brush) {
    rm_ink ashlar = {.color = 0xF2D9A8, .bevel = 1.8f, .rough = .1f, .ragged = .6f};
    rm_motif_masonry(brush, (rm_masonry){3, 8, .5f, .1f, .9f, 1.5f, 0x8A6A48, 0xDDB27C, ashlar});
    rm_motif_rail(brush, 112, 130, rm_ink_stone(0xC9A070, 2));
    rm_motif_rail(brush, 108, 113, rm_ink_raised(rm_ink_stone(RM_SAND, 2.5f), 2));
    rm_motif_rail(brush, 4, 16, (rm_ink){.color = 0x217F88, .rough = .15f});
    for (int x = 8; x < RM_SPAN; x += 16)
        rm_motif_diamond(brush, (float)x, 10, 7, 3.6f, rm_ink_polish(RM_GOLD, 2));
    rm_motif_rail(brush, -2, 5, rm_ink_raised(rm_ink_stone(RM_SAND, 2), 2));
    rm_motif_rail(brush, 15, 18, rm_ink_raised(rm_ink_stone(RM_SAND, 1.5f), 2));
}

static void ivy(rm_brush *brush, float x, int leaves, int seed) {
    for (int i = 0; i < leaves; i++) {
        float y = 2.1f * (float)i - 2;
        if (!rm_brush_crosses(brush, y - 4, y + 9))
            continue;
        float spread = rm_brush_random(brush, seed + i) * (3 + .4f * (float)(leaves - i));
        float shade = .5f + rm_brush_random(brush, seed + 50 + i) / 2;
        rm_ink leaf = {.color = rm_motif_mix(0x8CC454, 0x3A7A3C, shade), .bevel = 2};
        rm_brush_stroke(brush, (rm_point){x + spread, y}, 3.2f,
                        (rm_point){x + spread * 1.15f, y + 5}, .4f, rm_ink_raised(leaf, 2));
    }
}

static void moss(rm_brush *brush) {
    stone(brush);
    rm_ink growth = {.color = 0x4F7A34, .clear = .35f, .rough = .5f, .ragged = 22, .soft = 30};
    rm_motif_rail(brush, 84, 200, growth);
    ivy(brush, 24, 32, 100);
    ivy(brush, 62, 17, 200);
    ivy(brush, 101, 42, 300);
}

static void marble(rm_brush *brush) {
    rm_brush_fill(brush, rm_ink_marble(RM_IVORY, 0));
    rm_brush_box(brush, 22, 20, 106, 92, 3, rm_ink_marble(0x4FA39A, -3));
    rm_brush_box(brush, 19, 17, 109, 95, 4, rm_ink_outline(rm_ink_polish(RM_GOLD, 1.5f), 3));
    rm_motif_diamond(brush, 64, 56, 22, 26, rm_ink_raised(rm_ink_marble(RM_IVORY, 2), 2));
    rm_motif_rosette(brush, 64, 56, 11, 8, rm_ink_polish(RM_GOLD, 2));
    for (int x = -6; x <= 6; x += 4) {
        rm_ink flute = {.color = 0xD5CBB9, .bevel = -1.3f, .wraps = true};
        rm_motif_rod(brush, (float)x, 16, 98, 1.3f, flute);
    }
    rm_motif_rail(brush, 108, 131, rm_ink_marble(RM_SLATE, 2));
    rm_motif_rail(brush, 103, 109, rm_ink_raised(rm_ink_marble(RM_IVORY, 3), 2));
    rm_motif_rail(brush, -3, 9, rm_ink_raised(rm_ink_marble(RM_IVORY, 3), 3));
}

static void wood(rm_brush *brush) {
    rm_motif_planks(brush, 8, 0xD29A5A);
    rm_ink timber = rm_ink_raised(rm_ink_wood(0x96602F, 2, RM_GRAIN_ACROSS), 3);
    rm_motif_rail(brush, -2, 11, timber);
    rm_motif_rail(brush, 78, 87, timber);
    rm_motif_rail(brush, 116, 130, timber);
    for (int x = 8; x < RM_SPAN; x += 16) {
        rm_motif_rivet(brush, (float)x, 82.5f, 1.4f, RM_GOLD);
        rm_motif_rivet(brush, (float)x, 5, 1.4f, RM_IRON);
    }
}

static void metal(rm_brush *brush) {
    rm_ink plate = {.color = 0xBCC8D6, .bevel = 2, .gloss = .3f, .rough = .07f};
    plate.grain = RM_GRAIN_ACROSS;
    rm_motif_masonry(brush, (rm_masonry){2, 2, 0, 0, 1.2f, 2.5f, 0x2C303C, 0x93A3B8, plate});
    for (int i = 0; i < 16; i++) {
        int x = i % 2 * 52 + (i & 2) * 32 + 6, y = i / 4 % 2 * 52 + (i & 8) * 8 + 6;
        rm_motif_rivet(brush, (float)x, (float)y, 2, RM_STEEL);
    }
    for (int y = 18; y < 48; y += 6)
        rm_brush_box(brush, 80, (float)y, 112, (float)y + 3.4f, 1.7f, rm_ink_polish(0x303644, -2));
    rm_motif_rail(brush, 96, 112, (rm_ink){.color = RM_GOLD, .bevel = 1, .rough = .12f});
    for (int i = -1; i < 8; i++) {
        float x = 16 * (float)i;
        rm_point stripe[] = {{x + 12, 97}, {x + 20, 97}, {x + 8, 111}, {x, 111}};
        rm_brush_polygon(brush, stripe, 4, rm_ink_stone(0x33343E, 0));
    }
}

static void tech(rm_brush *brush) {
    rm_ink hull = {.color = 0x8592AD, .bevel = 1.5f, .grain = RM_GRAIN_DOWN, .rough = .05f};
    rm_motif_masonry(brush, (rm_masonry){2, 4, .5f, 0, 1, 2, RM_INK, 0x6C7896, hull});
    rm_brush_box(brush, 20, 24, 108, 86, 7, rm_ink_raised(rm_ink_polish(RM_STEEL, 3), 3));
    rm_brush_box(brush, 25, 29, 103, 72, 4,
                 (rm_ink){.color = 0x0C2436, .fade = 0x124A5C, .bevel = -2});
    for (int i = 0; i < 12; i++) {
        float x = 31 + 5.7f * (float)i, top = 63 - 2.2f * (float)i + 4 * rm_brush_random(brush, i);
        rm_brush_box(brush, x, top - 2, x + 3.6f, 68, .6f,
                     (rm_ink){.color = 0xB4FFF4, .fade = 0x1FB5C9});
    }
    static const uint32_t BUTTONS[] = {0xFF5A4E, RM_GOLD, 0x6BE07A};
    for (int i = 0; i < 3; i++)
        rm_motif_rivet(brush, 32 + 9 * (float)i, 79, 2.6f, BUTTONS[i]);
    rm_brush_box(brush, 66, 77, 100, 81, 2, rm_ink_polish(RM_IRON, -2));
    for (int y = 8; y < RM_SPAN; y += 100) {
        float at = (float)y;
        rm_motif_rail(brush, at - 4, at + 4, rm_ink_polish(0x232B40, -2));
        rm_motif_rail(brush, at - 9, at + 9, rm_ink_haze(0x35E0F0, .4f, 9));
        rm_motif_rail(brush, at - 1, at + 1, (rm_ink){.color = 0xDFFFFF});
    }
}

static void shelf_of_books(rm_brush *brush, float foot, int seed) {
    static const uint32_t BINDINGS[] = {RM_CRIMSON, 0x2F8A8A, 0xD9B87C, RM_AZURE,
                                        RM_CLAY,    0x4C8544, 0x8A3A52, RM_OAK};
    if (!rm_brush_crosses(brush, foot - 27, foot))
        return;
    float next = 7;
    for (; next < 116; seed += 3) {
        float x = next, width = 6 + 1.8f * rm_brush_random(brush, seed);
        next += width;
        float top = foot - 21 + 3.5f * rm_brush_random(brush, seed + 1);
        uint32_t color = BINDINGS[(int)(3.99f * (rm_brush_random(brush, seed + 2) + 1))];
        rm_brush_box(brush, x, top, x + width - .3f, foot + 2, 1, rm_ink_stone(color, 2.6f));
        rm_ink gilt = {.color = 0xFFD980, .clear = .2f};
        rm_brush_box(brush, x + .8f, top + 3, x + width - 1.1f, top + 4, 0, gilt);
        rm_brush_box(brush, x + .8f, foot - 4, x + width - 1.1f, foot - 3.2f, 0, gilt);
        if (width > 6)
            rm_brush_box(brush, x + 1.8f, top + 6, x + width - 2.1f, top + 11, .5f, gilt);
    }
}

static void books(rm_brush *brush) {
    rm_brush_fill(brush, (rm_ink){.color = 0x33201A});
    rm_ink board = rm_ink_raised(rm_ink_wood(RM_OAK, 1.5f, RM_GRAIN_ACROSS), 4);
    for (int i = 3; i >= 0; i--) {
        float foot = 31 + 29 * (float)i;
        shelf_of_books(brush, foot, 70 * i);
        rm_motif_rail(brush, foot - 29 - (i ? 0 : 4), foot - 25, board);
    }
    rm_motif_rail(brush, 118, 130, board);
    rm_ink post = rm_ink_raised(rm_ink_wood(RM_OAK, 2, RM_GRAIN_DOWN), 3);
    post.wraps = true;
    rm_brush_box(brush, -7, -8, 7, 136, 0, post);
}

static void mosaic(rm_brush *brush) {
    rm_ink glaze = {.color = 0x49C2C0, .bevel = 1.4f, .gloss = .3f};
    rm_motif_masonry(brush, (rm_masonry){16, 16, 0, 0, .7f, 1, 0x1E4A5C, 0x2C84BC, glaze});
    rm_motif_diamond(brush, 64, 64, 56, 56, rm_ink_raised(rm_ink_polish(RM_GOLD, 2), 2));
    rm_motif_diamond(brush, 64, 64, 51, 51, rm_ink_marble(RM_IVORY, -1));
    rm_motif_rosette(brush, 64, 64, 33, 12, rm_ink_polish(RM_AZURE, 2));
    rm_motif_rosette(brush, 64, 64, 18, 8, rm_ink_raised(rm_ink_polish(RM_CLAY, 2), 1));
    rm_motif_rivet(brush, 64, 64, 5, RM_GOLD);
    rm_ink corner = {.color = RM_GOLD, .bevel = 14, .wraps = true};
    rm_motif_diamond(brush, 0, 0, 16, 16, corner);
}

static void banner(rm_brush *brush) {
    stone(brush);
    static const rm_point HEM[] = {{37, 13}, {91, 13}, {91, 92}, {64, 114}, {37, 92}};
    static const rm_point CLOTH[] = {{40, 13}, {88, 13}, {88, 90.5f}, {64, 110}, {40, 90.5f}};
    rm_brush_polygon(brush, HEM, 5, rm_ink_raised(rm_ink_wood(RM_GOLD, 1, RM_GRAIN_ACROSS), 4));
    rm_ink velvet = {.color = 0xE03A48, .fade = 0xA52238, .grain = RM_GRAIN_DOWN, .rough = .1f};
    rm_brush_polygon(brush, CLOTH, 5, velvet);
    for (int x = 47; x < 88; x += 17)
        rm_motif_rod(brush, (float)x, 4, 96, 6, rm_ink_haze(0x400818, .7f, 6));
    rm_ink thread = rm_ink_raised(rm_ink_polish(RM_GOLD, 1.5f), 1.5f);
    rm_brush_disc(brush, 64, 54, 15, rm_ink_outline(thread, 2.4f));
    thread.bevel = 6;
    rm_motif_star(brush, 64, 54, 22, thread);
    rm_motif_diamond(brush, 64, 91, 4, 7, thread);
    rm_brush_box(brush, 29, 10, 99, 15, 2, rm_ink_raised(rm_ink_polish(RM_WALNUT, 2.5f), 3));
    rm_motif_rivet(brush, 28, 12.5f, 4, RM_GOLD);
    rm_motif_rivet(brush, 100, 12.5f, 4, RM_GOLD);
}

static void torch(rm_brush *brush) {
    stone(brush);
    rm_brush_oval(brush, 64, 16, 22, 34, rm_ink_haze(RM_INK, .5f, 22));
    rm_brush_disc(brush, 64, 48, 64, rm_ink_haze(0xFF8A30, .55f, 44));
    rm_ink glow = {.color = 0x806010, .soft = 62, .blend = RM_BLEND_LIGHT};
    rm_brush_disc(brush, 64, 48, 64, glow);
    rm_ink iron = rm_ink_raised(rm_ink_polish(0x444652, 2), 3);
    rm_motif_diamond(brush, 64, 78, 10, 17, iron);
    rm_brush_stroke(brush, (rm_point){64, 56}, 4, (rm_point){64, 88}, 2,
                    rm_ink_raised(rm_ink_wood(0x96602F, 4, RM_GRAIN_DOWN), 3));
    rm_brush_box(brush, 58, 74, 70, 78, 1.5f, iron);
}

static void torch_flame(rm_brush *brush) {
    rm_motif_flame(brush, 64, 55, 34);
    static const rm_point CUP[] = {{53, 51}, {75, 51}, {69, 62}, {59, 62}};
    rm_brush_polygon(brush, CUP, 4, rm_ink_raised(rm_ink_polish(0x444652, 2), 3));
}

const rm_picture rm_wall_pictures[] = {
    {"brick", brick, .frames = 1},
    {"stone", stone, .frames = 1},
    {"sandstone", rm_picture_sandstone, .frames = 1},
    {"moss", moss, .frames = 1},
    {"marble", marble, .frames = 1},
    {"wood", wood, .frames = 1},
    {"metal", metal, .frames = 1},
    {"tech", tech, .frames = 1},
    {"books", books, .frames = 1},
    {"mosaic", mosaic, .frames = 1},
    {"banner", banner, .frames = 1},
    {"torch", torch, torch_flame, .frames = RM_FLAME_FRAMES},
    {},
};
