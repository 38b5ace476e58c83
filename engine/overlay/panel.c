// Blending into the frame: panels, and the worker tint.
#include "overlay/panel.h"

#include <string.h>

#include "base/math.h"
#include "kernels/kernels.h"

// Premultiplied by alpha.
static const uint32_t ink_colors[RM_PALETTE] = {
    [RM_INK_SHADE] = 0xE40B0E15,     [RM_INK_VOID] = 0xD80A0D14,  [RM_INK_VOID_LIT] = 0xD82C2A20,
    [RM_INK_FLOOR] = 0xF0222936,     [RM_INK_WALL] = 0xFF8793A8,  [RM_INK_WALL_LIT] = 0xFFC4C6B8,
    [RM_INK_FLOOR_LIT] = 0xF05C5C48, [RM_INK_WHITE] = 0xFFF2F5FA, [RM_INK_GREY] = 0xFFA3AEC2,
    [RM_INK_FAINT] = 0xFF5F6B82,     [RM_INK_GREEN] = 0xFF6FE08A, [RM_INK_BLUE] = 0xFF62C4FF,
    [RM_INK_YELLOW] = 0xFFFFD84D,    [RM_INK_RED] = 0xFFFF5A5F,   [RM_INK_ORANGE] = 0xFFFF9A3C,
};

int rm_overlay_scale(const rm_overlay *overlay) {
    return rm_clamp(overlay->scale, 1, RM_MAX_OVERLAY_SCALE);
}

rm_panel rm_panel_make(uint8_t *memory, int width, int height, rm_ink ink) {
    rm_panel panel = {memory + RM_STRIP, width, height};
    memset(memory, (int)ink, (size_t)RM_PANEL_BYTES(width, height));
    for (int y = 0; y <= height; y++)
        memset(memory + y * rm_panel_pitch(&panel), RM_INK_CLEAR, RM_STRIP);
    return panel;
}

void rm_panel_fill(const rm_panel *panel, int x, int y, int width, int height, rm_ink ink) {
    int left = rm_max(x, 0), right = rm_min(x + width, panel->width);
    int bottom = rm_min(y + height, panel->height);
    for (int row = rm_max(y, 0); row < bottom && left < right; row++)
        memset(rm_panel_at(panel, left, row), (int)ink, (size_t)(right - left));
}

void rm_panel_round(const rm_panel *panel, int y) {
    int inward = y ? y - 1 : 1;
    rm_panel_fill(panel, 0, y, 2, 1, RM_INK_CLEAR);
    rm_panel_fill(panel, panel->width - 2, y, 2, 1, RM_INK_CLEAR);
    rm_panel_fill(panel, 0, inward, 1, 1, RM_INK_CLEAR);
    rm_panel_fill(panel, panel->width - 1, inward, 1, 1, RM_INK_CLEAR);
}

static const rm_kernels *kernels_for(const rm_overlay *overlay) {
    const rm_kernels *kernels = rm_kernels_for(overlay->isa);
    return kernels ? kernels : rm_kernels_for(RM_ISA_WIDEST);
}

// A caller's buffer may end in the middle of its last strip, which is then painted in a copy.
static void paint_cut_strip(const rm_kernels *kernels, rm_paint_job job, int columns) {
    enum { ROWS_OF_INKS = 8 };
    uint32_t copy[ROWS_OF_INKS * RM_MAX_OVERLAY_SCALE][RM_STRIP] = {{0}};
    size_t bytes = (size_t)columns * sizeof(uint32_t);
    rm_paint_job part = job;
    part.pixels = copy[0];
    part.pitch = RM_STRIP;
    for (int y = 0; y < job.rows; y += part.rows) {
        part.rows = rm_min(ROWS_OF_INKS * job.scale, job.rows - y);
        part.inks = job.inks + y / job.scale * job.ink_pitch;
        for (int row = 0; row < part.rows; row++)
            memcpy(copy[row], job.pixels + (y + row) * job.pitch, bytes);
        kernels->canvas_paint(&part);
        for (int row = 0; row < part.rows; row++)
            memcpy(job.pixels + (y + row) * job.pitch, copy[row], bytes);
    }
}

static void paint_strip(const rm_kernels *kernels, const rm_frame *frame, int x, int y,
                        rm_paint_job *job) {
    job->pixels = rm_frame_at(frame, x, y);
    job->pitch = frame->row_pitch;
    if (x + RM_STRIP <= frame->width)
        kernels->canvas_paint(job);
    else
        paint_cut_strip(kernels, *job, frame->width - x);
}

void rm_panel_show(const rm_panel *panel, const rm_overlay *overlay, int left, int top) {
    const rm_frame *frame = overlay->frame;
    const rm_kernels *kernels = kernels_for(overlay);
    int scale = rm_overlay_scale(overlay);
    left = rm_max(left, 0);
    top = rm_max(top, 0);
    rm_paint_job job = {.rows = rm_min(panel->height * scale, frame->height - top),
                        .ink_pitch = rm_panel_pitch(panel),
                        .scale = scale,
                        .palette = ink_colors};
    int right = rm_min(left + panel->width * scale, frame->width);
    for (int x = left - left % RM_STRIP; x < right && job.rows > 0; x += RM_STRIP) {
        int from_padding = x - left + RM_STRIP * scale;
        job.inks = panel->inks - RM_STRIP + from_padding / scale;
        job.phase = from_padding % scale;
        paint_strip(kernels, frame, x, top, &job);
    }
}

static uint32_t worker_tint(int worker, bool starts_tile) {
    static const uint32_t hues[] = {0x1890FF, 0xFF7010, 0x30E050, 0xF030D0, 0xFFF020, 0x20F0E0,
                                    0xFF2030, 0x8050FF, 0xFFFFFF, 0x90B000, 0xFFA0B0, 0x007060};
    uint32_t hue = hues[(size_t)worker % (sizeof hues / sizeof *hues)];
    uint32_t half = 0x7F000000 | (hue >> 1 & 0x7F7F7F), quarter = half >> 1 & 0x3F3F3F3F;
    return starts_tile ? half + quarter : half - (quarter >> 1 & 0x1F1F1F1F);
}

void rm_overlay_workers(const rm_overlay *overlay, const rm_render_stats *stats) {
    static const uint8_t own_color[RM_STRIP] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                8, 9, 10, 11, 12, 13, 14, 15};
    if (!stats->tile_workers || stats->tile_count < 1 || stats->tile_width < 1)
        return;
    const rm_frame *frame = overlay->frame;
    const rm_kernels *kernels = kernels_for(overlay);
    uint32_t tints[RM_PALETTE];
    rm_paint_job job = {.rows = frame->height, .inks = own_color, .scale = 1, .palette = tints};
    for (int x = 0; x < frame->width; x += RM_STRIP) {
        for (int i = 0; i < RM_STRIP; i++) {
            int tile = rm_min((x + i) / stats->tile_width, stats->tile_count - 1);
            bool starts_tile = x + i == tile * stats->tile_width && stats->tile_width >= 8;
            tints[i] = worker_tint(stats->tile_workers[tile], starts_tile);
        }
        paint_strip(kernels, frame, x, 0, &job);
    }
}
