// Batches of rays as the tracer made them, kept so that finding their hits can be timed alone.
#pragma once

#include "suites/worlds/world.h"
#include "trace/tracer.h"

// Shadow rays from the first hit are coherent, and those from the later ones are not.
typedef enum ray_kind {
    CAMERA_RAYS,
    FIRST_SHADOWS,
    BOUNCE_RAYS,
    LATER_SHADOWS,
    RAY_KINDS
} ray_kind;

typedef struct ray_batch {
    rm_trace_rays rays;
    rm_trace_query query; // see recording_query
    ray_kind kind;
    int origin[2];
    float sprite_facing[2];
} ray_batch;

typedef struct recording {
    rm_pool *pool;
    rm_tracer *tracer; // on one thread
    rm_trace_geometry geometry;
    ray_batch *batches;
    int count, capacity;
    ray_kind last_kind;
    int every;          // one tile in this many is kept
    int64_t tiles_seen; // whether kept or not
} recording;

// `capacity` is in batches. Once they are full, no more are kept. Close it even if this fails.
bool recording_open(recording *kept, rm_isa isa, int capacity, int every, rm_error *error);
void recording_close(recording *kept);

// Traces a view, and keeps its rays if asked. All must show the same scene in the same state.
bool recording_trace(recording *kept, const rm_scene *scene, const rm_view *view,
                     const rm_frame *frame, bool keep, rm_error *error);

// The query of a batch, which is valid until the next call.
rm_trace_query recording_query(recording *kept, const ray_batch *batch);

// A path whose lamp cannot light its surface has a shadow ray with no direction.
static inline bool ray_is_followed(const rm_trace_rays *rays, int i) {
    return rays->direction[0][i] != 0 || rays->direction[1][i] != 0 || rays->direction[2][i] != 0;
}
