#include "invented.h"

#include <stdlib.h>

static measurement *add(result *run, const char *name, uint64_t work, parameters settings,
                        double ns) {
    measurement *row = result_add(run, name, NULL);
    assert_non_null(row);
    row->work = work;
    row->parameters = settings;
    TEXT_COPY(row->baseline, settings.width ? "baseline/fill" : "");
    const double noise[] = {1 / 1.01, 1, 1.01};
    for (size_t i = 0; i < COUNT(noise); i++)
        samples_add(&row->ns, ns * noise[i]);
    return row;
}

static parameters frame_in(const char *series, const char *isa, bool widest, int threads) {
    parameters settings = {.family = "frame", .width = 1024, .height = 768};
    TEXT_COPY(settings.series, series);
    TEXT_COPY(settings.isa, isa);
    settings.widest_isa = widest;
    settings.threads = threads;
    return settings;
}

static void add_score(result *run, score_kind kind, const char *name) {
    const measurement *part = result_find(run, name);
    run->scores[kind].work = part->work;
    for (int i = 0; i < part->ns.count; i++)
        samples_add(&run->scores[kind].rate, 1e9 / part->ns.values[i]);
}

result *invent_run(comparison *all, const char *label, const char *const *isas, int cpus,
                   double ns) {
    result *run = &all->runs[all->run_count++];
    *run = (result){.workload = 1,
                    .machine = {.cpu = "Invented CPU", .usable_cpus = cpus},
                    .build = {.commit = "0123456789ab", .compiler = "GCC 12", .flags = "-O3"}};
    snprintf(run->label, sizeof run->label, "%s", label);
    int count = 0;
    while (isas[count])
        count++;
    const char *widest = isas[count - 1];

    add(run, "baseline/fill", 1, (parameters){.family = "fill"}, ns / 2);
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
    add_score(run, SCORE_SINGLE_THREAD, "frame/maze/16");
    add_score(run, SCORE_ALL_THREADS, "frame/threads/all");
    return run;
}

comparison *invent_two_machines(void) {
    comparison *all = calloc(1, sizeof *all);
    assert_non_null(all);
    invent_run(all, "x86", (const char *[]){"scalar", "sse4.1", "avx2", NULL}, 2, 100000);
    invent_run(all, "arm", (const char *[]){"scalar", "neon", NULL}, 8, 50000);
    return all;
}

measurement *edit_measurement(result *run, const char *name) {
    const measurement *found = result_find(run, name);
    assert_non_null(found);
    return &run->measurements[found - run->measurements];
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
