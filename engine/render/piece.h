// Drawing one piece of a frame.
#pragma once

#include "base/memory.h"
#include "render/plan.h"

// What one worker draws with. It starts as all zeros.
typedef struct rm_workspace {
    alignas(RM_CACHE_LINE) void *memory; // rm_workspace_size bytes, starting a cache line
    uint64_t frame_number;               // of the frame in which `tile` was cast
    int tile_index;
    rm_raster_tile tile;
    rm_stopwatch watch;
} rm_workspace;

// What workers read during a frame.
typedef struct rm_frame_job {
    rm_plan plan;
    uint64_t frame_number; // from 1
    bool profile;
    float *depths; // gets the depth of each of the picture's columns
} rm_frame_job;

size_t rm_workspace_size(const rm_plan *plan);

void rm_piece_draw(const rm_frame_job *job, rm_piece piece, rm_workspace *workspace);
