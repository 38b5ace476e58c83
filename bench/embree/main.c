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
static const double MOST_DIFFERENT = 1e-3;

static const struct {
    const char *name;
    const scenario *scenario;
    double bounce_target;
} SCENES[] = {{"maze", &MAPS[RM_MAP_MAZE], 10},
              {"rooms", &MAPS[RM_MAP_ROOMS], 10},
              {"pillars", &MAPS[RM_MAP_PILLARS], 4},
              {"showcase", &SHOWCASE, 3}};
static const double FRAME_TARGET = 2;

typedef struct contest {
    world place;
    rm_frame frame;
    recording kept;
    embree *rival;
    embree_method methods[RAY_KINDS];
} contest;

// Each side gets each batch in its own form, in the cache, before the clock starts.
static double time_embree(contest *at, ray_kind kind, embree_method method, int step) {
    uint64_t ns = 0;
    for (int i = 0, met = 0; i < at->kept.count; i++) {
        if (at->kept.batches[i].kind != kind || met++ % step)
            continue;
        rm_trace_query query = recording_query(&at->kept, &at->kept.batches[i]);
        embree_load(at->rival, &query, method);
        uint64_t start = rm_clock_ns();
        embree_trace(at->rival);
        ns += rm_clock_ns() - start;
    }
    return (double)ns;
}

static const rm_trace_hits *find_hits(contest *at, const ray_batch *batch, uint64_t *ns) {
    rm_trace_workspace *workspace = rm_tracer_workspace(at->kept.tracer);
    rm_find_hits_kernel *kernel = rm_kernels_for(RM_ISA_WIDEST)->find_hits;
    rm_trace_query query = recording_query(&at->kept, batch);
    workspace->paths.rays = batch->rays;
    query.rays = &workspace->paths.rays;
    uint64_t start = rm_clock_ns();
    kernel(&query, &workspace->queues, &workspace->hits);
    *ns += rm_clock_ns() - start;
    return &workspace->hits;
}

static double time_raymark(contest *at, ray_kind kind) {
    uint64_t ns = 0;
    for (int i = 0; i < at->kept.count; i++)
        if (at->kept.batches[i].kind == kind)
            find_hits(at, &at->kept.batches[i], &ns);
    return (double)ns;
}

static embree_method find_fastest(contest *at, ray_kind kind) {
    embree_method fastest = {0}, method;
    double least = INFINITY;
    bool shadows = kind == FIRST_SHADOWS || kind == LATER_SHADOWS;
    for (int i = 0; i < 2 * EMBREE_METHODS; i++) {
        // A shadow ray ends at its lamp, and the planes would only be in the way.
        if (!embree_method_at(i % EMBREE_METHODS, &method) || (method.planes && shadows))
            continue;
        double ns = time_embree(at, kind, method, SURVEY_STEP);
        fastest = ns < least ? method : fastest;
        least = fmin(ns, least);
    }
    return fastest;
}

// Counts the rays of a kind, and those for which the two disagree.
static void compare_hits(contest *at, ray_kind kind, double *rays, double *different) {
    *rays = *different = 0;
    for (const ray_batch *batch = at->kept.batches; batch < at->kept.batches + at->kept.count;
         batch++) {
        if (batch->kind != kind)
            continue;
        uint64_t ns = 0;
        const float *ours = find_hits(at, batch, &ns)->t;
        float theirs[RM_BATCH];
        rm_trace_query query = recording_query(&at->kept, batch);
        embree_load(at->rival, &query, at->methods[kind]);
        embree_trace(at->rival);
        embree_read(at->rival, theirs);
        for (int i = 0; i < query.count; i++) {
            *rays += ray_is_followed(&batch->rays, i);
            *different += query.shadows ? (ours[i] < 1) != (theirs[i] < 1)
                                        : !(fabsf(ours[i] - theirs[i]) < 1e-3F * ours[i] + 1e-4F);
        }
    }
}

static bool trace_poses(contest *at, bool keep, rm_error *error) {
    for (int pose = 0; pose < PATH_LENGTH; pose += POSE_STEP)
        if (!recording_trace(&at->kept, at->place.scene,
                             &(rm_view){.camera = at->place.path[pose], .trace = 1}, &at->frame,
                             keep, error))
            return false;
    return true;
}

static bool prepare(contest *at, const scenario *setting, rm_error *error) {
    if (!world_enter(&at->place, setting, MAP_SIZE, error) ||
        !rm_frame_create(&at->frame, WIDTH, HEIGHT, error) ||
        !recording_open(&at->kept, RM_ISA_WIDEST, BATCHES, TILE_STEP, error) ||
        !trace_poses(at, true, error))
        return false;
    for (int i = 0; i < at->kept.count * RM_BATCH; i++)
        at->kept.batches[i / RM_BATCH].rays.seed[i % RM_BATCH] = EVEN_SEED;
    at->rival = embree_create(at->place.scene, error);
    for (ray_kind kind = 0; at->rival && kind < RAY_KINDS; kind++)
        at->methods[kind] = find_fastest(at, kind);
    return at->rival;
}

// The times of one row in each round, in nanoseconds for each ray or path.
typedef struct row {
    samples ours, theirs;
} row;

static void print_row(const char *scene, const char *work, const row *times, double target) {
    double ratio = samples_paired_ratio(&times->theirs, &times->ours).value;
    char verdict[32] = "";
    if (target > 0)
        snprintf(verdict, sizeof verdict, "%g, %s", target, ratio >= target ? "met" : "MISSED");
    printf("%-9s %-13s %8.1f %7.1f %6.1f  %-10s", scene, work,
           1e3 / samples_estimate(&times->ours).value, 1e3 / samples_estimate(&times->theirs).value,
           ratio, verdict);
}

static bool compete(contest *at, const char *name, double bounce_target, rm_error *error) {
    static const char *const names[RAY_KINDS] = {"camera rays", "first shadows", "bounce rays",
                                                 "later shadows"};
    double rays[RAY_KINDS], different[RAY_KINDS];
    for (ray_kind kind = 0; kind < RAY_KINDS; kind++)
        compare_hits(at, kind, &rays[kind], &different[kind]);
    row kinds[RAY_KINDS] = {0}, whole = {0};
    for (int round = 0; round < ROUNDS; round++) {
        double all_rays = 0;
        for (ray_kind kind = 0; kind < RAY_KINDS; kind++) {
            samples_add(&kinds[kind].ours, time_raymark(at, kind) / rays[kind]);
            double ns = time_embree(at, kind, at->methods[kind], 1);
            samples_add(&kinds[kind].theirs, ns / rays[kind]);
            all_rays += ns;
        }
        samples_add(&whole.theirs, all_rays / rays[CAMERA_RAYS]);
        uint64_t start = rm_clock_ns();
        if (!trace_poses(at, false, error))
            return false;
        samples_add(&whole.ours,
                    (double)(rm_clock_ns() - start) * POSE_STEP / PATH_LENGTH / (WIDTH * HEIGHT));
    }
    bool same = true;
    for (ray_kind kind = 0; kind < RAY_KINDS; kind++) {
        embree_method method = at->methods[kind];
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
        contest at = {0};
        bool ok = prepare(&at, SCENES[i].scenario, &error) &&
                  compete(&at, SCENES[i].name, SCENES[i].bounce_target, &error);
        embree_destroy(at.rival);
        recording_close(&at.kept);
        rm_frame_destroy(&at.frame);
        world_leave(&at.place);
        if (!ok)
            return cli_fail(&error);
        fflush(stdout);
    }
    return cli_finish(CLI_SUCCESS);
}
