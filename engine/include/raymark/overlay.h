// What is drawn over a finished picture: minimap, HUD, help, counters and worker tint.
//
// Drawing allocates nothing, cannot fail, and is clipped to the frame, whatever its size and
// pitch. In an invalid frame (see rm_frame_wrap) nothing is drawn. Overlays are blended, so they
// read the frame. Texts are UTF-8: printable ASCII, µ and × have glyphs, and the rest shows as '?'.
#pragma once

#include <stdint.h>

#include "raymark/render.h"

enum { RM_MAX_OVERLAY_SCALE = 8 };

// Where and how to draw. Zero means the default, so `(rm_overlay){.frame = &frame}` is whole.
typedef struct rm_overlay {
    const rm_frame *frame;
    int scale;  // the frame's pixels to one of the overlay's, for HiDPI
    rm_isa isa; // the widest stands in for one that is not usable
} rm_overlay;

// Zoom levels of the minimap. 0 is the default, and higher is closer.
enum { RM_MIN_ZOOM = -2, RM_MAX_ZOOM = 3 };

// Top right: the map round the view's camera, north up, with its doors, sprites, segments, actors
// and field of view. It takes at most a third of the frame's shorter side. The zoom is clamped.
RM_API void rm_overlay_minimap(const rm_overlay *overlay, const rm_scene *scene,
                               const rm_view *view, int zoom);

// Top left: "Moves: N".
RM_API void rm_overlay_moves(const rm_overlay *overlay, uint64_t moves);

// Top left: "Moves: N  Left: M", where M is what is left to collect.
RM_API void rm_overlay_counters(const rm_overlay *overlay, uint64_t moves, int left);

// Tints each tile of each band by the worker that drew it. Draw it before the others.
RM_API void rm_overlay_workers(const rm_overlay *overlay, const rm_render_stats *stats);

// A panel in the middle. A tab parts a line's keys from what they do, and these form two columns.
// A line without a tab runs across both. If the panel would not fit, its scale drops, and then its
// lines wrap and go on to more pages. Pages count from 0. Past the last, it draws nothing and
// returns false.
RM_API bool rm_overlay_help(const rm_overlay *overlay, const char *const *lines, int count,
                            int page);

// ---- The HUD ----

enum { RM_HUD_HISTORY = 256, RM_HUD_TEXT = 128 };

// What one frame cost.
typedef struct rm_hud_sample {
    uint64_t frame_ns; // from the start of the frame before; this is the HUD's only clock
    uint64_t render_ns, present_ns;
    uint64_t stage_ns[RM_STAGE_COUNT]; // from rm_render_stats; all zeros if not measured
} rm_hud_sample;

// The HUD's memory. Start it as all zeros and change it only by the calls below. It holds no
// pointer, so it may be copied, and outlives a reload of the library.
typedef struct rm_hud {
    uint32_t render_ns[RM_HUD_HISTORY], present_ns[RM_HUD_HISTORY]; // rings
    uint64_t frames, frames_at_switch;
    uint64_t clock_ns;

    // Figures change a few times a second, so that they can be read.
    rm_hud_sample sum, mean;
    uint32_t summed, staged;
    uint32_t p50_ns, p99_ns, before_ns;

    char change[RM_HUD_TEXT], message[RM_HUD_TEXT];
    uint64_t message_until_ns;
} rm_hud;

// Call once a frame, whether or not the HUD shows.
RM_API void rm_hud_record(rm_hud *hud, const rm_hud_sample *sample);

// Call when a setting that moves the cost changes, with a short name such as "Threads off". The
// percentiles start afresh, and the HUD shows the median render time before and after.
RM_API void rm_hud_switch(rm_hud *hud, const char *change);

// Shows a line for a few seconds. The text is copied, and cut if it is long.
RM_API void rm_hud_say(rm_hud *hud, const char *message);

typedef struct rm_hud_status {
    rm_isa isa;
    int threads;
    const char *mode;   // other settings, such as "dda 4×4 vsync"; 30 characters show; or NULL
    const char *hint;   // such as "F1 or H: help"; 30 characters show; or NULL
    const char *detail; // a line under `mode`, such as "light: 128 samples"; likewise
} rm_hud_status;

// Bottom left: times, percentiles, the graph, stages, the last switch and the status. In a frame
// that it would half cover or that is too low, it leaves out the graph and the stages. If it still
// does not fit, its scale drops, and then its last lines go in a second panel beside the first.
RM_API void rm_overlay_hud(const rm_overlay *overlay, const rm_hud *hud,
                           const rm_hud_status *status);

// Top centre: the line of rm_hud_say while it lasts. It stands apart, to show without the HUD.
RM_API void rm_overlay_message(const rm_overlay *overlay, const rm_hud *hud);
