#include "summary/sweeps.h"

#include "format/text.h"
#include "summary/details.h"

// What fits the short summary. --verbose has the rest.
enum { MAX_ROWS = 5, MAX_COLUMNS = 9, MAX_COLUMNS_WITH_TIMES = 5, LABEL_WIDTH = 24 };

// A table with a row for each sweep of a series and a column for each value that is swept.
typedef struct pivot {
    const char *series;
    const char *family; // or nullptr for any
    phrase (*column)(const parameters *way);
    double (*ratio)(const result *run, const measurement *cell); // 0 if there is none

    phrase row_names[MAX_ROWS], column_names[MAX_COLUMNS];
    int rows, columns;
    const measurement *cells[MAX_ROWS][MAX_COLUMNS];
} pivot;

// The name's index, after adding it if it is new; `capacity` if there is no room.
static int index_of(phrase *names, int *count, int capacity, phrase name) {
    int at = 0;
    while (at < *count && !text_equals(names[at].text, name.text))
        at++;
    if (at == *count && at < capacity)
        names[(*count)++] = name;
    return at;
}

static void gather(pivot *sweeps, const result *run) {
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *cell = &run->measurements[i];
        const parameters *way = &cell->parameters;
        if (!details_is_shown(cell) || cell->role != ROLE_ENGINE ||
            !text_equals(way->series, sweeps->series) ||
            (sweeps->family && !text_equals(way->family, sweeps->family)))
            continue;
        const int row =
            index_of(sweeps->row_names, &sweeps->rows, MAX_ROWS, phrase_of("%s", way->sweep));
        if (row == MAX_ROWS)
            continue;
        const int column =
            index_of(sweeps->column_names, &sweeps->columns, MAX_COLUMNS, sweeps->column(way));
        if (column < MAX_COLUMNS)
            sweeps->cells[row][column] = cell;
    }
}

static phrase cell_text(const pivot *sweeps, const result *run, const measurement *cell) {
    const double ratio = sweeps->ratio(run, cell);
    const phrase time = phrase_duration(samples_estimate(&cell->ns).value);
    if (ratio == 0)
        return time;
    if (sweeps->columns > MAX_COLUMNS_WITH_TIMES)
        return phrase_times(ratio);
    return phrase_of("%s %5s", time.text, phrase_of("%6s", phrase_times(ratio).text).text);
}

static bool print_pivot(const pivot *sweeps, const result *run, const char *corner, FILE *out,
                        markup style) {
    table grid = {.columns = 1 + sweeps->columns, .text_columns = 1};
    table_add(&grid, "%s", corner);
    for (int column = 0; column < sweeps->columns; column++)
        table_add(&grid, "%s", sweeps->column_names[column].text);
    for (int row = 0; row < sweeps->rows; row++) {
        table_add(&grid, "%s", text_shorten(sweeps->row_names[row].text, LABEL_WIDTH).text);
        for (int column = 0; column < sweeps->columns; column++) {
            const measurement *cell = sweeps->cells[row][column];
            table_add(&grid, "%s", cell ? cell_text(sweeps, run, cell).text : "");
        }
    }
    return table_finish(&grid, out, style);
}

static double speed_over(const measurement *cell, const measurement *other) {
    return other && other != cell ? measurement_ratio(other, cell).value : 0;
}

static double speed_over_baseline(const result *run, const measurement *cell) {
    return speed_over(cell, result_find_timed(run, cell->baseline));
}

static double time_over_baseline(const result *run, const measurement *cell) {
    const double speed = speed_over_baseline(run, cell);
    return speed > 0 ? 1 / speed : 0;
}

static double speed_over_scalar(const result *run, const measurement *cell) {
    return speed_over(cell, result_sibling(run, cell, "scalar", cell->parameters.threads));
}

static double speed_over_one_thread(const result *run, const measurement *cell) {
    return speed_over(cell, result_sibling(run, cell, cell->parameters.isa, 1));
}

static phrase size_of(const parameters *way) {
    return phrase_of("%d²", way->map_size);
}

static phrase isa_of(const parameters *way) {
    return phrase_of("%s", way->isa);
}

static phrase threads_of(const parameters *way) {
    return phrase_of("%d", way->threads);
}

bool sweeps_print_maps(const result *run, const char *family, FILE *out, markup style) {
    // Casting is faster than its baseline, so it is given as a speed-up. The other baselines are
    // lower bounds, so those families are given as multiples of their time.
    const bool as_speedup = text_equals(family, "dda");
    pivot sweeps = {.series = "maps",
                    .family = family,
                    .column = size_of,
                    .ratio = as_speedup ? speed_over_baseline : time_over_baseline};
    gather(&sweeps, run);
    const measurement *baseline =
        sweeps.rows ? result_find_timed(run, sweeps.cells[0][0]->baseline) : nullptr;
    const phrase corner = baseline && !as_speedup
                              ? phrase_of("Time, and × %s", baseline->parameters.family)
                              : phrase_of(baseline ? "Speed-up over plain" : "Time");
    return print_pivot(&sweeps, run, text_shorten(corner.text, LABEL_WIDTH).text, out, style);
}

bool sweeps_print_isas(const result *run, FILE *out, markup style) {
    pivot sweeps = {.series = "isas", .column = isa_of, .ratio = speed_over_scalar};
    gather(&sweeps, run);
    return print_pivot(&sweeps, run, "Speed-up by ISA", out, style);
}

static phrase speedup_at(const measurement *two, const measurement *one, core_distance distance) {
    const samples speedups = measurement_speedups(two, one, distance);
    if (speedups.count == 0)
        return phrase_of("in no round");
    return phrase_of("%s in %s", phrase_times(samples_estimate(&speedups).value).text,
                     phrase_count(speedups.count, "round").text);
}

bool sweeps_print_threads(const result *run, FILE *out, markup style) {
    pivot sweeps = {.series = "threads", .column = threads_of, .ratio = speed_over_one_thread};
    gather(&sweeps, run);
    if (!print_pivot(&sweeps, run, "Speed-up by threads", out, style))
        return false;
    const measurement *one = sweeps.cells[0][0], *two = sweeps.cells[0][1];
    if (one && two && one->parameters.threads == 1 && two->round_trip_ns.count > 0)
        markup_paragraph(out, style,
                         phrase_of("Two threads on %s: cores near, %s; far apart, %s.",
                                   text_shorten(two->parameters.sweep, LABEL_WIDTH).text,
                                   speedup_at(two, one, CORES_NEAR).text,
                                   speedup_at(two, one, CORES_FAR).text)
                             .text);
    return true;
}
