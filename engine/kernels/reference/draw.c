#include "kernels/kernels.h"
#include "kernels/pixel.h"

void RM_KERNEL(project)(const rm_screen *screen, const rm_hits *hits, const rm_hits *opaque,
                        rm_columns *columns) {
    int half = rm_half_rows(screen);
    columns->least_rows = half;
    columns->most_rows = 0;
    columns->longest_step = 0;
    for (int lane = 0; lane < RM_STRIP; lane++) {
        float depth = hits->depth[lane], pixels = screen->scale / depth;
        float short_by = (float)half - (pixels * 0.5F - rm_row_bias(screen));
        bool hidden = opaque && !rm_is_in_front(depth, hits->source[lane], opaque, lane);
        int rows = hidden ? 0 : half - (int)rm_maxf(short_by, 0);

        pixels = rm_maxf(pixels, 1);
        rm_level level = rm_atlas_level(&screen->atlas, hits->surface[lane], pixels).level;
        uint32_t width = level.size & 0xFFFF, height = level.size >> 16;
        uint32_t column = (uint32_t)rm_min((int)(hits->u[lane] * (float)width), (int)width - 1);
        uint32_t step = (uint32_t)((float)height * (1 << RM_TEXEL_BITS) / pixels + 0.5F);

        columns->offset[lane] = level.offset + column * rm_folded_length(height);
        columns->last[lane] = rm_folded_length(height) - 1;
        columns->start[lane] =
            (height % 2 << (RM_TEXEL_BITS - 1)) + (screen->height % 2 ? 0 : step / 2);
        columns->step[lane] = step;
        columns->rows[lane] = (uint32_t)rows;
        if (screen->density > 0)
            columns->clarity[lane] = rm_clarity(screen, depth);
        columns->least_rows = rm_min(columns->least_rows, rows);
        columns->most_rows = rm_max(columns->most_rows, rows);
        if (rows && step > columns->longest_step)
            columns->longest_step = step;
    }
}

static inline void draw_columns(const rm_screen *screen, const rm_columns *columns,
                                uint32_t *restrict strip, bool blend) {
    for (int lane = 0; lane < RM_STRIP; lane++)
        for (uint32_t row = 0; row < columns->rows[lane]; row++) {
            size_t pair = (columns->start[lane] + row * columns->step[lane]) >> RM_TEXEL_BITS;
            const uint32_t *texels = screen->atlas.texels + 2 * (columns->offset[lane] + pair);
            uint32_t *pixels[2] = {rm_row_above(screen, strip, (int)row) + lane,
                                   rm_row_below(screen, strip, (int)row) + lane};
            for (int side = pixels[0] == pixels[1]; side < 2; side++) {
                uint32_t texel = texels[side];
                if (screen->density > 0)
                    texel = rm_pixel_fog(texel, columns->clarity[lane], screen->haze);
                *pixels[side] = blend ? rm_pixel_over(texel, *pixels[side]) : texel;
            }
        }
}

void RM_KERNEL(draw_wall)(const rm_screen *screen, const rm_columns *columns, uint32_t *strip) {
    draw_columns(screen, columns, strip, false);
}

void RM_KERNEL(draw_layer)(const rm_screen *screen, const rm_columns *columns, uint32_t *strip) {
    draw_columns(screen, columns, strip, true);
}

static uint32_t sample_plane(const rm_screen *screen, uint32_t surface, float span,
                             const uint32_t at[2]) {
    rm_level level = rm_atlas_level(&screen->atlas, surface, span).level;
    uint32_t width = level.size & 0xFFFF, height = level.size >> 16;
    uint32_t x = at[0] * width >> 16, y = at[1] * height >> 16;
    return screen->atlas.texels[2 * (size_t)level.offset + (y * width + x)];
}

void RM_KERNEL(draw_planes)(const rm_screen *screen, const rm_planes *planes, const rm_rays *rays,
                            int first_ray, int first_row, uint32_t *strip) {
    for (int row = first_row; row < rm_half_rows(screen); row++) {
        float span = rm_row_span(screen, row);
        float depth = rm_row_depth(screen, planes, row);
        uint32_t *pixels[2] = {rm_row_above(screen, strip, row), rm_row_below(screen, strip, row)};
        for (int lane = 0; lane < RM_STRIP; lane++) {
            uint32_t at[2];
            for (int axis = 0; axis < 2; axis++) {
                int32_t travelled = (int32_t)(depth * 65536 * rays->step[axis][first_ray + lane]);
                at[axis] = ((planes->origin >> 16 * axis) + (uint32_t)travelled) & 0xFFFF;
            }
            for (int side = 0; side < 2; side++) {
                uint32_t color = planes->surface[side]
                                     ? sample_plane(screen, planes->surface[side], span, at)
                                     : planes->color[side];
                if (screen->density > 0)
                    color = rm_pixel_fog(color, rm_clarity(screen, depth), screen->haze);
                pixels[side][lane] = color;
            }
        }
    }
}
