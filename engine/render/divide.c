#include "render/divide.h"

// Below this many pixels each, more workers cost more to reach than they save.
enum { PIXELS_FOR_A_WORKER = 12 * 1024 };

// Tiles are as wide as leaves each worker this many, so that stealing can even them out.
enum { TILES_FOR_A_WORKER = 12 };

static int choose_tile_strips(const rm_plan *plan, int strips, int workers) {
    // A caller's buffer is written a tile's row at a time. Short rows crowd a few cache sets, and
    // put workers in each other's cache lines.
    if (plan->retro == 1) {
        int widest = RM_MAX_TILE_WIDTH / RM_STRIP;
        return strips >= widest * workers ? widest : widest / 2;
    }
    int share = strips / (workers * TILES_FOR_A_WORKER);
    return workers == 1 ? RM_BEAM_STRIPS : rm_clamp(share, 1, RM_BEAM_STRIPS);
}

rm_render_stats rm_plan_divide(rm_plan *plan, int workers, int tile_width) {
    int strips = rm_divide_up(plan->width, RM_STRIP);
    if (tile_width) {
        plan->tile_strips = tile_width / RM_STRIP;
    } else {
        int samples = plan->width * plan->height * plan->supersample * plan->supersample;
        int pixels = rm_max(samples, plan->frame.width * plan->frame.height);
        workers = rm_clamp(pixels / PIXELS_FOR_A_WORKER, 1, workers);
        plan->tile_strips = choose_tile_strips(plan, strips, workers);
    }
    int tiles = rm_divide_up(strips, plan->tile_strips);
    return (rm_render_stats){.workers = rm_min(workers, tiles),
                             .tile_count = tiles,
                             .band_count = 1,
                             .band_height = plan->frame.height,
                             .tile_width = plan->tile_strips * RM_STRIP * plan->retro};
}
