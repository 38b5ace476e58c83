#include "suites/catalogue.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "base/math.h"
#include "format/text.h"
#include "host/affinity.h"
#include "result/score.h"
#include "suites/jobs/jobs.h"
#include "suites/worlds/paths.h"
#include "suites/worlds/scenarios.h"

enum { SMALLEST_MAP = 16, GATED_MAP = 256 };

// Plain DDA takes milliseconds a frame across an open map this large, so the path is thinned.
enum { LONG_RAYS_MAP = 1024, LONG_RAYS_STEPS = 24 };

benchmark *catalogue_find(catalogue *list, const char *name) {
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->items[i].name, name) == 0)
            return &list->items[i];
    return nullptr;
}

static void fill_defaults(benchmark *bench) {
    if (bench->job->has_frame && !bench->width) {
        bench->width = 1024;
        bench->height = 768;
    }
    bool long_rays = bench->scenario && bench->scenario->kind == RM_MAP_OPEN &&
                     !bench->scenario->furnish && bench->size >= LONG_RAYS_MAP;
    if (!bench->steps)
        bench->steps = bench->job->steps ? bench->job->steps
                       : long_rays       ? LONG_RAYS_STEPS
                                         : PATH_LENGTH;
    if (bench->role == ROLE_ENGINE)
        bench->role = bench->job->role;
    bench->revision += bench->job->revision;
    if (!bench->threads)
        bench->threads = 1;
    if (!bench->key[0])
        TEXT_COPY(bench->key, bench->name);
}

static benchmark *append(catalogue *list, const benchmark *bench) {
    assert(list->count < SAMPLER_MAX_SAMPLES);
    list->items[list->count] = *bench;
    return &list->items[list->count++];
}

static benchmark *add_baseline(catalogue *list, const job *kind, const benchmark *served) {
    benchmark bench = {.job = kind};
    phrase subject = phrase_of("%dx%d", served->width, served->height);
    if (kind->has_frame) {
        bench.width = served->width;
        bench.height = served->height;
    }
    if (kind == &FILL) {
        bench.pitch = served->pitch;
        bench.offset = served->offset;
        if (bench.pitch)
            phrase_append(&subject, "/", phrase_of("%d-%d", bench.pitch, bench.offset).text);
    } else {
        bench.scenario = served->scenario;
        bench.size = served->size;
        bench.series = served->series;
        subject = served->size ? phrase_of("%s/%d", served->scenario->name, served->size)
                               : phrase_of("%s", served->scenario->name);
    }
    TEXT_COPY(bench.name, phrase_of("baseline/%s/%s", kind->family, subject.text).text);
    fill_defaults(&bench);
    benchmark *earlier = catalogue_find(list, bench.name);
    return earlier ? earlier : append(list, &bench);
}

static void add(catalogue *list, benchmark bench) {
    fill_defaults(&bench);
    if (bench.job->baseline && bench.role != ROLE_SCORE)
        TEXT_COPY(bench.baseline, add_baseline(list, bench.job->baseline, &bench)->name);
    if (bench.job->rival && bench.sweep == SWEEP_MAPS) {
        benchmark *rival = add_baseline(list, bench.job->rival, &bench);
        TEXT_COPY(bench.rival, rival->name);
        TEXT_COPY(rival->baseline, bench.name);
    }
    if (bench.job->rival && bench.target && !bench.view.trace && bench.isa == RM_ISA_SCALAR)
        TEXT_COPY(bench.against, add_baseline(list, bench.job->rival, &bench)->name);
    append(list, &bench);
}

static benchmark variant(benchmark bench, const char *suffix) {
    TEXT_COPY(bench.sweep_name, bench.name);
    TEXT_COPY(bench.name, phrase_of("%s/%s", bench.name, suffix).text);
    return bench;
}

static void add_sizes(catalogue *list, benchmark row) {
    int largest = row.size;
    unsigned gated_sizes = row.gated_sizes ? row.gated_sizes : (unsigned)rm_min(GATED_MAP, largest);
    for (row.size = SMALLEST_MAP; row.size <= largest; row.size *= 4) {
        benchmark bench = variant(row, phrase_of("%d", row.size).text);
        bench.near_copy |= !((unsigned)row.size & gated_sizes);
        if (row.job == &PARSE && row.size != largest) // a small file's time is mostly system calls
            bench.target = nullptr;
        add(list, bench);
    }
}

static void add_maps(catalogue *list, benchmark row) {
    for (int kind = 0; kind < RM_MAP_KIND_COUNT; kind++, row.scenario++) {
        benchmark bench = variant(row, row.scenario->name);
        bench.near_copy |= row.gated_kinds && !(row.gated_kinds >> kind & 1);
        add_sizes(list, bench);
    }
}

static void add_isas(catalogue *list, benchmark row) {
    TEXT_COPY(row.key, row.name);
    for (row.isa = RM_ISA_SCALAR; row.isa < RM_ISA_COUNT; row.isa++)
        if (rm_isa_is_usable(row.isa))
            add(list, variant(row, rm_isa_name(row.isa)));
}

static int usable_cpus(void) {
    return rm_min(rm_cpu_count(), RM_MAX_THREADS);
}

static void add_threads(catalogue *list, benchmark row) {
    TEXT_COPY(row.key, row.name);
    int most = usable_cpus();
    for (int power = 1; power < 2 * most; power *= 2) {
        row.threads = rm_min(power, most);
        benchmark bench = variant(row, phrase_of("%d", row.threads).text);
        bench.near_copy |= row.threads != most && !(row.job == &DISPATCH && row.threads == 1);
        add(list, bench);
    }
}

static void add_retro_factors(catalogue *list, benchmark row) {
    for (row.view.retro = 2; row.view.retro <= RM_MAX_RETRO; row.view.retro++) {
        benchmark bench = variant(row, phrase_of("%d", row.view.retro).text);
        // These factors reach all the code that the others do.
        const unsigned gated =
            1U << 2 | 1U << 3 | 1U << 5 | 1U << 6 | 1U << 10 | 1U << 11 | 1U << 14 | 1U << 15;
        bench.near_copy |= !(gated >> row.view.retro & 1);
        bench.quick &= row.view.retro == 2;
        add(list, bench);
    }
}

// A level fills the frame, so each size of frame gives another size of tile.
static void add_levels(catalogue *list, benchmark row) {
    static const int sizes[][2] = {{640, 480}, {1024, 768}, {1920, 1080}};
    for (row.scenario = SHIPPED_LEVELS; row.scenario->name; row.scenario++)
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
            benchmark bench = variant(variant(row, row.scenario->name),
                                      phrase_of("%dx%d", sizes[i][0], sizes[i][1]).text);
            bench.width = sizes[i][0];
            bench.height = sizes[i][1];
            bench.near_copy |= bench.width != 1024 || row.scenario != SHIPPED_LEVELS;
            add(list, bench);
        }
}

static void add_score_way(catalogue *list, benchmark row, const char *series, phrase way) {
    const char *part = score_part_keys[row.part];
    TEXT_COPY(row.key,
              phrase_of("%s/%s/%s", row.name, row.on_every_cpu ? "all" : "single", part).text);
    row.series = series;
    row.role = ROLE_SCORE;
    row.quick = true;
    row.near_copy |= row.on_every_cpu || row.core_kind;
    add(list, variant(variant(row, way.text), part));
}

static void add_score_kinds(catalogue *list, benchmark row) {
    const topology *shape = affinity_is_supported() ? topology_of_this_machine(nullptr) : nullptr;
    for (int kind = shape ? topology_fastest_kind(shape) + 1 : 0; shape && kind < shape->kind_count;
         kind++) {
        row.core_kind = kind;
        if (hwloc_bitmap_intersects(shape->kind_cpus[kind], shape->usable))
            add_score_way(list, row, SERIES_SCORE_KINDS, phrase_of("kind/%d", kind + 1));
    }
}

static void add_score_ways(catalogue *list, benchmark row) {
    const rm_isa scored = list->settings.score_isa ? list->settings.score_isa : rm_isa_widest();
    row.isa = scored;
    add_score_way(list, row, SERIES_SCORE, phrase_of("single"));
    add_score_kinds(list, row);
    for (row.isa = RM_ISA_SCALAR; row.isa < scored; row.isa++)
        if (rm_isa_is_usable(row.isa))
            add_score_way(list, row, SERIES_SCORE_ISAS, phrase_of("isa/%s", rm_isa_name(row.isa)));
    row.on_every_cpu = true;
    row.copies = list->settings.score_threads;
    const int most = benchmark_threads(&row);
    add_score_way(list, row, SERIES_SCORE, phrase_of("all"));
    for (row.copies = 2; row.copies < most; row.copies *= 2)
        add_score_way(list, row, SERIES_SCORE_THREADS, phrase_of("threads/%d", row.copies));
}

static void expand_table(catalogue *list, const char *scene) {
    static void (*const adders[])(catalogue *, benchmark) = {[SWEEP_NONE] = add,
                                                             [SWEEP_MAPS] = add_maps,
                                                             [SWEEP_SIZES] = add_sizes,
                                                             [SWEEP_ISAS] = add_isas,
                                                             [SWEEP_THREADS] = add_threads,
                                                             [SWEEP_RETRO] = add_retro_factors,
                                                             [SWEEP_LEVELS] = add_levels,
                                                             [SWEEP_SCORE] = add_score_ways};
    list->count = 0;
    list->users_scenario = (scenario){
        .name = "scene", .walk = walk_about, .file = scene, .letters = &list->settings.cells};
    for (const benchmark *row = scene ? SCENE_SUITE : SUITE; row->job; row++) {
        benchmark bench = *row;
        if (scene)
            bench.scenario = &list->users_scenario;
        if (bench.role == ROLE_SCORE) {
            bench.isa = list->settings.score_isa;
            bench.copies = list->settings.score_threads;
        }
        adders[row->sweep](list, bench);
    }
}

static bool is_one_thread_frame(const benchmark *bench) {
    return bench->job == &FRAME && bench->role == ROLE_ENGINE && bench->threads == 1 &&
           !bench->cpus && bench->sweep != SWEEP_THREADS;
}

// Follows each benchmark with the same on two threads. They have no baselines.
static void pair_with_two_threads(catalogue *list) {
    assert(2 * list->count <= SAMPLER_MAX_SAMPLES);
    for (ptrdiff_t i = list->count - 1; i >= 0; i--) {
        benchmark *one = &list->items[2 * i], *two = one + 1;
        *one = list->items[i];
        one->sweep = SWEEP_THREADS;
        one->target = one->series = nullptr;
        one->against[0] = one->baseline[0] = one->rival[0] = '\0';
        *two = variant(*one, "2-threads");
        two->threads = 2;
        two->target = "second-thread";
        TEXT_COPY(two->against, one->name);
    }
    list->count *= 2;
}

void catalogue_fill(catalogue *list, const char *scene) {
    expand_table(list, scene);
    int most_cpus = affinity_is_supported() ? rm_cpu_count() : 0;
    int kept = 0;
    for (const benchmark *bench = list->items; bench < list->items + list->count; bench++)
        if (bench->cpus <= most_cpus && (!list->settings.two_threads || is_one_thread_frame(bench)))
            list->items[kept++] = *bench;
    list->count = kept;
    if (list->settings.two_threads)
        pair_with_two_threads(list);
}

void catalogue_fill_keys(catalogue *list) {
    expand_table(list, nullptr);
    for (int i = 0; i < list->count; i++)
        list->items[i].chosen = i == 0 || strcmp(list->items[i].key, list->items[i - 1].key) != 0;
}

static int count_chosen(const catalogue *list) {
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += list->items[i].chosen;
    return count;
}

int catalogue_choose(catalogue *list, const regex_t *filter, bool quick) {
    for (benchmark *bench = list->items; bench < list->items + list->count; bench++)
        bench->chosen =
            filter ? regexec(filter, bench->name, 0, nullptr, 0) == 0 : bench->quick || !quick;
    return filter ? count_chosen(list) : catalogue_choose_baselines(list);
}

int catalogue_choose_baselines(catalogue *list) {
    for (int i = 0; i < list->count; i++) {
        const benchmark *bench = &list->items[i];
        if (!bench->chosen || bench->role == ROLE_BASELINE)
            continue;
        if (bench->baseline[0])
            catalogue_find(list, bench->baseline)->chosen = true;
        if (bench->rival[0])
            catalogue_find(list, bench->rival)->chosen = true;
        if (bench->against[0])
            catalogue_find(list, bench->against)->chosen = true;
    }
    return count_chosen(list);
}

// The index after the last benchmark that runs in this one's world, or else `count`.
static int end_of_world(benchmark *const *order, int count, const benchmark *bench) {
    int end = count;
    bool inside = false;
    for (int i = 0; i < count; i++) {
        if (order[i]->scenario)
            inside = order[i]->scenario == bench->scenario && order[i]->size == bench->size;
        end = inside ? i + 1 : end;
    }
    return end;
}

int catalogue_order(catalogue *list, benchmark *order[SAMPLER_MAX_SAMPLES]) {
    int count = 0, place = -1;
    for (benchmark *bench = list->items; bench < list->items + list->count; bench++) {
        if (!bench->chosen)
            continue;
        place = bench->scenario ? end_of_world(order, count, bench) : place + 1;
        for (int i = count++; i > place; i--)
            order[i] = order[i - 1];
        order[place] = bench;
    }
    return count;
}

int benchmark_threads(const benchmark *bench) {
    if (bench->on_every_cpu && bench->copies)
        return bench->copies;
    if (bench->on_every_cpu || bench->threads == DEFAULT_THREADS)
        return bench->cpus ? bench->cpus : usable_cpus();
    return bench->threads;
}

bool benchmark_is_process(const benchmark *bench) {
    return bench->role == ROLE_PROCESS || bench->role == ROLE_MEMORY;
}

bool benchmark_is_scored(const benchmark *bench) {
    return bench->part && text_equals(bench->series, SERIES_SCORE);
}

bool benchmark_is_gated(const benchmark *bench) {
    return !bench->near_copy && bench->role != ROLE_BASELINE && bench->role != ROLE_MEMORY;
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return text ? rm_hash_bytes(hash, text, strlen(text)) : hash;
}

uint64_t benchmark_work(const benchmark *bench, const world *place) {
    const rm_view *view = &bench->view;
    // A setting at its default is left out, so adding one here changes no other benchmark's work.
    const struct {
        const char *name;
        double value;
    } settings[] = {
        {"revision", bench->revision},
        {"size", bench->size},
        {"steps", bench->steps},
        {"width", bench->width},
        {"height", bench->height},
        {"pitch", bench->pitch},
        {"offset", bench->offset},
        {"cpus", bench->cpus},
        {"tile_width", bench->tile_width},
        {"on_every_cpu", bench->on_every_cpu},
        {"default_threads", bench->threads == DEFAULT_THREADS},
        {"projection", view->projection},
        {"caster", view->caster},
        {"retro", view->retro},
        {"supersample", view->supersample},
        {"trace", view->trace},
        {"fog", view->fog},
        {"fov", view->camera.fov},
        {"tilt", view->camera.tilt},
    };
    uint64_t hash = hash_text(bench->scenario ? place->hash : 0, bench->job->family);
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++)
        if (settings[i].value != 0)
            hash = rm_hash_bytes(hash_text(hash, settings[i].name), &settings[i].value,
                                 sizeof settings[i].value);
    return hash_text(hash, bench->arguments);
}

static parameters parameters_of(const benchmark *bench) {
    rm_isa isa = bench->isa ? bench->isa : rm_isa_widest();
    parameters described = {.map_size = bench->scenario ? bench->size : 0,
                            .width = bench->width,
                            .height = bench->height,
                            .widest_isa = isa == rm_isa_widest(),
                            .threads = benchmark_threads(bench),
                            .core_kind = bench->core_kind,
                            .tile_width = bench->tile_width};
    bool may_use_all =
        bench->sweep == SWEEP_THREADS || (bench->threads == DEFAULT_THREADS && !bench->cpus);
    described.all_threads = bench->on_every_cpu ? !text_equals(bench->series, SERIES_SCORE_THREADS)
                                                : may_use_all && described.threads == usable_cpus();
    TEXT_COPY(described.sweep, bench->sweep_name);
    TEXT_COPY(described.family, bench->job->family);
    TEXT_COPY(described.series, bench->series ? bench->series : "");
    TEXT_COPY(described.scene, bench->scenario ? bench->scenario->name : "");
    TEXT_COPY(described.isa, rm_isa_name(isa));
    return described;
}

void benchmark_describe(const benchmark *bench, measurement *row) {
    row->role = bench->role;
    row->revision = bench->revision;
    row->parameters = parameters_of(bench);
    row->part = bench->part;
    row->reference_ns = SCORE_REFERENCE_NS[bench->part];
    TEXT_COPY(row->baseline, bench->baseline);
    TEXT_COPY(row->target, bench->target ? bench->target : "");
    TEXT_COPY(row->against, bench->against);
}
