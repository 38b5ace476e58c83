#include "report/plots.h"

#include <math.h>
#include <string.h>

#include "cli/numbers.h"
#include "result/print.h"

static phrase times(double ratio) {
    return phrase_of("%s×", phrase_number(ratio).text);
}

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

void plot_score(chart *plot, const comparison *all, score_kind kind) {
    plot->title = phrase_of("%s", score_title(kind));
    plot->subtitle = phrase_of("Frames a second; more is faster");
    plot->y_text = phrase_number;
    const result *first = NULL;
    for (int i = 0; i < all->run_count; i++) {
        const result *run = &all->runs[i];
        first = !first && run->scores[kind].rate.count > 0 ? run : first;
        if (first && scores_are_comparable(first, run, kind))
            add_bar(plot, all, i, result_title(run), samples_estimate(&run->scores[kind].rate));
    }
}

// The geometric mean of a family's speeds against the first result; 0 if nothing is paired.
static double family_speed(const comparison *all, int run, const char *family) {
    double logs = 0;
    int count = 0;
    for (const pairing *row = all->rows; row < all->rows + all->row_count; row++) {
        if (!row->of[0] || !row->of[run] || !text_equals(row->first->parameters.family, family))
            continue;
        logs += log(samples_ratio(&row->of[0]->ns, &row->of[run]->ns).value);
        count++;
    }
    return count ? exp(logs / count) : 0;
}

void plot_family_speeds(chart *plot, const comparison *all) {
    static const char *const families[] = {"parse", "dda", "frame", "process", "fill"};
    plot->title = phrase_of("Machines side by side");
    plot->subtitle = phrase_of("Geometric mean of each family's speeds; more is faster");
    plot->y_text = times;
    plot->reference = 1;
    plot->dashed_meaning = "the first machine";
    plot->wide = true;
    for (size_t i = 0; all->run_count > 1 && i < sizeof families / sizeof families[0]; i++) {
        for (int run = 0; run < all->run_count; run++) {
            const double speed = family_speed(all, run, families[i]);
            if (speed > 0)
                add_bar(plot, all, run, families[i], (estimate){speed, 0, INFINITY});
        }
    }
}

void plot_isa_speedups(chart *plot, const comparison *all) {
    plot->title = phrase_of("Speed-up by instruction set");
    plot->subtitle = phrase_of("The same pixels on one thread; more is faster");
    plot->y_text = times;
    plot->reference = 1;
    plot->dashed_meaning = "the scalar reference";
    for (int index = 0; index < all->run_count; index++) {
        const result *run = &all->runs[index];
        for (int i = 0; i < run->measurement_count; i++) {
            const measurement *row = &run->measurements[i];
            const measurement *scalar = result_sibling(run, row, "scalar", row->parameters.threads);
            if (scalar && scalar != row)
                add_bar(plot, all, index, row->name, samples_paired_ratio(&scalar->ns, &row->ns));
        }
    }
}

// One machine gets a line for each frame size. Several get a line each, for the first size only.
static void add_thread_speedup(chart *plot, const comparison *all, int index,
                               const measurement *row) {
    const result *run = &all->runs[index];
    const parameters *settings = &row->parameters;
    if (!text_equals(settings->series, "threads") || settings->threads < 1)
        return;
    const measurement *alone = result_sibling(run, row, settings->isa, 1);
    const phrase size = phrase_of("%dx%d", settings->width, settings->height);
    const int size_index = chart_name(all->run_count > 1 ? &plot->rows : &plot->series, size.text);
    if (!alone || (all->run_count > 1 && size_index != 0))
        return;
    if (all->run_count > 1) {
        name_machines(plot, all);
        plot->subtitle = phrase_of("One %s frame at a time; more is faster", size.text);
    }
    chart_add(plot, (chart_point){.series = all->run_count > 1 ? index : size_index,
                                  .x = settings->threads,
                                  .y = alone == row ? (estimate){1, 1, 1}
                                                    : samples_paired_ratio(&alone->ns, &row->ns)});
}

void plot_thread_speedups(chart *plot, const comparison *all) {
    plot->title = phrase_of("Speed-up by threads");
    plot->subtitle = result_caption(&all->runs[0]);
    plot->x_title = "threads";
    plot->y_text = times;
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

// The other sweeps have plots of their own. Rows in no sweep are too many to show side by side.
static bool is_held_to_fill(const comparison *all, const measurement *frame) {
    const parameters *settings = &frame->parameters;
    return settings->widest_isa && settings->threads == 1 && !settings->all_threads &&
           (cli_find_word("isas|resolutions|score", settings->series) >= 0 ||
            (!settings->series[0] && all->run_count == 1));
}

void plot_distance_to_fill(chart *plot, const comparison *all) {
    plot->title = phrase_of("Distance to fill");
    plot->subtitle = phrase_of("A frame's time on one thread and the widest instruction set, over "
                               "the time to fill it with one colour; less is faster");
    plot->y_text = times;
    plot->reference = 1;
    plot->dashed_meaning = "fill";
    plot->wide = true;
    for (const pairing *row = all->rows; row < all->rows + all->row_count; row++) {
        for (int run = 0; run < all->run_count; run++) {
            const measurement *frame = row->of[run];
            const measurement *fill = frame ? result_baseline(&all->runs[run], frame) : NULL;
            if (fill && text_equals(fill->parameters.family, "fill") && is_held_to_fill(all, frame))
                add_bar(plot, all, run, pairing_name(row).text,
                        samples_paired_ratio(&frame->ns, &fill->ns));
        }
    }
}

// A sweep's names end in the value that is swept.
static phrase sweep_name(const measurement *row) {
    const char *slash = strrchr(row->name, '/');
    return phrase_of("%.*s", slash ? (int)(slash - row->name) : (int)sizeof row->name, row->name);
}

void plot_cost_by_map_size(chart *plot, const result *run, const char *family) {
    plot->title = phrase_of("Cost against map size: %s", family);
    plot->subtitle = result_caption(run);
    plot->x_title = "cells a side";
    plot->y_text = phrase_duration;
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *row = &run->measurements[i], *baseline = result_baseline(run, row);
        const parameters *settings = &row->parameters;
        if (!text_equals(settings->family, family) || !settings->map_size ||
            cli_find_word("maps|casters", settings->series) < 0)
            continue;
        chart_point point = {.series = chart_name(&plot->series, sweep_name(row).text),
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
