// Floor and ceiling. A row above and the row below show the same place in a cell.
//
// Each pixel is a load of its own, so the rest is kept out of the loads' way: a batch of rows with
// one pair of mip levels has all its indexes made first.
#include "kernels/kernels.h"
#include "kernels/simd/pixels.h"

enum { BATCH = 16 };

typedef struct batch {
    int first_row, rows;
    rm_level levels[2];
    alignas(64) float depths[BATCH];
    v_indexes indexes[2][BATCH][PARTS];
} batch;

RM_INLINE void start_batch(const rm_screen *screen, const rm_planes *planes, int row, batch *next) {
    int end = rm_min(row + BATCH, rm_half_rows(screen)), odd = screen->height % 2;
    for (int side = 0; side < 2; side++) {
        rm_level_span span =
            rm_atlas_level(&screen->atlas, planes->surface[side], rm_row_span(screen, row));
        next->levels[side] = span.level;
        if (planes->surface[side])
            end = rm_clamp((span.end + odd) / 2, row + 1, end);
    }
    next->first_row = row;
    next->rows = end - row;
    for (int i = 0; i < BATCH; i += LANES) {
        vu spans = v_max(2 * v_lanes() + (uint32_t)(2 * (row + i) + 1 - odd), v_all(1));
        v_store_f(next->depths + i,
                  v_min_f(screen->scale / v_to_float(spans), v_all_f(planes->furthest)));
    }
}

RM_INLINE void make_indexes(const rm_planes *planes, const rm_rays *rays, int first_ray,
                            batch *of) {
    uint32_t sizes[2] = {of->levels[0].size, of->levels[1].size};
    vh origin = (vh)v_all(planes->origin);
    for (int part = 0; part < PARTS; part++) {
        vf step_x = v_load_f(rays->step[0] + first_ray + part * LANES) * 65536;
        vf step_y = v_load_f(rays->step[1] + first_ray + part * LANES) * 65536;
        for (int row = 0, rows = of->rows; row < rows; row++) {
            vu x = v_truncate(of->depths[row] * step_x), y = v_truncate(of->depths[row] * step_y);
            vu places = (vu)((vh)((x & 0xFFFF) | y << 16) + origin);
            for (int side = 0; side < 2; side++)
                v_keep(&of->indexes[side][row][part],
                       v_dot(v_high_product(places, v_all(sizes[side])),
                             v_all(1 | sizes[side] << 16)));
        }
    }
}

RM_INLINE void draw_side(const rm_screen *screen, const rm_planes *planes, const batch *from,
                         int side, uint32_t *strip) {
    const uint32_t *texels = screen->atlas.texels + 2 * (size_t)from->levels[side].offset;
    uint32_t *first = side ? rm_row_below(screen, strip, from->first_row)
                           : rm_row_above(screen, strip, from->first_row);
    ptrdiff_t pitch = side ? RM_STRIP : -RM_STRIP, rows = from->rows;
    if (planes->surface[side]) {
        for (ptrdiff_t row = 0; row < rows; row++)
#pragma GCC unroll 4
            for (ptrdiff_t part = 0; part < PARTS; part++)
                v_store(first + row * pitch + part * LANES,
                        v_gather(texels, &from->indexes[side][row][part]));
    } else {
        RM_KERNEL(fill)
        (side ? first : first + (rows - 1) * pitch, (size_t)rows * RM_STRIP, planes->color[side]);
    }
    for (ptrdiff_t row = 0; screen->density > 0 && row < rows; row++) {
        vu clarity = v_all(rm_clarity(screen, from->depths[row]));
        for (uint32_t *at = first + row * pitch, *end = at + RM_STRIP; at < end; at += LANES)
            v_store(at, v_fog(v_load(at), clarity, screen->haze));
    }
}

void RM_KERNEL(draw_planes)(const rm_screen *screen, const rm_planes *planes, const rm_rays *rays,
                            int first_ray, int first_row, uint32_t *strip) {
    batch rows;
    for (int row = first_row; row < rm_half_rows(screen); row += rows.rows) {
        start_batch(screen, planes, row, &rows);
        if (planes->surface[0] || planes->surface[1])
            make_indexes(planes, rays, first_ray, &rows);
        draw_side(screen, planes, &rows, 0, strip);
        draw_side(screen, planes, &rows, 1, strip);
    }
}
