#include "suites/jobs/recording.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"

bool recording_open(recording *kept, rm_isa isa, int capacity, int every, rm_error *error) {
    *kept = (recording){.capacity = capacity, .every = every};
    kept->batches = rm_allocate((size_t)capacity * sizeof *kept->batches);
    if (!kept->batches)
        return rm_fail_memory(error, "the recorded rays");
    kept->pool = rm_pool_create(1, error);
    kept->tracer =
        kept->pool ? rm_tracer_create(rm_kernels_for(isa), kept->pool, 1, error) : nullptr;
    return kept->tracer;
}

void recording_close(recording *kept) {
    rm_tracer_destroy(kept->tracer);
    if (kept->pool)
        rm_pool_destroy(kept->pool);
    free(kept->batches);
}

static void keep_batch(void *context, const rm_trace_query *query) {
    recording *kept = context;
    ray_kind kind = query->sprite_facing ? CAMERA_RAYS : BOUNCE_RAYS;
    if (query->shadows)
        kind = kept->last_kind == CAMERA_RAYS ? FIRST_SHADOWS : LATER_SHADOWS;
    kept->last_kind = kind;
    kept->tiles_seen += kind == CAMERA_RAYS;
    if (kept->tiles_seen % kept->every || kept->count == kept->capacity)
        return;
    ray_batch *batch = &kept->batches[kept->count++];
    *batch = (ray_batch){
        *query->rays, *query, kind, {query->geometry->origin[0], query->geometry->origin[1]}, {}};
    if (query->sprite_facing)
        memcpy(batch->sprite_facing, query->sprite_facing, sizeof batch->sprite_facing);
    kept->geometry = *query->geometry;
}

bool recording_trace(recording *kept, const rm_scene *scene, const rm_view *view,
                     const rm_frame *frame, bool keep, rm_error *error) {
    rm_trace_workspace *workspace = rm_tracer_workspace(kept->tracer);
    workspace->observe = keep ? keep_batch : nullptr;
    workspace->context = kept;
    rm_render_stats stats;
    return rm_trace(kept->tracer, scene, view, nullptr, frame, &stats, error);
}

rm_trace_query recording_query(recording *kept, const ray_batch *batch) {
    memcpy(kept->geometry.origin, batch->origin, sizeof batch->origin);
    rm_trace_query query = batch->query;
    query.geometry = &kept->geometry;
    query.rays = &batch->rays;
    query.same_origins = false;
    query.sprite_facing = batch->kind == CAMERA_RAYS ? batch->sprite_facing : nullptr;
    return query;
}
