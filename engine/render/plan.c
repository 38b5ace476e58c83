#include "render/plan.h"

#include "base/pool.h"

bool rm_plan_frame(rm_plan *plan, const rm_kernels *kernels, const rm_scene *scene,
                   const rm_view *view, const rm_frame *frame, rm_top_down **top_down,
                   rm_error *error) {
    plan->kernels = kernels;
    plan->frame = *frame;
    plan->retro = rm_max(view->retro, 1);
    plan->width = rm_divide_up(frame->width, plan->retro);
    plan->top_down = nullptr;
    int height = rm_divide_up(frame->height, plan->retro);
    if (view->projection == RM_TOP_DOWN) {
        if (!rm_top_down_plan(top_down, kernels, scene, view, plan->width, height, plan->retro,
                              error))
            return false;
        plan->top_down = *top_down;
        plan->horizon = (rm_horizon){.height = height};
        return true;
    }
    if (!rm_raster_plan_picture(&plan->raster, kernels, scene, view, plan->width, height, error))
        return false;
    plan->horizon = plan->raster.horizon;
    return true;
}

// Work is counted in pixels of plain walls. With less than the first in a frame, a core that is far
// away slows it down. With less than the second each, more workers cost more than they save.
enum { LEAST_SHARED_WORK = 400 * 1024, WORK_FOR_A_WORKER = 12 * 1024 };

// Each worker gets about this many pieces, so that stealing can even them out. Plain frames get
// half as many, because each boundary between two workers costs them more than it evens out.
enum { PIECES_FOR_A_WORKER = 8 };

static bool is_plain(const rm_plan *plan) {
    const rm_raster_plan *raster = &plan->raster;
    return plan->top_down || !(raster->has_layers || raster->screen.planes[RM_ABOVE].surface ||
                               raster->screen.planes[RM_BELOW].surface);
}

// About how many pixels of plain walls would take as long as this frame.
static int64_t estimate_work(const rm_plan *plan) {
    int64_t stored = (int64_t)plan->frame.width * plan->frame.height;
    if (plan->top_down)
        return stored;
    const rm_raster_plan *raster = &plan->raster;
    int64_t samples =
        (int64_t)plan->width * plan->horizon.height * raster->supersample * raster->supersample;
    return !is_plain(plan) ? stored + 2 * samples : samples > stored ? samples : stored;
}

static bool stores_blocks_in_frame(const rm_plan *plan) {
    return !plan->top_down && plan->retro == 1 && plan->raster.supersample == 1;
}

// If every row starts equally far into a cache line, the columns up to the next line can be a tile
// of their own, so that each row of the other tiles' strips is one line. That costs one more strip.
// It pays in a wide frame whose time goes to stores, or that can then be drawn downward.
static int count_leading_columns(const rm_plan *plan) {
    enum { LEAST_WIDTH = 320 };
    const rm_frame *frame = &plan->frame;
    if (!stores_blocks_in_frame(plan) || frame->row_pitch % RM_STRIP || plan->width < LEAST_WIDTH)
        return 0;
    int columns = (int)(-(uintptr_t)frame->pixels / sizeof *frame->pixels % RM_STRIP);
    return is_plain(plan) || rm_suits_going_down(frame->pixels + columns, frame->row_pitch)
               ? columns
               : 0;
}

static bool goes_down(const rm_plan *plan) {
    return stores_blocks_in_frame(plan) &&
           rm_suits_going_down(plan->frame.pixels + count_leading_columns(plan),
                               plan->frame.row_pitch);
}

// Bands drawn across are stored at full speed only in runs of at least 256 pixels. Supersampling
// stores few, and its tiles are narrower so that a band's samples stay in the L1 cache.
static int choose_tile_width(const rm_plan *plan, int workers) {
    if (plan->top_down)
        return RM_MAX_FRAME_SIDE;
    if (workers > 1 && goes_down(plan))
        return RM_BEAM_RAYS;
    enum { MOST_SAMPLES = 8192 };
    int factor = plan->raster.supersample, band_samples = 2 * RM_BAND_ROWS * factor * factor;
    int width = rm_min(256 / factor, MOST_SAMPLES / band_samples) / RM_STRIP * RM_STRIP;
    // Each worker casts all of its tile. Where objects make that dear, many get narrower ones.
    if (plan->raster.has_layers)
        while (width > RM_BEAM_RAYS && plan->width / width < workers)
            width = rm_max(width / 2 / RM_STRIP * RM_STRIP, RM_BEAM_RAYS);
    return width;
}

// A CPU prefetches past the end of what it draws, and so takes cache lines from whoever draws
// there. Workers therefore get their own columns if strips are drawn downward, and their own rows
// if bands are drawn across. Many workers also share out the tiles, so as not to cast them all.
static int choose_groups(const rm_plan *plan, int workers, int tiles) {
    return !goes_down(plan) && workers <= 4 ? workers : rm_divide_up(workers, tiles);
}

void rm_plan_divide(rm_plan *plan, int workers, int tile_width) {
    rm_division cut = {.workers = workers, .tile_width = tile_width};
    int leading = count_leading_columns(plan);
    if (!tile_width) {
        int64_t work = estimate_work(plan);
        cut.workers =
            work < LEAST_SHARED_WORK ? 1 : rm_min((int)(work / WORK_FOR_A_WORKER), workers);
        cut.tile_width = rm_min(choose_tile_width(plan, cut.workers),
                                rm_divide_up(plan->width, RM_STRIP) * RM_STRIP);
    }
    cut.first_width = leading ? leading : cut.tile_width;
    cut.tiles = 1 + rm_divide_up(rm_max(plan->width - cut.first_width, 0), cut.tile_width);

    int rows = rm_furthest_row(plan->horizon) - rm_nearest_row(plan->horizon);
    int most_bands = rm_min(rm_divide_up(rows, RM_BAND_ROWS), RM_POOL_MAX_ITEMS / cut.tiles);
    cut.groups = rm_min(choose_groups(plan, cut.workers, cut.tiles), most_bands);
    int pieces =
        cut.workers == 1 ? 1 : cut.workers * PIECES_FOR_A_WORKER / (is_plain(plan) ? 2 : 1);
    int in_group = rm_clamp(pieces / (cut.tiles * cut.groups), 1, most_bands / cut.groups);
    cut.band_rows = rm_divide_up(rows, in_group * cut.groups * RM_BAND_ROWS) * RM_BAND_ROWS;
    cut.bands = rm_divide_up(rows, cut.band_rows * cut.groups) * cut.groups;
    cut.workers = rm_min(cut.workers, cut.tiles * cut.bands);
    cut.sticky = cut.groups > 1 || is_plain(plan);
    plan->division = cut;
    plan->raster.shares_tiles = cut.groups > 1;
}
