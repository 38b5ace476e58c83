// The tile game. Its figures are bold and outlined, to read both from above at 16 pixels and as
// billboards.
#include <math.h>

#include "art/motifs.h"

enum { FRAMES = 6 };

static const rm_ink OUTLINE = {.color = RM_INK};
static const rm_ink WHITE = {.color = 0xFFFFFF};

// Once round the unit circle in the course of an animation.
static rm_point cycle(const rm_brush *brush) {
    return rm_motif_around(0, 0, 1, brush->frame * 360 / FRAMES);
}

static void outlined_box(rm_brush *brush, float x, float y, float across, float down, float corner,
                         rm_ink ink) {
    rm_brush_box(brush, x - across - 3, y - down - 3, x + across + 3, y + down + 3, corner + 3,
                 OUTLINE);
    rm_brush_box(brush, x - across, y - down, x + across, y + down, corner, ink);
}

static void line(rm_brush *brush, float x1, float y1, float x2, float y2, float radius,
                 rm_ink ink) {
    rm_brush_stroke(brush, (rm_point){x1, y1}, radius, (rm_point){x2, y2}, radius, ink);
}

static void wall(rm_brush *brush) {
    rm_ink block = {.color = 0xE8C08A, .bevel = 4, .rough = .12f, .ragged = 1};
    rm_motif_masonry(brush, (rm_masonry){2, 4, .5f, 0, 2.2f, 4, 0x6A4A38, 0xCC9462, block});
}

static void ground(rm_brush *brush) {
    rm_ink slab = {.color = 0x44526A, .bevel = 2, .rough = .13f, .ragged = .6f};
    rm_motif_masonry(brush, (rm_masonry){2, 2, 0, 0, 1.6f, 4, 0x2A3246, 0x3B475E, slab});
}

static void ceiling(rm_brush *brush) {
    rm_ink panel = {.color = 0x2A3048, .bevel = -7, .rough = .13f};
    rm_motif_masonry(brush, (rm_masonry){1, 1, 0, 0, 14, 6, 0x394059, 0x2A3048, panel});
    rm_brush_disc(brush, 64, 64, 44, rm_ink_haze(0xFFC860, .6f, 44));
    rm_brush_disc(brush, 64, 64, 11, rm_ink_polish(RM_GOLD, 3));
    rm_brush_disc(brush, 64, 64, 8, (rm_ink){.color = 0xFFF6CF});
}

// The hero without a face, whose eyes go 13 units to each side of the middle at height `y`.
static void robot(rm_brush *brush, float y, float hands, uint32_t color) {
    rm_motif_ground_shadow(brush, 40);
    for (int side = -1; side <= 1; side += 2) {
        outlined_box(brush, 64 + 15 * (float)side, 115, 10, 6, 6, rm_ink_polish(RM_STEEL, 5));
        outlined_box(brush, 64 + (hands < 70 ? 50 : 35) * (float)side, hands, 7, 9, 7,
                     rm_ink_polish(RM_IVORY, 7));
    }
    outlined_box(brush, 64, 96, 23, 17, 13, rm_ink_polish(color, 12));
    rm_motif_star(brush, 64, 99, 9, rm_ink_polish(RM_GOLD, 2));
    line(brush, 64, y - 28, 64, y - 38, 2.5f, OUTLINE);
    outlined_box(brush, 64, y - 40, 5.5f, 5.5f, 5.5f, rm_ink_polish(RM_EMBER, 5));
    outlined_box(brush, 64, y, 37, 28, 23, rm_ink_polish(color, 14));
    rm_brush_box(brush, 36, y - 16, 92, y + 18, 14,
                 (rm_ink){.color = 0x101A30, .fade = RM_NIGHT, .bevel = -2});
}

static const rm_ink EYE = {.color = 0xC8FFF6};

static void player(rm_brush *brush) {
    float bob = cycle(brush).y, y = 54 + 2.5f * bob;
    robot(brush, y, 96 - 3 * cycle(brush).x, 0x3FD0D0);
    for (int x = 51; x < 80; x += 26)
        rm_motif_rod(brush, (float)x, y - 8, y + 10, 5.5f, EYE);
}

static void player_won(rm_brush *brush) {
    rm_brush_disc(brush, 64, 64, 64, rm_ink_haze(0xFFE070, .1f, 40));
    robot(brush, 52, 48, 0xFFC83C);
    for (int eye = 51; eye < 80; eye += 26) {
        float x = (float)eye;
        line(brush, x - 6, 52, x, 45, 2.8f, EYE);
        line(brush, x, 45, x + 6, 52, 2.8f, EYE);
        rm_motif_star(brush, 64 + (x - 64) * 3.4f, 16, 13, WHITE);
    }
    rm_brush_oval(brush, 64, 62, 7, 4.5f, EYE);
}

static void player_lost(rm_brush *brush) {
    robot(brush, 72, 112, 0x8C93A3);
    rm_ink dead = {.color = 0xFF5A4E};
    for (int eye = 51; eye < 80; eye += 26) {
        float x = (float)eye;
        line(brush, x - 6, 67, x + 6, 79, 2.8f, dead);
        line(brush, x - 6, 79, x + 6, 67, 2.8f, dead);
    }
    rm_ink smoke = {.color = RM_GRANITE, .clear = .25f, .ragged = 3, .soft = 4};
    rm_brush_disc(brush, 88, 32, 10, smoke);
    rm_brush_disc(brush, 100, 17, 13, smoke);
}

// A coin that makes half a turn.
static void collectible(rm_brush *brush) {
    static const float WIDTHS[FRAMES] = {1, .87f, .55f, .2f, .55f, .87f};
    int frame = brush->frame;
    float width = WIDTHS[frame], y = 72 + 3 * cycle(brush).y;
    float rim = (frame > FRAMES / 2 ? -4 : 4) * (1 - width * width);
    rm_motif_ground_shadow(brush, 12 + 16 * width);
    rm_brush_disc(brush, 64, y, 52, rm_ink_haze(0xFFD860, .45f, 36));
    rm_brush_oval(brush, 64, y, 32 * width + 3 + fabsf(rim), 35, OUTLINE);
    rm_brush_oval(brush, 64 + rim, y, 32 * width, 32, (rm_ink){.color = 0xB8741C});
    rm_brush_oval(brush, 64 - rim, y, 32 * width, 32, rm_ink_polish(0xFFCE45, 5 * width));
    rm_brush_oval(brush, 64 - rim, y, 24 * width, 24, rm_ink_polish(0xF0A828, -3 * width));
    rm_motif_diamond(brush, 64 - rim, y, 12 * width, 18, rm_ink_polish(0xFFE27A, 12 * width));
    rm_motif_star(brush, 64 - 22 * width, y - 22, 4 + 9 * width, WHITE);
}

static void enemy(rm_brush *brush) {
    float squash = 3 * cycle(brush).y, top = 36 + 2 * squash, y = top + 38;
    rm_motif_ground_shadow(brush, 52);
    for (int side = -1; side <= 1; side += 2) {
        rm_point root = {64 + 24 * (float)side, top + 12}, tip = {64 + 40 * (float)side, top - 20};
        rm_brush_stroke(brush, root, 13, tip, 4, OUTLINE);
        rm_brush_stroke(brush, root, 10, tip, 1, rm_ink_polish(RM_IVORY, 8));
    }
    rm_ink skin = {.color = 0xFF5560, .fade = 0xC0245C, .bevel = 26, .gloss = .4f};
    outlined_box(brush, 64, (top + 120) / 2, 45 + squash, (120 - top) / 2, 36, skin);
    rm_brush_box(brush, 42, y + 17, 86, y + 32, 7, OUTLINE);
    for (int i = -1; i <= 1; i += 2) {
        float side = (float)i, x = 64 + 18 * side;
        rm_point fang[] = {
            {64 + 11 * side - 5, y + 18}, {64 + 11 * side + 5, y + 18}, {64 + 11 * side, y + 29}};
        rm_brush_polygon(brush, fang, 3, WHITE);
        outlined_box(brush, x, y, 9, 9, 9, (rm_ink){.color = 0xFFF6CF});
        rm_brush_disc(brush, x + 3 * cycle(brush).x, y + 2, 4.5f, OUTLINE);
        line(brush, x + 12 * side, y - 16, x - 11 * side, y - 6, 4, OUTLINE);
    }
}

// The frame of the exit, round whatever fills it.
static void exit_frame(rm_brush *brush, rm_ink filling) {
    enum { TOP = 24, RADIUS = 38, DEPTH = 15 };
    rm_motif_archway(brush, TOP - DEPTH - 3, RADIUS + DEPTH + 3, OUTLINE);
    rm_motif_archway(brush, TOP, RADIUS, filling);
    rm_motif_voussoirs(brush, TOP, RADIUS, DEPTH, 0xD5D8E0);
    for (int i = 0; i < 6; i++) {
        float x = i % 2 ? 64 + RADIUS : 64 - RADIUS - DEPTH,
              y = (float)(TOP + RADIUS + (i & 6) * 11);
        rm_brush_box(brush, x, y, x + DEPTH, y + 22, 1, rm_ink_stone(0xD5D8E0, 2));
    }
}

static void exit_closed(rm_brush *brush) {
    exit_frame(brush, rm_ink_wood(0x8A5230, -8, RM_GRAIN_DOWN));
    for (int x = 45; x < 90; x += 19)
        rm_motif_rod(brush, (float)x, x == 64 ? 25 : 30, 130, .9f, (rm_ink){.color = 0x33201A});
    rm_brush_box(brush, 26, 80, 102, 90, 0, rm_ink_raised(rm_ink_polish(RM_IRON, 2), 2));
    rm_brush_disc(brush, 64, 69, 16, rm_ink_outline(OUTLINE, 10));
    rm_brush_disc(brush, 64, 69, 13.5f, rm_ink_outline(rm_ink_polish(RM_STEEL, 2.5f), 5));
    outlined_box(brush, 64, 87, 17, 15, 5, rm_ink_polish(0xE8404C, 4));
    rm_brush_disc(brush, 64, 83, 4.5f, OUTLINE);
    rm_motif_rod(brush, 64, 83, 96, 2.2f, OUTLINE);
}

static void exit_open(rm_brush *brush) {
    exit_frame(
        brush,
        (rm_ink){.color = 0x1FC878, .fade = 0x7CF5A8, .grain = RM_GRAIN_VEINS, .rough = -.4f});
    rm_brush_oval(brush, 64, 88, 42, 58, rm_ink_haze(0xF4FFE8, 0, 32));
    rm_motif_star(brush, 47, 54, 8, WHITE);
    rm_motif_star(brush, 84, 72, 6, WHITE);
    rm_motif_star(brush, 40, 104, 5, WHITE);
}

const rm_picture rm_game_pictures[] = {
    {"tile-wall", wall, .frames = 1},
    {"tile-floor", ground, .frames = 1},
    {"tile-ceiling", ceiling, .frames = 1},
    {"player", .moving = player, .frames = FRAMES},
    {"player-won", player_won, .frames = 1},
    {"player-lost", player_lost, .frames = 1},
    {"collectible", .moving = collectible, .frames = FRAMES},
    {"enemy", .moving = enemy, .frames = FRAMES},
    {"exit-closed", exit_closed, .frames = 1},
    {"exit-open", exit_open, .frames = 1},
    {},
};
