#include "summary/targets.h"

#include <stdlib.h>

#include "format/text.h"
#include "summary/details.h"

typedef enum bound { AT_MOST, FASTER_BY } bound;

// What a benchmark is held against.
typedef enum divisor {
    BASELINE,
    AGAINST,    // the benchmark that its row names
    ONE_THREAD, // the same work on one thread; only two threads are judged
    SCALAR,     // the same work at one lane
    ALLOWANCE,  // its allowed memory
} divisor;

typedef struct target {
    const char *key, *title;
    bound bound;
    double limit;
    divisor divisor;
    const char *unit;
    const char *isa; // the only one that is judged, or nullptr
    core_distance distance;
    double extra_ns; // allowed on top of the divisor's time
} target;

#define FILL BASELINE, "fill"
#define NEAR .distance = CORES_NEAR
#define FAR .distance = CORES_FAR

// clang-format off
static const target TARGETS[] = {
    {"walls", "Walls, AVX-512", AT_MOST, 1.4, FILL, .isa = "avx512"},
    {"walls", "Walls, AVX2", AT_MOST, 1.7, FILL, .isa = "avx2"},
    {"walls", "Walls, SSE4.1", AT_MOST, 3, FILL, .isa = "sse4.1"},
    {"walls", "Walls, scalar", AT_MOST, 1, AGAINST, "plain", .isa = "scalar"},
    {"two-threads", "Two threads, cores near", FASTER_BY, 1.7, ONE_THREAD, "one thread", NEAR},
    {"two-threads", "Two threads, cores far apart", FASTER_BY, 1.7, ONE_THREAD, "one thread", FAR},
    {"second-thread", "Any frame on two threads, near", AT_MOST, 1.05, AGAINST, "one thread", NEAR},
    {"second-thread", "Any frame on two threads, far", AT_MOST, 1.05, AGAINST, "one thread", FAR},
    {"crowded", "More threads than CPUs", AT_MOST, 1.25, AGAINST, "a thread a CPU"},
    {"large-textures", "Walls with 500² textures", AT_MOST, 2, FILL},
    {"small-frame", "Walls at 320x200", AT_MOST, 2.2, FILL},
    {"floors", "Floor and ceiling", AT_MOST, 4, FILL},
    {"layers", "Those with sprites and glass", AT_MOST, 8, FILL},
    {"showcase", "The showcase", AT_MOST, 6, FILL},
    {"top-down", "Top-down levels", AT_MOST, 1.5, FILL},
    {"top-down-full", "Top-down, full of enemies or segments", AT_MOST, 2.5, FILL},
    {"retro", "A retro frame", AT_MOST, 1.25, FILL},
    {"upscale", "Retro's enlarging alone", AT_MOST, 1.5, FILL},
    {"open-doors", "A 1024² map of open doors", AT_MOST, 10, FILL},
    {"glass-in-cell", "1,000 panes in one cell", AT_MOST, 1.5, AGAINST, "those drawn"},
    {"moving-sprites", "100,000 moving sprites", AT_MOST, 1, AGAINST, "(50 + 1 ns each)", .extra_ns = 100000},
    {"tilt", "A frame tilted by 20°", AT_MOST, 1.25, AGAINST, "level"},
    {"sky", "A sky", AT_MOST, 1.25, AGAINST, "a flat ceiling"},
    {"any-map", "A frame on any map", AT_MOST, 2, AGAINST, "the 16² maze"},
    {"segments", "100,000 segments", AT_MOST, 1.5, AGAINST, "1,000"},
    {"overlay", "Minimap and HUD", AT_MOST, 0.5, FILL},
    {"casting", "Casting", FASTER_BY, 2.5, BASELINE, "plain DDA"},
    {"casting-open", "Casting in the open", FASTER_BY, 100, BASELINE, "plain DDA"},
    {"casting-isas", "Casting, scalar", AT_MOST, 1, BASELINE, "plain DDA", .isa = "scalar"},
    {"parse-cub", "Parsing a 4096² .cub", AT_MOST, 3, BASELINE, "read"},
    {"parse-ber", "Parsing a 4096² .ber", AT_MOST, 12, BASELINE, "read"},
    {"first-frame", "From a 4096² file to a frame", AT_MOST, 8, BASELINE, "read"},
    {"memory", "Memory", AT_MOST, 1, ALLOWANCE, "allowed"},
    {"trace-threads", "Tracing on two threads", FASTER_BY, 1.9, ONE_THREAD, "one thread"},
    {"trace-isas", "Tracing, AVX-512", FASTER_BY, 6, SCALAR, "scalar", .isa = "avx512"},
    {"trace-isas", "Tracing, AVX2", FASTER_BY, 3.5, SCALAR, "scalar", .isa = "avx2"},
    {"trace-lamps", "Tracing 10,000 lamps", AT_MOST, 1.5, AGAINST, "20 lamps"},
};
// clang-format on

enum { TARGET_COUNT = sizeof TARGETS / sizeof *TARGETS };

const char *targets_key(int index) {
    return index < TARGET_COUNT ? TARGETS[index].key : nullptr;
}

typedef struct finding {
    const target *goal;
    const measurement *row; // nullptr if the run has no benchmark of the target
    estimate ratio;
    double excess; // over 1 if the target is missed; 0 if no round had the cores at its distance
} finding;

static const measurement *divisor_of(const target *goal, const measurement *row,
                                     const result *run) {
    switch (goal->divisor) {
    case BASELINE:
        return result_find_timed(run, row->baseline);
    case AGAINST:
        return result_find_timed(run, row->against);
    case ONE_THREAD:
        return row->parameters.threads == 2 ? result_sibling(run, row, row->parameters.isa, 1)
                                            : nullptr;
    case SCALAR:
        return result_sibling(run, row, "scalar", row->parameters.threads);
    default:
        return nullptr;
    }
}

static void add_to_each(samples *set, double extra) {
    for (int i = 0; i < set->count; i++)
        set->values[i] += extra;
}

static finding assess(const target *goal, const measurement *row, const result *run) {
    finding found = {.goal = goal, .row = row};
    const measurement *divisor = divisor_of(goal, row, run);
    if (goal->divisor == ALLOWANCE && row->allowed_bytes > 0) {
        found.ratio.value = (double)row->peak_bytes / (double)row->allowed_bytes;
    } else if (divisor && divisor != row) {
        measurement allowed = *divisor;
        add_to_each(&allowed.ns, goal->extra_ns);
        add_to_each(&allowed.all_ns, goal->extra_ns);
        const samples speedups = measurement_speedups(row, &allowed, goal->distance);
        if (goal->distance != CORES_ANYWHERE && speedups.count == 0)
            return found;
        const estimate speed = goal->distance == CORES_ANYWHERE ? measurement_ratio(&allowed, row)
                                                                : samples_estimate(&speedups);
        found.ratio = goal->bound == FASTER_BY
                          ? speed
                          : (estimate){1 / speed.value, 1 / speed.high, 1 / speed.low};
    } else {
        return (finding){.goal = goal};
    }
    const double share = found.ratio.value / goal->limit;
    found.excess = goal->bound == FASTER_BY ? 1 / share : share;
    return found;
}

static finding find_worst(const target *goal, const result *run) {
    finding worst = {.goal = goal};
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *row = &run->measurements[i];
        if (!details_is_shown(row) || !text_equals(row->target, goal->key) ||
            (goal->isa && !text_equals(row->parameters.isa, goal->isa)))
            continue;
        const finding found = assess(goal, row, run);
        if (found.row && (!worst.row || found.excess > worst.excess))
            worst = found;
    }
    return worst;
}

static int worse_first(const void *a, const void *b) {
    const double first = ((const finding *)a)->excess, second = ((const finding *)b)->excess;
    return (first < second) - (first > second);
}

static phrase verdict(const finding *found) {
    const double limit = found->goal->limit;
    if (found->goal->divisor != ALLOWANCE && !estimate_has_interval(found->ratio))
        return phrase_of("%s, in one round", found->excess > 1 ? "MISSED" : "met");
    const bool unsure = found->ratio.low < limit && limit < found->ratio.high;
    return phrase_of("%s%s", found->excess > 1 ? "MISSED" : "met", unsure ? ", within noise" : "");
}

static void add_finding(table *grid, const finding *found) {
    const target *goal = found->goal;
    const bool seen = found->excess > 0, timed = seen && goal->divisor != ALLOWANCE;
    const bool every_round = timed && goal->distance == CORES_ANYWHERE;
    table_add(grid, "%s", goal->title);
    table_add(grid, "%s", seen ? found->row->name : "");
    table_add(grid, "%s %g × %s", goal->bound == FASTER_BY ? "≥" : "≤", goal->limit, goal->unit);
    table_add(grid, "%s",
              every_round ? phrase_duration(samples_estimate(&found->row->ns).value).text : "");
    table_add(grid, "%s", seen ? phrase_times(found->ratio.value).text : "");
    table_add(grid, "%s", timed ? phrase_margin(found->ratio).text : "");
    table_add(grid, "%s", seen ? verdict(found).text : "in no round");
}

bool targets_print(const result *run, bool sorted, FILE *out, markup style) {
    finding findings[TARGET_COUNT];
    for (int i = 0; i < TARGET_COUNT; i++)
        findings[i] = find_worst(&TARGETS[i], run);
    if (sorted)
        qsort(findings, TARGET_COUNT, sizeof *findings, worse_first);
    table grid = {.text_columns = 3};
    table_add_headings(&grid, "Target|Worst case|Goal|Time|Measured|95%|Verdict");
    for (int i = 0; i < TARGET_COUNT; i++)
        if (findings[i].row)
            add_finding(&grid, &findings[i]);
    return table_finish(&grid, out, style);
}

bool targets_were_measured(const result *run) {
    for (int i = 0; i < TARGET_COUNT; i++)
        if (find_worst(&TARGETS[i], run).row)
            return true;
    return false;
}
