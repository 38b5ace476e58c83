// The overlays that are only text: help, the message line and the tile game's counters.
#include <stdio.h>
#include <string.h>

#include "image/frame.h"
#include "overlay/font.h"

enum { MAX_GLYPHS = 160, PROSE_GLYPHS = 54, COLUMN_GAP = 3 };
enum { HELP_PADDING = 2 * RM_PANEL_PADDING };
enum { MAX_WIDTH = MAX_GLYPHS * RM_GLYPH_ADVANCE + 2 * HELP_PADDING };

typedef struct text_row {
    char text[4 * MAX_GLYPHS];
} text_row;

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

// A row has space of its own above and below its text.
static int edge_height(int padding) {
    return padding - 3;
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
    rm_panel band = rm_panel_make(box->memory, box->width, edge_height(box->padding), RM_INK_SHADE);
    rm_panel_round(&band, is_bottom ? band.height - 1 : 0);
    show_band(box, &band);
}

// Takes the next row of at most that many glyphs off a text: whole words, if one fits.
static text_row take_row(const char **text, int glyphs) {
    const char *limit = rm_text_skip(*text, glyphs), *end = limit;
    while (end > *text && *end && *end != ' ')
        end--;
    if (end == *text)
        end = limit;
    text_row row;
    snprintf(row.text, sizeof row.text, "%.*s", (int)(end - *text), *text);
    *text = end + (*end == ' ' || *end == '\t');
    return row;
}

// The text starts `indent` glyphs in, after the keys.
static void show_row(text_box *box, const char *keys, int indent, rm_panel_ink ink,
                     const char *text) {
    rm_panel band = rm_panel_make(box->memory, box->width, RM_LINE_HEIGHT, RM_INK_SHADE);
    rm_panel_text(&band, box->padding, 2, RM_INK_YELLOW, keys);
    rm_panel_text(&band, box->padding + indent * RM_GLYPH_ADVANCE, 2, ink, text);
    show_band(box, &band);
}

typedef struct help {
    const char *const *lines;
    int count;
    int glyphs, indent; // across the panel, and before its second column
} help;

static help measure_help(const char *const *lines, int count) {
    int indent = 0, action = 0, prose = 1;
    for (int i = 0; i < count; i++) {
        const char *tab = strchr(lines[i], '\t');
        if (tab) {
            indent = rm_max(indent, rm_text_length(lines[i]) + COLUMN_GAP);
            action = rm_max(action, rm_text_length(tab + 1));
        } else {
            prose = rm_max(prose, rm_min(rm_text_length(lines[i]), PROSE_GLYPHS));
        }
    }
    return (help){lines, count, rm_min(rm_max(indent + action, prose), MAX_GLYPHS), indent};
}

// Wraps the lines into rows, shows those from `first` up to `end`, and returns how many there are.
static int wrap_help(const help *help, text_box *box, int first, int end) {
    int rows = 0;
    for (int i = 0; i < help->count; i++) {
        const char *tab = strchr(help->lines[i], '\t');
        const char *keys = tab ? help->lines[i] : "", *text = tab ? tab + 1 : help->lines[i];
        int indent = tab ? help->indent : 0;
        do {
            text_row row = take_row(&text, rm_max(help->glyphs - indent, 1));
            if (rows >= first && rows < end)
                show_row(box, keys, indent, tab ? RM_INK_WHITE : RM_INK_BLUE, row.text);
            keys = "";
            rows++;
        } while (*text);
    }
    return rows;
}

static int count_rows(const help *help) {
    return wrap_help(help, nullptr, 0, 0);
}

static int help_height(int rows) {
    return rows * RM_LINE_HEIGHT + 2 * edge_height(HELP_PADDING);
}

bool rm_overlay_help(const rm_overlay *overlay, const char *const *lines, int count, int page) {
    const rm_frame *frame = overlay->frame;
    if (!rm_frame_is_valid(frame) || count < 1 || page < 0)
        return false;
    help help = measure_help(lines, count);
    int room = rm_min(frame->width / box_width(help.glyphs, HELP_PADDING),
                      frame->height / help_height(count_rows(&help)));
    rm_overlay fitted = *overlay;
    fitted.scale = rm_clamp(room, 1, rm_overlay_scale(overlay));
    help.glyphs =
        rm_clamp((frame->width - box_width(0, HELP_PADDING)) / RM_GLYPH_ADVANCE, 1, help.glyphs);

    int rows = count_rows(&help), most_rows = (frame->height - help_height(0)) / RM_LINE_HEIGHT;
    int pages = rows <= most_rows ? 1 : rm_divide_up(rows, rm_max(most_rows - 1, 1));
    if (page >= pages)
        return false;
    int first = (int)((int64_t)page * rows / pages);
    int end = (int)((page + (int64_t)1) * rows / pages);
    int height = help_height(end - first + (pages > 1)) * fitted.scale;

    text_box box;
    open_box(&box, &fitted, help.glyphs, HELP_PADDING, (frame->height - height) / 2);
    show_edge(&box, false);
    wrap_help(&help, &box, first, end);
    if (pages > 1) {
        text_row footer;
        snprintf(footer.text, sizeof footer.text, "%d/%d: press again", page + 1, pages);
        show_row(&box, "", 0, RM_INK_GREY, footer.text);
    }
    show_edge(&box, true);
    return true;
}

void rm_overlay_message(const rm_overlay *overlay, const rm_hud *hud) {
    if (!rm_frame_is_valid(overlay->frame) || hud->clock_ns >= hud->message_until_ns ||
        !hud->message[0])
        return;
    int scale = rm_overlay_scale(overlay);
    int room = overlay->frame->width / scale - 2 * (RM_PANEL_MARGIN + RM_PANEL_PADDING);
    int glyphs = rm_clamp(room / RM_GLYPH_ADVANCE, 1, rm_text_length(hud->message));

    text_box box;
    open_box(&box, overlay, glyphs, RM_PANEL_PADDING,
             (RM_COUNTERS_HEIGHT + RM_PANEL_MARGIN) * scale);
    show_edge(&box, false);
    for (const char *text = hud->message; *text;)
        show_row(&box, "", 0, RM_INK_WHITE, take_row(&text, glyphs).text);
    show_edge(&box, true);
}

// The panel sits tight in the corner, with no room for descenders, so that it covers only the top
// wall of a level with the smallest cells. Its text is doubled, unless the frame is too narrow.
static void show_counters(const rm_overlay *overlay, const char *const *words, int count) {
    enum { PADDING = 4, HEIGHT = 1 + RM_GLYPH_HEIGHT, MOST_GLYPHS = 64 };
    if (!rm_frame_is_valid(overlay->frame))
        return;
    uint8_t memory[RM_PANEL_BYTES(MOST_GLYPHS * RM_GLYPH_ADVANCE, HEIGHT)];
    int glyphs = 0;
    for (int i = 0; i < count; i++)
        glyphs += rm_text_length(words[i]);
    rm_panel panel = rm_panel_make(memory, box_width(glyphs, PADDING), HEIGHT, RM_INK_SHADE);
    for (int i = 0, x = PADDING; i < count; i++)
        x = rm_panel_text(&panel, x, 1, i % 2 ? RM_INK_YELLOW : RM_INK_WHITE, words[i]);
    panel.height = RM_COUNTERS_HEIGHT / 2;

    rm_overlay doubled = *overlay;
    doubled.scale = rm_min(2 * rm_overlay_scale(overlay), overlay->frame->width / panel.width);
    rm_panel_show(&panel, &doubled, 0, 0);
}

void rm_overlay_moves(const rm_overlay *overlay, uint64_t moves) {
    rm_figure made = rm_figure_fixed(moves, 0, "");
    show_counters(overlay, (const char *[]){"Moves: ", made.text}, 2);
}

void rm_overlay_counters(const rm_overlay *overlay, uint64_t moves, int left) {
    rm_figure made = rm_figure_fixed(moves, 0, "");
    rm_figure to_collect = rm_figure_fixed((uint64_t)rm_max(left, 0), 0, "");
    show_counters(overlay, (const char *[]){"Moves: ", made.text, "  Left: ", to_collect.text}, 4);
}
