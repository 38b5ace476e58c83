// Floor and ceiling. A row above and the row below show the same place in a cell.
#include "kernels/kernels.h"
#include "kernels/simd/pixels.h"

// `places` are in 65536ths of a cell: x | y << 16.
RM_INLINE vu sample(const rm_atlas *atlas, rm_level level, vu places) {
    v_spilled index;
    v_spill(&index, v_dot(v_high_product(places, v_all(level.size)), v_all(1 | level.size << 16)));
    return v_gather(atlas->texels + 2 * (size_t)level.offset, index.lane);
}

void RM_KERNEL(draw_planes)(const rm_screen *screen, const rm_planes *planes, const rm_rays *rays,
                            int first_ray, int first_row, uint32_t *strip) {
    for (int row = first_row; row < rm_half_rows(screen); row++) {
        float span = rm_row_span(screen, row);
        float depth = rm_minf(screen->scale / span, planes->furthest);
        uint32_t *pixels[2] = {rm_row_above(screen, strip, row), rm_row_below(screen, strip, row)};
        rm_level levels[2];
        for (int side = 0; side < 2; side++)
            levels[side] = rm_atlas_level(&screen->atlas, planes->surface[side], span);
        for (int lane = 0; lane < RM_STRIP; lane += LANES) {
            vu x = v_truncate(depth * 65536 * v_load_f(rays->step[0] + first_ray + lane));
            vu y = v_truncate(depth * 65536 * v_load_f(rays->step[1] + first_ray + lane));
            vu places = (vu)((vh)((x & 0xFFFF) | y << 16) + (vh)v_all(planes->origin));
#pragma GCC unroll 2
            for (int side = 0; side < 2; side++) {
                vu colors = planes->surface[side] ? sample(&screen->atlas, levels[side], places)
                                                  : v_all(planes->color[side]);
                if (screen->density > 0)
                    colors = v_fog(colors, v_all(rm_clarity(screen, depth)), screen->haze);
                v_store(pixels[side] + lane, colors);
            }
        }
    }
}
