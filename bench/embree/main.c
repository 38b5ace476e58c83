// raymark-embree: the tracer beside Embree, on the same rays and geometry. docs/light.md gives the
// method. It fails if the two do not find the same hits.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "embree/embree.h"
#include "raymark/base.h"
#include "stats/statistics.h"
#include "suites/worlds/scenarios.h"
#include "support/status.h"

enum { WIDTH = 1024, HEIGHT = 768, MAP_SIZE = 64 };
enum { POSE_STEP = 8, TILE_STEP = 47, BATCHES = 2400, ROUNDS = 5 };

// Methods are tried on one batch in this many.
enum { SURVEY_STEP = 7 };

// Rays that graze an edge, or a texel's edge, may go either way.
constexpr double MOST_DIFFERENT = 1e-3;

static const struct {
    const char *name;
    const scenario *scenario;
    double bounce_target;
} SCENES[] = {{"maze", &MAPS[RM_MAP_MAZE], 10},
              {"rooms", &MAPS[RM_MAP_ROOMS], 10},
              {"pillars", &MAPS[RM_MAP_PILLARS], 4},
              {"showcase", &SHOWCASE, 3}};
constexpr double FRAME_TARGET = 2;

typedef struct workload {
    world place;
    rm_frame frame;
    recording kept;
    embree *embree;
    embree_method methods[RAY_KINDS];
} workload;

// Each side gets each batch in its own form, in the cache, before the clock starts.
static double time_embree(workload *work, ray_kind kind, embree_method method, int step) {
    uint64_t ns = 0;
    for (int i = 0, met = 0; i < work->kept.count; i++) {
        if (work->kept.batches[i].kind != kind || met++ % step)
            continue;
        rm_trace_query query = recording_query(&work->kept, &work->kept.batches[i]);
        embree_load(work->embree, &query, method);
        uint64_t start = rm_clock_ns();
        embree_trace(work->embree);
        ns += rm_clock_ns() - start;
    }
    return (double)ns;
}

static const rm_trace_hits *find_hits(workload *work, const ray_batch *batch, uint64_t *ns) {
    rm_trace_workspace *workspace = rm_tracer_workspace(work->kept.tracer);
    rm_find_hits_kernel *kernel = rm_kernels_for(RM_ISA_WIDEST)->find_hits;
    rm_trace_query query = recording_query(&work->kept, batch);
    workspace->paths.rays = batch->rays;
    query.rays = &workspace->paths.rays;
    uint64_t start = rm_clock_ns();
    kernel(&query, &workspace->queues, &workspace->hits);
    *ns += rm_clock_ns() - start;
    return &workspace->hits;
}

static double time_raymark(workload *work, ray_kind kind) {
    uint64_t ns = 0;
    for (int i = 0; i < work->kept.count; i++)
        if (work->kept.batches[i].kind == kind)
            find_hits(work, &work->kept.batches[i], &ns);
    return (double)ns;
}

static embree_method find_fastest(workload *work, ray_kind kind) {
    embree_method fastest = {}, method;
    double least = INFINITY;
    bool shadows = kind == FIRST_SHADOWS || kind == LATER_SHADOWS;
    for (int i = 0; i < 2 * EMBREE_METHODS; i++) {
        // A shadow ray ends at its lamp, and the planes would only be in the way.
        if (!embree_method_at(i % EMBREE_METHODS, &method) || (method.planes && shadows))
            continue;
        double ns = time_embree(work, kind, method, SURVEY_STEP);
        fastest = ns < least ? method : fastest;
        least = fmin(ns, least);
    }
    return fastest;
}

// Counts the rays of a kind, and those for which the two disagree.
static void compare_hits(workload *work, ray_kind kind, double *rays, double *different) {
    *rays = *different = 0;
    for (const ray_batch *batch = work->kept.batches; batch < work->kept.batches + work->kept.count;
         batch++) {
        if (batch->kind != kind)
            continue;
        uint64_t ns = 0;
        const float *ours = find_hits(work, batch, &ns)->t;
        float theirs[RM_BATCH];
        rm_trace_query query = recording_query(&work->kept, batch);
        embree_load(work->embree, &query, work->methods[kind]);
        embree_trace(work->embree);
        embree_read(work->embree, theirs);
        for (int i = 0; i < query.count; i++) {
            *rays += ray_is_followed(&batch->rays, i);
            *different += query.shadows ? (ours[i] < 1) != (theirs[i] < 1)
                                        : !(fabsf(ours[i] - theirs[i]) < 1e-3F * ours[i] + 1e-4F);
        }
    }
}

static bool trace_poses(workload *work, bool keep, rm_error *error) {
    for (int pose = 0; pose < PATH_LENGTH; pose += POSE_STEP)
        if (!recording_trace(&work->kept, work->place.scene,
                             &(rm_view){.camera = work->place.path[pose], .trace = 1}, &work->frame,
                             keep, error))
            return false;
    return true;
}

static bool prepare(workload *work, const scenario *setting, rm_error *error) {
    if (!world_enter(&work->place, setting, MAP_SIZE, error) ||
        !rm_frame_create(&work->frame, WIDTH, HEIGHT, error) ||
        !recording_open(&work->kept, RM_ISA_WIDEST, BATCHES, TILE_STEP, error) ||
        !trace_poses(work, true, error))
        return false;
    for (int i = 0; i < work->kept.count * RM_BATCH; i++)
        work->kept.batches[i / RM_BATCH].rays.seed[i % RM_BATCH] = EVEN_SEED;
    work->embree = embree_create(work->place.scene, error);
    for (ray_kind kind = 0; work->embree && kind < RAY_KINDS; kind++)
        work->methods[kind] = find_fastest(work, kind);
    return work->embree;
}

// The times of one row in each round, in nanoseconds for each ray or path.
typedef struct row {
    samples ours, theirs;
} row;

static void print_row(const char *scene, const char *title, const row *times, double target) {
    double ratio = samples_paired_ratio(&times->theirs, &times->ours).value;
    char verdict[32] = "";
    if (target > 0)
        snprintf(verdict, sizeof verdict, "%g, %s", target, ratio >= target ? "met" : "MISSED");
    printf("%-9s %-13s %8.1f %7.1f %6.1f  %-10s", scene, title,
           1e3 / samples_estimate(&times->ours).value, 1e3 / samples_estimate(&times->theirs).value,
           ratio, verdict);
}

static bool time_both(workload *work, const char *name, double bounce_target, rm_error *error) {
    static const char *const names[RAY_KINDS] = {"camera rays", "first shadows", "bounce rays",
                                                 "later shadows"};
    double rays[RAY_KINDS], different[RAY_KINDS];
    for (ray_kind kind = 0; kind < RAY_KINDS; kind++)
        compare_hits(work, kind, &rays[kind], &different[kind]);
    row kinds[RAY_KINDS] = {}, whole = {};
    for (int round = 0; round < ROUNDS; round++) {
        double all_rays = 0;
        for (ray_kind kind = 0; kind < RAY_KINDS; kind++) {
            samples_add(&kinds[kind].ours, time_raymark(work, kind) / rays[kind]);
            double ns = time_embree(work, kind, work->methods[kind], 1);
            samples_add(&kinds[kind].theirs, ns / rays[kind]);
            all_rays += ns;
        }
        samples_add(&whole.theirs, all_rays / rays[CAMERA_RAYS]);
        uint64_t start = rm_clock_ns();
        if (!trace_poses(work, false, error))
            return false;
        samples_add(&whole.ours,
                    (double)(rm_clock_ns() - start) * POSE_STEP / PATH_LENGTH / (WIDTH * HEIGHT));
    }
    bool same = true;
    for (ray_kind kind = 0; kind < RAY_KINDS; kind++) {
        embree_method method = work->methods[kind];
        print_row(name, names[kind], &kinds[kind], kind == BOUNCE_RAYS ? bounce_target : 0);
        printf(" %8.4f%%  %s of %d%s%s\n", 100 * (1 - different[kind] / rays[kind]),
               method.stream ? "stream" : "packet", method.width,
               method.coherent ? ", coherent" : "", method.planes ? ", planes" : "");
        same &= different[kind] <= MOST_DIFFERENT * rays[kind];
    }
    print_row(name, "whole paths", &whole, FRAME_TARGET);
    printf(" %9s  its rays alone, with no shading\n", "");
    return same || rm_fail(error, RM_BENCHMARK_FAILED,
                           "raymark and Embree find different hits in %s", name);
}

int main(void) {
    printf("raymark (%s) and Embree %s on one thread at %dx%d, in millions a second\n\n",
           rm_isa_name(RM_ISA_WIDEST), embree_version(), WIDTH, HEIGHT);
    printf("%-9s %-13s %8s %7s %6s  %-10s %9s  %s\n", "scene", "work", "raymark", "Embree", "ratio",
           "target", "same hits", "Embree's fastest way");
    for (size_t i = 0; i < sizeof SCENES / sizeof *SCENES; i++) {
        rm_error error;
        workload work = {};
        bool ok = prepare(&work, SCENES[i].scenario, &error) &&
                  time_both(&work, SCENES[i].name, SCENES[i].bounce_target, &error);
        embree_destroy(work.embree);
        recording_close(&work.kept);
        rm_frame_destroy(&work.frame);
        world_leave(&work.place);
        if (!ok)
            return cli_fail(&error);
        fflush(stdout);
    }
    return cli_finish(CLI_SUCCESS);
}
