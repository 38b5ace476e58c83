// What the report plots. Each call fills a zeroed chart, which gets no points if the results have
// nothing for it.
#pragma once

#include "compare/comparison.h"
#include "report/chart.h"

// Bars.
void plot_score(chart *plot, const comparison *all, score_kind kind);
void plot_points_per_ghz(chart *plot, const comparison *all);
void plot_parts(chart *plot, const comparison *all);
void plot_family_speeds(chart *plot, const comparison *all);
void plot_score_by_isa(chart *plot, const comparison *all);
void plot_isa_speedups(chart *plot, const comparison *all);
void plot_distance_to_fill(chart *plot, const comparison *all);

// Lines.
void plot_points_over_time(chart *plot, const comparison *all);
void plot_clock_over_time(chart *plot, const comparison *all);
void plot_score_by_threads(chart *plot, const comparison *all);
void plot_thread_speedups(chart *plot, const comparison *all);
void plot_cost_by_map_size(chart *plot, const result *run, const char *family);
