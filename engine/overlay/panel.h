// Panels: the buffers in which overlays are drawn, at one byte a pixel, before one pass colours
// them, enlarges them and blends them into the frame.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "kernels/kernels.h"
#include "raymark/overlay.h"

// An index into the overlays' palette. The minimap's view cone lights the three kinds of ground by
// setting their lowest bit.
typedef enum rm_panel_ink {
    RM_INK_CLEAR,
    RM_INK_SHADE,
    RM_INK_VOID,
    RM_INK_VOID_LIT,
    RM_INK_FLOOR,
    RM_INK_FLOOR_LIT,
    RM_INK_WALL,
    RM_INK_WALL_LIT,
    RM_INK_WHITE,
    RM_INK_GREY,
    RM_INK_FAINT,
    RM_INK_GREEN,
    RM_INK_BLUE,
    RM_INK_YELLOW,
    RM_INK_ORANGE,
    RM_INK_RED,
} rm_panel_ink;

// Between a panel and the frame's edge, and between a panel's edge and its text.
enum { RM_PANEL_MARGIN = 8, RM_PANEL_PADDING = 7 };

// The top of the frame that the tile game's counters take, at a scale of 1.
enum { RM_COUNTERS_HEIGHT = 22 };

// Clear inks lie before and after each row, as rm_indexed_image needs.
#define RM_PANEL_BYTES(width, height) (((width) + RM_CANVAS_PADDING) * (height) + RM_CANVAS_PADDING)

typedef struct rm_panel {
    uint8_t *inks;
    int width, height;
} rm_panel;

static inline ptrdiff_t rm_panel_pitch(const rm_panel *panel) {
    return panel->width + RM_CANVAS_PADDING;
}

static inline uint8_t *rm_panel_at(const rm_panel *panel, int x, int y) {
    return panel->inks + y * rm_panel_pitch(panel) + x;
}

// A panel of one ink, in RM_PANEL_BYTES(width, height) of the caller's memory.
rm_panel rm_panel_make(uint8_t *memory, int width, int height, rm_panel_ink ink);

// Clipped to the panel.
void rm_panel_fill(const rm_panel *panel, int x, int y, int width, int height, rm_panel_ink ink);

// Cuts the two corners at the end of a row, which is the first or the last.
void rm_panel_round(const rm_panel *panel, int y);

// Blends a panel into the frame, at the overlay's scale, with its corner at a pixel of the frame.
// One that would start above or left of the frame is moved into it.
void rm_panel_show(const rm_panel *panel, const rm_overlay *overlay, int left, int top);

// The overlay's scale, with its default and its limit applied.
int rm_overlay_scale(const rm_overlay *overlay);

// Describes the overlay's frame as a canvas, and returns its kernels. nullptr if the frame is
// invalid.
const rm_kernels *rm_overlay_canvas(const rm_overlay *overlay, rm_canvas *canvas);
