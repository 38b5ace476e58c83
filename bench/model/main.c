// scaling-model SCENE [WIDTH HEIGHT]: measures a scene's serial time and each of its pieces on this
// machine, and prints what schedule.h makes of them for up to 64 threads. Then it measures a pool
// of two in which one worker is three times slower. docs/performance.md reads the output.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/pool.h"
#include "raymark/base.h"
#include "render/piece.h"
#include "schedule.h"

enum { POSES = 48, REPEATS = 9 };

// One way between two cores on different dies.
constexpr double HOP_NS = 250;

typedef struct subject {
    const rm_scene *scene;
    rm_frame frame;
    rm_frame_job job;
    rm_workspace *workspaces; // two
} subject;

static rm_division plan_pose(subject *at, int pose, int threads) {
    rm_view view = {.camera = rm_scene_describe(at->scene).spawn};
    view.camera.heading += 360.0 * pose / POSES;
    rm_plan_frame(&at->job.plan, rm_kernels_for(RM_ISA_WIDEST), at->scene, &view, &at->frame,
                  nullptr, nullptr);
    rm_plan_divide(&at->job.plan, threads, 0);
    at->job.frame_number++;
    return at->job.plan.division;
}

static void draw_piece(const subject *at, int index, int worker) {
    rm_piece_draw(&at->job, rm_plan_piece(&at->job.plan, index), &at->workspaces[worker]);
}

// Gives both workspaces room for the widest tile.
static bool reserve_memory(subject *at, rm_error *error) {
    plan_pose(at, 0, 1);
    rm_plan_divide(&at->job.plan, 1, RM_MAX_TILE_WIDTH);
    for (int i = 0; i < 2; i++)
        at->workspaces[i].memory = rm_allocate(rm_workspace_size(&at->job.plan));
    return (at->workspaces[0].memory && at->workspaces[1].memory) ||
           rm_fail_memory(error, "the model");
}

static double time_planning(subject *at) {
    double least = INFINITY;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        uint64_t start = rm_clock_ns();
        for (int pose = 0; pose < POSES; pose++)
            plan_pose(at, pose, 2);
        least = fmin(least, (double)(rm_clock_ns() - start) / POSES);
    }
    return least;
}

// The least time that each piece takes to cast its tile, and to draw.
static void time_pieces(subject *at, modelled_piece *pieces) {
    const uint64_t *stage_ns = at->workspaces->watch.stage_ns;
    for (int repeat = 0; repeat < REPEATS; repeat++)
        for (int i = 0; i < rm_plan_pieces(&at->job.plan); i++) {
            modelled_piece timed = {rm_plan_piece(&at->job.plan, i).tile, 0, 0};
            at->job.frame_number++;
            at->job.profile = true;
            at->workspaces->watch = (rm_stopwatch){};
            draw_piece(at, i, 0);
            at->job.profile = false;
            timed.cast_ns = (double)stage_ns[RM_STAGE_CAST];
            for (int stage = RM_STAGE_CAST + 1; stage < RM_STAGE_COUNT; stage++)
                timed.draw_ns += (double)stage_ns[stage];
            if (!repeat || timed.cast_ns + timed.draw_ns < pieces[i].cast_ns + pieces[i].draw_ns)
                pieces[i] = timed;
        }
}

// The mean frame, in microseconds. The slow worker takes each place in turn.
static double model(subject *at, int threads, bool one_slow, double serial_ns) {
    static modelled_piece pieces[RM_POOL_MAX_ITEMS];
    double sum = 0;
    for (int pose = 0; pose < POSES; pose++) {
        int workers = plan_pose(at, pose, threads).workers;
        time_pieces(at, pieces);
        int slow = one_slow ? 1 + pose % (threads - 1) : 0;
        sum += schedule_frame(&(modelled_frame){pieces, rm_plan_pieces(&at->job.plan), workers,
                                                serial_ns, HOP_NS, slow});
    }
    return sum / POSES / 1000;
}

static void draw_slowly_unless_caller(const void *context, int index, int worker) {
    const subject *at = context;
    uint64_t start = worker ? rm_clock_ns() : 0;
    draw_piece(at, index, worker);
    for (uint64_t end = worker ? start + 3 * (rm_clock_ns() - start) : 0;
         end && rm_clock_ns() < end;)
        continue;
}

static void measure_slow_worker(subject *at, rm_pool *pool) {
    enum { ROUNDS = 100 };
    uint64_t total_ns[2] = {};
    for (int turn = 0; turn < 2 * ROUNDS; turn++) {
        uint64_t start = rm_clock_ns();
        for (int pose = 0; pose < POSES; pose++) {
            rm_division division = plan_pose(at, pose, 1 + turn % 2);
            rm_pool_run(pool, division.workers, rm_plan_pieces(&at->job.plan),
                        draw_slowly_unless_caller, at);
        }
        total_ns[turn % 2] += rm_clock_ns() - start;
    }
    printf("\nMeasured: %.1f µs a frame alone, %.1f µs with a second worker three times slower\n",
           (double)total_ns[0] / (ROUNDS * POSES * 1000),
           (double)total_ns[1] / (ROUNDS * POSES * 1000));
}

static void print_model(subject *at) {
    double serial_ns = time_planning(at), alone = model(at, 1, false, serial_ns);
    printf("Measured: %.0f ns serial, %.1f µs a frame on one thread\n\n", serial_ns, alone);
    puts("Model:\nthreads  workers pieces  µs a frame  speed-up  with one slow  without it");
    for (int threads = 2; threads <= 64; threads *= 2) {
        double all = model(at, threads, false, serial_ns);
        rm_division division = plan_pose(at, 0, threads);
        printf("%7d  %7d  %5d  %10.2f  %8.1f  %13.2f  %10.2f\n", threads, division.workers,
               rm_plan_pieces(&at->job.plan), all, alone / all, model(at, threads, true, serial_ns),
               model(at, threads - 1, false, serial_ns));
    }
}

int main(int count, char **arguments) {
    if (count != 2 && count != 4) {
        fputs("Usage: scaling-model SCENE [WIDTH HEIGHT]\n", stderr);
        return 2;
    }
    int width = count == 4 ? (int)strtol(arguments[2], nullptr, 10) : 1024;
    int height = count == 4 ? (int)strtol(arguments[3], nullptr, 10) : 768;
    static rm_workspace workspaces[2];
    rm_error error;
    rm_scene *scene = rm_scene_load(arguments[1], nullptr, &error);
    static float depths[RM_MAX_FRAME_SIDE];
    subject at = {.scene = scene, .job = {.depths = depths}, .workspaces = workspaces};
    rm_pool *pool =
        scene && rm_frame_create(&at.frame, width, height, &error) && reserve_memory(&at, &error)
            ? rm_pool_create(2, &error)
            : nullptr;
    if (pool) {
        print_model(&at);
        if (rm_pool_threads(pool) == 2)
            measure_slow_worker(&at, pool);
    } else {
        fputs(rm_error_format(&error, "Error").text, stderr);
    }
    int status = pool ? 0 : 1;
    rm_pool_destroy(pool);
    free(workspaces[0].memory);
    free(workspaces[1].memory);
    rm_frame_destroy(&at.frame);
    rm_scene_destroy(scene);
    return status;
}
