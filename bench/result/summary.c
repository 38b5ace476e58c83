#include "result/summary.h"

#include <math.h>

#include "result/print.h"

// Two cores count as far apart when their round trip takes this many times the shortest seen.
static const double far_round_trip = 2.5;

static void add_line(table *grid, const char *title, estimate figure, const char *unit,
                     phrase meaning) {
    table_add(grid, "%s", title);
    table_add(grid, "%s%s %s", phrase_number(figure.value).text, unit, phrase_margin(figure).text);
    table_add(grid, "%s", meaning.text);
}

static phrase time_of(const samples *ns) {
    return phrase_duration(samples_estimate(ns).value);
}

static void add_ratio(table *grid, const char *title, const measurement *slow, const char *slow_way,
                      const measurement *fast, const char *fast_way) {
    if (slow && fast && slow != fast)
        add_line(grid, title, samples_paired_ratio(&slow->ns, &fast->ns), "×",
                 phrase_of("%s %s, %s %s", time_of(&slow->ns).text, slow_way,
                           time_of(&fast->ns).text, fast_way));
}

static void add_scores(table *grid, const result *run) {
    const samples *single = &run->scores[SCORE_SINGLE_THREAD].rate;
    const samples *all = &run->scores[SCORE_ALL_THREADS].rate;
    if (single->count == 0)
        return;
    add_line(grid, score_title(SCORE_SINGLE_THREAD), samples_estimate(single), "",
             phrase_of("frames a second, the mean of four scenes; more is faster"));
    if (all->count == 0)
        return;
    add_line(grid, score_title(SCORE_ALL_THREADS), samples_estimate(all), "",
             phrase_of("the same with every CPU drawing frames: %s× as many",
                       phrase_number(samples_paired_ratio(all, single).value).text));
}

// The end of the first sweep of frames in a series: its widest ISA, or all its threads.
static const measurement *fastest_frame_of(const result *run, const char *series) {
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *row = &run->measurements[i];
        const parameters *about = &row->parameters;
        if (row->ns.count > 0 && text_equals(about->family, "frame") &&
            text_equals(about->series, series) && about->widest_isa &&
            about->all_threads == text_equals(series, "threads"))
            return row;
    }
    return NULL;
}

static void add_simd(table *grid, const result *run) {
    const measurement *widest = fastest_frame_of(run, "isas");
    if (widest)
        add_ratio(grid, "Speed-up from SIMD", result_sibling(run, widest, "scalar", 1),
                  "a frame in scalar code", widest,
                  phrase_of("with %s", widest->parameters.isa).text);
}

// The two cores of a virtual machine or a many-die CPU can move apart from one round to the next.
static void add_core_distances(table *grid, const result *run, const measurement *one) {
    const measurement *two = result_sibling(run, one, one->parameters.isa, 2);
    const measurement *meeting = result_find_timed(run, "pool/dispatch/2");
    if (!two || !meeting)
        return;
    const samples *trips = &meeting->ns;
    double shortest = INFINITY;
    for (int i = 0; i < trips->count; i++)
        shortest = fmin(shortest, trips->values[i]);

    struct {
        samples trips, speedups;
    } states[2] = {0};
    for (int i = 0; i < trips->count && i < one->ns.count && i < two->ns.count; i++) {
        const bool far = trips->values[i] > far_round_trip * shortest;
        samples_add(&states[far].trips, trips->values[i]);
        samples_add(&states[far].speedups, one->ns.values[i] / two->ns.values[i]);
    }
    if (states[0].trips.count == 0 || states[1].trips.count == 0)
        return;
    for (int far = 0; far < 2; far++)
        add_line(grid, far ? "  two cores, far apart" : "  two cores, near",
                 samples_estimate(&states[far].speedups), "×",
                 phrase_of("in %d of the rounds, with %s for a message there and back",
                           states[far].trips.count, time_of(&states[far].trips).text));
}

static void add_threads(table *grid, const result *run) {
    const measurement *all = fastest_frame_of(run, "threads");
    const measurement *one = all ? result_sibling(run, all, all->parameters.isa, 1) : NULL;
    if (!one)
        return;
    add_ratio(grid, "Speed-up from threads", one, "a frame on one thread", all,
              phrase_of("when %d share it", all->parameters.threads).text);
    add_core_distances(grid, run, one);
}

static void add_plain(table *grid, const result *run) {
    const measurement *plain = result_find_timed(run, "baseline/plain/maze/16");
    if (plain)
        add_ratio(grid, "Speed-up over plain", plain, "a frame by a textbook raycaster",
                  result_baseline(run, plain), "by this one");
}

static void add_fill(table *grid, const result *run) {
    const measurement *frame = fastest_frame_of(run, "isas");
    if (frame)
        add_ratio(grid, "Distance to fill", frame, "a frame", result_baseline(run, frame),
                  "just to fill it with one colour");
}

static void add_marks(table *grid, const result *run) {
    for (unsigned mark = 1; mark < 1U << MARK_COUNT; mark <<= 1) {
        if (!(run->marks & mark))
            continue;
        table_add(grid, "Marked");
        table_add(grid, "%s", result_mark_name(mark));
        table_add(grid, "%s", result_mark_meaning(mark));
    }
}

bool summary_print(const result *run, FILE *out, markup style) {
    table grid = {.text_columns = 3};
    table_add_headings(&grid, "|Figure, ± 95%|Meaning");
    add_scores(&grid, run);
    add_simd(&grid, run);
    add_threads(&grid, run);
    add_plain(&grid, run);
    add_fill(&grid, run);
    add_marks(&grid, run);
    if (grid.cell_count > grid.columns)
        markup_heading(out, style, phrase_of("Summary of %s", result_caption(run).text).text);
    return table_finish(&grid, out, style);
}
