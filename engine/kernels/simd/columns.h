// Reading folded columns of texels, for walls and layers, without a gather for each pixel.
//
// A row steps at most one texel, so two rows of a column show at most two pairs of texels, and in a
// magnified column 4, 8 or more rows do. Two pairs are one 16-byte load. Transposing a vector of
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

// The sides that a band has rows on, as bits. Constant at every call, as the flag below is, so
// that each combination is compiled to code of its own.
enum { ABOVE = 1 << RM_ABOVE, BELOW = 1 << RM_BELOW, BOTH = ABOVE | BELOW };

#define UNROLLED _Pragma("GCC unroll 8")
// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare
#define FOR_EACH_SIDE(side, sides)                                                                 \
    UNROLLED for (int side = 0; (side) < 2; (side)++) if ((sides) >> (side) & 1)
#define FOR_EACH_ROW(row) UNROLLED for (int row = 0; (row) < RM_BAND_ROWS; (row)++)
// NOLINTEND(bugprone-macro-parentheses)

// With the sides, says that texels keep their alpha.
enum { SEE_THROUGH = 4 };

// A fraction of a texel is moved up to just under the top bit, which its carry then sets.
enum { TO_TOP = 31 - RM_TEXEL_BITS };

// Notes which pairs the next load is for. Reading a vector's lanes just after storing it is slow,
// so this is done a band or more before the load.
RM_INLINE void queue_pairs(rm_columns *columns, ptrdiff_t lane, int slot, vu position) {
    vu pair = v_min(position / RM_ONE_TEXEL, v_load(columns->last + lane));
    v_keep(v_indexes_in(columns->queued[slot] + lane), v_load(columns->offset + lane) + pair);
}

RM_INLINE vu position_at(const rm_columns *columns, ptrdiff_t lane, int row) {
    return v_load(columns->start + lane) + v_load(columns->step + lane) * (uint32_t)row;
}

// Readies the columns for the band that starts at row `top`, and for those that follow it.
RM_INLINE void start_columns(rm_columns *columns, int top) {
    columns->first_row = top;
    for (ptrdiff_t lane = 0; columns->span && top < columns->most_rows && lane < RM_STRIP;
         lane += LANES) {
        queue_pairs(columns, lane, 0, position_at(columns, lane, top));
        if (columns->span == 2)
            queue_pairs(columns, lane, 1, position_at(columns, lane, top + 2));
    }
}

RM_INLINE void load_texels(const rm_screen *screen, rm_columns *columns, ptrdiff_t lane, int slot,
                           vu texels[4]) {
    const v_indexes *indexes = v_indexes_in(columns->queued[slot] + lane);
    __asm__ volatile("" : "+r"(indexes)); // or all are loaded before the branch to here, and spill
    v_gather_quads(screen->atlas.texels, indexes, texels);
}

RM_INLINE void light_texels(const rm_screen *screen, const rm_columns *columns, ptrdiff_t lane,
                            int mode, vu texels[4]) {
    vu shade = v_load(columns->shade + lane);
    if (!(mode & SEE_THROUGH) || columns->any_shaded)
        UNROLLED for (int i = 0; i < 4; i++) texels[i] =
            mode & SEE_THROUGH ? v_shade(texels[i], shade) : v_shade_opaque(texels[i], shade);
    if (__builtin_expect(!screen->foggy, 1))
        return;
    vu factor = v_load(columns->fog_factor + lane);
    UNROLLED for (int i = 0; i < 4; i++) texels[i] =
        mode & SEE_THROUGH ? v_fog(texels[i], factor, screen->haze)
                           : v_fog_opaque(texels[i], factor, screen->haze);
}

RM_INLINE vu any_bits(const vu texels[4]) {
    return texels[0] | texels[1] | texels[2] | texels[3];
}

RM_INLINE bool is_zero(vu bits) {
    return !v_bits(v_not(v_equal(bits, v_all(0))));
}

// Fills `count` rows from `first` on. `progress` is the first one's, which just after a load is
// known to show the first candidate.
RM_INLINE void pick_rows(band_pixels *band, int first, int count, const vu texels[4], vu progress,
                         vu step, bool after_load, int sides) {
    UNROLLED for (int row = first; row < first + count; row++, progress += step << TO_TOP)
        FOR_EACH_SIDE(side, sides) band->rows[side][row] =
        after_load && row == first ? texels[side]
                                   : v_select(v_top_bit(progress), texels[2 + side], texels[side]);
}

// How a band gets its texels.
typedef enum texel_source { TWO_LOADS, ONE_LOAD, KEPT } texel_source;

RM_INLINE texel_source find_source(const rm_columns *columns, int top) {
    if ((top - columns->first_row) & (columns->span - 1))
        return KEPT;
    return columns->span == 2 ? TWO_LOADS : ONE_LOAD;
}

// These three give what the columns from `lane` on show in a band, as if none of them ended. For a
// layer they may instead return false, if every texel there is clear.

RM_INLINE bool read_two_loads(const rm_screen *screen, rm_columns *columns, ptrdiff_t lane, int top,
                              int mode, band_pixels *band) {
    vu step = v_load(columns->step + lane), position = position_at(columns, lane, top),
       texels[2][4];
    UNROLLED for (int i = 0; i < 2; i++) {
        load_texels(screen, columns, lane, i, texels[i]);
        queue_pairs(columns, lane, i, position + (RM_BAND_ROWS + 2 * (uint32_t)i) * step);
    }
    if (mode & SEE_THROUGH && is_zero(any_bits(texels[0]) | any_bits(texels[1])))
        return false;
    UNROLLED for (int i = 0; i < 2; i++, position += 2 * step) {
        light_texels(screen, columns, lane, mode, texels[i]);
        pick_rows(band, 2 * i, 2, texels[i], position % RM_ONE_TEXEL << TO_TOP, step, true, mode);
    }
    return true;
}

RM_INLINE bool read_one_load(const rm_screen *screen, rm_columns *columns, ptrdiff_t lane, int top,
                             int mode, band_pixels *band) {
    vu step = v_load(columns->step + lane), position = position_at(columns, lane, top), texels[4];
    int span = columns->span;
    load_texels(screen, columns, lane, 0, texels);
    queue_pairs(columns, lane, 0, position + (step << __builtin_ctz((unsigned)span)));
    if (mode & SEE_THROUGH && (columns->clear[lane / LANES] = is_zero(any_bits(texels))))
        return false;
    light_texels(screen, columns, lane, mode, texels);
    vu progress = position % RM_ONE_TEXEL << TO_TOP;
    pick_rows(band, 0, RM_BAND_ROWS, texels, progress, step, true, mode);
    if (span > RM_BAND_ROWS) {
        v_store(columns->progress + lane, progress - (step << TO_TOP) * (uint32_t)top);
        UNROLLED for (int i = 0; i < 4; i++) v_store(columns->kept[i] + lane, texels[i]);
    }
    return true;
}

RM_INLINE bool read_kept(const rm_columns *columns, ptrdiff_t lane, int top, int mode,
                         band_pixels *band) {
    if (mode & SEE_THROUGH && columns->clear[lane / LANES])
        return false;
    vu texels[4];
    UNROLLED for (int i = 0; i < 4; i++) texels[i] = v_load(columns->kept[i] + lane);
    vu step = v_load(columns->step + lane);
    vu progress = v_load(columns->progress + lane) + (step << TO_TOP) * (uint32_t)top;
    pick_rows(band, 0, RM_BAND_ROWS, texels, progress, step, false, mode);
    return true;
}

RM_INLINE bool read_columns(const rm_screen *screen, rm_columns *columns, ptrdiff_t lane, int top,
                            texel_source source, int mode, band_pixels *band) {
    return source == KEPT       ? read_kept(columns, lane, top, mode, band)
           : source == ONE_LOAD ? read_one_load(screen, columns, lane, top, mode, band)
                                : read_two_loads(screen, columns, lane, top, mode, band);
}

// Draws those columns over the band's pixels, each as far as it reaches.
RM_INLINE void cover_band(const rm_screen *screen, rm_columns *columns, ptrdiff_t lane, int top,
                          int mode, band_pixels *band) {
    band_pixels front;
    if (!read_columns(screen, columns, lane, top, find_source(columns, top), mode, &front))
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

// Draws sprites that stand on the floor over the band's pixels. They do not mirror themselves in
// the horizon, so each pixel is a load of its own.
RM_INLINE void stand_in_band(const rm_screen *screen, const rm_columns *columns, ptrdiff_t lane,
                             int top, int sides, band_pixels *band) {
    const rm_standing *sprites = &columns->standing;
    FOR_EACH_SIDE(side, sides) FOR_EACH_ROW(row) {
        float away = (float)(top + row) + rm_row_bias(screen);
        vf below_middle = (side == RM_ABOVE ? -away : away) - v_load_f(sprites->middle + lane);
        vmask covered = v_less_f(v_abs(below_middle), v_load_f(sprites->half_height + lane));
        if (!v_bits(covered))
            continue;
        vf texels =
            v_abs(below_middle) * v_load_f(sprites->step + lane) + v_load_f(sprites->start + lane);
        vu pair = v_min(v_truncate(v_min_f(texels, v_all_f(RM_MAX_TEXTURE_SIDE))),
                        v_load(columns->last + lane));
        v_indexes indexes;
        v_keep(&indexes, 2 * (v_load(columns->offset + lane) + pair) + (~(vu)below_middle >> 31));
        vu front = v_select(covered, v_gather(screen->atlas.texels, &indexes), v_all(0));
        if (screen->foggy)
            front = v_fog(front, v_load(columns->fog_factor + lane), screen->haze);
        band->rows[side][row] = v_over(front, band->rows[side][row]);
    }
}
