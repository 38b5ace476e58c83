// The renderer: plans a frame, and hands its pieces to the pool.
#include "raymark/render.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/pool.h"
#include "image/frame.h"
#include "render/piece.h"
#include "trace/tracer.h"
#include "world/compile.h"

struct rm_renderer {
    // What workers read during a frame.
    alignas(RM_CACHE_LINE) rm_frame_job job;
    rm_workspace *workspaces;

    // What they write.
    alignas(RM_CACHE_LINE) uint8_t piece_workers[RM_POOL_MAX_ITEMS];
    alignas(RM_CACHE_LINE) float depths[RM_MAX_FRAME_SIDE];

    rm_renderer_config config;
    const rm_kernels *kernels;
    rm_pool *pool;
    rm_top_down *top_down;
    rm_tracer *tracer;  // nullptr until a view is traced
    void *memory;       // of the first `memory_workers` workspaces
    size_t memory_size; // of each
    int memory_workers;
    rm_render_stats stats;
    bool woken;                     // since the last frame
    int depth_columns, depth_retro; // the last frame's width if it has depths, or 0; and its retro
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
    rm_renderer_config own = config ? *config : (rm_renderer_config){};
    if (!check_config(&own, error))
        return nullptr;
    own.isa = own.isa ? own.isa : rm_isa_widest();
    own.cpus = own.cpus ? own.cpus : rm_cpu_count();
    own.threads = own.threads ? own.threads : rm_min(own.cpus, RM_MAX_THREADS);

    rm_renderer *renderer = rm_allocate(sizeof *renderer);
    rm_workspace *workspaces = rm_allocate((size_t)most_workers(&own) * sizeof *workspaces);
    rm_pool *pool = renderer && workspaces ? rm_pool_create(own.threads, error) : nullptr;
    if (!pool) {
        free(renderer);
        free(workspaces);
        rm_fail_memory(error, "the renderer");
        return nullptr;
    }
    own.threads = rm_pool_threads(pool);
    memset(workspaces, 0, (size_t)most_workers(&own) * sizeof *workspaces);
    *renderer = (rm_renderer){
        .job = {.profile = own.profile, .depths = renderer->depths},
        .workspaces = workspaces,
        .config = own,
        .kernels = rm_kernels_for(own.isa),
        .pool = pool,
        .stats = {.workers = most_workers(&own), .tile_workers = renderer->piece_workers},
    };
    return renderer;
}

void rm_renderer_destroy(rm_renderer *renderer) {
    if (!renderer)
        return;
    rm_pool_destroy(renderer->pool);
    rm_top_down_destroy(renderer->top_down);
    rm_tracer_destroy(renderer->tracer);
    rm_cast_plan_destroy(&renderer->job.plan.raster.cast);
    free(renderer->memory);
    free(renderer->workspaces);
    free(renderer);
}

// Most of it is room for layers that is never touched, so it does not ask for huge pages.
static bool reserve_memory(rm_renderer *renderer, size_t size, int workers, rm_error *error) {
    enum { PAGE = 4096 };
    if (!size || (size <= renderer->memory_size && workers <= renderer->memory_workers))
        return true;
    size = size > renderer->memory_size ? (size + PAGE - 1) / PAGE * PAGE : renderer->memory_size;
    workers = rm_max(workers, renderer->memory_workers);
    char *memory = aligned_alloc(PAGE, size * (size_t)workers);
    if (!memory)
        return rm_fail_memory(error, "the renderer's working buffers");
    free(renderer->memory);
    renderer->memory = memory;
    renderer->memory_size = size;
    renderer->memory_workers = workers;
    for (int i = 0; i < workers; i++)
        renderer->workspaces[i].memory = memory + (size_t)i * size;
    return true;
}

static void draw_piece(const void *context, int index, int worker) {
    rm_renderer *renderer = (rm_renderer *)context;
    const rm_plan *plan = &renderer->job.plan;
    rm_piece piece = rm_plan_piece(plan, index);
    rm_piece_draw(&renderer->job, piece, &renderer->workspaces[worker]);
    // A piece seldom changes hands, and a store would take the line from every other worker.
    uint8_t *drawn_by = &renderer->piece_workers[piece.band * plan->division.tiles + piece.tile];
    if (*drawn_by != worker)
        *drawn_by = (uint8_t)worker;
}

// The stats count bands from the horizon, and the plan from the picture's nearest row.
static rm_render_stats describe_division(const rm_renderer *renderer) {
    const rm_plan *plan = &renderer->job.plan;
    int nearest = rm_nearest_row(plan->horizon);
    return (rm_render_stats){
        .workers = plan->division.workers,
        .tile_count = plan->division.tiles,
        .tile_width = plan->division.tile_width * plan->retro,
        .tile_workers = renderer->piece_workers,
        .first_tile_width = plan->division.first_width * plan->retro,
        .band_count = plan->division.bands,
        .band_height = plan->division.band_rows * plan->retro,
        .horizon = (plan->horizon.row + (plan->horizon.row < 0 ? nearest : -nearest)) * plan->retro,
    };
}

// Returns the world to draw, or nullptr.
static const rm_scene *begin_call(const rm_renderer *renderer, const rm_scene *scene,
                                  const rm_view *view, const rm_frame *frame, rm_error *error) {
    if (!renderer || !scene || !view) {
        rm_fail_null(error, !renderer ? "renderer" : !scene ? "scene" : "view");
        return nullptr;
    }
    bool valid = rm_frame_check(frame, error) && rm_view_check(scene, view, error);
    return valid ? rm_world_for_view(scene, view, error) : nullptr;
}

static bool trace(rm_renderer *renderer, const rm_scene *scene, const rm_view *view,
                  rm_accumulator *accumulator, const rm_frame *frame, rm_error *error) {
    if (!rm_trace_check(view, error))
        return false;
    if (!renderer->tracer)
        renderer->tracer = rm_tracer_create(renderer->kernels, renderer->pool,
                                            most_workers(&renderer->config), error);
    renderer->depth_columns = 0;
    rm_pool_set_sticky(renderer->pool, false);
    return renderer->tracer &&
           rm_trace(renderer->tracer, scene, view, accumulator, frame, &renderer->stats, error);
}

bool rm_render_accumulate(rm_renderer *renderer, const rm_scene *scene, const rm_view *view,
                          rm_accumulator *accumulator, const rm_frame *frame, rm_error *error) {
    if (!accumulator)
        return rm_fail_null(error, "accumulator");
    scene = begin_call(renderer, scene, view, frame, error);
    return scene && trace(renderer, scene, view, accumulator, frame, error);
}

bool rm_render(rm_renderer *renderer, const rm_scene *scene, const rm_view *view,
               const rm_frame *frame, rm_error *error) {
    scene = begin_call(renderer, scene, view, frame, error);
    if (!scene)
        return false;
    if (view->trace)
        return trace(renderer, scene, view, nullptr, frame, error);
    rm_plan *plan = &renderer->job.plan;
    if (!rm_plan_frame(plan, renderer->kernels, scene, view, frame, &renderer->top_down, error))
        return false;
    rm_plan_divide(plan, most_workers(&renderer->config), renderer->config.tile_width);
    int workers = plan->division.workers, profiled = renderer->config.profile ? workers : 0;
    if (!reserve_memory(renderer, rm_workspace_size(plan), workers, error))
        return false;

    plan->raster.prefetches |= renderer->woken;
    renderer->woken = false;
    renderer->job.frame_number++;
    for (int i = 0; i < profiled; i++)
        renderer->workspaces[i].watch = (rm_stopwatch){};
    rm_pool_set_sticky(renderer->pool, plan->division.sticky);
    rm_pool_run(renderer->pool, workers, rm_plan_pieces(plan), draw_piece, renderer);

    renderer->stats = describe_division(renderer);
    for (int i = 0; i < profiled; i++)
        for (int stage = 0; stage < RM_STAGE_COUNT; stage++)
            renderer->stats.stage_ns[stage] += renderer->workspaces[i].watch.stage_ns[stage];
    renderer->depth_columns = plan->top_down ? 0 : frame->width;
    renderer->depth_retro = plan->retro;
    return true;
}

int rm_renderer_depths(const rm_renderer *renderer, float *depths, int count) {
    count = renderer && depths ? rm_clamp(count, 0, renderer->depth_columns) : 0;
    for (int x = 0; x < count; x++)
        depths[x] = renderer->depths[x / renderer->depth_retro];
    return count;
}

void rm_renderer_wake(rm_renderer *renderer) {
    if (!renderer)
        return;
    renderer->woken = true;
    rm_pool_wake(renderer->pool, renderer->stats.workers);
}

rm_renderer_config rm_renderer_describe(const rm_renderer *renderer) {
    return renderer ? renderer->config : (rm_renderer_config){};
}

rm_render_stats rm_renderer_stats(const rm_renderer *renderer) {
    return renderer ? renderer->stats : (rm_render_stats){};
}

const char *rm_stage_name(rm_stage stage) {
    static const char *const names[RM_STAGE_COUNT] = {"cast", "walls", "planes", "layers",
                                                      "resolve"};
    return (unsigned)stage < RM_STAGE_COUNT ? names[stage] : "unknown";
}
