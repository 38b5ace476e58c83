// The renderer: draws a view of a scene into a frame, on a pool of threads of its own.
// The same scene, view and size give the same pixels on every ISA, thread count and CPU.
//
// One thread at a time may use a renderer. Renderers share nothing with each other. Given a NULL
// renderer, rm_render fails, and the other calls do nothing and return zeros.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "raymark/cpu.h"
#include "raymark/error.h"
#include "raymark/frame.h"
#include "raymark/scene.h"
#include "raymark/view.h"

enum { RM_MAX_THREADS = 256, RM_MAX_TILE_WIDTH = 1024 };

typedef struct rm_renderer rm_renderer;

// NULL or all zeros means the defaults.
typedef struct rm_renderer_config {
    int threads;    // the caller included, so 1 creates no thread; 0 for one on each CPU
    int cpus;       // no more threads than this work at once; 0 for rm_cpu_count()
    rm_isa isa;     // refused if it is not usable
    int tile_width; // columns that are cast together, a multiple of RM_STRIP; 0 to suit the frame
    bool profile;   // time the stages for rm_renderer_stats, which slows a frame slightly
} rm_renderer_config;

// All that a row of a tile shows is drawn at once, and counts as the last of these that it holds.
typedef enum rm_stage {
    RM_STAGE_CAST,    // rays against walls, doors, sprites and segments
    RM_STAGE_WALLS,   // walls, and flat floor and ceiling; the top-down view
    RM_STAGE_PLANES,  // textured floor and ceiling, and the sky
    RM_STAGE_LAYERS,  // what is see-through
    RM_STAGE_RESOLVE, // supersampling and retro
    RM_STAGE_COUNT
} rm_stage;

// About the last frame.
typedef struct rm_render_stats {
    int workers;    // the threads that were asked to help, the caller included
    int tile_count; // from left to right
    int tile_width; // in the frame's columns
    // Who drew each tile of each band, at [band * tile_count + tile], 0 being the caller. Valid
    // until the next frame.
    const uint8_t *tile_workers;
    uint64_t stage_ns[RM_STAGE_COUNT]; // summed over the threads; zeros without `profile`
    // Tiles are cut into bands, counted away from row `horizon`, which may be outside the frame.
    // Row y is in band (y < horizon ? horizon - 1 - y : y - horizon) / band_height.
    int band_count, band_height, horizon;
    // It may be less than tile_width if the frame's rows start inside a cache line. 0 means the
    // same.
    int first_tile_width;
} rm_render_stats;

// The caller owns the renderer. If the system refuses a thread, it works with fewer.
RM_API rm_renderer *rm_renderer_create(const rm_renderer_config *config, rm_error *error);

// Stops the threads. Accepts NULL. A child of fork may use and destroy its copy of a renderer that
// was not drawing, and then draws on one thread.
RM_API void rm_renderer_destroy(rm_renderer *renderer);

// The configuration in force: defaults filled in, and the threads that really exist.
RM_API rm_renderer_config rm_renderer_describe(const rm_renderer *renderer);

// Casts every column and writes every pixel. It allocates only before the first frame that needs
// more working memory than earlier ones. It fails, leaving the frame as it was, if that memory
// cannot be had or the view is invalid.
RM_API bool rm_render(rm_renderer *renderer, const rm_scene *scene, const rm_view *view,
                      const rm_frame *frame, rm_error *error);

// Holds the samples of a traced picture, so that more can be added: 12 bytes for each pixel.
typedef struct rm_accumulator rm_accumulator;

// The caller owns it. One thread at a time may use it, with any renderer.
RM_API rm_accumulator *rm_accumulator_create(rm_error *error);

// These three accept NULL.
RM_API void rm_accumulator_destroy(rm_accumulator *accumulator);
RM_API void rm_accumulator_reset(rm_accumulator *accumulator);
RM_API int rm_accumulator_samples(const rm_accumulator *accumulator);

// Adds view->trace samples to the accumulator's, up to RM_MAX_SAMPLES in all, and draws their mean.
// The pixels are those of one rm_render of that many. If the scene, the size or anything else that
// the picture depends on has changed since the last call, it starts again from no samples. It fails
// as rm_render does, and for a view that is not traced, and the accumulator is then as it was.
RM_API bool rm_render_accumulate(rm_renderer *renderer, const rm_scene *scene, const rm_view *view,
                                 rm_accumulator *accumulator, const rm_frame *frame,
                                 rm_error *error);

// Threads sleep soon after a frame, and waking one takes as long as drawing a frame. A caller that
// paces its frames calls this up to a millisecond before rm_render to have them ready.
RM_API void rm_renderer_wake(rm_renderer *renderer);

RM_API rm_render_stats rm_renderer_stats(const rm_renderer *renderer);

// Copies the depths of the last frame's first `count` columns, and returns how many it copied: no
// more than the frame had, and none after a top-down or traced view. A column's depth is that of
// the nearest thing in it with no see-through texel, in cells along the camera's heading. It is
// infinite where the march caster saw nothing.
RM_API int rm_renderer_depths(const rm_renderer *renderer, float *depths, int count);

// "cast", "walls" and so on. The text is static.
RM_API const char *rm_stage_name(rm_stage stage);

// The size of window that suits a scene's top-down view: 64 pixels a tile, at most 1280x720. In
// any frame, tiles shrink to fit, or double if there is room, as with HiDPI. If they would be too
// small to read, the view scrolls.
RM_API void rm_top_down_size(const rm_scene *scene, int *width, int *height);
