// The parts that every kind of chart is drawn from.
#pragma once

#include <stdio.h>

#include "report/chart.h"

#define SVG_INK "#1c2330"
#define SVG_MUTED "#5b6575"
#define SVG_GRID "#e4e8ee"

// A chart is narrow enough to stay legible on a phone.
enum { SVG_WIDTH = 420, SVG_MARGIN = 16 };

typedef struct svg_point {
    double x, y;
} svg_point;

const char *svg_series_color(int series);

// A generous guess at the width of a text in the usual size.
double svg_text_width(const char *text);

// The text, with its middle left out if it has more columns than this.
phrase svg_shorten(const char *text, int columns);

// A round step, 1, 2 or 5 times a power of ten, of at least this size.
double svg_round_step(double least);

// Opens the image and draws its titles and legend. Returns the y at which the body starts.
double svg_begin(FILE *out, const chart *plot, double body_height);
void svg_end(FILE *out);

// `anchor` is "start", "middle" or "end". The text is centred on the point's height.
void svg_text(FILE *out, svg_point at, const char *anchor, const char *color, const char *text);
void svg_line(FILE *out, svg_point from, svg_point to, const char *color, const char *attributes);

// Ends an element whose attributes have been written, with a tip that describes the point.
void svg_end_with_tip(FILE *out, const char *element, const chart *plot, const chart_point *point);
