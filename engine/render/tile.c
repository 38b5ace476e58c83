// A tile's strips are drawn straight into a frame of ours. Supersampling, retro and a caller's
// buffer each add a step, through scratch memory that stays in the worker's cache.
#include "render/tile.h"

#include "render/strip.h"

// Where each part of the scratch memory starts, in pixels. The tile's own strips come first.
typedef struct scratch_layout {
    size_t samples, sums, enlarged, end;
} scratch_layout;

typedef struct tile {
    const rm_plan *plan;
    rm_workspace *workspace;
    scratch_layout scratch;
    int left, strips;
    rm_strips world; // this tile's part of the world's picture
} tile;

static size_t strip_size(int rows) {
    return (size_t)RM_STRIP * (size_t)(rows | 1); // odd, as in a frame
}

static rm_strips strips_at(uint32_t *pixels, int width, int height) {
    return (rm_strips){pixels, width, height, (ptrdiff_t)strip_size(height)};
}

static uint32_t *strip_of(const tile *at, int strip) {
    return at->world.pixels + strip * at->world.strip_pitch;
}

// Enough strips to make rows of a length that copies well.
static int enlarged_together(const rm_plan *plan) {
    return rm_divide_up(RM_MAX_TILE_WIDTH, RM_STRIP * plan->retro);
}

static scratch_layout lay_out_scratch(const rm_plan *plan) {
    size_t strip = strip_size(plan->height);
    bool averages = plan->supersample > 1, enlarges = plan->retro > 1;
    scratch_layout at = {.samples = (size_t)plan->tile_strips * strip};
    at.sums = at.samples + (averages ? strip_size(plan->height * plan->supersample) : 0);
    at.enlarged = at.end = at.sums + (averages ? 2 * strip * RM_BEAM_STRIPS : 0);
    if (enlarges)
        at.end += (size_t)(enlarged_together(plan) * plan->retro) * strip_size(plan->frame.height);
    return at;
}

size_t rm_tile_scratch_size(const rm_plan *plan) {
    return lay_out_scratch(plan).end;
}

// With two passes, the first one's samples wait where the sums would.
static void draw_samples(const tile *at, int strip, int pass, uint32_t *pixels) {
    const rm_plan *plan = at->plan;
    uint32_t *samples = at->workspace->scratch + at->scratch.samples;
    uint32_t *sums =
        at->workspace->scratch + at->scratch.sums + 2 * (size_t)strip * strip_size(plan->height);
    bool two = plan->supersample == 2;
    rm_strip_draw(plan, at->workspace, strip, two && pass == 0 ? sums : samples);
    if (!two)
        plan->kernels->average(
            &(rm_average_job){samples, sums, pixels, plan->height, plan->supersample, pass});
    else if (pass == 1)
        plan->kernels->average_two(sums, samples, plan->height, pixels);
    rm_workspace_lap(at->workspace, plan, RM_STAGE_RESOLVE);
}

// Each pass casts one column of samples for every pixel, so averaging never crosses lanes.
static void draw_beam(const tile *at, int first, int strips) {
    const rm_plan *plan = at->plan;
    int factor = plan->supersample, column = (at->left + first * RM_STRIP) * factor;
    for (int pass = 0; pass < factor; pass++) {
        rm_cast_beam(&plan->cast, column + pass, factor, strips, &at->workspace->sight);
        rm_workspace_lap(at->workspace, plan, RM_STAGE_CAST);
        for (int strip = 0; strip < strips; strip++)
            if (factor == 1)
                rm_strip_draw(plan, at->workspace, strip, strip_of(at, first + strip));
            else
                draw_samples(at, strip, pass, strip_of(at, first + strip));
    }
}

static void draw_first_person(const tile *at) {
    for (int first = 0; first < at->strips; first += RM_BEAM_STRIPS)
        draw_beam(at, first, rm_min(at->strips - first, RM_BEAM_STRIPS));
}

static void draw_top_down(const tile *at) {
    for (int x = 0; x < at->world.width; x += RM_STRIP) {
        rm_rect area = {at->left + x, 0, rm_min(RM_STRIP, at->world.width - x), at->world.height};
        rm_top_down_draw(at->plan->top_down, at->plan->kernels, area, strip_of(at, x / RM_STRIP),
                         RM_STRIP);
    }
    rm_workspace_lap(at->workspace, at->plan, RM_STAGE_WALLS);
}

static void enlarge(const tile *at) {
    const rm_plan *plan = at->plan;
    const rm_frame *frame = &plan->frame;
    int span = RM_STRIP * plan->retro, group = enlarged_together(plan);
    for (int first = 0; first < at->strips; first += group) {
        int left = at->left * plan->retro + first * span;
        int width = rm_min(rm_min(group, at->strips - first) * span, frame->width - left);
        uint32_t *pixels = at->workspace->scratch + at->scratch.enlarged;
        rm_strips enlarged = strips_at(pixels, width, frame->height);
        for (int x = 0; x < width; x += span) {
            rm_strips part = strips_at(pixels + x / RM_STRIP * enlarged.strip_pitch,
                                       rm_min(span, width - x), frame->height);
            plan->kernels->enlarge_strip(strip_of(at, first + x / span), plan->retro, &part);
        }
        plan->kernels->copy(&enlarged, frame, left);
    }
}

void rm_tile_draw(const rm_plan *plan, int index, rm_workspace *workspace) {
    int left = index * plan->tile_strips * RM_STRIP;
    int width = rm_min(plan->tile_strips * RM_STRIP, plan->width - left);
    uint32_t *pixels = workspace->scratch;
    tile at = {.plan = plan,
               .workspace = workspace,
               .scratch = lay_out_scratch(plan),
               .left = left,
               .strips = rm_divide_up(width, RM_STRIP),
               .world = strips_at(pixels, width, plan->height)};
    if (plan->profile)
        workspace->lap_started = rm_clock_ns();

    if (plan->top_down)
        draw_top_down(&at);
    else
        draw_first_person(&at);

    if (plan->retro > 1)
        enlarge(&at);
    else
        plan->kernels->copy(&at.world, &plan->frame, left);
    rm_workspace_lap(workspace, plan, RM_STAGE_RESOLVE);
}
