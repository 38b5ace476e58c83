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

// The rows on one side whose centres are less than `reach` from the horizon. Counting back from the
// end rounds up, and keeps a huge reach out of the conversion.
RM_INLINE vu count_rows(const rm_screen *screen, vf reach) {
    vf short_by = (float)screen->end_row - (reach - rm_row_bias(screen));
    return (uint32_t)screen->end_row - v_truncate(v_max_f(short_by, v_all_f(0)));
}

// Chooses the columns of texels for faces that are `pixels` tall, and returns their heights.
RM_INLINE vu choose_columns(const rm_screen *screen, v_hits hit, vf pixels, rm_columns *columns,
                            int lane) {
    levels level = find_levels(&screen->atlas, hit.surface, pixels);
    vu width = level.size & 0xFFFF, height = level.size >> 16, length = (height + 3) / 2;
    vu column = v_min(v_truncate(hit.u * v_to_float(width)), width - 1);
    v_store(columns->offset + lane, level.offset + v_dot(column, length));
    v_store(columns->last + lane, length - 1);
    if (screen->foggy)
        v_store(columns->fog_factor + lane, v_fog_factor(hit.depth, screen->density));
    return height;
}

RM_INLINE vmask is_wall_high(const rm_hits *hits, int lane) {
    return v_equal(v_load(hits->height + lane), v_all(RM_BITS_OF_ONE));
}

// Returns whether it left out a hit that shows, for not being as tall as a wall.
RM_INLINE bool project_folded(const rm_screen *screen, const rm_hits *hits, const rm_hits *opaque,
                              rm_columns *columns) {
    assert(screen->first_row % RM_BAND_ROWS == 0 && screen->first_row < screen->end_row);
    uint32_t end = (uint32_t)screen->end_row, shaded = 0, left_out = 0;
    vu most_missing = v_all(0), most_rows = v_all(0), longest_step = v_all(1);
    for (int lane = 0; lane < RM_STRIP; lane += LANES) {
        v_hits hit = v_load_hits(hits, lane);
        vf pixels = screen->scale / hit.depth;
        vu rows = count_rows(screen, pixels * 0.5F);
        if (opaque) {
            vmask shows = v_is_in_front(hit, v_load_hits(opaque, lane));
            rows = v_select(shows & is_wall_high(hits, lane), rows, v_all(0));
            left_out |= v_bits(shows & v_not(is_wall_high(hits, lane)));
        }
        pixels = v_max_f(pixels, v_all_f(1));
        vu height = choose_columns(screen, hit, pixels, columns, lane);
        vu step = v_truncate(v_to_float(height) * (float)RM_ONE_TEXEL / pixels + 0.5F);
        vmask is_shaded = v_top_bit(hit.surface << 31);
        v_store(columns->start + lane, find_start(screen, height, pixels, step));
        v_store(columns->step + lane, step);
        v_store(columns->shade + lane, v_select(is_shaded, v_all(RM_SHADED), v_all(RM_UNSHADED)));
        v_store(columns->rows + lane, rows);
        shaded |= v_bits(is_shaded);
        most_missing = v_max(most_missing, end - rows);
        most_rows = v_max(most_rows, rows);
        longest_step = v_max(longest_step, v_select(v_equal(rows, v_all(0)), v_all(0), step));
    }
    columns->least_rows = (int)(end - greatest(most_missing));
    columns->most_rows = (int)greatest(most_rows);
    columns->any_shaded = shaded;
    // The greatest power of two with (span - 1) * step <= RM_ONE_TEXEL.
    uint32_t rows_in_texel = RM_ONE_TEXEL / greatest(longest_step);
    columns->span = rm_min(1 << (31 - __builtin_clz(rows_in_texel + 1)), 64);
    return left_out;
}

static void project_standing(const rm_screen *screen, const rm_hits *hits, const rm_hits *opaque,
                             rm_columns *columns) {
    vu most_rows = v_all(0);
    for (int lane = 0; lane < RM_STRIP; lane += LANES) {
        v_hits hit = v_load_hits(hits, lane);
        vmask shows =
            v_is_in_front(hit, v_load_hits(opaque, lane)) & v_not(is_wall_high(hits, lane));
        vf floor = v_select_f(shows, screen->scale * 0.5F / hit.depth, v_all_f(0));
        vf half = v_select_f(shows, floor * v_load_f(hits->height + lane), v_all_f(0));
        vf pixels = v_max_f(2 * half, v_all_f(1));
        vu height = choose_columns(screen, hit, pixels, columns, lane);
        v_store_f(columns->standing.middle + lane, floor - half);
        v_store_f(columns->standing.half_height + lane, half);
        v_store_f(columns->standing.start + lane, v_to_float(height % 2) * 0.5F);
        v_store_f(columns->standing.step + lane, v_to_float(height) / pixels);
        most_rows = v_max(most_rows, count_rows(screen, v_max_f(floor, 2 * half - floor)));
    }
    columns->least_rows = columns->span = 0;
    columns->most_rows = (int)greatest(most_rows);
}

void RM_KERNEL(project_wall)(const rm_screen *screen, const rm_hits *hits, rm_columns *columns) {
    project_folded(screen, hits, nullptr, columns);
}

int RM_KERNEL(project_layer)(const rm_screen *screen, const rm_hits *hits, const rm_hits *opaque,
                             rm_columns *columns) {
    bool left_out = project_folded(screen, hits, opaque, columns);
    int count = columns->most_rows > 0;
    if (left_out)
        project_standing(screen, hits, opaque, &columns[count++]);
    return count;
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
    strip->sky_row = -1;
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
