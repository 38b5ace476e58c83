#include "gate/findings.h"

#include <stdlib.h>

#include "format/text.h"
#include "result/fields.h"
#include "support/status.h"

// With the builds and the verdict, this many rows fit a screen of 24 lines.
enum { MOST_ROWS = 10, LEAST_ROWS = 3 };

static const char *const finding_names[FINDING_COUNT] = {
    [FINDING_NEW] = "new",
    [FINDING_PASS] = "pass",
    [FINDING_REMOVED] = "removed",
    [FINDING_CHANGED] = "changed",
    [FINDING_NEAR] = "inconclusive",
    [FINDING_UNKNOWN] = "undecided",
    [FINDING_REGRESSION] = "regression",
};

static const struct {
    const char *name;
    const char *cause; // for programs
    int status;
} verdicts[] = {
    [VERDICT_PASS] = {"pass", nullptr, CLI_SUCCESS},
    [VERDICT_INCONCLUSIVE] = {"inconclusive", nullptr, CLI_SUCCESS},
    [VERDICT_REGRESSION] = {"regression", nullptr, CLI_FAILURE},
    [VERDICT_OUT_OF_TIME] = {"incomplete", "out_of_time", GATE_INCOMPLETE},
    [VERDICT_TOO_NOISY] = {"incomplete", "too_noisy", GATE_INCOMPLETE},
    [VERDICT_WORK_DIFFERS] = {"incomplete", "work_differs", GATE_INCOMPLETE},
    [VERDICT_NOTHING_COMPARED] = {"incomplete", "nothing_compared", GATE_INCOMPLETE},
};

int verdict_status(verdict outcome) {
    return verdicts[outcome].status;
}

typedef struct explanation {
    phrase reason, remedy;
} explanation;

static explanation explain_empty_comparison(const findings *all) {
    const int side = all->pair->failed_side;
    if (all->pair->processes[side].is_foreign)
        return (explanation){
            phrase_of("The %s build does not answer `bench --serve`, so nothing was compared.",
                      side_names[side]),
            phrase_of("Give a raymark that was built with its suite, from a commit that has "
                      "docs/gate.md.")};
    if (all->rule->row_count == 0)
        return (explanation){phrase_of("No benchmark matches the filter, so nothing was compared."),
                             phrase_of("`raymark bench --list%s` gives their names.",
                                       all->settings->scene ? " --scene FILE" : "")};
    return (explanation){
        phrase_of("No benchmark does the same work in both builds, so nothing was compared."),
        phrase_of("Change the benchmarks and the engine in separate commits, and gate the "
                  "engine's.")};
}

static explanation explain(const findings *all) {
    const gate_rule *rule = all->rule;
    const double percent = all->settings->threshold_percent, large = LARGE_SLOWDOWN * percent;
    const int changed = rule_count(rule, FINDING_CHANGED) + rule_count(rule, FINDING_REMOVED);
    const int compared = rule->row_count - changed - rule_count(rule, FINDING_NEW);
    const int unknown = rule_count(rule, FINDING_UNKNOWN);
    switch (all->verdict) {
    case VERDICT_PASS:
        return (explanation){.reason = phrase_of("A slowdown of %g%% is ruled out in %d of %d "
                                                 "benchmarks.",
                                                 percent, compared, rule->row_count)};
    case VERDICT_INCONCLUSIVE:
        return (explanation){.reason = phrase_of("A slowdown of %g%% is ruled out in %d of %d "
                                                 "benchmarks, and one of %g%% in %d.",
                                                 large, compared, rule->row_count, percent,
                                                 rule_count(rule, FINDING_PASS))};
    case VERDICT_REGRESSION:
        return (explanation){
            .reason = phrase_of("The head is more than %g%% slower in at least %d of %d "
                                "benchmarks.",
                                percent, rule_count(rule, FINDING_REGRESSION), compared)};
    case VERDICT_OUT_OF_TIME:
        return (explanation){
            phrase_of("Time ran out while the %s build was running. A slowdown of %g%% is not "
                      "ruled out%s.",
                      side_names[all->pair->failed_side], large,
                      unknown ? phrase_of(" in %d of %d", unknown, compared).text : ""),
            phrase_of("Give a longer --max-time, or use a quieter machine.")};
    case VERDICT_TOO_NOISY:
        return (explanation){
            phrase_of("After %d pairs, a slowdown of %g%% is not ruled out in %d of %d benchmarks.",
                      MAX_SAMPLES, large, unknown, compared),
            phrase_of("More time would not help. Use a quieter machine, or raise --threshold.")};
    case VERDICT_WORK_DIFFERS:
        return (explanation){
            phrase_of("The head changes or removes the work of %d of %d benchmarks, so those were "
                      "not compared.",
                      changed, changed + compared),
            phrase_of("If that is on purpose, add --accept-changed-work.")};
    default:
        return explain_empty_comparison(all);
    }
}

static int worst_first(const void *first, const void *second) {
    const gate_row *a = first, *b = second;
    if (a->finding != b->finding)
        return a->finding > b->finding ? -1 : 1;
    if (a->slowdown.value != b->slowdown.value)
        return a->slowdown.value > b->slowdown.value ? -1 : 1;
    return strcmp(a->name, b->name);
}

static phrase change(double ratio) {
    return ratio < 100 ? phrase_of("%+.1f%%", 100 * (ratio - 1))
                       : phrase_of("%s×", phrase_number(ratio).text);
}

static void add_row(table *grid, const gate_row *row) {
    const estimate slowdown = row->slowdown;
    const bool timed = row->ratios.count > 0;
    table_add(grid, "%s", row->name);
    table_add(grid, "%s", finding_names[row->finding]);
    table_add(grid, "%s", timed ? phrase_duration(row->base_ns).text : "");
    table_add(grid, "%s", timed ? change(slowdown.value).text : "");
    if (row->ratios.count >= LEAST_PAIRS && estimate_has_interval(slowdown))
        table_add(grid, "%s to %s", change(slowdown.low).text, change(slowdown.high).text);
    else
        table_add(grid, "%s", "");
    table_add(grid, "%d", row->ratios.count);
}

static bool print_builds(const findings *all) {
    table grid = {.text_columns = 3};
    table_add_headings(&grid, "Build|Commit|Command");
    for (int side = 0; side < SIDE_COUNT; side++) {
        table_add(&grid, "%s", side_names[side]);
        table_add(&grid, "%s", all->pair->sources[side].commit);
        table_add(&grid, "%s", all->pair->sources[side].raymark);
    }
    return table_finish(&grid, stdout, all->settings->style);
}

static bool matters(const findings *all, int index) {
    return all->settings->verbose || index < LEAST_ROWS ||
           (index < MOST_ROWS && all->rule->rows[index].finding > FINDING_PASS);
}

static bool print_rows(const findings *all) {
    const gate_rule *rule = all->rule;
    table grid = {.text_columns = 2};
    table_add_headings(&grid, "Benchmark|Finding|Base|Head|95% interval|Pairs");
    int left_out[FINDING_COUNT] = {};
    for (int i = 0; i < rule->row_count; i++)
        if (matters(all, i))
            add_row(&grid, &rule->rows[i]);
        else
            left_out[rule->rows[i].finding]++;
    phrase rest = {};
    for (int kind = FINDING_COUNT - 1; kind >= 0; kind--)
        if (left_out[kind])
            phrase_append(&rest, ", ",
                          phrase_of("%d %s", left_out[kind], finding_names[kind]).text);
    if (!table_finish(&grid, stdout, all->settings->style))
        return false;
    if (rest.text[0])
        markup_paragraph(stdout, all->settings->style,
                         phrase_of("The other rows, which --verbose shows: %s.", rest.text).text);
    return true;
}

static bool print_tables(const findings *all) {
    if (!print_builds(all) || !print_rows(all))
        return false;
    const explanation why = explain(all);
    const markup style = all->settings->style;
    if (why.remedy.text[0]) {
        markup_paragraph(stdout, style, why.reason.text);
        markup_paragraph(stdout, style, why.remedy.text);
    }
    markup_paragraph(stdout, style,
                     phrase_of("Verdict: %s, after %.1f s.%s%s", verdicts[all->verdict].name,
                               all->seconds, why.remedy.text[0] ? "" : " ",
                               why.remedy.text[0] ? "" : why.reason.text)
                         .text);
    return true;
}

static json_t *build_to_json(const sampler_source *source) {
    return json_pack("{so so}", "commit", json_text(source->commit), "command",
                     json_text(source->raymark));
}

static json_t *row_to_json(const gate_row *row) {
    const bool timed = row->ratios.count > 0;
    return json_pack("{so ss si so so}", "name", json_text(row->name), "finding",
                     finding_names[row->finding], "pairs", row->ratios.count, "base_ns",
                     timed ? json_real(row->base_ns) : json_null(), "ratio",
                     timed ? estimate_to_json(row->slowdown) : json_null());
}

static bool print_json(const findings *all) {
    json_t *rows = json_array();
    for (int i = 0; i < all->rule->row_count; i++)
        rows = json_with_item(rows, row_to_json(&all->rule->rows[i]));
    const explanation why = explain(all);
    return json_put(json_pack("{ss si ss? ss ss? sf sf so so so}", "verdict",
                              verdicts[all->verdict].name, "status", verdict_status(all->verdict),
                              "cause", verdicts[all->verdict].cause, "reason", why.reason.text,
                              "remedy", why.remedy.text[0] ? why.remedy.text : nullptr, "seconds",
                              all->seconds, "threshold_percent", all->settings->threshold_percent,
                              "base", build_to_json(&all->pair->sources[BASE]), "head",
                              build_to_json(&all->pair->sources[HEAD]), "rows", rows),
                    stdout);
}

bool findings_print(const findings *all) {
    qsort(all->rule->rows, (size_t)all->rule->row_count, sizeof *all->rule->rows, worst_first);
    return all->settings->as_json ? print_json(all) : print_tables(all);
}
