#include "overlay/panel.h"

#include <string.h>

#include "image/frame.h"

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

rm_panel rm_panel_make(uint8_t *memory, int width, int height, rm_panel_ink ink) {
    rm_panel panel = {memory + RM_CANVAS_PADDING, width, height};
    memset(memory, (int)ink, (size_t)RM_PANEL_BYTES(width, height));
    for (int y = 0; y <= height; y++)
        memset(memory + y * rm_panel_pitch(&panel), RM_INK_CLEAR, RM_CANVAS_PADDING);
    return panel;
}

void rm_panel_fill(const rm_panel *panel, int x, int y, int width, int height, rm_panel_ink ink) {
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

const rm_kernels *rm_overlay_canvas(const rm_overlay *overlay, rm_canvas *canvas) {
    const rm_frame *frame = overlay->frame;
    if (!rm_frame_is_valid(frame))
        return nullptr;
    *canvas = (rm_canvas){frame->pixels, frame->row_pitch, {0, 0, frame->width, frame->height}};
    const rm_kernels *kernels = rm_kernels_for(overlay->isa);
    return kernels ? kernels : rm_kernels_for(RM_ISA_WIDEST);
}

void rm_panel_show(const rm_panel *panel, const rm_overlay *overlay, int left, int top) {
    rm_canvas canvas;
    const rm_kernels *kernels = rm_overlay_canvas(overlay, &canvas);
    int scale = rm_overlay_scale(overlay);
    rm_rect place = {rm_max(left, 0), rm_max(top, 0), panel->width * scale, panel->height * scale};
    if (kernels)
        kernels->canvas_indexed(
            &canvas, place,
            &(rm_indexed_image){panel->inks, rm_panel_pitch(panel), ink_colors, scale});
}
