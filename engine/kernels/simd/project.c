#include "kernels/kernels.h"
#include "kernels/simd/hits.h"

typedef struct levels {
    vu offset, size;
} levels;

// rm_atlas_level.
RM_INLINE levels find_levels(const rm_atlas *atlas, vu surface, vf pixels) {
    pixels = v_min_f(pixels, v_all_f(RM_MAX_TEXTURE_SIDE));
    v_indexes index;
    v_keep(&index, 2 * (surface * RM_MIPS + ((vu)pixels >> RM_MIP_SHIFT) - RM_MIP_OF_ONE));
    vu mip[4];
    v_gather_quads(&atlas->mips->reduced.offset, &index, mip);
    vmask reduce = v_less(v_truncate(pixels), v_max(mip[3] & 0xFFFF, mip[3] >> 16));
    return (levels){v_select(reduce, mip[0], mip[2]), v_select(reduce, mip[1], mip[3])};
}

RM_INLINE uint32_t greatest(vu values) {
#pragma GCC unroll 4
    for (uint32_t apart = LANES / 2; apart; apart /= 2)
        values = v_max(values, v_permute(values, v_lanes() ^ apart));
    return values[0];
}

void RM_KERNEL(project)(const rm_screen *screen, const rm_hits *hits, const rm_hits *opaque,
                        rm_columns *columns) {
    uint32_t half = (uint32_t)rm_half_rows(screen);
    vu most_missing = v_all(0), most_rows = v_all(0), longest_step = v_all(0);
    for (int lane = 0; lane < RM_STRIP; lane += LANES) {
        v_hits hit = v_load_hits(hits, lane);
        vf pixels = screen->scale / hit.depth;
        vf short_by = (float)half - (pixels * 0.5F - rm_row_bias(screen));
        vu rows = half - v_truncate(v_max_f(short_by, v_all_f(0)));
        if (opaque)
            rows = v_select(v_is_in_front(hit, v_load_hits(opaque, lane)), rows, v_all(0));

        pixels = v_max_f(pixels, v_all_f(1));
        levels level = find_levels(&screen->atlas, hit.surface, pixels);
        vu width = level.size & 0xFFFF, height = level.size >> 16, length = (height + 3) / 2;
        vu column = v_min(v_truncate(hit.u * v_to_float(width)), width - 1);
        vu step = v_truncate(v_to_float(height) * (float)(1 << RM_TEXEL_BITS) / pixels + 0.5F);
        vu start = height % 2 << (RM_TEXEL_BITS - 1);

        v_store(columns->offset + lane, level.offset + v_dot(column, length));
        v_store(columns->last + lane, length - 1);
        v_store(columns->start + lane, screen->height % 2 ? start : start + step / 2);
        v_store(columns->step + lane, step);
        v_store(columns->rows + lane, rows);
        if (screen->density > 0)
            v_store(columns->clarity + lane,
                    v_truncate(256 / (1 + hit.depth * hit.depth * screen->density) + 0.5F));
        most_missing = v_max(most_missing, half - rows);
        most_rows = v_max(most_rows, rows);
        longest_step = v_max(longest_step, v_select(v_equal(rows, v_all(0)), v_all(0), step));
    }
    columns->least_rows = (int)(half - greatest(most_missing));
    columns->most_rows = (int)greatest(most_rows);
    columns->longest_step = greatest(longest_step);
}
