// What the pictures share: their tables, the palette, materials and ornaments.
#pragma once

#include "art/brush.h"

// To add a picture, write its painter and give it a row in its file's table. The painters are those
// of rm_brush_paint.
typedef struct rm_picture {
    const char *name;
    rm_painter *still, *moving;
    int frames;
    bool is_sky; // four times as wide as it is tall
} rm_picture;

// Each ends with a row that has no name.
extern const rm_picture rm_wall_pictures[], rm_plane_pictures[], rm_opening_pictures[],
    rm_sprite_pictures[], rm_game_pictures[], rm_sky_pictures[];

// A wall that the arch is cut from.
rm_painter rm_picture_sandstone;

enum {
    RM_INK = 0x1B1724,
    RM_NIGHT = 0x1F2D5C,
    RM_SLATE = 0x566078,
    RM_IRON = 0x555B6B,
    RM_STEEL = 0xA3B1C2,
    RM_GRANITE = 0xB3B4B8,
    RM_IVORY = 0xF0E8D8,
    RM_SAND = 0xE6C590,
    RM_GOLD = 0xEDB445,
    RM_EMBER = 0xFF8A24,
    RM_CLAY = 0xC96A48,
    RM_CRIMSON = 0xB82C3C,
    RM_AZURE = 0x3572C6,
    RM_TEAL = 0x2AA5A5,
    RM_PINE = 0x2B5F3A,
    RM_OAK = 0xBC8349,
    RM_WALNUT = 0x6B4228,
};

static inline rm_ink rm_ink_stone(uint32_t color, float bevel) {
    return (rm_ink){.color = color, .bevel = bevel, .rough = .14f};
}

static inline rm_ink rm_ink_marble(uint32_t color, float bevel) {
    return (rm_ink){.color = color, .bevel = bevel, .grain = RM_GRAIN_VEINS, .rough = .26f};
}

static inline rm_ink rm_ink_wood(uint32_t color, float bevel, rm_grain grain) {
    return (rm_ink){.color = color, .bevel = bevel, .grain = grain, .rough = .19f};
}

static inline rm_ink rm_ink_polish(uint32_t color, float bevel) {
    return (rm_ink){.color = color, .bevel = bevel, .gloss = .45f};
}

// Fades to nothing from `soft` inside its edge.
static inline rm_ink rm_ink_haze(uint32_t color, float clear, float soft) {
    return (rm_ink){.color = color, .clear = clear, .soft = soft};
}

static inline rm_ink rm_ink_raised(rm_ink ink, float shadow) {
    ink.shadow = shadow;
    return ink;
}

static inline rm_ink rm_ink_outline(rm_ink ink, float band) {
    ink.band = band;
    return ink;
}

static inline rm_ink rm_ink_tint(rm_ink ink) {
    ink.blend = RM_BLEND_TINT;
    return ink;
}

// Courses of blocks that fill the picture and tile.
typedef struct rm_masonry {
    int across, down;
    float stagger; // how far every other course is shifted, in blocks
    float uneven;  // how far a joint may stray, in blocks
    float joint, corner;
    uint32_t mortar;
    uint32_t other; // each block's colour lies between the ink's and this
    rm_ink ink;
} rm_masonry;

void rm_motif_masonry(rm_brush *brush, rm_masonry wall);

// `share` runs from 0, all of the first colour, to 1.
uint32_t rm_motif_mix(uint32_t first, uint32_t second, float share);

// The point at a distance from (x, y), in degrees clockwise from the right.
rm_point rm_motif_around(float x, float y, float distance, int degrees);

// Upright boards side by side, from top to bottom.
void rm_motif_planks(rm_brush *brush, int count, uint32_t color);

// A level bar across the whole picture.
void rm_motif_rail(rm_brush *brush, float top, float bottom, rm_ink ink);

// An upright rod with round ends.
void rm_motif_rod(rm_brush *brush, float x, float top, float bottom, float radius, rm_ink ink);

// Round at the top, and running off the foot of the picture.
void rm_motif_archway(rm_brush *brush, float top, float radius, rm_ink ink);

// The wedge-shaped stones round the top of such an archway.
void rm_motif_voussoirs(rm_brush *brush, float top, float radius, float depth, uint32_t color);

void rm_motif_rivet(rm_brush *brush, float x, float y, float radius, uint32_t color);
void rm_motif_diamond(rm_brush *brush, float x, float y, float across, float down, rm_ink ink);
void rm_motif_star(rm_brush *brush, float x, float y, float radius, rm_ink ink);
void rm_motif_rosette(rm_brush *brush, float x, float y, float radius, int petals, rm_ink ink);

// Stands on (x, y), and moves in a loop of RM_FLAME_FRAMES.
enum { RM_FLAME_FRAMES = 8 };
void rm_motif_flame(rm_brush *brush, float x, float y, float height);

// The shadow under a sprite.
void rm_motif_ground_shadow(rm_brush *brush, float across);
