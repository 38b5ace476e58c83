// From hits to columns of texels, and from rays to what the backdrop needs.
#include <assert.h>

#include "kernels/kernels.h"
#include "kernels/simd/angles.h"
#include "kernels/simd/hits.h"
#include "kernels/simd/pixels.h"

typedef struct levels {
    vu offset, size;
} levels;

// rm_atlas_level, in every lane.
RM_INLINE levels find_levels(const rm_atlas *atlas, vu surface, vf pixels) {
    pixels = v_min_f(pixels, v_all_f(RM_TALLEST_FACE));
    vu row = surface & RM_SURFACE_ROW, mip[4];
    vf across = pixels * (vf)(surface - row + RM_BITS_OF_ONE);
    v_indexes index;
    v_keep(&index, 2 * (row * RM_MIPS + ((vu)pixels >> RM_MIP_SHIFT) - RM_MIP_OF_ONE));
    v_gather_quads(&atlas->mips->reduced.offset, &index, mip);
    vmask reduce =
        v_less_f(across, v_to_float(mip[3] & 0xFFFF)) | v_less_f(pixels, v_to_float(mip[3] >> 16));
    return (levels){v_select(reduce, mip[0], mip[2]), v_select(reduce, mip[1], mip[3])};
}

// Each step folds the vector in half.
RM_INLINE uint32_t greatest(vu values) {
#pragma GCC unroll 4
    for (uint32_t apart = LANES / 2; apart; apart /= 2)
        values = v_max(values, v_permute(values, v_lanes() ^ apart));
    return values[0];
}

// Where row 0 is in a column. The step is rounded, so if the first row is far from the horizon, its
// place is worked out afresh and the start is taken back from there, modulo 2^32.
RM_INLINE vu find_start(const rm_screen *screen, vu height, vf pixels, vu step) {
    vu start = (height % 2 << (RM_TEXEL_BITS - 1)) + (screen->odd ? v_all(0) : step / 2);
    if (!screen->first_row)
        return start;
    vf texels = v_to_float(height) * ((float)screen->first_row / pixels);
    vu quarter = v_truncate(v_min_f(texels, v_all_f(RM_MAX_TEXTURE_SIDE * 0.5F)) *
                            (float)(RM_ONE_TEXEL >> 2));
    return start + 4 * quarter - step * (uint32_t)screen->first_row;
}

void RM_KERNEL(project)(const rm_screen *screen, const rm_hits *hits, const rm_hits *opaque,
                        rm_columns *columns) {
    assert(screen->first_row % RM_BAND_ROWS == 0 && screen->first_row < screen->end_row);
    uint32_t end = (uint32_t)screen->end_row, minified = 0;
    vu most_missing = v_all(0), most_rows = v_all(0);
    for (int lane = 0; lane < RM_STRIP; lane += LANES) {
        v_hits hit = v_load_hits(hits, lane);
        vf pixels = screen->scale / hit.depth;
        // Counting back from the end rounds up, and keeps a huge height out of the conversion.
        vf short_by = (float)end - (pixels * 0.5F - rm_row_bias(screen));
        vu rows = end - v_truncate(v_max_f(short_by, v_all_f(0)));
        if (opaque)
            rows = v_select(v_is_in_front(hit, v_load_hits(opaque, lane)), rows, v_all(0));

        pixels = v_max_f(pixels, v_all_f(1));
        levels level = find_levels(&screen->atlas, hit.surface, pixels);
        vu width = level.size & 0xFFFF, height = level.size >> 16, length = (height + 3) / 2;
        vu column = v_min(v_truncate(hit.u * v_to_float(width)), width - 1);
        vu step = v_truncate(v_to_float(height) * (float)RM_ONE_TEXEL / pixels + 0.5F);

        v_store(columns->offset + lane, level.offset + v_dot(column, length));
        v_store(columns->start + lane, find_start(screen, height, pixels, step));
        v_store(columns->step + lane, step);
        v_store(columns->shade + lane, -(hit.surface & 1));
        v_store(columns->rows + lane, rows);
        v_store(columns->last + lane, length - 1);
        if (screen->density > 0)
            v_store(columns->fog_factor + lane, v_fog_factor(hit.depth, screen->density));
        most_missing = v_max(most_missing, end - rows);
        most_rows = v_max(most_rows, rows);
        minified |= v_bits(v_less(v_all(0), rows) & v_less(v_all(RM_ONE_TEXEL / 3), step));
    }
    columns->least_rows = (int)(end - greatest(most_missing));
    columns->most_rows = (int)greatest(most_rows);
    columns->magnified = !minified;
}

// How far clockwise from east a direction is, from 0 to 1.
RM_INLINE vf find_azimuth(vf x, vf y) {
    vf turn = v_atan(v_abs(y), v_abs(x)) * (0.25F / RM_QUARTER_TURN);
    turn = v_select_f(v_top_bit((vu)x), 0.5F - turn, turn);
    return v_clamp_f(v_select_f(v_top_bit((vu)y), 1 - turn, turn), 0, 1);
}

void RM_KERNEL(project_backdrop)(const rm_screen *screen, const rm_rays *rays, int first_ray,
                                 rm_strip *strip) {
    assert(first_ray % RM_STRIP == 0 && first_ray < rays->count);
    uint32_t width = screen->sky.size & 0xFFFF, length = rm_column_length(screen->sky.size >> 16);
    for (int lane = 0; lane < RM_STRIP; lane += LANES) {
        vf x = v_load_f(rays->step[0] + first_ray + lane);
        vf y = v_load_f(rays->step[1] + first_ray + lane);
        v_store_f(strip->step[0] + lane, x * 65536);
        v_store_f(strip->step[1] + lane, y * 65536);
        if (!width)
            continue;
        vu column = v_min(v_truncate(find_azimuth(x, y) * (float)width), v_all(width - 1));
        v_store(strip->sky_offset + lane, screen->sky.offset + column * length);
        v_store_f(strip->sky_slope + lane, 1 / (screen->scale * v_sqrt(x * x + y * y)));
    }
}
