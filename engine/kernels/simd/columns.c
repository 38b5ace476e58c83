// Walls and layers.
//
// A pixel steps at most one texel, so a few rows in a column show just two pairs of texels, which
// are one 16-byte load. A vector of such loads, transposed, gives the two candidates for the row
// above and the two for the row below. Each row is then a single select, with no gather.
#include "kernels/kernels.h"
#include "kernels/simd/pixels.h"

enum { ONE_TEXEL = 1 << RM_TEXEL_BITS, LONGEST_BAND = 16 };

// What one vector of columns shows in a band of rows.
typedef struct band {
    vu texels[4]; // above and below, then the next texel above and below
    vu progress;  // has its top bit set from the row where the next texel shows
    vu step;
} band;

RM_INLINE band load_band(const uint32_t *texels, const v_indexes *pairs, vu position, vu step) {
    enum { TO_TOP = 31 - RM_TEXEL_BITS };
    band loaded = {.progress = position % ONE_TEXEL << TO_TOP, .step = step << TO_TOP};
    v_gather_quads(texels, pairs, loaded.texels);
    return loaded;
}

typedef struct row_pair {
    vu above, below;
} row_pair;

RM_INLINE row_pair sample(const band *from) {
    vmask next = v_top_bit(from->progress);
    return (row_pair){v_select(next, from->texels[2], from->texels[0]),
                      v_select(next, from->texels[3], from->texels[1])};
}

RM_INLINE void draw_band(band shown, int height, uint32_t *above, uint32_t *below) {
    v_store(above, shown.texels[0]);
    v_store(below, shown.texels[1]);
#pragma GCC unroll 8
    for (ptrdiff_t row = 1; row < height; row++) {
        shown.progress += shown.step;
        row_pair pixels = sample(&shown);
        v_store(above - row * RM_STRIP, pixels.above);
        v_store(below + row * RM_STRIP, pixels.below);
    }
}

// Draws whole bands of `height` rows for as long as every column is wall. Returns the next row.
RM_INLINE int draw_body(const rm_screen *screen, const rm_columns *columns, uint32_t *strip,
                        int height) {
    enum { AHEAD = 4, RING = 8 }; // a band's indexes are made this many bands before their use
    const uint32_t *texels = screen->atlas.texels;
    uint32_t *above = rm_row_above(screen, strip, 0), *below = rm_row_below(screen, strip, 0);
    int bands = columns->least_rows / height;
    v_indexes ring[RING][PARTS];
    vu position[PARTS], step[PARTS], offset[PARTS];
    for (int part = 0; part < PARTS; part++) {
        position[part] = v_load(columns->start + part * LANES);
        step[part] = v_load(columns->step + part * LANES);
        offset[part] = v_load(columns->offset + part * LANES);
        for (int i = 0; i < AHEAD; i++)
            v_keep(&ring[i][part],
                   offset[part] +
                       (position[part] + step[part] * (uint32_t)(i * height)) / ONE_TEXEL);
    }
    for (unsigned i = 0; i < (unsigned)bands;
         i++, above -= height * RM_STRIP, below += height * RM_STRIP)
#pragma GCC unroll 4
        for (int part = 0; part < PARTS; part++) {
            vu stride = step[part] * (uint32_t)height;
            v_keep(&ring[(i + AHEAD) % RING][part],
                   offset[part] + (position[part] + stride * AHEAD) / ONE_TEXEL);
            band shown = load_band(texels, &ring[i % RING][part], position[part], step[part]);
            position[part] += stride;
            draw_band(shown, height, above + part * LANES, below + part * LANES);
        }
    return bands * height;
}

// The most rows in which no column passes more than one edge between texels.
RM_INLINE int band_height(const rm_columns *columns) {
    uint32_t step = columns->longest_step;
    return step <= ONE_TEXEL / LONGEST_BAND ? LONGEST_BAND
                                            : rm_min((int)(ONE_TEXEL / step) + 1, LONGEST_BAND);
}

RM_INLINE bool is_clear(const band *shown) {
    vu any = shown->texels[0] | shown->texels[1] | shown->texels[2] | shown->texels[3];
    return !v_bits(v_less(v_all(0), any >> 24));
}

// Draws from row `first` to each column's end, in any manner.
RM_INLINE void draw_ragged(const rm_screen *screen, const rm_columns *columns, uint32_t *strip,
                           int first, bool blend, bool fog) {
    const uint32_t *texels = screen->atlas.texels;
    uint32_t *above = rm_row_above(screen, strip, 0), *below = rm_row_below(screen, strip, 0);
    int height = band_height(columns), end = columns->most_rows;
    for (int lane = 0; lane < RM_STRIP; lane += LANES) {
        vu step = v_load(columns->step + lane), rows = v_load(columns->rows + lane);
        vu position = v_load(columns->start + lane) + step * (uint32_t)first;
        vu stride = step * (uint32_t)height;
        for (int top = first; top < end; top += height, position += stride) {
            vu left = (uint32_t)top - rows; // negative while a column lasts
            if (!v_bits(v_top_bit(left)))
                break;
            v_indexes pairs;
            v_keep(&pairs, v_load(columns->offset + lane) +
                               v_min(position / ONE_TEXEL, v_load(columns->last + lane)));
            band shown = load_band(texels, &pairs, position, step);
            if (blend && is_clear(&shown))
                continue;
            for (int i = 0; fog && i < 4; i++)
                shown.texels[i] =
                    v_fog(shown.texels[i], v_load(columns->clarity + lane), screen->haze);
            for (ptrdiff_t row = top, stop = rm_min(top + height, end); row < stop; row++) {
                row_pair pixels = sample(&shown);
                uint32_t *up = above - row * RM_STRIP + lane, *down = below + row * RM_STRIP + lane;
                row_pair old = {v_load(up), v_load(down)};
                if (blend)
                    pixels = (row_pair){v_over(pixels.above, old.above),
                                        v_over(pixels.below, old.below)};
                v_store(up, v_select(v_top_bit(left), pixels.above, old.above));
                v_store(down, v_select(v_top_bit(left), pixels.below, old.below));
                shown.progress += shown.step;
                left += 1;
            }
        }
    }
}

void RM_KERNEL(draw_wall)(const rm_screen *screen, const rm_columns *columns, uint32_t *strip) {
    if (screen->density > 0) {
        draw_ragged(screen, columns, strip, 0, false, true);
        return;
    }
    int height = band_height(columns);
    int drawn = height >= 8   ? draw_body(screen, columns, strip, 8)
                : height >= 4 ? draw_body(screen, columns, strip, 4)
                              : draw_body(screen, columns, strip, 2);
    draw_ragged(screen, columns, strip, drawn, false, false);
}

void RM_KERNEL(draw_layer)(const rm_screen *screen, const rm_columns *columns, uint32_t *strip) {
    if (screen->density > 0)
        draw_ragged(screen, columns, strip, 0, true, true);
    else
        draw_ragged(screen, columns, strip, 0, true, false);
}
