// The tint that shows which worker drew each part of a frame.
#include "overlay/panel.h"

// The top and left edges of a part are more strongly tinted than the rest.
static void tint(const rm_kernels *kernels, const rm_canvas *canvas, rm_rect part, int worker) {
    static const uint32_t hues[] = {0x1890FF, 0xFF7010, 0x30E050, 0xF030D0, 0xFFF020, 0x20F0E0,
                                    0xFF2030, 0x8050FF, 0xFFFFFF, 0x90B000, 0xFFA0B0, 0x007060};
    uint32_t hue = hues[(size_t)worker % (sizeof hues / sizeof *hues)];
    uint32_t half = 0x7F000000 | (hue >> 1 & 0x7F7F7F), quarter = half >> 1 & 0x3F3F3F3F;
    uint32_t edge = half + quarter, inside = half - (quarter >> 1 & 0x1F1F1F1F);
    int top = part.height >= 8 && part.y > 0, left = part.width >= 8;
    kernels->canvas_box(canvas, (rm_rect){part.x, part.y, part.width, top}, edge);
    part.y += top;
    part.height -= top;
    kernels->canvas_box(canvas, (rm_rect){part.x, part.y, left, part.height}, edge);
    part.x += left;
    part.width -= left;
    kernels->canvas_box(canvas, part, inside);
}

// The band of row `y`. `end` is lowered to the first row below that may be in another.
static int find_band(const rm_render_stats *stats, int y, int *end) {
    if (stats->band_count < 1 || stats->band_height < 1)
        return 0;
    int64_t below = (int64_t)y - stats->horizon, away = below < 0 ? -1 - below : below;
    int64_t band = away / stats->band_height, within = away % stats->band_height;
    int64_t rows = below < 0 ? within + 1 : stats->band_height - within;
    if (rows < *end - y)
        *end = y + (int)rows;
    return band < stats->band_count ? (int)band : stats->band_count - 1;
}

void rm_overlay_workers(const rm_overlay *overlay, const rm_render_stats *stats) {
    rm_canvas canvas;
    const rm_kernels *kernels = rm_overlay_canvas(overlay, &canvas);
    if (!kernels || !stats->tile_workers || stats->tile_count < 1 || stats->tile_width < 1)
        return;
    for (int y = 0, end; y < canvas.area.height; y = end) {
        end = canvas.area.height;
        const uint8_t *workers =
            stats->tile_workers + (ptrdiff_t)find_band(stats, y, &end) * stats->tile_count;
        for (int x = 0, tile = 0, width; x < canvas.area.width; x += width, tile++) {
            width = canvas.area.width - x;
            if (tile < stats->tile_count - 1)
                width =
                    rm_min(width, tile || stats->first_tile_width < 1 ? stats->tile_width
                                                                      : stats->first_tile_width);
            tint(kernels, &canvas, (rm_rect){x, y, width, end - y}, workers[tile]);
        }
    }
}
