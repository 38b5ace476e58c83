// Draws the HUD, from its top line down. In a low frame it goes on in a second panel.
#include <string.h>

#include "image/frame.h"
#include "overlay/font.h"

enum { COLUMNS = 30, INNER_WIDTH = COLUMNS * RM_GLYPH_ADVANCE - 2, GRAPH_SAMPLES = INNER_WIDTH };
enum { WIDTH = INNER_WIDTH + 2 * RM_PANEL_MARGIN, RENDER_GRAPH = 32, PRESENT_GRAPH = 14, GAP = 5 };
enum { TEXT_LINES = 9, MOST_LINES = TEXT_LINES + RM_STAGE_COUNT };
enum { BRIEF_HEIGHT = TEXT_LINES * RM_LINE_HEIGHT + 2 * RM_PANEL_PADDING };
enum { BOTTOM_PADDING = 2, LEAST_HEIGHT = RM_PANEL_PADDING + 2 * RM_LINE_HEIGHT + BOTTOM_PADDING };
enum { MOST_HEIGHT = MOST_LINES * RM_LINE_HEIGHT + RENDER_GRAPH + PRESENT_GRAPH + 8 * GAP };
static_assert(GRAPH_SAMPLES <= (int)RM_HUD_HISTORY, "the graph shows what is remembered");

typedef struct page {
    rm_overlay overlay;
    rm_panel panel;
    int left;      // of the panel in the frame, in the overlay's pixels
    int y;         // of the next line in the panel
    bool is_brief; // without the graphs and the stages
    uint8_t memory[RM_PANEL_BYTES(WIDTH, MOST_HEIGHT)];
} page;

static void start_panel(page *page, int left, int height) {
    page->panel = rm_panel_make(page->memory, WIDTH, height, RM_INK_SHADE);
    page->left = left;
    page->y = RM_PANEL_PADDING;
}

// A further panel is left out if the frame would cut it.
static void show_panel(page *page) {
    const rm_frame *frame = page->overlay.frame;
    int scale = page->overlay.scale;
    if (page->left > RM_PANEL_MARGIN && (page->left + WIDTH) * scale > frame->width)
        return;
    rm_panel_round(&page->panel, 0);
    rm_panel_round(&page->panel, page->panel.height - 1);
    rm_panel_show(&page->panel, &page->overlay, page->left * scale,
                  frame->height - (page->panel.height + RM_PANEL_MARGIN) * scale);
}

// Goes on in a new panel on the right, unless that many more lines fit in this one.
static void make_room(page *page, int lines) {
    if (page->y + lines * RM_LINE_HEIGHT + BOTTOM_PADDING <= page->panel.height)
        return;
    show_panel(page);
    start_panel(page, page->left + WIDTH + GAP, page->panel.height);
}

static int column_x(int column) {
    return RM_PANEL_MARGIN + column * RM_GLYPH_ADVANCE;
}

static void write_from(const page *page, int column, rm_panel_ink ink, const char *text) {
    rm_panel_text(&page->panel, column_x(column), page->y, ink, text);
}

static void write_until(const page *page, int column, rm_panel_ink ink, rm_figure figure) {
    write_from(page, column - rm_text_length(figure.text), ink, figure.text);
}

static void write_line(page *page, rm_panel_ink ink, const char *text) {
    if (!text || !*text)
        return;
    make_room(page, 1);
    write_from(page, 0, ink, text);
    page->y += RM_LINE_HEIGHT;
}

static rm_figure time_if_known(uint64_t ns) {
    return ns ? rm_figure_time(ns) : (rm_figure){"-"};
}

static void write_status(page *page, const rm_hud *hud, const rm_hud_status *status) {
    write_from(page, 0, RM_INK_WHITE, rm_isa_name(status->isa));
    rm_figure threads = rm_figure_fixed((uint64_t)rm_max(status->threads, 1), 0,
                                        status->threads > 1 ? " threads" : " thread");
    write_from(page, 8, RM_INK_WHITE, threads.text);
    uint64_t frame_ns = hud->mean.frame_ns;
    if (frame_ns)
        write_until(page, COLUMNS, RM_INK_WHITE,
                    rm_figure_fixed((1000000000 + frame_ns / 2) / frame_ns, 0, " fps"));
    page->y += RM_LINE_HEIGHT;
    write_line(page, RM_INK_GREY, status->mode);
    write_line(page, RM_INK_GREY, status->detail);
    page->y += GAP;
}

// The least of 1, 2, 5, 10, 20... µs that leaves room above a time, so the scale seldom changes.
static uint64_t graph_ceiling(uint64_t ns) {
    uint64_t ceiling = 1000;
    for (int step = 0; ceiling < ns + ns / 4 && ceiling < UINT32_MAX; step++)
        ceiling = step % 3 == 1 ? ceiling / 2 * 5 : ceiling * 2;
    return ceiling;
}

// One bar a frame, the newest on the right. Those from before the last switch are faint.
static void draw_graph(page *page, const rm_hud *hud, const uint32_t *ring, uint64_t ceiling,
                       int height, rm_panel_ink ink) {
    if (page->is_brief)
        return;
    uint32_t times[2 * RM_HUD_HISTORY];
    memcpy(times, ring, sizeof times / 2);
    memcpy(times + RM_HUD_HISTORY, ring, sizeof times / 2);
    const uint32_t *oldest = times + (hud->frames - GRAPH_SAMPLES) % RM_HUD_HISTORY;
    float pixels_per_ns = (float)height / (float)ceiling;
    int8_t bars[GRAPH_SAMPLES];
    for (int x = 0; x < GRAPH_SAMPLES; x++)
        bars[x] = (int8_t)rm_minf((float)oldest[x] * pixels_per_ns + 1, (float)height);

    uint8_t inks[GRAPH_SAMPLES];
    uint64_t since = hud->frames - hud->frames_at_switch;
    memset(inks, (int)ink, sizeof inks);
    if (since < GRAPH_SAMPLES)
        memset(inks, RM_INK_FAINT, GRAPH_SAMPLES - since);
    for (int8_t level = (int8_t)height; level > 0; level--) {
        uint8_t *row = rm_panel_at(&page->panel, column_x(0), page->y++);
        for (int x = 0; x < GRAPH_SAMPLES; x++) {
            uint8_t bar = inks[x];
            row[x] = bars[x] >= level ? bar : RM_INK_FLOOR;
        }
    }
    page->y += GAP;
}

static void write_heading(page *page, const char *name, uint64_t ns, uint64_t ceiling,
                          rm_panel_ink ink) {
    make_room(page, 1);
    write_from(page, 0, ink, name);
    write_until(page, 15, ink, time_if_known(ns));
    if (!page->is_brief) {
        write_from(page, 19, RM_INK_FAINT, "top");
        write_until(page, COLUMNS, RM_INK_FAINT, rm_figure_time(ceiling));
    }
    page->y += RM_LINE_HEIGHT - 1;
}

static void write_render(page *page, const rm_hud *hud) {
    bool shows_before = hud->frames - hud->frames_at_switch < GRAPH_SAMPLES;
    uint32_t tallest = shows_before && hud->before_ns > hud->p50_ns ? hud->before_ns : hud->p50_ns;
    uint64_t ceiling = graph_ceiling(tallest);
    make_room(page, 2);
    write_heading(page, "render", hud->mean.render_ns, ceiling, RM_INK_GREEN);
    draw_graph(page, hud, hud->render_ns, ceiling, RENDER_GRAPH, RM_INK_GREEN);
    write_from(page, 0, RM_INK_GREY, "p50");
    write_until(page, 15, RM_INK_WHITE, time_if_known(hud->p50_ns));
    write_from(page, 19, RM_INK_GREY, "p99");
    write_until(page, COLUMNS, RM_INK_WHITE, time_if_known(hud->p99_ns));
    page->y += RM_LINE_HEIGHT;
}

static void write_stages(page *page, const rm_hud *hud) {
    double total = 0;
    for (int stage = 0; stage < RM_STAGE_COUNT; stage++)
        total += (double)hud->mean.stage_ns[stage];
    for (int stage = 0; stage < RM_STAGE_COUNT && total > 0; stage++) {
        uint64_t ns = hud->mean.stage_ns[stage];
        write_from(page, 0, RM_INK_GREY, rm_stage_name((rm_stage)stage));
        write_until(page, 15, RM_INK_GREY, time_if_known(ns));
        int x = column_x(16), room = column_x(0) + INNER_WIDTH - x;
        int length = (int)((double)ns / total * room + 0.5);
        rm_panel_fill(&page->panel, x, page->y + 3, length, 5, RM_INK_GREEN);
        page->y += RM_LINE_HEIGHT - 2;
    }
    page->y += GAP;
}

static void write_present(page *page, const rm_hud *hud) {
    uint64_t ceiling = graph_ceiling(hud->mean.present_ns);
    write_heading(page, "present", hud->mean.present_ns, ceiling, RM_INK_BLUE);
    draw_graph(page, hud, hud->present_ns, ceiling, PRESENT_GRAPH, RM_INK_BLUE);
}

// Such as "52.1 µs > 98.0 µs  1.9× slower".
static void write_change(page *page, const rm_hud *hud) {
    uint64_t before = hud->before_ns, after = hud->p50_ns;
    if (!before)
        return;
    make_room(page, 2);
    write_line(page, RM_INK_YELLOW, hud->change);
    write_from(page, 0, RM_INK_WHITE, rm_figure_time(before).text);
    write_from(page, 8, RM_INK_GREY, ">");
    write_from(page, 10, RM_INK_WHITE, time_if_known(after).text);
    if (after) {
        bool faster = after < before;
        uint64_t tenths = ((faster ? 20 * before / after : 20 * after / before) + 1) / 2;
        int decimals = tenths < 100;
        rm_figure ratio = rm_figure_fixed(decimals ? tenths : (tenths + 5) / 10, decimals,
                                          faster ? "× faster" : "× slower");
        if (tenths == 10)
            write_until(page, COLUMNS, RM_INK_GREY, (rm_figure){"the same"});
        else
            write_until(page, COLUMNS, faster ? RM_INK_GREEN : RM_INK_ORANGE, ratio);
    }
    page->y += RM_LINE_HEIGHT;
}

void rm_overlay_hud(const rm_overlay *overlay, const rm_hud *hud, const rm_hud_status *status) {
    const rm_frame *frame = overlay->frame;
    if (!rm_frame_is_valid(frame))
        return;
    // The HUD leaves a margin, and the top of the frame to the tile game's counters.
    enum { SPARED = RM_PANEL_MARGIN + RM_COUNTERS_HEIGHT };
    int fit =
        rm_min(frame->width / (WIDTH + RM_PANEL_MARGIN), frame->height / (BRIEF_HEIGHT + SPARED));
    int scale = rm_clamp(fit, 1, rm_overlay_scale(overlay));
    int room = frame->height / scale - SPARED;
    int64_t area = (int64_t)(frame->width / scale) * (frame->height / scale);

    page page;
    page.overlay = (rm_overlay){frame, scale, overlay->isa};
    page.is_brief = room < MOST_HEIGHT || area < (int64_t)2 * WIDTH * MOST_HEIGHT;
    start_panel(&page, RM_PANEL_MARGIN, rm_clamp(room, LEAST_HEIGHT, MOST_HEIGHT));
    write_status(&page, hud, status);
    write_render(&page, hud);
    if (!page.is_brief)
        write_stages(&page, hud);
    write_present(&page, hud);
    write_change(&page, hud);
    write_line(&page, RM_INK_YELLOW, status->hint);
    if (page.left == RM_PANEL_MARGIN)
        page.panel.height = rm_min(page.y + BOTTOM_PADDING, page.panel.height);
    show_panel(&page);
}
