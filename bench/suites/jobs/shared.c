#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "image/frame.h"
#include "suites/jobs/jobs.h"

rm_view trial_view(const trial *run, int step) {
    rm_view view = run->bench->view;
    int pose = step * PATH_LENGTH / run->bench->steps;
    rm_camera camera = run->world->path[pose];
    view.camera.x = camera.x;
    view.camera.y = camera.y;
    view.camera.heading = camera.heading;
    if (run->world->actors) {
        int count = run->world->actor_count;
        view.actors = run->world->actors + (ptrdiff_t)pose * count;
        view.actor_count = view.projection == RM_TOP_DOWN ? count : count - 1;
    }
    view.sprite_count = run->world->sprite_count;
    if (view.sprite_count)
        view.sprites = run->world->sprites + (ptrdiff_t)(pose % 2) * view.sprite_count;
    view.cell_states = run->world->cell_states;
    view.phase = (uint32_t)step;
    return view;
}

bool trial_allocate(trial *run, size_t size) {
    run->state = rm_allocate(size);
    if (!run->state)
        return rm_fail_memory(run->error, "a benchmark");
    memset(run->state, 0, size);
    return true;
}

// Going down a strip, a CPU prefetches rows beyond the frame's edge. If another thread's copy of
// the benchmark lay there, the two would take cache lines from each other.
enum { SPARE_ROWS = 64 };

bool trial_open_frame(trial *run) {
    const benchmark *bench = run->bench;
    const ptrdiff_t pitch =
        bench->pitch ? bench->pitch : rm_padded_pitch(bench->width) * (ptrdiff_t)sizeof(uint32_t);
    const ptrdiff_t margin = bench->role == ROLE_SCORE ? SPARE_ROWS * pitch : 0;
    run->frame_memory = rm_allocate((size_t)(pitch * bench->height + bench->offset + 2 * margin));
    if (!run->frame_memory)
        return rm_fail_memory(run->error, "the frame");
    run->frame = rm_frame_wrap(run->frame_memory + margin + bench->offset, bench->width,
                               bench->height, pitch);
    return true;
}

// The engine carries on with fewer, but that would be a figure under the wrong name.
static bool fail_threads(int threads, rm_error *error) {
    return rm_fail(error, RM_BENCHMARK_FAILED, "the system refused to start %d threads", threads);
}

rm_pool *trial_open_pool(int threads, rm_error *error) {
    rm_pool *pool = rm_pool_create(threads, error);
    if (!pool || rm_pool_threads(pool) == threads)
        return pool;
    rm_pool_destroy(pool);
    fail_threads(threads, error);
    return nullptr;
}

bool trial_open_renderer(trial *run) {
    const benchmark *bench = run->bench;
    rm_renderer_config config = {.threads = bench->threads == DEFAULT_THREADS ? 0 : bench->threads,
                                 .isa = bench->isa,
                                 .tile_width = bench->tile_width};
    run->renderer = rm_renderer_create(&config, run->error);
    if (run->renderer && rm_renderer_describe(run->renderer).threads < config.threads)
        return fail_threads(config.threads, run->error);
    return run->renderer && trial_open_frame(run);
}

void trial_close_renderer(trial *run) {
    rm_renderer_destroy(run->renderer);
    run->renderer = nullptr;
    free(run->frame_memory);
    run->frame_memory = nullptr;
}

void trial_close(trial *run) {
    if (run->bench->job->close)
        run->bench->job->close(run);
    trial_close_renderer(run);
    free(run->state);
}

bool trial_render(trial *run, int step) {
    rm_view view = trial_view(run, step);
    return rm_render(run->renderer, run->world->scene, &view, &run->frame, run->error);
}

bool trial_digest_frame(trial *run, uint64_t *hash) {
    *hash = rm_frame_hash(&run->frame);
    return true;
}
