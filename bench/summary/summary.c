#include "summary/summary.h"

#include <limits.h>

#include "format/text.h"
#include "result/score.h"
#include "summary/details.h"
#include "summary/sweeps.h"
#include "summary/targets.h"

// What the line limits leave for the remarks, and for a plain list of benchmarks.
enum { SHORT_REMARKS = 8, LISTED_WITH_SCORE = 32, LISTED_ALONE = 44 };

static bool print_heading(const result *run, FILE *out, markup style) {
    const char *cpu = run->machine.cpu;
    const phrase title = run->label[0] && !text_equals(run->label, cpu)
                             ? phrase_of("%s: %s", text_shorten(run->label, 30).text, cpu)
                             : phrase_of("%s", cpu);
    const phrase facts[][2] = {
        {{"Machine"}, phrase_of("%s, %s", title.text, details_cores(run).text)},
        {{"Build"},
         phrase_of("raymark %s (%s), workload %d, %s, %s", run->build.version, run->build.commit,
                   run->workload, run->build.compiler, run->machine.os)},
    };
    table grid = {.text_columns = 2};
    table_add_headings(&grid, "|");
    for (int i = 0; i < 2; i++) {
        table_add(&grid, "%s", facts[i][0].text);
        table_add(&grid, "%s", text_shorten(facts[i][1].text, TERMINAL_COLUMNS - 9).text);
    }
    return table_finish(&grid, out, style);
}

static bool print_score(const result *run, peers others, int remarks, FILE *out, markup style) {
    return scorecard_print_points(run, out, style) &&
           scorecard_print_remarks(run, others, remarks, out, style);
}

bool summary_print_score(const result *run, peers others, FILE *out, markup style) {
    return print_heading(run, out, style) && print_score(run, others, SHORT_REMARKS, out, style);
}

static bool is_unscored(const measurement *row) {
    return details_is_shown(row) && row->role != ROLE_SCORE;
}

static bool print_sweeps(const result *run, FILE *out, markup style) {
    return sweeps_print_maps(run, "parse", out, style) &&
           sweeps_print_maps(run, "dda", out, style) &&
           sweeps_print_maps(run, "frame", out, style) && sweeps_print_isas(run, out, style) &&
           sweeps_print_threads(run, out, style);
}

// Benchmarks are listed if they fit. If not, the sweeps stand for them, or else the first that fit.
static bool print_benchmarks(const result *run, FILE *out, markup style) {
    row_test *wanted = result_has_score(run) ? is_unscored : details_is_shown;
    const int room = result_has_score(run) ? LISTED_WITH_SCORE : LISTED_ALONE;
    int count = 0;
    bool has_maps = false;
    for (const measurement *row = run->measurements;
         row < run->measurements + run->measurement_count; row++) {
        count += wanted(row);
        has_maps |=
            wanted(row) && row->role == ROLE_ENGINE && text_equals(row->parameters.series, "maps");
    }
    const bool written = count > room && has_maps
                             ? print_sweeps(run, out, style)
                             : details_print_rows(run, wanted, room, out, style);
    if (count > room)
        markup_paragraph(
            out, style,
            phrase_of("`raymark compare FILE --verbose` gives all %d benchmarks.", count).text);
    return written;
}

bool summary_print_short(const result *run, peers others, FILE *out, markup style) {
    return print_heading(run, out, style) && print_benchmarks(run, out, style) &&
           print_score(run, others, SHORT_REMARKS, out, style);
}

bool summary_print_verbose(const result *run, peers others, FILE *out, markup style) {
    if (!details_print_setup(run, 1, out, style) ||
        !details_print_rows(run, details_is_shown, INT_MAX, out, style))
        return false;
    if (targets_were_measured(run))
        markup_heading(out, style, "Targets, worst first");
    return targets_print(run, true, out, style) && print_score(run, others, 32, out, style);
}
