// The traced view in the window. Its load is what every CPU, on the widest ISA, can trace in the
// time of one refresh. With fewer threads or a narrower ISA the load stays, and the rate falls.
#pragma once

#include "sdl/load.h"
#include "sdl/module.h"

// Starts as all zeros.
typedef struct play_light {
    rm_accumulator *accumulator; // made by the module in use, when it is first needed
    double ns_per_path;          // 0 until it has been measured
    double budget_ns;            // for tracing one frame

    // Of the last frame.
    play_load load;
    rm_view view;
    int width, height, samples_held;
    bool is_still;
    uint64_t changed_ns; // when the picture last changed
} play_light;

// What one frame is drawn with.
typedef struct play_light_job {
    const play_module *module;
    rm_renderer *renderer;
    const rm_scene *scene;
    const rm_view *view; // with `trace` set, frames take that many samples whatever the time
    const rm_frame *frame;
    uint64_t budget_ns; // what the rest of a frame's work leaves of a refresh
    bool at_full_speed; // whether the renderer has every CPU and the widest ISA
} play_light_job;

// The view with light in place of what only the raster view has.
rm_view play_light_view(rm_view view, int samples);

// While nothing moves, the animations hold and the samples add up.
bool play_light_draw(play_light *light, const play_light_job *job, rm_error *error);

// Forgets the samples and the measurements. `module` drew them.
void play_light_reset(play_light *light, const play_module *module);
