#include "result/targets.h"

#include <regex.h>
#include <stdlib.h>

#include "format/text.h"

typedef enum bound { AT_MOST, FASTER_BY, MEMORY_AT_MOST } bound;

typedef struct target {
    const char *title;
    const char *names; // a regular expression for the whole name
    bound kind;
    double limit;
    const char *unit;
    const char *against; // a benchmark's name, or NULL for each one's own baseline
} target;

#define ANY_MAP "(maze|rooms|pillars|open)"

// clang-format off
static const target TARGETS[] = {
    {"Walls, AVX-512", "frame/isa/avx512", AT_MOST, 2, "fill", NULL},
    {"Walls, AVX2", "frame/isa/avx2", AT_MOST, 3.5, "fill", NULL},
    {"Walls, SSE4.1", "frame/isa/sse4[.]1", AT_MOST, 6, "fill", NULL},
    {"Walls, 500² textures", "frame/texture/500", AT_MOST, 3, "fill", NULL},
    {"Two threads", "frame/threads/1024x768/2", FASTER_BY, 1.7, "one thread", "frame/threads/1024x768/1"},
    {"Two threads, 1080p", "frame/threads/1920x1080/2", FASTER_BY, 1.7, "one thread", "frame/threads/1920x1080/1"},
    {"8 threads on 2 CPUs", "frame/crowded/8-on-2", AT_MOST, 1.25, "two threads", "frame/crowded/2-on-2"},
    {"Default threads, 1 CPU", "frame/crowded/default-on-1", AT_MOST, 1.25, "one thread", "frame/crowded/1-on-1"},
    {"Casting", "dda/" ANY_MAP "/.*", FASTER_BY, 2.5, "plain DDA", NULL},
    {"Casting in the open", "dda/centre/.*", FASTER_BY, 100, "plain DDA", NULL},
    {"Any map", "frame/" ANY_MAP "/.*", AT_MOST, 2, "the 16² maze", "frame/maze/16"},
    {"Floors", "frame/floors", AT_MOST, 6, "fill", NULL},
    {"Sprites and glass", "frame/layers", AT_MOST, 12, "fill", NULL},
    {"100,000 segments", "frame/segments/100000", AT_MOST, 1.5, "1,000 segments", "frame/segments/1000"},
    {"Retro upscale", "upscale/.*", AT_MOST, 1.5, "fill", NULL},
    {"Top-down", "frame/top-down/.*", AT_MOST, 1.5, "fill", NULL},
    {"Minimap and HUD", "overlay/.*", AT_MOST, 0.5, "fill", NULL},
    {"Parse .cub", "parse/" ANY_MAP "/4096", AT_MOST, 3, "read", NULL},
    {"Parse .ber", "parse/ber-.*/4096", AT_MOST, 12, "read", NULL},
    {"File to first frame", "first-frame/.*/4096", AT_MOST, 8, "read", NULL},
    {"Memory", "memory/.*", MEMORY_AT_MOST, 1, "allowed", NULL},
};
// clang-format on

enum { TARGET_COUNT = sizeof TARGETS / sizeof *TARGETS };

typedef struct finding {
    const target *goal;
    const char *name;
    estimate ratio;
    double strain; // over 1 if the target is missed
} finding;

// Its strain is 0 if either side was not measured.
static finding assess(const target *goal, const measurement *row, const result *run) {
    finding found = {.goal = goal, .name = row->name};
    const measurement *other =
        result_find_timed(run, goal->against ? goal->against : row->baseline);
    if (goal->kind == MEMORY_AT_MOST && row->allowed_bytes > 0)
        found.ratio.value = (double)row->peak_bytes / (double)row->allowed_bytes;
    else if (!other || other == row || row->ns.count == 0)
        return found;
    else if (goal->kind == FASTER_BY)
        found.ratio = samples_paired_ratio(&other->ns, &row->ns);
    else
        found.ratio = samples_paired_ratio(&row->ns, &other->ns);
    double share = found.ratio.value / goal->limit;
    found.strain = goal->kind == FASTER_BY ? 1 / share : share;
    return found;
}

static bool find_worst(const target *goal, const result *run, finding *worst) {
    regex_t names;
    if (regcomp(&names, phrase_of("^%s$", goal->names).text, REG_EXTENDED | REG_NOSUB) != 0)
        return false;
    *worst = (finding){0};
    for (int i = 0; i < run->measurement_count; i++) {
        if (regexec(&names, run->measurements[i].name, 0, NULL, 0) != 0)
            continue;
        finding found = assess(goal, &run->measurements[i], run);
        if (found.strain > worst->strain)
            *worst = found;
    }
    regfree(&names);
    return true;
}

static int worse_first(const void *a, const void *b) {
    double first = ((const finding *)a)->strain;
    double second = ((const finding *)b)->strain;
    return (first < second) - (first > second);
}

static phrase verdict(const finding *found) {
    double limit = found->goal->limit;
    bool unsure = found->ratio.low < limit && limit < found->ratio.high;
    return phrase_of("%s%s", found->strain > 1 ? "MISSED" : "met", unsure ? ", within noise" : "");
}

static void add_finding(table *grid, const finding *found) {
    const target *goal = found->goal;
    table_add(grid, "%s", goal->title);
    table_add(grid, "%s", found->name);
    table_add(grid, "%s %g × %s", goal->kind == FASTER_BY ? "≥" : "≤", goal->limit, goal->unit);
    table_add(grid, "%s×", phrase_number(found->ratio.value).text);
    table_add(grid, "%s", goal->kind == MEMORY_AT_MOST ? "" : phrase_margin(found->ratio).text);
    table_add(grid, "%s", verdict(found).text);
}

bool targets_print(const result *run, FILE *out, markup style) {
    finding findings[TARGET_COUNT];
    for (int i = 0; i < TARGET_COUNT; i++)
        if (!find_worst(&TARGETS[i], run, &findings[i]))
            return false;
    qsort(findings, TARGET_COUNT, sizeof *findings, worse_first);
    if (findings[0].strain == 0)
        return true;

    markup_heading(out, style, "Targets, worst first");
    table grid = {.text_columns = 3};
    table_add_headings(&grid, "Target|Worst case|Goal|Measured|95%|Verdict");
    for (int i = 0; i < TARGET_COUNT && findings[i].strain > 0; i++)
        add_finding(&grid, &findings[i]);
    return table_finish(&grid, out, style);
}
