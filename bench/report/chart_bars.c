#include "report/chart.h"

#include <math.h>
#include <stdlib.h>

#include "report/svg.h"

enum {
    BAR_STEP = 17,
    BAR_HEIGHT = 14,
    LABEL_HEIGHT = 18,
    ROW_GAP = 6,
    AXIS_HEIGHT = 34,
    VALUE_WIDTH = 52
};

typedef struct scale {
    double left, right; // where 0 and `most` stand
    double most;
} scale;

static double place(const scale *axis, double value) {
    return axis->left + (axis->right - axis->left) * fmin(value / axis->most, 1);
}

static int by_row(const void *first, const void *second) {
    const chart_point *a = first, *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : a->series - b->series;
}

static scale choose_scale(const chart *plot) {
    scale axis = {
        .left = SVG_MARGIN, .right = SVG_WIDTH - SVG_MARGIN - VALUE_WIDTH, .most = plot->reference};
    // A wild interval is cut off, so that it cannot shrink every bar.
    for (const chart_point *bar = plot->points; bar < plot->points + plot->point_count; bar++)
        axis.most = fmax(axis.most, fmin(bar->y.high, 1.2 * bar->y.value));
    return axis;
}

static void draw_grid(FILE *out, const chart *plot, const scale *axis, double top, double bottom) {
    const double step = svg_round_step(axis->most * 60 / (axis->right - axis->left));
    for (int i = 0; i * step <= axis->most; i++) {
        const double x = place(axis, i * step);
        svg_line(out, (svg_point){x, top}, (svg_point){x, bottom}, SVG_GRID, "");
        svg_text(out, (svg_point){x, bottom + 12}, "middle", SVG_MUTED,
                 i ? phrase_without_zeros(plot->y_text(i * step)).text : "0");
    }
    if (plot->reference > 0)
        svg_line(out, (svg_point){place(axis, plot->reference), top},
                 (svg_point){place(axis, plot->reference), bottom}, SVG_MUTED,
                 "stroke-width=\"1.5\" stroke-dasharray=\"4 4\"");
}

// With a white outline, so that it reads over the grid.
static void put_label(FILE *out, svg_point at, phrase text) {
    fputs("<g stroke=\"#fff\" stroke-width=\"4\" paint-order=\"stroke\">", out);
    svg_text(out, at, "start", SVG_INK, text.text);
    fputs("</g>", out);
}

static void draw_bar(FILE *out, const chart *plot, const chart_point *bar, const scale *axis,
                     double middle) {
    double end = place(axis, bar->y.value);
    fprintf(out, "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%d\" rx=\"2\" fill=\"%s\"",
            axis->left, middle - BAR_HEIGHT / 2.0, end - axis->left, BAR_HEIGHT,
            svg_series_color(bar->series));
    svg_end_with_tip(out, "rect", plot, bar);
    if (estimate_has_interval(bar->y)) {
        end = place(axis, bar->y.high);
        svg_line(out, (svg_point){place(axis, bar->y.low), middle}, (svg_point){end, middle},
                 SVG_INK, "stroke-width=\"1.5\"");
    }
    put_label(out, (svg_point){end + 6, middle}, plot->y_text(bar->y.value));
}

void chart_draw_bars(chart *plot, FILE *out) {
    qsort(plot->points, (size_t)plot->point_count, sizeof plot->points[0], by_row);
    const double height =
        plot->point_count * BAR_STEP + plot->rows.count * (LABEL_HEIGHT + ROW_GAP);
    const double top = svg_begin(out, plot, height + AXIS_HEIGHT);
    const scale axis = choose_scale(plot);
    draw_grid(out, plot, &axis, top, top + height);

    const chart_point *bar = plot->points, *end = bar + plot->point_count;
    double y = top + ROW_GAP / 2.0;
    for (int row = 0; row < plot->rows.count; row++) {
        put_label(out, (svg_point){axis.left + 2, y + LABEL_HEIGHT / 2.0},
                  svg_shorten(plot->rows.items[row], 56));
        y += LABEL_HEIGHT;
        for (; bar < end && (int)bar->x == row; bar++) {
            draw_bar(out, plot, bar, &axis, y + BAR_STEP / 2.0);
            y += BAR_STEP;
        }
        y += ROW_GAP;
    }
    svg_end(out);
}
