// Walls and layers.
//
// A pixel steps at most one texel, so a few rows in a column show just two pairs of texels, which
// are one 16-byte load. A vector of such loads, transposed, gives the two candidates for the row
// above and the two for the row below. Each row is then a single select, with no gather.
#include "kernels/kernels.h"
#include "kernels/simd/pixels.h"

enum { ONE_TEXEL = 1 << RM_TEXEL_BITS };

// Constant at every call, so that each use gets a loop of its own.
typedef struct manner {
    int height;  // of a band
    bool ragged; // columns may end, and there may be fog
    bool blend;
} manner;

// What one vector of columns shows in a band of rows.
typedef struct band {
    vu texels[4]; // above and below, then the next texel above and below
    vu position, step;
    vu left; // negative for as long as a column lasts
} band;

RM_INLINE void put(uint32_t *at, vu pixels, vu left, manner how) {
    if (how.blend)
        pixels = v_over(pixels, v_load(at));
    v_store(at, how.ragged ? v_select(v_top_bit(left), pixels, v_load(at)) : pixels);
}

RM_INLINE void draw_band(const band *shown, uint32_t *above, uint32_t *below, manner how) {
    enum { TO_TOP = 31 - RM_TEXEL_BITS }; // so that the top bit says when the next texel shows
    vu progress = shown->position % ONE_TEXEL << TO_TOP, left = shown->left;
    if (!how.blend || above != below)
        put(above, shown->texels[0], left, how);
    put(below, shown->texels[1], left, how);
#pragma GCC unroll 8
    for (ptrdiff_t row = 1; row < how.height; row++) {
        progress += shown->step << TO_TOP;
        left += 1;
        vmask next = v_top_bit(progress);
        put(above - row * RM_STRIP, v_select(next, shown->texels[2], shown->texels[0]), left, how);
        put(below + row * RM_STRIP, v_select(next, shown->texels[3], shown->texels[1]), left, how);
    }
}

RM_INLINE bool is_clear(const band *shown) {
    vu any = shown->texels[0] | shown->texels[1] | shown->texels[2] | shown->texels[3];
    return !v_bits(v_not(v_equal(any, v_all(0))));
}

RM_INLINE void add_fog(band *shown, vu clarity, uint32_t haze, manner how) {
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        shown->texels[i] = how.blend ? v_fog(shown->texels[i], clarity, haze)
                                     : v_fog_opaque(shown->texels[i], clarity, haze);
}

RM_INLINE void keep_pairs(v_indexes *pairs, const rm_columns *columns, ptrdiff_t lane, vu position,
                          manner how) {
    vu pair = position / ONE_TEXEL;
    if (how.ragged)
        pair = v_min(pair, v_load(columns->last + lane));
    v_keep(pairs, v_load(columns->offset + lane) + pair);
}

// Draws whole bands from row `first`, as many as fit before `end`. Returns the next row.
RM_INLINE int draw_bands(const rm_screen *screen, const rm_columns *restrict columns,
                         uint32_t *restrict strip, int first, int end, manner how) {
    enum { AHEAD = 3, RING = 4 }; // a band's indexes are made this many bands before their use
    if (end - first < how.height)
        return first;
    const uint32_t *texels = screen->atlas.texels;
    bool fog = how.ragged && screen->density > 0;
    uint32_t *above = rm_row_above(screen, strip, 0), *below = rm_row_below(screen, strip, 0);
    v_indexes ring[RING][PARTS];
    vu positions[PARTS], strides[PARTS];
    for (ptrdiff_t part = 0; part < PARTS; part++) {
        vu step = v_load(columns->step + part * LANES);
        positions[part] = v_load(columns->start + part * LANES) + step * (uint32_t)first;
        strides[part] = step * (uint32_t)how.height;
        for (uint32_t i = 0; i < AHEAD; i++)
            keep_pairs(&ring[i][part], columns, part * LANES, positions[part] + strides[part] * i,
                       how);
    }
    ptrdiff_t top = first;
    for (unsigned i = 0; top + how.height <= end; i++, top += how.height)
#pragma GCC unroll 4
        for (ptrdiff_t part = 0; part < PARTS; part++) {
            ptrdiff_t lane = part * LANES;
            band shown = {.position = positions[part],
                          .step = v_load(columns->step + lane),
                          .left = (uint32_t)top - v_load(columns->rows + lane)};
            positions[part] += strides[part];
            keep_pairs(&ring[(i + AHEAD) % RING][part], columns, lane,
                       shown.position + strides[part] * AHEAD, how);
            v_gather_quads(texels, &ring[i % RING][part], shown.texels);
            if (how.blend && is_clear(&shown))
                continue;
            if (__builtin_expect(fog, 0))
                add_fog(&shown, v_load(columns->clarity + lane), screen->haze, how);
            draw_band(&shown, above - top * RM_STRIP + lane, below + top * RM_STRIP + lane, how);
        }
    return (int)top;
}

// The tallest band in which no column passes more than one edge between texels.
RM_INLINE int band_height(const rm_columns *columns) {
    return columns->longest_step <= ONE_TEXEL / 7   ? 8
           : columns->longest_step <= ONE_TEXEL / 3 ? 4
                                                    : 2;
}

RM_INLINE int draw_tallest_bands(const rm_screen *screen, const rm_columns *columns,
                                 uint32_t *strip, int first, int end, bool ragged, bool blend) {
    switch (band_height(columns)) {
    case 8:
        return draw_bands(screen, columns, strip, first, end, (manner){8, ragged, blend});
    case 4:
        return draw_bands(screen, columns, strip, first, end, (manner){4, ragged, blend});
    default:
        return draw_bands(screen, columns, strip, first, end, (manner){2, ragged, blend});
    }
}

// A band may reach past the longest column, but not past the strip.
RM_INLINE void draw_to_ends(const rm_screen *screen, const rm_columns *columns, uint32_t *strip,
                            int first, bool blend) {
    int end = rm_min(columns->most_rows + band_height(columns) - 1, rm_half_rows(screen));
    first = draw_tallest_bands(screen, columns, strip, first, end, true, blend);
    draw_bands(screen, columns, strip, first, columns->most_rows, (manner){1, true, blend});
}

void RM_KERNEL(draw_wall)(const rm_screen *screen, const rm_columns *columns, uint32_t *strip) {
    int plain_rows = screen->density > 0 ? 0 : columns->least_rows;
    int drawn = draw_tallest_bands(screen, columns, strip, 0, plain_rows, false, false);
    draw_to_ends(screen, columns, strip, drawn, false);
}

void RM_KERNEL(draw_layer)(const rm_screen *screen, const rm_columns *columns, uint32_t *strip) {
    draw_to_ends(screen, columns, strip, 0, true);
}
