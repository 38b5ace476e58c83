#include "report/svg.h"

#include <math.h>
#include <string.h>

enum { LEGEND_TOP = 68, LEGEND_STEP = 20, SWATCH = 18 };

// Okabe and Ito's colours, which colour-blind readers can tell apart, and four more.
const char *svg_series_color(int series) {
    static const char *const colors[] = {"#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00",
                                         "#56b4e9", "#5d3a9b", "#8c6d31", "#555555", "#a6b727"};
    return colors[(size_t)series % (sizeof colors / sizeof colors[0])];
}

double svg_round_step(double least) {
    const double decade = pow(10, floor(log10(least)));
    return decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
}

double svg_text_width(const char *text) {
    return 6.6 * text_width(text);
}

phrase svg_shorten(const char *text, int columns) {
    if (text_width(text) <= columns)
        return phrase_of("%s", text);
    // The end is kept since it holds a caption's marks.
    const char *marks = strrchr(text, '[');
    const phrase tail = marks ? text_shorten(marks, columns / 2) : (phrase){};
    return phrase_of("%s%s", text_shorten(text, columns - text_width(tail.text)).text, tail.text);
}

static void put_text(FILE *out, svg_point at, const char *attributes, const char *text) {
    fprintf(out, "<text x=\"%.1f\" y=\"%.1f\" dy=\".35em\" %s>", at.x, at.y, attributes);
    text_put_html(out, text);
    fputs("</text>\n", out);
}

void svg_text(FILE *out, svg_point at, const char *anchor, const char *color, const char *text) {
    put_text(out, at, phrase_of("text-anchor=\"%s\" fill=\"%s\"", anchor, color).text, text);
}

void svg_line(FILE *out, svg_point from, svg_point to, const char *color, const char *attributes) {
    fprintf(out, "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"%s\" %s/>\n", from.x, from.y, to.x,
            to.y, color, attributes);
}

static int line_columns(void) {
    return (int)((SVG_WIDTH - 2 * SVG_MARGIN) / svg_text_width("x"));
}

// Returns the y of the last line. With no stream it only measures.
static double lay_out_legend(FILE *out, const chart *plot) {
    svg_point at = {SVG_MARGIN, LEGEND_TOP};
    for (int i = 0; i < plot->series.count + (plot->dashed_meaning != nullptr); i++) {
        const bool dashed = i == plot->series.count;
        const phrase name =
            svg_shorten(dashed ? plot->dashed_meaning : plot->series.items[i], line_columns());
        const double width = SWATCH + svg_text_width(name.text);
        if (i > 0 && at.x + width > SVG_WIDTH - SVG_MARGIN)
            at = (svg_point){SVG_MARGIN, at.y + LEGEND_STEP};
        if (out) {
            svg_line(
                out, at, (svg_point){at.x + 12, at.y}, dashed ? SVG_MUTED : svg_series_color(i),
                dashed ? "stroke-width=\"1.5\" stroke-dasharray=\"4 4\"" : "stroke-width=\"10\"");
            svg_text(out, (svg_point){at.x + SWATCH, at.y}, "start", SVG_INK, name.text);
        }
        at.x += width + 14;
    }
    return plot->series.count || plot->dashed_meaning ? at.y : LEGEND_TOP - LEGEND_STEP;
}

double svg_begin(FILE *out, const chart *plot, double body_height) {
    const double top = lay_out_legend(nullptr, plot) + 20;
    const double width = SVG_WIDTH, height = top + body_height;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"%.0f\" height=\"%.0f\" "
            "viewBox=\"0 0 %.0f %.0f\" font-size=\"12\" "
            "font-family=\"Inter, system-ui, Helvetica, Arial, sans-serif\">\n<title>",
            width, height, width, height);
    text_put_html(out, plot->title.text);
    fputs("</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n", out);
    put_text(out, (svg_point){SVG_MARGIN, 26},
             "font-size=\"16\" font-weight=\"600\" fill=\"" SVG_INK "\"", plot->title.text);
    svg_text(out, (svg_point){SVG_MARGIN, 47}, "start", SVG_MUTED,
             svg_shorten(plot->subtitle.text, line_columns()).text);
    lay_out_legend(out, plot);
    return top;
}

void svg_end(FILE *out) {
    fputs("</svg>\n", out);
}

void svg_end_with_tip(FILE *out, const char *element, const chart *plot, const chart_point *point) {
    const phrase tip = phrase_of("%s %s %s", plot->series.items[point->series],
                                 plot->y_text(point->y.value).text, phrase_margin(point->y).text);
    fputs("><title>", out);
    text_put_html(out, tip.text);
    fprintf(out, "</title></%s>\n", element);
}
