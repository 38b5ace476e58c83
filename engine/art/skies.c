// Panoramas for SKY: 360 degrees clockwise from east, and from the zenith down to the horizon.
#include "art/motifs.h"
#include "base/math.h"

enum { HORIZON = RM_SPAN / 4 }; // in units from the top
constexpr float DEGREE = RM_SPAN / 360.f;

// The degrees by which the row is above the horizon.
static float elevation(const rm_brush *brush) {
    return (HORIZON - brush->y) / DEGREE;
}

typedef struct stop {
    float elevation;
    uint32_t color;
} stop;

// The row's colour in a gradient whose stops rise to 90 degrees.
static uint32_t gradient(const rm_brush *brush, const stop *stops) {
    float at = rm_maxf(elevation(brush), 0);
    while (stops[1].elevation < at)
        stops++;
    return rm_motif_mix(stops[0].color, stops[1].color,
                        (at - stops[0].elevation) / (stops[1].elevation - stops[0].elevation));
}

// A disc in the sky, in degrees. Rows are shorter circles towards the zenith, so it is widened.
static void disc(rm_brush *brush, float heading, float height, float radius, rm_ink ink) {
    float y = HORIZON - height * DEGREE, down = radius * DEGREE;
    ink.wraps = true;
    if (rm_brush_crosses(brush, y - down, y + down))
        rm_brush_oval(brush, heading * DEGREE, y, down / (float)rm_direction(height).x, down, ink);
}

// A layer of cloud that is thickest at `height` and thins out over `spread` degrees each way.
static void clouds(rm_brush *brush, float height, float spread, float cover, rm_ink ink) {
    float away = (elevation(brush) - height) / spread;
    ink.ragged = 1;
    rm_brush_patches(brush, RM_GRAIN_STRATUS, cover - away * away, ink);
}

// Hills that rise `relief` degrees above and below `height`.
static void hills(rm_brush *brush, rm_grain outline, float height, float relief, uint32_t color) {
    rm_brush_patches(brush, outline, (height - elevation(brush)) * DEGREE,
                     (rm_ink){.color = color, .ragged = relief * DEGREE});
}

// Stars come in bands one degree tall, so that a row looks only at those of the nearest three.
static void stars(rm_brush *brush) {
    enum { LOWEST = 7, HIGHEST = 86, AT_HORIZON = 34 };
    int middle = (int)elevation(brush);
    for (int band = rm_max(middle - 1, LOWEST); band <= rm_min(middle + 1, HIGHEST); band++) {
        int count = AT_HORIZON * (90 * 90 - band * band) / (90 * 90);
        float haze = rm_maxf(1 - (float)(band - LOWEST) / 10, 0);
        for (int i = 0; i < count; i++) {
            int seed = 3 * (band * AT_HORIZON + i);
            float along = ((float)i + .5f + rm_brush_random(brush, seed) / 2) / (float)count;
            float height = (float)band + .5f + rm_brush_random(brush, seed + 1) / 2;
            float rank = .5f + rm_brush_random(brush, seed + 2) / 2, bright = rank * rank * rank;
            rm_ink light = {.color = i % 5 ? 0xD8E4FF : 0xFFE2B0};
            light.clear = 1 - (1 - haze) * (.22f + .78f * bright);
            disc(brush, 360 * along, height, .06f + .06f * bright * bright, light);
        }
    }
}

static void night(rm_brush *brush) {
    static const stop AIR[] = {{0, 0xE89060},  {5, 0xA85874},  {9, 0x523878},
                               {15, 0x222862}, {28, 0x0F1842}, {90, 0x0C1438}};
    static const stop CLOUD[] = {{0, 0xFFB888}, {9, 0xB86888}, {16, 0x605C9C}, {90, 0x405090}};
    const float heading = 347, height = 16;
    rm_brush_fill(brush, (rm_ink){.color = gradient(brush, AIR)});
    stars(brush);
    disc(brush, heading, height, 17, rm_ink_haze(0x6888E0, .62f, 17 * DEGREE));
    disc(brush, heading, height, 5.5f, rm_ink_haze(0xB0C8FF, .45f, 4 * DEGREE));
    disc(brush, heading, height, 2.8f, (rm_ink){.color = 0xFFFBEA});
    static const float SEAS[][3] = {
        {-.9f, .9f, 1.2f}, {.8f, 1, .8f}, {1.3f, -.1f, .7f}, {-1.2f, -.6f, .9f}, {.1f, -1.3f, .5f}};
    for (int i = 0; i < 5; i++)
        disc(brush, heading + SEAS[i][0], height + SEAS[i][1], SEAS[i][2],
             rm_ink_haze(0x98A4C8, .55f, .25f * DEGREE));
    clouds(brush, 12, 11, .25f, rm_ink_haze(gradient(brush, CLOUD), .25f, .6f));
    hills(brush, RM_GRAIN_DOWN, 5.2f, 1.5f, 0x342A5C);
    hills(brush, RM_GRAIN_CLOUD, 3, 2.5f, 0x18183A);
}

static void day(rm_brush *brush) {
    static const stop AIR[] = {{0, 0xE0E8E8}, {7, 0x98C8F0}, {22, 0x5C9CE8}, {90, 0x5088D8}};
    const float heading = 35, height = 38;
    rm_brush_fill(brush, (rm_ink){.color = gradient(brush, AIR)});
    disc(brush, heading, height, 24, rm_ink_haze(0xFFF4D8, .1f, 24 * DEGREE));
    disc(brush, heading, height, 4, rm_ink_haze(0xFFFFFF, 0, 1.5f * DEGREE));
    clouds(brush, 20, 26, .12f, rm_ink_haze(0xFFFFFF, .04f, .35f));
    clouds(brush, 20, 26, -.22f, rm_ink_haze(0xC4CEE4, .3f, .5f));
    hills(brush, RM_GRAIN_DOWN, 4.6f, 1.3f, 0x92B0CC);
    hills(brush, RM_GRAIN_CLOUD, 2.6f, 2.2f, 0x6C9880);
}

const rm_picture rm_sky_pictures[] = {
    {"night", night, .frames = 1, .is_sky = true},
    {"day", day, .frames = 1, .is_sky = true},
    {},
};
