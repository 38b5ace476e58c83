// Reading folded columns of texels, for walls and layers, without a gather for each pixel.
//
// A row steps at most one texel, so two rows of a column show at most two pairs of texels, and four
// rows do if they step at most a third. Two pairs are one 16-byte load. Transposing a vector of
// such loads gives each lane its two candidates for a row above and its two for the row below, so
// each row is then one select:
//
//     loads                          vectors
//     column 0:  a0 b0 A0 B0         a0 a1 a2 a3   above
//     column 1:  a1 b1 A1 B1   ->    b0 b1 b2 b3   below
//     column 2:  a2 b2 A2 B2         A0 A1 A2 A3   the next texel above
//     column 3:  a3 b3 A3 B3         B0 B1 B2 B3   the next texel below
#pragma once

#include "kernels/draw.h"
#include "kernels/simd/pixels.h"

// The pixels of one vector of columns in a band.
typedef struct band_pixels {
    vu rows[2][RM_BAND_ROWS];
} band_pixels;

// The sides that a band has rows on, as bits. Constant at every call, as the flags below are, so
// that each combination is compiled to code of its own.
enum { ABOVE = 1 << RM_ABOVE, BELOW = 1 << RM_BELOW, BOTH = ABOVE | BELOW };

#define UNROLLED _Pragma("GCC unroll 8")
// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare
#define FOR_EACH_SIDE(side, sides)                                                                 \
    UNROLLED for (int side = 0; (side) < 2; (side)++) if ((sides) >> (side)&1)
#define FOR_EACH_ROW(row) UNROLLED for (int row = 0; (row) < RM_BAND_ROWS; (row)++)
// NOLINTEND(bugprone-macro-parentheses)

enum {
    ENDS = 4,        // a column may end in the band, or before it
    SEE_THROUGH = 8, // the texels keep their alpha
    FOGGY = 16,      // there may be fog
};

// Fills `count` rows from two candidates. The first row is at `position`, in texels.
RM_INLINE void pick_rows(vu *rows, int count, vu texel, vu next, vu position, vu step) {
    // The fraction of a texel is moved up to just under the top bit, which its carry then sets.
    enum { TO_TOP = 31 - RM_TEXEL_BITS };
    vu progress = position % RM_ONE_TEXEL << TO_TOP;
    rows[0] = texel;
    UNROLLED for (int row = 1; row < count; row++) {
        progress += step << TO_TOP;
        rows[row] = v_select(v_top_bit(progress), next, texel);
    }
}

RM_INLINE void load_pairs(const rm_screen *screen, const rm_columns *columns, ptrdiff_t lane,
                          vu position, int mode, vu texels[4]) {
    vu pair = position / RM_ONE_TEXEL;
    if (mode & ENDS)
        pair = v_min(pair, v_load(columns->last + lane));
    v_indexes indexes;
    v_keep(&indexes, v_load(columns->offset + lane) + pair);
    v_gather_quads(screen->atlas.texels, &indexes, texels);
}

RM_INLINE void light_pairs(const rm_screen *screen, const rm_columns *columns, ptrdiff_t lane,
                           int mode, vu texels[4]) {
    vu shade = v_load(columns->shade + lane);
    UNROLLED for (int i = 0; i < 4; i++) texels[i] =
        mode & SEE_THROUGH ? v_shade(texels[i], shade) : v_shade_opaque(texels[i], shade);
    if (!(mode & FOGGY) || screen->density == 0)
        return;
    vu factor = v_load(columns->fog_factor + lane);
    UNROLLED for (int i = 0; i < 4; i++) texels[i] =
        mode & SEE_THROUGH ? v_fog(texels[i], factor, screen->haze)
                           : v_fog_opaque(texels[i], factor, screen->haze);
}

// What the columns from `lane` on show in the band that starts at row `top`, as if none of them
// ended. For a layer it may instead return false, if every texel there is clear.
RM_INLINE bool read_columns(const rm_screen *screen, const rm_columns *columns, ptrdiff_t lane,
                            int top, bool magnified, int mode, band_pixels *band) {
    vu step = v_load(columns->step + lane), positions[2], texels[2][4], any = v_all(0);
    int loads = magnified ? 1 : 2, count = RM_BAND_ROWS / loads;
    positions[0] = v_load(columns->start + lane) + step * (uint32_t)top;
    positions[1] = positions[0] + 2 * step;
    UNROLLED for (int i = 0; i < loads; i++) {
        load_pairs(screen, columns, lane, positions[i], mode, texels[i]);
        FOR_EACH_SIDE(side, mode) any |= texels[i][side] | texels[i][2 + side];
    }
    if (mode & SEE_THROUGH && !v_bits(v_not(v_equal(any, v_all(0)))))
        return false;
    UNROLLED for (int i = 0; i < loads; i++) {
        light_pairs(screen, columns, lane, mode, texels[i]);
        FOR_EACH_SIDE(side, mode)
        pick_rows(band->rows[side] + i * count, count, texels[i][side], texels[i][2 + side],
                  positions[i], step);
    }
    return true;
}

// Draws those columns over the band's pixels, each as far as it reaches.
RM_INLINE void cover_band(const rm_screen *screen, const rm_columns *columns, ptrdiff_t lane,
                          int top, int mode, band_pixels *band) {
    band_pixels front;
    mode |= ENDS | FOGGY;
    if (!(columns->magnified ? read_columns(screen, columns, lane, top, true, mode, &front)
                             : read_columns(screen, columns, lane, top, false, mode, &front)))
        return;
    vu rows = v_load(columns->rows + lane) - (uint32_t)top;
    FOR_EACH_ROW(row) {
        vmask covered = v_less(v_all((uint32_t)row), rows);
        FOR_EACH_SIDE(side, mode) {
            vu back = band->rows[side][row], texels = front.rows[side][row];
            band->rows[side][row] =
                v_select(covered, mode & SEE_THROUGH ? v_over(texels, back) : texels, back);
        }
    }
}
