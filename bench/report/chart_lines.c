#include "report/chart.h"

#include <math.h>
#include <stdlib.h>

#include "report/svg.h"

enum { PLOT_HEIGHT = 200, AXIS_HEIGHT = 56, LABEL_WIDTH = 66 };

// Maps low..high to the coordinates from..to: linearly if low is 0, and else by logarithms.
typedef struct axis {
    double low, high;
    double from, to;
} axis;

static double place(const axis *scale, double value) {
    const double share = scale->low == 0 ? value / scale->high
                                         : log(value / scale->low) / log(scale->high / scale->low);
    return scale->from + (scale->to - scale->from) * fmin(fmax(share, 0), 1);
}

static int along_lines(const void *first, const void *second) {
    const chart_point *a = first, *b = second;
    if (a->dashed != b->dashed)
        return b->dashed - a->dashed;
    return a->series != b->series ? a->series - b->series : (a->x > b->x) - (a->x < b->x);
}

// Round numbers by index: 0 is 1, and a decade has `steps` of them, which is 1, 3 or 6.
static double round_number(int index, int steps) {
    static const double coarse[] = {1, 2, 5}, fine[] = {1, 1.5, 2, 3, 5, 7};
    const int decade = (int)floor((double)index / steps);
    return (steps == 6 ? fine : coarse)[index - decade * steps] * pow(10, decade);
}

static void draw_level(FILE *out, const chart *plot, const axis *y, const axis *x, double value) {
    const double height = place(y, value);
    svg_line(out, (svg_point){x->from - 12, height}, (svg_point){x->to + 12, height}, SVG_GRID, "");
    svg_text(out, (svg_point){x->from - 18, height}, "end", SVG_MUTED,
             value > 0 ? phrase_without_zeros(plot->y_text(value)).text : "0");
}

// These two widen the axis to round numbers, and draw a line at each.
static void draw_linear_y_axis(FILE *out, const chart *plot, axis *y, const axis *x) {
    const double step = svg_round_step(y->high / 6);
    const int steps = (int)ceil(y->high / step);
    *y = (axis){0, steps * step, y->from, y->to};
    for (int i = 0; i <= steps; i++)
        draw_level(out, plot, y, x, i * step);
}

static void draw_log_y_axis(FILE *out, const chart *plot, axis *y, const axis *x) {
    const double decades = log10(y->high / y->low);
    const int steps = decades > 2.7 ? 1 : decades > 1 ? 3 : 6;
    int first = steps * (int)floor(log10(y->low));
    while (round_number(first + 1, steps) <= y->low)
        first++;
    int last = first + 1;
    while (round_number(last, steps) < y->high)
        last++;
    y->low = round_number(first, steps);
    y->high = round_number(last, steps);
    for (int i = first; i <= last; i += 1 + (last - first) / 12)
        draw_level(out, plot, y, x, round_number(i, steps));
}

// The next value to label: a round one on a linear axis, and else the next that has a point.
static double next_x(const chart *plot, const axis *x, double after) {
    const double step = svg_round_step(fmax(x->high / 6, 1));
    if (plot->is_linear)
        return after + step <= x->high ? after + step : INFINITY;
    double next = INFINITY;
    for (int i = 0; i < plot->point_count; i++)
        if (plot->points[i].x > after)
            next = fmin(next, plot->points[i].x);
    return next;
}

static void draw_x_axis(FILE *out, const chart *plot, const axis *x, double bottom) {
    double value = 0, free_from = 0;
    while (isfinite(value = next_x(plot, x, value))) {
        const phrase label = phrase_of("%.0f", value);
        const double center = place(x, value), half = svg_text_width(label.text) / 2 + 3;
        if (center - half < free_from)
            continue;
        free_from = center + half;
        svg_line(out, (svg_point){center, bottom}, (svg_point){center, bottom + 5}, SVG_MUTED, "");
        svg_text(out, (svg_point){center, bottom + 16}, "middle", SVG_MUTED, label.text);
    }
    svg_text(out, (svg_point){(x->from + x->to) / 2, bottom + 37}, "middle", SVG_MUTED,
             plot->x_title);
}

static void draw_point(FILE *out, const chart *plot, int index, const axis *x, const axis *y) {
    const chart_point *point = &plot->points[index], *before = index > 0 ? point - 1 : nullptr;
    const char *color = svg_series_color(point->series);
    const svg_point at = {place(x, point->x), place(y, point->y.value)};
    if (before && before->series == point->series && before->dashed == point->dashed)
        svg_line(out, (svg_point){place(x, before->x), place(y, before->y.value)}, at, color,
                 point->dashed ? "stroke-width=\"1.5\" stroke-dasharray=\"4 4\" opacity=\".6\""
                               : "stroke-width=\"2\"");
    if (point->dashed || (plot->is_linear && before && before->series == point->series))
        return;
    if (estimate_has_interval(point->y))
        svg_line(out, (svg_point){at.x, place(y, point->y.low)},
                 (svg_point){at.x, place(y, point->y.high)}, color,
                 "stroke-width=\"5\" opacity=\".3\"");
    fprintf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3.5\" fill=\"%s\"", at.x, at.y, color);
    svg_end_with_tip(out, "circle", plot, point);
}

void chart_draw_lines(chart *plot, FILE *out) {
    qsort(plot->points, (size_t)plot->point_count, sizeof plot->points[0], along_lines);
    const double top = svg_begin(out, plot, PLOT_HEIGHT + AXIS_HEIGHT);
    axis x = {INFINITY, 0, SVG_MARGIN + LABEL_WIDTH, SVG_WIDTH - SVG_MARGIN - 16};
    axis y = {INFINITY, 0, top + PLOT_HEIGHT, top};
    for (const chart_point *point = plot->points; point < plot->points + plot->point_count;
         point++) {
        x.low = fmin(x.low, point->x);
        x.high = fmax(x.high, point->x);
        y.low = fmin(y.low, point->y.value);
        y.high = fmax(y.high, point->y.value);
    }
    if (x.low == x.high) {
        x.low /= 2;
        x.high *= 2;
    }
    x.low = plot->is_linear ? 0 : x.low;
    (plot->is_linear ? draw_linear_y_axis : draw_log_y_axis)(out, plot, &y, &x);
    draw_x_axis(out, plot, &x, y.from);
    for (int i = 0; i < plot->point_count; i++)
        draw_point(out, plot, i, &x, &y);
    svg_end(out);
}
