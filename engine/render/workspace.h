// What one worker draws with.
#pragma once

#include "base/clock.h"
#include "base/memory.h"
#include "raymark/render.h"
#include "render/plan.h"

typedef struct rm_workspace {
    alignas(RM_CACHE_LINE) uint32_t *scratch; // at least rm_tile_scratch_size pixels
    uint64_t stage_ns[RM_STAGE_COUNT];
    uint64_t lap_started;
    rm_sight sight;
} rm_workspace;

// If the frame is profiled, charges the time since the last lap to a stage.
static inline void rm_workspace_lap(rm_workspace *workspace, const rm_plan *plan, rm_stage stage) {
    if (!plan->profile)
        return;
    uint64_t now = rm_clock_ns();
    workspace->stage_ns[stage] += now - workspace->lap_started;
    workspace->lap_started = now;
}
