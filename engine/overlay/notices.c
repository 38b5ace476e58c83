// The overlays that are only text: help, the message line and the move counter.
#include <string.h>

#include "base/math.h"
#include "overlay/font.h"

enum { MAX_GLYPHS = 160, COLUMN_GAP = 3, MOVES_HEIGHT = 22 };
enum { MAX_WIDTH = MAX_GLYPHS * RM_GLYPH_ADVANCE + 4 * RM_PANEL_PADDING };

// A box of text is drawn a line at a time, so its size needs no limit.
typedef struct text_box {
    rm_overlay overlay;
    int padding, width;
    int left, top; // of the next band, in the frame
    uint8_t memory[RM_PANEL_BYTES(MAX_WIDTH, RM_LINE_HEIGHT)];
} text_box;

static int box_width(int glyphs, int padding) {
    return rm_min(glyphs, MAX_GLYPHS) * RM_GLYPH_ADVANCE - 2 + 2 * padding;
}

static void open_box(text_box *box, const rm_overlay *overlay, int glyphs, int padding, int top) {
    box->overlay = *overlay;
    box->padding = padding;
    box->width = box_width(glyphs, padding);
    box->left = (overlay->frame->width - box->width * rm_overlay_scale(overlay)) / 2;
    box->top = rm_max(top, 0);
}

static void show_band(text_box *box, const rm_panel *band) {
    rm_panel_show(band, &box->overlay, box->left, box->top);
    box->top += band->height * rm_overlay_scale(&box->overlay);
}

static void show_edge(text_box *box, bool is_bottom) {
    rm_panel band = rm_panel_make(box->memory, box->width, box->padding - 3, RM_INK_SHADE);
    rm_panel_round(&band, is_bottom ? band.height - 1 : 0);
    show_band(box, &band);
}

// What follows a tab starts `indent` glyphs in.
static void show_line(text_box *box, const char *line, rm_ink ink, int indent) {
    rm_panel band = rm_panel_make(box->memory, box->width, RM_LINE_HEIGHT, RM_INK_SHADE);
    const char *tab = strchr(line, '\t');
    rm_panel_text(&band, box->padding, 2, tab ? RM_INK_YELLOW : ink, line);
    if (tab)
        rm_panel_text(&band, box->padding + indent * RM_GLYPH_ADVANCE, 2, RM_INK_WHITE, tab + 1);
    show_band(box, &band);
}

void rm_overlay_help(const rm_overlay *overlay, const char *const *lines, int count) {
    if (count < 1)
        return;
    int indent = 0, action = 0, across = 0;
    for (int i = 0; i < count; i++) {
        const char *tab = strchr(lines[i], '\t');
        if (tab) {
            indent = rm_max(indent, rm_text_length(lines[i]) + COLUMN_GAP);
            action = rm_max(action, rm_text_length(tab + 1));
        } else {
            across = rm_max(across, rm_text_length(lines[i]));
        }
    }
    int glyphs = rm_max(indent + action, across), padding = 2 * RM_PANEL_PADDING;
    int height = rm_min(count, RM_MAX_FRAME_SIDE) * RM_LINE_HEIGHT + 2 * (padding - 3);
    const rm_frame *frame = overlay->frame;
    int room = rm_min(frame->width / box_width(glyphs, padding), frame->height / height);
    rm_overlay fitted = *overlay;
    fitted.scale = rm_clamp(room, 1, rm_overlay_scale(overlay));

    text_box box;
    open_box(&box, &fitted, glyphs, padding, (frame->height - height * fitted.scale) / 2);
    show_edge(&box, false);
    for (int i = 0; i < count && box.top < frame->height; i++)
        show_line(&box, lines[i], RM_INK_BLUE, indent);
    show_edge(&box, true);
}

// Where a line of at most that many glyphs ends: after a word, if one fits.
static const char *line_end(const char *text, int glyphs) {
    const char *limit = rm_text_skip(text, glyphs);
    for (const char *end = limit; end > text; end--)
        if (!*end || *end == ' ')
            return end;
    return limit;
}

void rm_overlay_message(const rm_overlay *overlay, const rm_hud *hud) {
    if (hud->clock_ns >= hud->message_until_ns || !hud->message[0])
        return;
    int scale = rm_overlay_scale(overlay);
    int room = overlay->frame->width / scale - 2 * (RM_PANEL_MARGIN + RM_PANEL_PADDING);
    int glyphs = rm_clamp(room / RM_GLYPH_ADVANCE, 1, rm_text_length(hud->message));

    text_box box;
    open_box(&box, overlay, glyphs, RM_PANEL_PADDING, (MOVES_HEIGHT + RM_PANEL_MARGIN) * scale);
    show_edge(&box, false);
    for (const char *text = hud->message; *text;) {
        const char *end = line_end(text, glyphs);
        char line[RM_HUD_TEXT] = "";
        memcpy(line, text, (size_t)(end - text));
        show_line(&box, line, RM_INK_WHITE, 0);
        text = end + (*end == ' ');
    }
    show_edge(&box, true);
}

// It has no descenders and sits tight in the corner, to cover only the wall of the smallest tiles.
void rm_overlay_moves(const rm_overlay *overlay, uint64_t moves) {
    enum { PADDING = 4, HEIGHT = 1 + RM_GLYPH_HEIGHT };
    static const char label[] = "Moves: ";
    rm_figure figure = rm_figure_fixed(moves, 0, "");
    uint8_t memory[RM_PANEL_BYTES((sizeof label + sizeof figure) * RM_GLYPH_ADVANCE, HEIGHT)];
    int glyphs = rm_text_length(label) + rm_text_length(figure.text);
    rm_panel panel = rm_panel_make(memory, box_width(glyphs, PADDING), HEIGHT, RM_INK_SHADE);
    int x = rm_panel_text(&panel, PADDING, 1, RM_INK_WHITE, label);
    rm_panel_text(&panel, x, 1, RM_INK_YELLOW, figure.text);
    panel.height = MOVES_HEIGHT / 2;

    rm_overlay doubled = *overlay;
    doubled.scale = 2 * rm_overlay_scale(overlay);
    rm_panel_show(&panel, &doubled, 0, 0);
}
