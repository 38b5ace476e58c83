// The traced view: plans a frame, and shares its tiles among a pool's workers.
#pragma once

#include "base/pool.h"
#include "kernels/kernels.h"
#include "raymark/render.h"

// What a renderer keeps between traced frames: its workers' memory, and indexes of the last scene.
typedef struct rm_tracer rm_tracer;

// `workers` is the most of the pool's that it uses.
rm_tracer *rm_tracer_create(const rm_kernels *kernels, rm_pool *pool, int workers, rm_error *error);

// Accepts nullptr.
void rm_tracer_destroy(rm_tracer *tracer);

// Refuses what a traced view cannot have. The view's other fields are rm_view_check's.
bool rm_trace_check(const rm_view *view, rm_error *error);

// Draws a checked view into a checked frame. The accumulator may be nullptr.
bool rm_trace(rm_tracer *tracer, const rm_scene *scene, const rm_view *view,
              rm_accumulator *accumulator, const rm_frame *frame, rm_render_stats *stats,
              rm_error *error);

// The workspace of the calling thread, for the suite to set `observe` in.
rm_trace_workspace *rm_tracer_workspace(rm_tracer *tracer);
