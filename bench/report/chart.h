// Line and bar charts as SVG that needs no style sheet or script, so that each can stand alone.
#pragma once

#include <stdio.h>

#include "format/text.h"
#include "stats/statistics.h"

// What does not fit is dropped. The report's tables have every figure.
enum { CHART_MAX_NAMES = 128, CHART_MAX_POINTS = 8192 };

typedef struct chart_names {
    char items[CHART_MAX_NAMES][256];
    int count;
} chart_names;

typedef struct chart_point {
    int series;
    double x;    // positive in a line chart; in a bar chart, an index into `rows`
    estimate y;  // positive
    bool dashed; // on a second, fainter line in the series' colour
} chart_point;

// Start from zeros.
typedef struct chart {
    phrase title, subtitle;
    const char *x_title;        // of a line chart
    const char *dashed_meaning; // for the legend
    phrase (*y_text)(double y);
    double reference;         // a bar chart has a line at this value, unless it is 0
    bool is_linear;           // a line chart's axes start at 0, and it marks no points
    chart_names series, rows; // series without names have no legend
    chart_point points[CHART_MAX_POINTS];
    int point_count;
} chart;

// The index of a name, which is added if it is new; -1 if there is no room.
int chart_name(chart_names *names, const char *name);

void chart_add(chart *plot, chart_point point);

// Both take a chart with at least one point. Lines have logarithmic axes by default; bars start
// from zero.
void chart_draw_lines(chart *plot, FILE *out);
void chart_draw_bars(chart *plot, FILE *out);
