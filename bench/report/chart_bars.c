#include "report/chart.h"

#include <math.h>
#include <stdlib.h>

#include "report/svg.h"

enum { BAR_STEP = 17, BAR_HEIGHT = 14, ROW_GAP = 8, AXIS_HEIGHT = 34, VALUE_WIDTH = 64 };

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

static phrase row_label(const chart *plot, int row) {
    return svg_shorten(plot->rows.items[row], plot->wide ? 60 : 30);
}

static scale choose_scale(const chart *plot) {
    scale axis = {.right = svg_chart_width(plot) - SVG_MARGIN - VALUE_WIDTH,
                  .most = plot->reference};
    for (int row = 0; row < plot->rows.count; row++)
        axis.left = fmax(axis.left, svg_text_width(row_label(plot, row).text));
    axis.left += SVG_MARGIN + 8;
    // A wild interval is cut off, so that it cannot shrink every bar.
    for (const chart_point *bar = plot->points; bar < plot->points + plot->point_count; bar++)
        axis.most = fmax(axis.most, fmin(bar->y.high, 1.2 * bar->y.value));
    return axis;
}

static void draw_grid(FILE *out, const chart *plot, const scale *axis, double top, double bottom) {
    const double least = axis->most * 70 / (axis->right - axis->left);
    const double decade = pow(10, floor(log10(least)));
    const double step = decade * (least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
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
    fputs("<g stroke=\"#fff\" stroke-width=\"4\" paint-order=\"stroke\">", out);
    svg_text(out, (svg_point){end + 6, middle}, "start", SVG_INK, plot->y_text(bar->y.value).text);
    fputs("</g>", out);
}

void chart_draw_bars(chart *plot, FILE *out) {
    qsort(plot->points, (size_t)plot->point_count, sizeof plot->points[0], by_row);
    const double height = plot->point_count * BAR_STEP + plot->rows.count * ROW_GAP;
    const double top = svg_begin(out, plot, height + AXIS_HEIGHT);
    const scale axis = choose_scale(plot);
    draw_grid(out, plot, &axis, top, top + height);

    const chart_point *bar = plot->points, *end = bar + plot->point_count;
    double y = top + ROW_GAP / 2.0;
    for (int row = 0; row < plot->rows.count; row++) {
        const double row_top = y;
        for (; bar < end && (int)bar->x == row; bar++) {
            draw_bar(out, plot, bar, &axis, y + BAR_STEP / 2.0);
            y += BAR_STEP;
        }
        svg_text(out, (svg_point){axis.left - 8, (row_top + y) / 2}, "end", SVG_INK,
                 row_label(plot, row).text);
        y += ROW_GAP;
    }
    svg_end(out);
}
