#include "compare/export.h"

#include <math.h>

#include "result/fields.h"
#include "result/file.h"

// One result's figure for one score or benchmark.
typedef struct entry {
    phrase name;
    const result *run;
    int run_index;
    bool is_score;
    const samples *values;
    estimate figure;
    estimate speed; // against the first result; zeros if there is none
    const char *status;
} entry;

typedef void entry_visitor(const entry *item, void *context);

static entry score_entry(const comparison *all, int run, score_kind kind) {
    const samples *values = &all->runs[run].scores[kind].value;
    const samples *first = &all->runs[0].scores[kind].value;
    entry item = {.name = phrase_of("score/%s", score_key(kind)),
                  .run = &all->runs[run],
                  .run_index = run,
                  .is_score = true,
                  .values = values,
                  .figure = samples_estimate(values),
                  .status = run == 0       ? "reference"
                            : first->count ? "changed"
                                           : "unpaired"};
    if (run > 0 && scores_are_comparable(&all->runs[0], item.run, kind)) {
        item.speed = samples_ratio(values, first);
        item.status = "paired";
    }
    return item;
}

static entry benchmark_entry(const comparison *all, int run, const pairing *row) {
    entry item = {.name = pairing_name(row),
                  .run = &all->runs[run],
                  .run_index = run,
                  .values = &row->of[run]->ns,
                  .figure = samples_estimate(&row->of[run]->ns),
                  .status = row->changed ? "changed" : "unpaired"};
    if (run == 0 && (row->count > 1 || all->run_count == 1)) {
        item.status = "reference";
    } else if (run > 0 && row->of[0]) {
        item.speed = pairing_speed(row, run);
        item.status = "paired";
    }
    return item;
}

static void visit_entries(const comparison *all, entry_visitor *visit, void *context) {
    for (int i = 0; i < SCORE_COUNT + all->row_count; i++) {
        const pairing *row = i < SCORE_COUNT ? nullptr : &all->rows[i - SCORE_COUNT];
        for (int run = 0; run < all->run_count; run++) {
            if (row ? !row->of[run] : all->runs[run].scores[i].value.count == 0)
                continue;
            const entry item =
                row ? benchmark_entry(all, run, row) : score_entry(all, run, (score_kind)i);
            if (row || comparison_shows(all, item.name.text))
                visit(&item, context);
        }
    }
}

static const char *unit_of(const entry *item) {
    return item->is_score ? score_unit_name(item->run->score_unit) : "ns";
}

static void put_csv_estimate(FILE *out, estimate figure) {
    if (estimate_has_interval(figure))
        fprintf(out, ",%.9g,%.9g,%.9g", figure.value, figure.low, figure.high);
    else if (figure.value > 0)
        fprintf(out, ",%.9g,,", figure.value);
    else
        fputs(",,,", out);
}

static void put_csv_line(const entry *item, void *out) {
    text_put_csv(out, item->name.text);
    fputc(',', out);
    text_put_csv(out, result_title(item->run));
    fputc(',', out);
    text_put_csv(out, phrase_marks(item->run->marks).text);
    fprintf(out, ",%s,%s", item->status, unit_of(item));
    put_csv_estimate(out, item->figure);
    put_csv_estimate(out, item->speed);
    fputc('\n', out);
}

bool export_csv(const comparison *all, FILE *out) {
    fputs("benchmark,run,marks,status,unit,value,low,high,speed,speed_low,speed_high\n", out);
    visit_entries(all, put_csv_line, out);
    return true;
}

static void add_json_entry(const entry *item, void *context) {
    json_t **list = context;
    json_t *object = json_with(json_object(), "name", json_text(item->name.text));
    object = json_joined(object, json_pack("{s:i, s:s, s:s}", "run", item->run_index, "status",
                                           item->status, "unit", unit_of(item)));
    object = json_joined(object, estimate_to_json(item->figure));
    object = json_with(object, "speed",
                       item->speed.value > 0 ? estimate_to_json(item->speed) : json_null());
    *list = json_with_item(*list, object);
}

bool export_json(const comparison *all, FILE *out) {
    json_t *differences = json_array(), *runs = json_array(), *figures = json_array();
    for (int run = 0; run < all->run_count; run++) {
        for (int fact = 0; fact < BUILD_FACTS; fact++)
            if (comparison_fact_differs(all, run, fact))
                differences = json_with_item(differences,
                                             json_text(comparison_difference(all, run, fact).text));
        runs = json_with_item(runs, result_setup_to_json(&all->runs[run]));
    }
    visit_entries(all, add_json_entry, &figures);
    json_t *root = json_with(json_object(), "differences", differences);
    root = json_with(root, "runs", runs);
    return json_put(json_with(root, "figures", figures), out);
}

// The tools below take only times, so a score becomes a second divided by it.
static double as_time(const entry *item, double value) {
    return item->is_score ? 1e9 / value : value;
}

static void add_action_entry(const entry *item, void *context) {
    json_t **list = context;
    if (item->run_index > 0)
        return;
    const double ns = as_time(item, item->figure.value);
    *list = json_with_item(*list,
                           json_pack("{s:s, s:s, s:f, s:s, s:s}", "name", item->name.text, "unit",
                                     "ns", "value", ns, "range", phrase_margin(item->figure).text,
                                     "extra", result_caption(item->run).text));
}

bool export_action_benchmark(const comparison *all, FILE *out) {
    json_t *list = json_array();
    visit_entries(all, add_action_entry, &list);
    return json_put(list, out);
}

// Each sample is a repetition. It has only one time, which is given as both real and CPU time.
static void add_gbench_entries(const entry *item, void *context) {
    json_t **list = context;
    for (int i = 0; item->run_index == 0 && i < item->values->count; i++) {
        const double ns = as_time(item, item->values->values[i]);
        *list = json_with_item(
            *list,
            json_pack("{s:s, s:s, s:s, s:i, s:i, s:i, s:i, s:f, s:f, s:s}", "name", item->name.text,
                      "run_name", item->name.text, "run_type", "iteration", "repetitions",
                      item->values->count, "repetition_index", i, "threads", 1, "iterations", 1,
                      "real_time", ns, "cpu_time", ns, "time_unit", "ns"));
    }
}

bool export_gbench(const comparison *all, FILE *out) {
    const result *run = &all->runs[0];
    const samples *ghz = &run->scores[SCORE_SINGLE_THREAD].ghz;
    json_t *context = json_pack(
        "{s:s, s:s, s:s, s:i, s:i, s:[], s:s, s:s}", "date", run->date, "host_name",
        result_caption(run).text, "executable", "raymark", "num_cpus", run->machine.usable_cpus,
        "mhz_per_cpu", ghz->count ? (int)fmin(1000 * samples_estimate(ghz).value, 1e9) : 0,
        "caches", "library_build_type", run->marks & MARK_DEBUG ? "debug" : "release", "commit",
        run->build.commit);
    json_t *list = json_array();
    visit_entries(all, add_gbench_entries, &list);
    return json_put(json_with(json_with(json_object(), "context", context), "benchmarks", list),
                    out);
}
