// The renderer: plans a frame, divides it into tiles, and hands them to the pool.
#include "raymark/render.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/pool.h"
#include "render/divide.h"
#include "render/tile.h"

// What workers read during a frame.
typedef struct frame_job {
    rm_plan plan;
    rm_workspace *workspaces;
    uint8_t *tile_workers;
} frame_job;

struct rm_renderer {
    alignas(RM_CACHE_LINE) frame_job job;
    alignas(RM_CACHE_LINE) uint8_t tile_workers[RM_MAX_TILES];
    alignas(RM_CACHE_LINE) rm_renderer_config config;
    const rm_kernels *kernels;
    rm_pool *pool;
    rm_top_down *top_down;
    uint32_t *scratch;
    size_t scratch_size; // for each of `scratch_workers`
    int scratch_workers;
    rm_render_stats stats;
};

static int most_workers(const rm_renderer_config *config) {
    return rm_min(config->threads, config->cpus);
}

static bool check_config(const rm_renderer_config *config, rm_error *error) {
    if (config->threads < 0 || config->cpus < 0)
        return rm_fail(error, RM_INVALID_ARGUMENT, "a count of threads or CPUs is negative");
    if (config->threads > RM_MAX_THREADS)
        return rm_fail(error, RM_LIMIT_EXCEEDED, "%d threads are over the limit of %d",
                       config->threads, RM_MAX_THREADS);
    if (config->tile_width < 0 || config->tile_width > RM_MAX_TILE_WIDTH ||
        config->tile_width % RM_STRIP)
        return rm_fail(error, RM_INVALID_ARGUMENT,
                       "a tile width of %d is not a multiple of %d up to %d", config->tile_width,
                       RM_STRIP, RM_MAX_TILE_WIDTH);
    if (!rm_isa_is_usable(config->isa))
        return rm_fail(error, RM_UNSUPPORTED_ISA, "this CPU cannot run %s; the widest it has is %s",
                       rm_isa_name(config->isa), rm_isa_name(RM_ISA_WIDEST));
    return true;
}

rm_renderer *rm_renderer_create(const rm_renderer_config *config, rm_error *error) {
    rm_renderer_config own = config ? *config : (rm_renderer_config){0};
    if (!check_config(&own, error))
        return NULL;
    own.isa = own.isa ? own.isa : rm_isa_widest();
    own.cpus = own.cpus ? own.cpus : rm_cpu_count();
    own.threads = own.threads ? own.threads : rm_min(own.cpus, RM_MAX_THREADS);

    rm_renderer *renderer = rm_allocate(sizeof *renderer);
    rm_workspace *workspaces = rm_allocate((size_t)most_workers(&own) * sizeof *workspaces);
    rm_pool *pool = renderer && workspaces ? rm_pool_create(own.threads, error) : NULL;
    if (!pool) {
        free(renderer);
        free(workspaces);
        rm_fail_memory(error, "the renderer");
        return NULL;
    }
    own.threads = rm_pool_threads(pool);
    for (int i = 0; i < most_workers(&own); i++)
        workspaces[i].scratch = NULL;
    *renderer = (rm_renderer){
        .job = {.workspaces = workspaces, .tile_workers = renderer->tile_workers},
        .config = own,
        .kernels = rm_kernels_for(own.isa),
        .pool = pool,
        .stats = {.workers = most_workers(&own), .tile_workers = renderer->tile_workers},
    };
    return renderer;
}

void rm_renderer_destroy(rm_renderer *renderer) {
    if (!renderer)
        return;
    rm_pool_destroy(renderer->pool);
    rm_top_down_destroy(renderer->top_down);
    free(renderer->scratch);
    free(renderer->job.workspaces);
    free(renderer);
}

static bool reserve_scratch(rm_renderer *renderer, size_t size, int workers, rm_error *error) {
    if (!size || (size <= renderer->scratch_size && workers <= renderer->scratch_workers))
        return true;
    size = size > renderer->scratch_size ? size : renderer->scratch_size;
    workers = rm_max(workers, renderer->scratch_workers);
    uint32_t *scratch = rm_allocate(size * (size_t)workers * sizeof *scratch);
    if (!scratch)
        return rm_fail_memory(error, "the renderer's working buffers");
    free(renderer->scratch);
    renderer->scratch = scratch;
    renderer->scratch_size = size;
    renderer->scratch_workers = workers;
    for (int i = 0; i < workers; i++)
        renderer->job.workspaces[i].scratch = scratch + (size_t)i * size;
    return true;
}

static void draw_tile(const void *context, int tile, int worker) {
    const frame_job *job = context;
    rm_tile_draw(&job->plan, tile, &job->workspaces[worker]);
    // A tile seldom changes hands, and a store would take the line from every other worker.
    if (job->tile_workers[tile] != worker)
        job->tile_workers[tile] = (uint8_t)worker;
}

bool rm_render(rm_renderer *renderer, const rm_scene *scene, const rm_view *view,
               const rm_frame *frame, rm_error *error) {
    frame_job *job = &renderer->job;
    if (!rm_plan_frame(&job->plan, renderer->kernels, scene, view, frame, &renderer->top_down,
                       error))
        return false;
    rm_render_stats stats =
        rm_plan_divide(&job->plan, most_workers(&renderer->config), renderer->config.tile_width);
    if (!reserve_scratch(renderer, rm_tile_scratch_size(&job->plan), stats.workers, error))
        return false;

    int profiled = renderer->config.profile ? stats.workers : 0;
    job->plan.profile = renderer->config.profile;
    for (int i = 0; i < profiled; i++)
        memset(job->workspaces[i].stage_ns, 0, sizeof stats.stage_ns);
    rm_pool_run(renderer->pool, stats.workers, stats.tile_count, draw_tile, job);
    for (int i = 0; i < profiled; i++)
        for (int stage = 0; stage < RM_STAGE_COUNT; stage++)
            stats.stage_ns[stage] += job->workspaces[i].stage_ns[stage];

    stats.tile_workers = renderer->tile_workers;
    renderer->stats = stats;
    return true;
}

void rm_renderer_wake(rm_renderer *renderer) {
    rm_pool_wake(renderer->pool, renderer->stats.workers);
}

rm_renderer_config rm_renderer_describe(const rm_renderer *renderer) {
    return renderer->config;
}

rm_render_stats rm_renderer_stats(const rm_renderer *renderer) {
    return renderer->stats;
}

const char *rm_stage_name(rm_stage stage) {
    static const char *const names[RM_STAGE_COUNT] = {"cast", "walls", "planes", "layers",
                                                      "resolve"};
    return (unsigned)stage < RM_STAGE_COUNT ? names[stage] : "unknown";
}
