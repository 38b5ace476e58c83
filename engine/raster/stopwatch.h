// One worker's times for the stages of a frame.
#pragma once

#include "raymark/base.h"
#include "raymark/render.h"

typedef struct rm_stopwatch {
    uint64_t lap_started;
    uint64_t stage_ns[RM_STAGE_COUNT];
} rm_stopwatch;

// Charges the time since the last lap to a stage. `watch` is nullptr unless the frame is profiled.
static inline void rm_lap(rm_stopwatch *watch, rm_stage stage) {
    if (!watch)
        return;
    uint64_t now = rm_clock_ns();
    watch->stage_ns[stage] += now - watch->lap_started;
    watch->lap_started = now;
}
