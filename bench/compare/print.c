#include "compare/print.h"

#include <math.h>
#include <stdlib.h>

#include "base/math.h"
#include "summary/details.h"
#include "summary/summary.h"

// What the short form has room for.
enum {
    SHORT_LINES = 50,
    SHORT_MACHINES = 6,
    SHORT_SCORES = 14,
    SHORT_COLUMNS = 10,
    MOST_ROWS = 15
};

void compare_print_differences(const comparison *all, FILE *out, markup style) {
    bool announced = false;
    for (int run = 1; run < all->run_count; run++)
        for (int fact = 0; fact < BUILD_FACTS; fact++) {
            if (!comparison_fact_differs(all, run, fact))
                continue;
            if (!announced)
                markup_heading(out, style, "More than the CPU is being compared");
            announced = true;
            markup_paragraph(out, style, comparison_difference(all, run, fact).text);
        }
}

// The title is shortened first, down to a third of the width, so that the marks stay visible.
static phrase short_caption(const result *run, int columns) {
    const phrase marks =
        run->marks ? phrase_of(" [%s]", phrase_marks(run->marks).text) : (phrase){};
    const int room = rm_max(columns - text_width(marks.text), columns / 3);
    return text_shorten(
        phrase_of("%s%s", text_shorten(result_title(run), room).text, marks.text).text, columns);
}

// The ISA that was scored, which --isa can make narrower than the widest.
static phrase isa_of(const result *run) {
    score_group group;
    return score_group_of(run, SCORE_SINGLE_THREAD, &group) ? phrase_of("%s", group.way->isa)
                                                            : details_widest_isa(run);
}

static bool print_machines(const comparison *all, FILE *out, markup style) {
    table grid = {.text_columns = 6};
    table_add_headings(&grid, "|Result|CPU|CPUs|ISA|Commit");
    for (int i = 0; i < all->run_count; i++) {
        const result *run = &all->runs[i];
        table_add(&grid, "%d", i + 1);
        table_add(&grid, "%s", short_caption(run, 28).text);
        table_add(&grid, "%s", text_shorten(run->machine.cpu, 32).text);
        table_add(&grid, "%d", run->machine.usable_cpus);
        table_add(&grid, "%s", text_shorten(isa_of(run).text, 6).text);
        table_add(&grid, "%s", text_shorten(run->build.commit, 18).text);
    }
    return table_finish(&grid, out, style);
}

static void add_score(table *grid, const comparison *all, int index, score_kind kind, int width) {
    const result *run = &all->runs[index];
    const score *own = &run->scores[kind], *first = &all->runs[0].scores[kind];
    phrase points = {"none"}, ghz = {}, speed = {}, clock = {}, per_cycle = {};
    if (own->value.count > 0) {
        const estimate figure = samples_estimate(&own->value);
        points =
            phrase_of("%s %s", phrase_number(figure.value).text,
                      run->score_unit == SCORE_IN_FRAMES ? "frames/s" : phrase_margin(figure).text);
    }
    if (own->ghz.count > 0)
        ghz = phrase_number(samples_estimate(&own->ghz).value);
    if (index > 0 && scores_are_comparable(&all->runs[0], run, kind)) {
        const estimate ratio = samples_ratio(&own->value, &first->value);
        speed = phrase_ratio(ratio);
        if (own->ghz.count > 0 && first->ghz.count > 0) {
            const double clocks = samples_ratio(&own->ghz, &first->ghz).value;
            clock = phrase_times(clocks);
            per_cycle = phrase_times(ratio.value / clocks);
        }
    } else if (index > 0 && own->value.count > 0 && first->value.count > 0) {
        speed = phrase_of("other workload");
    }
    table_add(grid, "%d", index + 1);
    table_add(grid, "%s", short_caption(run, width).text);
    const phrase *const cells[] = {&points, &ghz, &speed, &clock, &per_cycle};
    for (int i = 0; i < 5; i++)
        table_add(grid, "%s", cells[i]->text);
}

static bool print_scores(const comparison *all, int count, int width, FILE *out, markup style) {
    bool written = true;
    for (score_kind kind = 0; written && kind < SCORE_COUNT; kind++) {
        table grid = {.text_columns = 2};
        table_add_headings(
            &grid, phrase_of("|%s|Score|GHz|Speed|= Clock|× Per GHz", score_title(kind)).text);
        for (int run = 0; run < count; run++)
            add_score(&grid, all, run, kind, width);
        written = table_finish(&grid, out, style);
    }
    return written;
}

static bool has_scores(const comparison *all) {
    for (int run = 0; run < all->run_count; run++)
        if (result_has_score(&all->runs[run]))
            return true;
    return false;
}

bool compare_print_scores(const comparison *all, FILE *out, markup style) {
    if (has_scores(all))
        return print_scores(all, all->run_count, 1000, out, style);
    markup_paragraph(out, style,
                     "No scores: `raymark score` and a whole `raymark bench` give them.");
    return true;
}

static phrase time_of(const measurement *cell) {
    return cell ? phrase_duration(samples_estimate(&cell->ns).value) : (phrase){};
}

static void add_pairing(table *grid, const pairing *row, int run_count, int name_width) {
    table_add(grid, "%s", text_shorten(pairing_name(row).text, name_width).text);
    for (int run = 0; run < run_count; run++) {
        const estimate speed = pairing_speed(row, run);
        table_add(grid, "%s", time_of(row->of[run]).text);
        if (run > 0)
            table_add(grid, "%s", speed.value > 0 ? phrase_ratio(speed).text : "");
    }
}

static table begin_pairings(const comparison *all, const char *corner, int title_width) {
    table grid = {.columns = 2 * all->run_count, .text_columns = 1};
    table_add(&grid, "%s", corner);
    for (int run = 0; run < all->run_count; run++) {
        table_add(&grid, "%s", text_shorten(result_title(&all->runs[run]), title_width).text);
        if (run > 0)
            table_add(&grid, "Speed");
    }
    return grid;
}

static bool print_pairings(const comparison *all, FILE *out, markup style) {
    markup_paragraph(out, style,
                     phrase_of("Speed is against %s: above 1 is faster. Brackets hold the 95%% "
                               "interval.",
                               result_title(&all->runs[0]))
                         .text);
    table grid = begin_pairings(all, "Benchmark", 1000);
    for (int i = 0; i < all->row_count; i++)
        if (all->rows[i].count > 1)
            add_pairing(&grid, &all->rows[i], all->run_count, 1000);
    return table_finish(&grid, out, style);
}

// A changed benchmark has a row for each version of its work.
static bool is_first_of_changed(const comparison *all, const pairing *row) {
    for (int run = 0; run < row->first_run; run++)
        if (result_find(&all->runs[run], row->first->name))
            return false;
    return row->changed && (row == all->rows || row[-1].first != row->first);
}

static bool is_unpaired(const pairing *row) {
    return row->count == 1 && !row->changed;
}

bool compare_print_benchmarks(const comparison *all, FILE *out, markup style) {
    const pairing *const end = all->rows + all->row_count;
    bool written = print_pairings(all, out, style);
    table grid = {.text_columns = 1};
    table_add_headings(&grid, "Not compared, because their work changed");
    for (const pairing *row = all->rows; row < end; row++)
        if (is_first_of_changed(all, row))
            table_add(&grid, "  %s", row->first->name);
    written &= table_finish(&grid, out, style);
    for (int run = 0; run < all->run_count; run++) {
        grid = (table){.columns = 1, .text_columns = 1};
        table_add(&grid, "Only in %s", result_caption(&all->runs[run]).text);
        for (const pairing *row = all->rows; row < end; row++)
            if (is_unpaired(row) && row->of[run])
                table_add(&grid, "  %s", row->first->name);
        written &= table_finish(&grid, out, style);
    }
    return written;
}

bool compare_print_verbose(const comparison *all, FILE *out, markup style) {
    if (all->run_count == 1)
        return summary_print_verbose(&all->runs[0], (peers){}, out, style);
    compare_print_differences(all, out, style);
    return details_print_setup(all->runs, all->run_count, out, style) &&
           compare_print_scores(all, out, style) && compare_print_benchmarks(all, out, style);
}

typedef struct ranked_row {
    const pairing *row;
    double difference;
} ranked_row;

// The largest difference from the first result that the intervals vouch for, as a logarithm. It is
// negative if every interval holds 1.
static double surest_difference(const pairing *row, int run_count) {
    double largest = -INFINITY;
    for (int run = 1; run < run_count; run++) {
        const estimate speed = pairing_speed(row, run);
        if (estimate_has_interval(speed))
            largest = fmax(largest, fmax(log(speed.low), -log(speed.high)));
    }
    return largest;
}

// The parts of the all-threads score would only repeat that one machine has more CPUs.
static bool is_worth_ranking(const measurement *row) {
    return row->role != ROLE_BASELINE && !(row->part && row->parameters.threads > 1);
}

// Fills `top`, largest first, and returns how many it holds.
static int rank_rows(const comparison *all, ranked_row *top, int capacity) {
    int count = 0;
    for (const pairing *row = all->rows; row < all->rows + all->row_count; row++) {
        if (!row->of[0] || row->count < 2 || (!all->filter && !is_worth_ranking(row->first)))
            continue;
        const ranked_row entry = {row, surest_difference(row, all->run_count)};
        int at = count;
        count += count < capacity;
        for (; at > 0 && top[at - 1].difference < entry.difference; at--)
            if (at < capacity)
                top[at] = top[at - 1];
        if (at < capacity)
            top[at] = entry;
    }
    return count;
}

// Two results get their times and an interval. More get a narrow column each, of the speed alone.
static bool print_largest(const comparison *all, int lines, FILE *out, markup style) {
    enum { NAME_WIDTH = 40, NUMBER_WIDTH = 6, LEAST_TITLE = 8 };
    ranked_row top[SHORT_LINES];
    const int count = rank_rows(all, top, all->filter ? lines : rm_min(lines, MOST_ROWS));
    if (all->run_count == 2) {
        table grid = begin_pairings(all, "Largest differences", 16);
        for (int i = 0; i < count; i++)
            add_pairing(&grid, top[i].row, 2, NAME_WIDTH);
        return table_finish(&grid, out, style);
    }
    table grid = {.columns = rm_min(all->run_count, SHORT_COLUMNS), .text_columns = 1};
    const int others = grid.columns - 1;
    const int width = rm_max((TERMINAL_COLUMNS - NAME_WIDTH) / others - 2, NUMBER_WIDTH);
    table_add(&grid, "Largest differences from 1");
    for (int run = 1; run <= others; run++)
        table_add(&grid, "%s",
                  width < LEAST_TITLE ? phrase_of("%d", run + 1).text
                                      : text_shorten(result_title(&all->runs[run]), width).text);
    for (int i = 0; i < count; i++) {
        table_add(
            &grid, "%s",
            text_shorten(top[i].row->first->name, TERMINAL_COLUMNS - others * (width + 2)).text);
        for (int run = 1; run <= others; run++) {
            const double speed = pairing_speed(top[i].row, run).value;
            table_add(&grid, "%s", speed > 0 ? phrase_times(speed).text : "");
        }
    }
    return table_finish(&grid, out, style);
}

static void print_counts(const comparison *all, FILE *out, markup style) {
    int paired = 0, changed = 0, unpaired = 0;
    for (const pairing *row = all->rows; row < all->rows + all->row_count; row++) {
        paired += row->count > 1;
        changed += is_first_of_changed(all, row);
        unpaired += is_unpaired(row);
    }
    phrase text = phrase_of("Benchmarks: %d paired", paired);
    if (changed)
        phrase_append(&text, ", ", phrase_of("%d changed their work", changed).text);
    if (unpaired)
        phrase_append(&text, ", ", phrase_of("%d in one file only", unpaired).text);
    const char *rest = all->run_count > SHORT_COLUMNS ? "every file and row" : "every row";
    markup_paragraph(out, style, phrase_of("%s. --verbose gives %s.", text.text, rest).text);
}

static bool print_head(const comparison *all, FILE *out, markup style) {
    const phrase caveat = comparison_caveat(all);
    if (caveat.text[0])
        markup_paragraph(out, style, caveat.text);
    const bool scored = has_scores(all);
    if (all->run_count <= (scored ? SHORT_MACHINES : 2 * SHORT_SCORES) &&
        !print_machines(all, out, style))
        return false;
    if (scored && !print_scores(all, rm_min(all->run_count, SHORT_SCORES), 30, out, style))
        return false;
    const phrase why = all->run_count == 2 ? comparison_explain(all, 1) : (phrase){};
    if (why.text[0])
        markup_paragraph(out, style, why.text);
    return true;
}

bool compare_print_short(const comparison *all, FILE *out, markup style) {
    if (all->run_count == 1)
        return summary_print_short(&all->runs[0], (peers){}, out, style);
    char *head = nullptr;
    size_t size = 0;
    FILE *stream = open_memstream(&head, &size);
    if (!stream)
        return false;
    bool written = print_head(all, stream, style);
    written = fclose(stream) == 0 && written;
    int lines = SHORT_LINES - 6; // the headings of the table, the counts and blank lines
    for (size_t i = 0; written && i < size; i++) {
        lines -= head[i] == '\n';
        fputc(head[i], out);
    }
    free(head);
    written = written && print_largest(all, rm_max(lines, 1), out, style);
    print_counts(all, out, style);
    return written;
}
