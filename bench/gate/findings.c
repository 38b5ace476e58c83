#include "gate/findings.h"

#include <stdlib.h>

#include "format/text.h"

static const char *const verdict_names[] = {"pass", "inconclusive", "regression"};

static int worst_first(const void *first, const void *second) {
    const gate_row *a = first, *b = second;
    if (a->verdict != b->verdict)
        return a->verdict > b->verdict ? -1 : 1;
    return (a->slowdown.value < b->slowdown.value) - (a->slowdown.value > b->slowdown.value);
}

static phrase change(double ratio) {
    return ratio < 100 ? phrase_of("%+.1f%%", 100 * (ratio - 1))
                       : phrase_of("%s×", phrase_number(ratio).text);
}

static void add_row(table *grid, const gate_row *row) {
    const estimate slowdown = row->slowdown;
    table_add(grid, "%s", row->name);
    table_add(grid, "%s", verdict_names[row->verdict]);
    table_add(grid, "%s", row->ratios.count > 0 ? change(slowdown.value).text : "");
    if (estimate_has_interval(slowdown))
        table_add(grid, "%s to %s", change(slowdown.low).text, change(slowdown.high).text);
    else
        table_add(grid, "%s", "");
    table_add(grid, "%d", row->ratios.count);
}

bool gate_print_rows(const gate *trial, FILE *out, markup style) {
    table grid = {.text_columns = 2};
    table_add_headings(&grid, "Benchmark|Finding|Head's time|Bounds|Pairs");
    qsort(trial->rows, (size_t)trial->row_count, sizeof *trial->rows, worst_first);
    for (int i = 0; i < trial->row_count; i++)
        add_row(&grid, &trial->rows[i]);
    return table_finish(&grid, out, style);
}

static phrase explain(const gate *trial, verdict outcome) {
    const double percent = 100 * (trial->threshold - 1);
    int count = 0;
    for (int i = 0; i < trial->row_count; i++)
        count += trial->rows[i].verdict == outcome;
    if (trial->row_count == 0)
        return phrase_of("No benchmark does the same work in both builds");
    const phrase share = phrase_of("In %d of %d benchmarks", count, trial->row_count);
    if (outcome == VERDICT_REGRESSION)
        return phrase_of("%s the head is more than %g%% slower", share.text, percent);
    if (outcome == VERDICT_PASS)
        return phrase_of("%s a slowdown of %g%% is ruled out", share.text, percent);
    return phrase_of("%s a slowdown of %g%% is neither shown nor ruled out; a quieter machine, "
                     "--filter or a longer --max-time may settle it",
                     share.text, percent);
}

void gate_print_verdict(const gate *trial, double seconds, FILE *out, markup style) {
    const verdict outcome = gate_verdict(trial);
    const phrase line = phrase_of("Verdict: %s, after %.1f s. %s.", verdict_names[outcome], seconds,
                                  explain(trial, outcome).text);
    markup_paragraph(out, style, line.text);
}
