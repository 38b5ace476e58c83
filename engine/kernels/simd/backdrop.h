// What lies behind the walls: floor, ceiling and sky.
#pragma once

#include "kernels/simd/angles.h"
#include "kernels/simd/columns.h"

// What the backdrop of a band needs that is the same in every column.
typedef struct backdrop_rows {
    uint32_t color[2][RM_BAND_ROWS]; // of a side with no texture, fog included
    const uint32_t *texels[2][RM_BAND_ROWS];
    uint32_t size[2][RM_BAND_ROWS];
    uint32_t pitch[2][RM_BAND_ROWS]; // 1 | width << 16
    float depth[RM_BAND_ROWS];
    uint32_t fog_factor[RM_BAND_ROWS];
} backdrop_rows;

// What the backdrop has on some sides is a set of these, called its kind. With none, each side is
// one colour all over. Where the kind is a constant, the compiled loop has nothing to decide.
enum {
    CEILING = ABOVE, // these two are planes with a texture
    FLOOR = BELOW,
    PAIRED = 4, // one load gives both, and all that is found for it is kept as the ceiling's
    SKY = 8,
    FOG = 16,
    TEXTURES = CEILING | FLOOR | SKY,
};

RM_INLINE int find_backdrop_kind(const rm_screen *screen, int sides) {
    int planes = (screen->planes[RM_ABOVE].surface ? CEILING : 0) |
                 (screen->planes[RM_BELOW].surface ? FLOOR : 0);
    return (planes & sides) | (sides == BOTH && screen->paired ? PAIRED : 0) |
           (sides & ABOVE && screen->sky.size ? SKY : 0) | (screen->foggy ? FOG : 0);
}

// Whether texels are found for a side's plane.
RM_INLINE bool has_indexes(int kind, int side) {
    return kind >> side & 1 && !(kind & PAIRED && side == RM_BELOW);
}

// Floor and ceiling at a row have the depth and the mip level of a wall that ends there.
RM_INLINE void plan_backdrop(const rm_screen *screen, int top, int kind, backdrop_rows *rows) {
    FOR_EACH_SIDE(side, BOTH) FOR_EACH_ROW(row) rows->color[side][row] = screen->planes[side].color;
    for (int row = 0; row < RM_BAND_ROWS && kind & (CEILING | FLOOR | FOG); row++) {
        float wall_height = (float)rm_max(2 * (top + row) + !screen->odd, 1);
        float depth = rows->depth[row] = rm_minf(screen->scale / wall_height, screen->furthest);
        uint32_t fog_factor = rows->fog_factor[row] =
            kind & FOG ? v_fog_factor(v_all_f(depth), screen->density)[0] : 0;
        FOR_EACH_SIDE(side, BOTH) {
            const rm_backdrop *plane = &screen->planes[side];
            if (has_indexes(kind, side)) {
                rm_level level =
                    rm_atlas_level(&screen->atlas, kind & PAIRED ? screen->paired : plane->surface,
                                   wall_height, 1);
                rows->texels[side][row] = rm_level_texels(&screen->atlas, level);
                rows->size[side][row] = level.size;
                rows->pitch[side][row] = 1 | level.size << 16;
            } else if (kind & FOG) {
                rows->color[side][row] =
                    v_fog_opaque(v_all(plane->color), v_all(fog_factor), screen->haze)[0];
            }
        }
    }
}

// Where each ray of a row meets the floor within a cell, in 65536ths: x | y << 16. The halves wrap
// round as the texture does. The ceiling is met at the same place.
RM_INLINE vu find_places(const rm_screen *screen, const rm_strip *strip, ptrdiff_t lane,
                         float depth) {
    vu x = v_truncate(depth * v_load_f(strip->step[0] + lane));
    vu y = v_truncate(depth * v_load_f(strip->step[1] + lane));
    return ((x + screen->origin) & 0xFFFF) | (y + (screen->origin >> 16)) << 16;
}

typedef struct sky_indexes {
    v_indexes pairs;
    vu progress, step; // with the texel among the four that are loaded in their top two bits
} sky_indexes;

// Which texels of the backdrop a band of a strip shows.
typedef struct backdrop_indexes {
    v_indexes planes[2][RM_BAND_ROWS][PARTS];
    sky_indexes sky[PARTS];
} backdrop_indexes;

// The sky's columns run upward from the horizon. For `sky_rows` rows from `first` on, the elevation
// is taken to grow as it does in their middle.
static inline void start_sky(const rm_screen *screen, rm_strip *strip, int first) {
    float per_radian = (float)(screen->sky.size >> 16) / RM_QUARTER_TURN;
    float half = (float)(screen->sky_rows - 1) / 2;
    for (int lane = 0; lane < RM_STRIP; lane += LANES) {
        vf slope = v_load_f(strip->sky_slope + lane);
        vf tangent = slope * ((float)first + half + rm_row_bias(screen));
        vf step = v_min_f(slope * per_radian / (1 + tangent * tangent), v_all_f(RM_SKY_STEP));
        vf start = v_atan(tangent, v_all_f(1)) * per_radian - step * half;
        v_store(strip->sky_start + lane, v_truncate(v_max_f(start, v_all_f(0)) * 65536));
        v_store(strip->sky_step + lane, v_truncate(step * 65536));
    }
    strip->sky_row = first;
}

// A band spans three texels at most, and the four that start at a pair hold them.
RM_INLINE void find_sky(const rm_screen *screen, rm_strip *strip, ptrdiff_t lane, int top,
                        sky_indexes *sky) {
    if (__builtin_expect(strip->sky_row != (top & -screen->sky_rows), 0))
        start_sky(screen, strip, top & -screen->sky_rows);
    vu step = v_load(strip->sky_step + lane);
    vu position = v_min(v_load(strip->sky_start + lane) + step * (uint32_t)(top - strip->sky_row),
                        v_all((screen->sky.size & 0xFFFF0000) - 1));
    v_keep(&sky->pairs, v_load(strip->sky_offset + lane) + (position >> 17));
    sky->progress = position % (2 << 16) << 14;
    sky->step = step << 14;
}

RM_INLINE void find_texels(const rm_screen *screen, const backdrop_rows *rows, rm_strip *strip,
                           int top, int kind, backdrop_indexes *indexes) {
    for (ptrdiff_t part = 0; part < PARTS; part++) {
        if (kind & SKY)
            find_sky(screen, strip, part * LANES, top, &indexes->sky[part]);
        if (!(kind & (CEILING | FLOOR)))
            continue;
        vu places[RM_BAND_ROWS];
        FOR_EACH_ROW(row) places[row] = find_places(screen, strip, part * LANES, rows->depth[row]);
        FOR_EACH_SIDE(side, BOTH) if (has_indexes(kind, side)) FOR_EACH_ROW(row) {
            // Both coordinates are scaled to texels at once, and a dot product gives x + width * y.
            vu texels = v_high_product(places[row], v_all(rows->size[side][row]));
            v_keep(&indexes->planes[side][row][part], v_dot(texels, v_all(rows->pitch[side][row])));
        }
    }
}

RM_INLINE void read_plane(const backdrop_rows *rows, const backdrop_indexes *indexes,
                          ptrdiff_t lane, int side, vu pixels[RM_BAND_ROWS]) {
    FOR_EACH_ROW(row)
    pixels[row] = v_gather(rows->texels[side][row], &indexes->planes[side][row][lane / LANES]);
}

RM_INLINE void read_paired_planes(const backdrop_rows *rows, const backdrop_indexes *indexes,
                                  ptrdiff_t lane, band_pixels *band) {
    FOR_EACH_ROW(row) {
        vu pair[2];
        v_gather_pairs(rows->texels[RM_ABOVE][row], &indexes->planes[RM_ABOVE][row][lane / LANES],
                       pair);
        FOR_EACH_SIDE(side, BOTH) band->rows[side][row] = pair[side];
    }
}

RM_INLINE void read_sky(const rm_screen *screen, const backdrop_indexes *indexes, ptrdiff_t lane,
                        vu pixels[RM_BAND_ROWS]) {
    const sky_indexes *sky = &indexes->sky[lane / LANES];
    vu texels[4], progress = sky->progress;
    v_gather_quads(screen->atlas.texels, &sky->pairs, texels);
    FOR_EACH_ROW(row) {
        vmask odd = v_top_bit(progress << 1);
        pixels[row] = v_select(odd, texels[1], texels[0]);
        if (row)
            pixels[row] =
                v_select(v_top_bit(progress), v_select(odd, texels[3], texels[2]), pixels[row]);
        progress += sky->step;
    }
}

RM_INLINE void read_backdrop(const rm_screen *screen, const backdrop_rows *rows,
                             const backdrop_indexes *indexes, ptrdiff_t lane, int kind, int sides,
                             band_pixels *band) {
    if (sides == BOTH && kind & PAIRED)
        read_paired_planes(rows, indexes, lane, band);
    else
        FOR_EACH_SIDE(side, sides) {
            if (kind >> side & 1)
                read_plane(rows, indexes, lane, side, band->rows[side]);
            else if (side == RM_ABOVE && kind & SKY)
                read_sky(screen, indexes, lane, band->rows[side]);
            else
                FOR_EACH_ROW(row) band->rows[side][row] = v_all(rows->color[side][row]);
        }
    if (kind & FOG)
        FOR_EACH_SIDE(side, sides) if (kind >> side & 1) FOR_EACH_ROW(row) {
            band->rows[side][row] =
                v_fog_opaque(band->rows[side][row], v_all(rows->fog_factor[row]), screen->haze);
        }
}
