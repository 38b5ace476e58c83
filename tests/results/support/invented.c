#include "invented.h"

#include <stdlib.h>

static measurement *add(result *run, const char *name, uint64_t work, parameters settings,
                        double ns) {
    measurement *row = result_add(run, name, nullptr);
    assert_non_null(row);
    row->work = work;
    row->parameters = settings;
    TEXT_COPY(row->baseline, settings.width ? "baseline/fill" : "");
    const double noise[] = {1 / 1.01, 1, 1.01};
    const double ghz = run->machine.kinds[0].max_mhz / 1000.0;
    for (size_t i = 0; i < COUNT(noise); i++)
        measurement_add_sample(row, ns * noise[i], (conditions){.ghz = ghz});
    return row;
}

static parameters frame_in(const char *series, const char *isa, bool widest, int threads) {
    parameters settings = {.family = "frame", .width = 1024, .height = 768};
    TEXT_COPY(settings.series, series);
    TEXT_COPY(settings.sweep, phrase_of("frame/%s", series).text);
    TEXT_COPY(settings.isa, isa);
    settings.widest_isa = widest;
    settings.threads = threads;
    return settings;
}

void invent_score_group(result *run, const char *series, parameters way, double ns) {
    TEXT_COPY(way.series, series);
    for (score_part part = PART_FIRST; part < PART_COUNT; part++) {
        const phrase name = phrase_of("%s/%s/%d/%d/%d/%s", series, way.isa, way.threads,
                                      way.all_threads, way.core_kind, score_part_keys[part]);
        measurement *row = add(run, name.text, 100 + 2 * part + way.all_threads, way, ns);
        row->role = ROLE_SCORE;
        row->part = part;
        row->reference_ns = 100000;
    }
}

static parameters scored_with(const char *isa, int threads, bool all_threads) {
    parameters way = {.family = "frame", .threads = threads, .all_threads = all_threads};
    TEXT_COPY(way.isa, isa);
    return way;
}

static void add_scores(result *run, const char *const *isas, int count, int cpus, double ns) {
    const char *widest = isas[count - 1];
    invent_score_group(run, SERIES_SCORE, scored_with(widest, 1, false), ns);
    invent_score_group(run, SERIES_SCORE, scored_with(widest, cpus, true), ns / cpus);
    for (int i = 0; i < count - 1; i++)
        invent_score_group(run, SERIES_SCORE_ISAS, scored_with(isas[i], 1, false),
                           ns * (1 << (count - 1 - i)));
    for (int threads = 2; threads < cpus; threads *= 2)
        invent_score_group(run, SERIES_SCORE_THREADS, scored_with(widest, threads, false),
                           ns / threads);
    score_conclude(run);
}

result *invent_run(comparison *all, const char *label, const char *const *isas, int cpus,
                   double ns) {
    result *run = &all->runs[all->run_count++];
    *run = (result){.workload = 2,
                    .machine = {.cpu = "Invented CPU",
                                .usable_cpus = cpus,
                                .kinds = {{.max_mhz = cpus > 2 ? 5000 : 4000}},
                                .kind_count = 1},
                    .build = {.commit = "0123456789ab", .compiler = "GCC 12", .flags = "-O3"}};
    snprintf(run->label, sizeof run->label, "%s", label);
    int count = 0;
    while (isas[count])
        count++;
    const char *widest = isas[count - 1];

    add(run, "baseline/fill", 1, (parameters){.family = "fill"}, ns / 2)->role = ROLE_BASELINE;
    for (int size = 16; size <= 64; size *= 4) {
        parameters settings = frame_in("maps", widest, true, 1);
        settings.map_size = size;
        TEXT_COPY(settings.scene, "maze");
        add(run, phrase_of("frame/maze/%d", size).text, size, settings, ns);
    }
    for (int i = 0; i < count; i++)
        add(run, phrase_of("frame/isa/%s", isas[i]).text, 16,
            frame_in("isas", isas[i], i == count - 1, 1), ns * (1 << (count - 1 - i)));
    for (int threads = 1; threads <= cpus; threads *= 2) {
        parameters settings = frame_in("threads", widest, true, threads);
        settings.all_threads = threads == cpus;
        const phrase name = settings.all_threads ? phrase_of("frame/threads/all")
                                                 : phrase_of("frame/threads/%d", threads);
        add(run, name.text, 16, settings, ns / threads);
    }
    add_scores(run, isas, count, cpus, ns);
    return run;
}

comparison *invent_two_machines(void) {
    comparison *all = calloc(1, sizeof *all);
    assert_non_null(all);
    invent_run(all, "x86", (const char *[]){"scalar", "sse4.1", "avx2", nullptr}, 2, 100000);
    invent_run(all, "arm", (const char *[]){"scalar", "neon", nullptr}, 8, 50000);
    return all;
}

measurement *edit_measurement(result *run, const char *name) {
    measurement *found = result_find(run, name);
    assert_non_null(found);
    return found;
}

void assert_fits(const char *text, int most_lines) {
    int lines = 0;
    for (const char *line = text; *line; lines++) {
        const int length = (int)strcspn(line, "\n");
        if (text_width(phrase_of("%.*s", length, line).text) > 100)
            fail_msg("too wide: %.*s", length, line);
        line += length + (line[length] != '\0');
    }
    if (lines > most_lines)
        fail_msg("%d lines:\n%s", lines, text);
}

static char captured[1 << 20];

FILE *capture_begin(void) {
    captured[0] = '\0';
    FILE *stream = fmemopen(captured, sizeof captured, "w");
    assert_non_null(stream);
    return stream;
}

const char *capture_end(FILE *stream) {
    assert_int_equal(fclose(stream), 0);
    return captured;
}
