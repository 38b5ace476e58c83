#include "compare/comparison.h"

#include "result/print.h"

void comparison_print_differences(const comparison *all, FILE *out, markup style) {
    bool announced = false;
    for (int run = 1; run < all->run_count; run++) {
        phrase sentences[MAX_DIFFERENCES];
        const int count = comparison_differences(all, run, sentences);
        if (count > 0 && !announced)
            markup_heading(out, style, "More than the CPU is being compared");
        announced |= count > 0;
        for (int i = 0; i < count; i++)
            markup_paragraph(out, style, sentences[i].text);
    }
}

static void add_score(table *grid, const comparison *all, int run, score_kind kind) {
    const samples *rate = &all->runs[run].scores[kind].rate;
    const samples *first = &all->runs[0].scores[kind].rate;
    if (rate->count > 0) {
        const estimate figure = samples_estimate(rate);
        table_add(grid, "%s %s", phrase_number(figure.value).text, phrase_margin(figure).text);
    } else {
        table_add(grid, "none");
    }
    if (run == 0 || rate->count == 0 || first->count == 0)
        table_add(grid, "%s", "");
    else if (scores_are_comparable(&all->runs[0], &all->runs[run], kind))
        table_add(grid, "%s", phrase_ratio(samples_ratio(rate, first)).text);
    else
        table_add(grid, "withheld: its scenes changed");
}

bool comparison_print_scores(const comparison *all, FILE *out, markup style) {
    bool scored = false;
    for (int run = 0; run < all->run_count; run++)
        scored |= result_has_score(&all->runs[run]);
    if (!scored) {
        markup_paragraph(out, style,
                         "No scores: they need a whole run, with no --filter or --scene.");
        return true;
    }
    table grid = {.columns = 1 + 2 * SCORE_COUNT, .text_columns = 1};
    table_add(&grid, "Frames a second");
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        table_add(&grid, "%s", score_title(kind));
        table_add(&grid, "Speed");
    }
    for (int run = 0; run < all->run_count; run++) {
        table_add(&grid, "%s", result_caption(&all->runs[run]).text);
        for (score_kind kind = 0; kind < SCORE_COUNT; kind++)
            add_score(&grid, all, run, kind);
    }
    return table_finish(&grid, out, style);
}

static void add_pairing(table *grid, const pairing *row, int run_count) {
    table_add(grid, "%s", pairing_name(row).text);
    for (int run = 0; run < run_count; run++) {
        const measurement *cell = row->of[run];
        table_add(grid, "%s", cell ? phrase_duration(samples_estimate(&cell->ns).value).text : "");
        if (run > 0 && cell && row->of[0])
            table_add(grid, "%s", phrase_ratio(samples_ratio(&row->of[0]->ns, &cell->ns)).text);
        else if (run > 0)
            table_add(grid, "%s", "");
    }
}

static bool print_pairings(const comparison *all, FILE *out, markup style) {
    markup_paragraph(out, style,
                     phrase_of("Speed is against %s: above 1 is faster. Brackets hold the 95%% "
                               "interval.",
                               result_title(&all->runs[0]))
                         .text);
    table grid = {.columns = 2 * all->run_count, .text_columns = 1};
    table_add(&grid, "Benchmark");
    for (int run = 0; run < all->run_count; run++) {
        table_add(&grid, "%s", result_caption(&all->runs[run]).text);
        if (run > 0)
            table_add(&grid, "Speed");
    }
    for (int i = 0; i < all->row_count; i++)
        if (all->rows[i].count > 1)
            add_pairing(&grid, &all->rows[i], all->run_count);
    return table_finish(&grid, out, style);
}

static bool is_first_of_changed(const comparison *all, int index) {
    const pairing *row = &all->rows[index];
    for (int i = 0; row->changed && i < index; i++)
        if (all->rows[i].changed && text_equals(all->rows[i].first->name, row->first->name))
            return false;
    return row->changed;
}

static bool print_changed(const comparison *all, FILE *out, markup style) {
    table grid = {.text_columns = 1};
    table_add_headings(&grid, "Not compared, because their work changed");
    for (int i = 0; i < all->row_count; i++)
        if (is_first_of_changed(all, i))
            table_add(&grid, "  %s", all->rows[i].first->name);
    return table_finish(&grid, out, style);
}

static bool print_unpaired(const comparison *all, int run, FILE *out, markup style) {
    table grid = {.columns = 1, .text_columns = 1};
    table_add(&grid, "Only in %s", result_caption(&all->runs[run]).text);
    for (const pairing *row = all->rows; row < all->rows + all->row_count; row++)
        if (row->count == 1 && row->of[run] && !row->changed)
            table_add(&grid, "  %s", row->first->name);
    return table_finish(&grid, out, style);
}

bool comparison_print_benchmarks(const comparison *all, FILE *out, markup style) {
    if (all->run_count == 1)
        return result_print_measurements(&all->runs[0], out, style);
    bool written = print_pairings(all, out, style) && print_changed(all, out, style);
    for (int run = 0; run < all->run_count; run++)
        written = written && print_unpaired(all, run, out, style);
    return written;
}
