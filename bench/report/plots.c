#include "report/plots.h"

#include <math.h>

#include "base/math.h"
#include "support/numbers.h"

// Every machine is a series, with or without points, so that it has one colour on the whole page.
static void name_machines(chart *plot, const comparison *all) {
    for (int i = plot->series.count; i < all->run_count; i++)
        TEXT_COPY(plot->series.items[i], result_caption(&all->runs[i]).text);
    plot->series.count = all->run_count;
}

static void add_bar(chart *plot, const comparison *all, int run, const char *row, estimate value) {
    name_machines(plot, all);
    chart_add(plot, (chart_point){.series = run, .x = chart_name(&plot->rows, row), .y = value});
}

// The first result with this score and the latest workload, which those plotted must be comparable
// with.
static const result *reference_for(const comparison *all, score_kind kind) {
    const result *found = &all->runs[0];
    for (const result *run = all->runs; run < all->runs + all->run_count; run++)
        if (run->scores[kind].value.count > 0 &&
            (found->scores[kind].value.count == 0 || run->workload > found->workload))
            found = run;
    return found;
}

static bool is_plotted(const comparison *all, int run, score_kind kind) {
    return scores_are_comparable(reference_for(all, kind), &all->runs[run], kind);
}

static void add_machine_bar(chart *plot, const comparison *all, int run, estimate value) {
    const int row = chart_name(&plot->rows, result_caption(&all->runs[run]).text);
    chart_add(plot, (chart_point){.series = run, .x = row, .y = value});
}

void plot_score(chart *plot, const comparison *all, score_kind kind) {
    plot->title = phrase_of("%s", score_title(kind));
    plot->subtitle = phrase_of("Score in %s; more is faster",
                               score_unit_name(reference_for(all, kind)->score_unit));
    plot->y_text = phrase_number;
    for (int run = 0; run < all->run_count; run++)
        if (is_plotted(all, run, kind))
            add_machine_bar(plot, all, run, samples_estimate(&all->runs[run].scores[kind].value));
}

void plot_points_per_ghz(chart *plot, const comparison *all) {
    plot->title = phrase_of("Points per GHz");
    plot->subtitle = phrase_of("One thread, with the clock taken out");
    plot->y_text = phrase_number;
    for (int run = 0; run < all->run_count; run++) {
        const score *single = &all->runs[run].scores[SCORE_SINGLE_THREAD];
        if (is_plotted(all, run, SCORE_SINGLE_THREAD) && single->ghz.count > 0)
            add_machine_bar(plot, all, run, samples_paired_ratio(&single->value, &single->ghz));
    }
}

void plot_parts(chart *plot, const comparison *all) {
    plot->title = phrase_of("Points by workload");
    plot->subtitle = phrase_of("One thread; the score is their geometric mean");
    plot->y_text = phrase_number;
    for (int run = 0; run < all->run_count; run++) {
        score_group group;
        if (!is_plotted(all, run, SCORE_SINGLE_THREAD) ||
            !score_group_of(&all->runs[run], SCORE_SINGLE_THREAD, &group))
            continue;
        for (score_part part = PART_FIRST; part < PART_COUNT; part++)
            add_bar(plot, all, run, score_part_title(part).text,
                    score_part_points(group.parts[part]));
    }
}

// The groups of one series, and then those of the scores up to `last`.
static int groups_with_scores(const result *run, const char *series, score_kind last,
                              score_group groups[MAX_SCORE_GROUPS + SCORE_COUNT]) {
    int count = score_groups(run, series, groups);
    for (score_kind kind = 0; kind <= last; kind++)
        count += score_group_of(run, kind, &groups[count]);
    return count;
}

void plot_score_by_isa(chart *plot, const comparison *all) {
    plot->title = phrase_of("Points by instruction set");
    plot->subtitle = phrase_of("The same kernels and pixels, on one thread");
    plot->y_text = phrase_number;
    for (int run = 0; run < all->run_count; run++) {
        score_group groups[MAX_SCORE_GROUPS + SCORE_COUNT];
        const int count =
            groups_with_scores(&all->runs[run], SERIES_SCORE_ISAS, SCORE_SINGLE_THREAD, groups);
        for (int i = 0; i < count && is_plotted(all, run, SCORE_SINGLE_THREAD); i++) {
            const score total = score_of_group(&groups[i]);
            add_bar(plot, all, run, groups[i].way->isa, samples_estimate(&total.value));
        }
    }
}

void plot_score_by_threads(chart *plot, const comparison *all) {
    plot->title = phrase_of("Points by threads");
    plot->subtitle = phrase_of("Each thread draws frames of its own");
    plot->x_title = "threads";
    plot->y_text = phrase_number;
    name_machines(plot, all);
    for (int run = 0; run < all->run_count; run++) {
        score_group groups[MAX_SCORE_GROUPS + SCORE_COUNT];
        const int count =
            groups_with_scores(&all->runs[run], SERIES_SCORE_THREADS, SCORE_ALL_THREADS, groups);
        for (int i = 0; i < count && is_plotted(all, run, SCORE_SINGLE_THREAD); i++) {
            const score total = score_of_group(&groups[i]);
            chart_add(plot, (chart_point){.series = run,
                                          .x = rm_max(groups[i].way->threads, 1),
                                          .y = samples_estimate(&total.value)});
        }
    }
}

// A long timeline is thinned, to the mean of each few seconds.
static void plot_timeline(chart *plot, const comparison *all, bool clock) {
    const int most_points = rm_min(300, CHART_MAX_POINTS / all->run_count);
    plot->x_title = "seconds";
    plot->y_text = phrase_number;
    plot->is_linear = true;
    name_machines(plot, all);
    for (int index = 0; index < all->run_count; index++) {
        const result *run = &all->runs[index];
        const int span = rm_divide_up(run->seconds, most_points);
        for (int first = 0; first < run->seconds; first += span) {
            const int count = rm_min(span, run->seconds - first);
            const moment mean = score_mean_of(run->timeline + first, count);
            chart_add(plot, (chart_point){.series = index,
                                          .x = first + count,
                                          .y.value = clock ? mean.ghz : mean.points});
        }
    }
}

void plot_points_over_time(chart *plot, const comparison *all) {
    plot->title = phrase_of("Points under sustained load");
    plot->subtitle = phrase_of("Every thread busy");
    plot_timeline(plot, all, false);
}

void plot_clock_over_time(chart *plot, const comparison *all) {
    plot->title = phrase_of("Clock under sustained load");
    plot->subtitle = phrase_of("GHz, the mean of every thread");
    plot_timeline(plot, all, true);
}

// The geometric mean of a family's speeds against the first result; 0 if nothing is paired.
static double family_speed(const comparison *all, int run, const char *family) {
    double logs = 0;
    int count = 0;
    for (const pairing *row = all->rows; row < all->rows + all->row_count; row++) {
        if (!row->of[0] || !row->of[run] || row->first->role == ROLE_SCORE ||
            !text_equals(row->first->parameters.family, family))
            continue;
        logs += log(pairing_speed(row, run).value);
        count++;
    }
    return count ? exp(logs / count) : 0;
}

void plot_family_speeds(chart *plot, const comparison *all) {
    static const char *const families[] = {"parse", "dda", "frame", "process", "fill"};
    plot->title = phrase_of("Machines side by side");
    plot->subtitle = phrase_of("Mean speed of each family; more is faster");
    plot->y_text = phrase_times;
    plot->reference = 1;
    plot->dashed_meaning = "the first machine";
    for (size_t i = 0; all->run_count > 1 && i < sizeof families / sizeof families[0]; i++) {
        for (int run = 1; run < all->run_count; run++) {
            const double speed = family_speed(all, run, families[i]);
            if (speed > 0)
                add_bar(plot, all, run, families[i], (estimate){speed, 0, INFINITY});
        }
    }
}

// One machine gets a bar for each instruction set. Several get one each, for their widest.
void plot_isa_speedups(chart *plot, const comparison *all) {
    plot->title = phrase_of("Speed-up by instruction set");
    plot->subtitle = phrase_of(all->run_count > 1 ? "Each machine's widest, on one thread"
                                                  : "The same pixels on one thread");
    plot->y_text = phrase_times;
    plot->reference = 1;
    plot->dashed_meaning = "one lane";
    for (int index = 0; index < all->run_count; index++) {
        const result *run = &all->runs[index];
        for (const measurement *row = run->measurements;
             row < run->measurements + run->measurement_count; row++) {
            const parameters *way = &row->parameters;
            const measurement *scalar = text_equals(way->series, "isas")
                                            ? result_sibling(run, row, "scalar", way->threads)
                                            : nullptr;
            if (!scalar || scalar == row)
                continue;
            const estimate speed = measurement_ratio(scalar, row);
            if (all->run_count == 1)
                chart_add(plot, (chart_point){.series = chart_name(&plot->series, way->isa),
                                              .x = chart_name(&plot->rows, way->sweep),
                                              .y = speed});
            else if (way->widest_isa)
                add_bar(plot, all, index, way->sweep, speed);
        }
    }
}

// One machine gets a line for each sweep. Several get a line each, for the first sweep only.
static void add_thread_speedup(chart *plot, const comparison *all, int index,
                               const measurement *row) {
    const result *run = &all->runs[index];
    const parameters *settings = &row->parameters;
    if (!text_equals(settings->series, "threads") || settings->threads < 1)
        return;
    const measurement *alone = result_sibling(run, row, settings->isa, 1);
    const int sweep_index =
        chart_name(all->run_count > 1 ? &plot->rows : &plot->series, settings->sweep);
    if (!alone || (all->run_count > 1 && sweep_index != 0))
        return;
    if (all->run_count > 1)
        name_machines(plot, all);
    chart_add(plot, (chart_point){.series = all->run_count > 1 ? index : sweep_index,
                                  .x = settings->threads,
                                  .y = alone == row ? (estimate){1, 1, 1}
                                                    : measurement_ratio(alone, row)});
}

void plot_thread_speedups(chart *plot, const comparison *all) {
    plot->title = phrase_of("Speed-up by threads");
    plot->subtitle = phrase_of("The threads share each frame");
    plot->x_title = "threads";
    plot->y_text = phrase_times;
    plot->dashed_meaning = "perfect scaling";
    for (int run = 0; run < all->run_count; run++)
        for (int i = 0; i < all->runs[run].measurement_count; i++)
            add_thread_speedup(plot, all, run, &all->runs[run].measurements[i]);
    double most = 0;
    for (int i = 0; i < plot->point_count; i++)
        most = fmax(most, plot->points[i].x);
    if (most > 0) {
        chart_add(plot, (chart_point){.x = 1, .y.value = 1, .dashed = true});
        chart_add(plot, (chart_point){.x = most, .y.value = most, .dashed = true});
    }
}

// Only the ISA sweeps and the single frames that have a target: all the rest would be too many
// bars.
static bool is_plotted_against_fill(const measurement *frame) {
    const parameters *settings = &frame->parameters;
    return settings->widest_isa && settings->threads == 1 && !settings->all_threads &&
           (text_equals(settings->series, "isas") ||
            (frame->target[0] && !settings->sweep[0] && !frame->against[0] &&
             text_equals(settings->family, "frame")));
}

void plot_distance_to_fill(chart *plot, const comparison *all) {
    plot->title = phrase_of("Distance to fill");
    plot->subtitle = phrase_of("Time over that of a one-colour fill; less is faster");
    plot->y_text = phrase_times;
    plot->reference = 1;
    plot->dashed_meaning = "fill";
    for (const pairing *row = all->rows; row < all->rows + all->row_count; row++) {
        for (int run = 0; run < all->run_count; run++) {
            const measurement *frame = row->of[run];
            const measurement *fill =
                frame ? result_find_timed(&all->runs[run], frame->baseline) : nullptr;
            if (fill && text_equals(fill->parameters.family, "fill") &&
                is_plotted_against_fill(frame))
                add_bar(plot, all, run, pairing_name(row).text, measurement_ratio(frame, fill));
        }
    }
}

void plot_cost_by_map_size(chart *plot, const result *run, const char *family) {
    plot->title = phrase_of("Cost against map size: %s", family);
    plot->subtitle = result_caption(run);
    plot->x_title = "cells a side";
    plot->y_text = phrase_duration;
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *row = &run->measurements[i],
                          *baseline = result_find_timed(run, row->baseline);
        const parameters *settings = &row->parameters;
        if (!text_equals(settings->family, family) || !settings->map_size ||
            row->role != ROLE_ENGINE || cli_find_word("maps|casters", settings->series) < 0)
            continue;
        chart_point point = {.series = chart_name(&plot->series, settings->sweep),
                             .x = settings->map_size,
                             .y = samples_estimate(&row->ns)};
        chart_add(plot, point);
        if (!baseline)
            continue;
        point.y = samples_estimate(&baseline->ns);
        point.dashed = true;
        chart_add(plot, point);
        plot->dashed_meaning = baseline->parameters.family;
    }
}
