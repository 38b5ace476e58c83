#include "suites/summary.h"

#include <string.h>

#include "results/print.h"

typedef bool row_test(const parameters *row);

static bool is_scalar(const parameters *row) {
    return strcmp(row->isa, "scalar") == 0;
}

static bool is_widest(const parameters *row) {
    return row->widest_isa;
}

static bool has_one_thread(const parameters *row) {
    return row->threads == 1;
}

static bool has_all_threads(const parameters *row) {
    return row->all_threads;
}

static const measurement *first_frame_of(const result *run, const char *series, row_test *passes) {
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *row = &run->measurements[i];
        const parameters *about = &row->parameters;
        if (row->ns.count > 0 && strcmp(about->family, "frame") == 0 &&
            strcmp(about->series, series) == 0 && passes(about))
            return row;
    }
    return NULL;
}

static void add_line(table *grid, const char *title, estimate figure, const char *unit,
                     phrase meaning) {
    table_add(grid, "%s", title);
    table_add(grid, "%s%s %s", phrase_number(figure.value).text, unit, phrase_margin(figure).text);
    table_add(grid, "%s", meaning.text);
}

static void add_scores(table *grid, const result *run) {
    const samples *single = &run->scores[SCORE_SINGLE_THREAD].rate;
    const samples *all = &run->scores[SCORE_ALL_THREADS].rate;
    if (single->count == 0 || all->count == 0)
        return;
    add_line(grid, score_title(SCORE_SINGLE_THREAD), samples_estimate(single), "",
             phrase_of("frames a second, over four scenes"));
    add_line(grid, score_title(SCORE_ALL_THREADS), samples_estimate(all), "",
             phrase_of("the same on every CPU at once: %s× one thread",
                       phrase_number(samples_ratio(all, single).value).text));
}

static void add_ratio(table *grid, const char *title, const measurement *slow, const char *slow_way,
                      const measurement *fast, const char *fast_way) {
    add_line(grid, title, samples_ratio(&slow->ns, &fast->ns), "×",
             phrase_of("%s %s, %s %s", phrase_duration(samples_estimate(&slow->ns).value).text,
                       slow_way, phrase_duration(samples_estimate(&fast->ns).value).text,
                       fast_way));
}

static void add_simd(table *grid, const result *run) {
    const measurement *scalar = first_frame_of(run, "isas", is_scalar);
    const measurement *widest = first_frame_of(run, "isas", is_widest);
    if (scalar && widest && scalar != widest)
        add_ratio(grid, "Speed-up from SIMD", scalar, "a frame by the scalar reference", widest,
                  phrase_of("with %s", widest->parameters.isa).text);
}

static void add_threads(table *grid, const result *run) {
    const measurement *one = first_frame_of(run, "threads", has_one_thread);
    const measurement *all = first_frame_of(run, "threads", has_all_threads);
    if (one && all && one != all && one->work == all->work)
        add_ratio(grid, "Speed-up from threads", one, "a frame on one thread", all,
                  phrase_of("on %d", all->parameters.threads).text);
}

static void add_plain(table *grid, const result *run) {
    const measurement *plain = result_find(run, "baseline/plain/maze/16");
    const measurement *frame = plain && plain->ns.count > 0 ? result_baseline(run, plain) : NULL;
    if (frame)
        add_ratio(grid, "Speed-up over plain", plain, "a frame by the textbook renderer", frame,
                  "by ours");
}

static void add_fill(table *grid, const result *run) {
    const measurement *frame = first_frame_of(run, "isas", is_widest);
    const measurement *fill = frame ? result_baseline(run, frame) : NULL;
    if (fill)
        add_ratio(grid, "Distance to fill", frame, "a frame on one thread", fill,
                  "to fill it with one colour");
}

bool summary_print(const result *run, FILE *out) {
    table grid = {.columns = 3, .text_columns = 3};
    table_add(&grid, "Summary");
    table_add(&grid, "%s", "");
    table_add(&grid, "%s", result_caption(run).text);
    add_scores(&grid, run);
    add_simd(&grid, run);
    add_threads(&grid, run);
    add_plain(&grid, run);
    add_fill(&grid, run);
    return table_finish(&grid, out, MARKUP_TERMINAL);
}
