// Drawing one tile: a few neighbouring strips, from their rays to the frame's pixels.
#pragma once

#include "base/memory.h"
#include "raymark/render.h"
#include "render/plan.h"

// What one worker draws with.
typedef struct rm_workspace {
    alignas(RM_CACHE_LINE) uint32_t *scratch; // at least rm_tile_scratch_size pixels
    uint64_t stage_ns[RM_STAGE_COUNT];
    uint64_t lap_started;
    rm_sight sight;
} rm_workspace;

size_t rm_tile_scratch_size(const rm_plan *plan);

void rm_tile_draw(const rm_plan *plan, int index, rm_workspace *workspace);
