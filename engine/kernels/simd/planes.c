// Floor and ceiling. A row above and the row below show the same place in a cell.
//
// Each pixel is a load of its own, and loads are the limit. So rows go in runs that have one pair
// of mip levels, and their indexes are made a few rows early, while the loads of earlier rows are
// busy.
#include "kernels/kernels.h"
#include "kernels/simd/pixels.h"

enum { AHEAD = 3, RING = 4 };

typedef struct run {
    int first, end;
    rm_level levels[2];
} run;

RM_INLINE run find_run(const rm_screen *screen, const rm_planes *planes, int row) {
    run found = {.first = row, .end = rm_half_rows(screen)};
    for (int side = 0; side < 2; side++) {
        rm_level_span span =
            rm_atlas_level(&screen->atlas, planes->surface[side], rm_row_span(screen, row));
        found.levels[side] = span.level;
        if (planes->surface[side])
            found.end = rm_clamp((span.end + screen->height % 2) / 2, row + 1, found.end);
    }
    return found;
}

// `textured` is constant at every call.
RM_INLINE void draw_run(const rm_screen *screen, const rm_planes *planes, const rm_rays *rays,
                        int first_ray, run rows, const bool textured[2], uint32_t *restrict strip) {
    const rm_screen own = *screen;
    const rm_planes look = *planes;
    vf steps[PARTS][2];
    for (ptrdiff_t part = 0; part < PARTS; part++)
        for (int axis = 0; axis < 2; axis++)
            steps[part][axis] = v_load_f(rays->step[axis] + first_ray + part * LANES) * 65536;
    v_indexes ring[RING][2][PARTS];
    uint32_t *pixels[2] = {rm_row_above(&own, strip, rows.first),
                           rm_row_below(&own, strip, rows.first)};
    for (int row = rows.first; row < rows.end + AHEAD; row++) {
        float depth = rm_row_depth(&own, &look, row);
#pragma GCC unroll 4
        for (ptrdiff_t part = 0; part < PARTS; part++) {
            vu x = v_truncate(depth * steps[part][0]), y = v_truncate(depth * steps[part][1]);
            vu places = (vu)((vh)((x & 0xFFFF) | y << 16) + (vh)v_all(look.origin));
#pragma GCC unroll 2
            for (int side = 0; side < 2; side++) {
                uint32_t size = rows.levels[side].size;
                if (textured[side])
                    v_keep(&ring[(unsigned)row % RING][side][part],
                           v_dot(v_high_product(places, v_all(size)), v_all(1 | size << 16)));
            }
        }
        if (row < rows.first + AHEAD)
            continue;
#pragma GCC unroll 2
        for (int side = 0; side < 2; side++) {
            const uint32_t *texels = own.atlas.texels + 2 * (size_t)rows.levels[side].offset;
#pragma GCC unroll 4
            for (ptrdiff_t part = 0; part < PARTS; part++)
                v_store(pixels[side] + part * LANES,
                        textured[side]
                            ? v_gather(texels, &ring[(unsigned)(row - AHEAD) % RING][side][part])
                            : v_all(look.color[side]));
            pixels[side] += side ? RM_STRIP : -RM_STRIP;
        }
    }
}

static void add_fog(const rm_screen *screen, const rm_planes *planes, int first_row,
                    uint32_t *strip) {
    const rm_screen own = *screen;
    // Dividing for every row first keeps the slow steps out of the pixels' way.
    uint32_t clarities[RM_MAX_FRAME_SIDE / 2];
    for (int row = first_row; row < rm_half_rows(&own); row++)
        clarities[row] = rm_clarity(&own, rm_row_depth(&own, planes, row));
    for (int row = first_row; row < rm_half_rows(&own); row++) {
        vu clarity = v_all(clarities[row]);
        uint32_t *above = rm_row_above(&own, strip, row), *below = rm_row_below(&own, strip, row);
        for (int lane = 0; lane < RM_STRIP; lane += LANES) {
            vu ceiling = v_load(above + lane), floor = v_load(below + lane);
            v_store(above + lane, v_fog_opaque(ceiling, clarity, own.haze));
            v_store(below + lane, v_fog_opaque(floor, clarity, own.haze));
        }
    }
}

void RM_KERNEL(draw_planes)(const rm_screen *screen, const rm_planes *planes, const rm_rays *rays,
                            int first_ray, int first_row, uint32_t *strip) {
    for (int row = first_row; row < rm_half_rows(screen);) {
        run rows = find_run(screen, planes, row);
        if (planes->surface[0] && planes->surface[1])
            draw_run(screen, planes, rays, first_ray, rows, (const bool[]){true, true}, strip);
        else if (planes->surface[0])
            draw_run(screen, planes, rays, first_ray, rows, (const bool[]){true, false}, strip);
        else if (planes->surface[1])
            draw_run(screen, planes, rays, first_ray, rows, (const bool[]){false, true}, strip);
        else
            draw_run(screen, planes, rays, first_ray, rows, (const bool[]){false, false}, strip);
        row = rows.end;
    }
    if (screen->density > 0)
        add_fog(screen, planes, first_row, strip);
}
