// A tile's strips are drawn straight into a frame of ours. Supersampling, retro and a caller's
// buffer each add a step, through scratch memory that stays in the worker's cache.
#include "render/tile.h"

#include "base/clock.h"

typedef struct tile {
    const rm_plan *plan;
    rm_workspace *workspace;
    int first_strip, strips;
} tile;

// Charges the time since the last lap to a stage.
static void lap(const tile *at, rm_stage stage) {
    if (!at->plan->profile)
        return;
    uint64_t now = rm_clock_ns();
    at->workspace->stage_ns[stage] += now - at->workspace->lap_started;
    at->workspace->lap_started = now;
}

static void draw_background(const tile *at, int strip, int first_row, uint32_t *pixels) {
    const rm_plan *plan = at->plan;
    const rm_planes *planes = &plan->planes;
    if (planes->surface[0] || planes->surface[1] || plan->screen.density > 0) {
        plan->kernels->draw_planes(&plan->screen, planes, &at->workspace->sight.rays,
                                   strip * RM_STRIP, first_row, pixels);
        lap(at, RM_STAGE_PLANES);
        return;
    }
    size_t count = (size_t)(rm_half_rows(&plan->screen) - first_row) * RM_STRIP;
    plan->kernels->fill(pixels, count, planes->color[0]);
    plan->kernels->fill(rm_row_below(&plan->screen, pixels, first_row), count, planes->color[1]);
}

// Back to front: floor and ceiling where a wall may not reach, the wall, and each layer.
static void draw_strip(const tile *at, int strip, uint32_t *pixels) {
    const rm_kernels *kernels = at->plan->kernels;
    const rm_screen *screen = &at->plan->screen;
    const rm_hits *opaque = &at->workspace->sight.opaque[strip];
    const rm_layers *layers = &at->workspace->sight.layers[strip];
    rm_columns columns;
    kernels->project(screen, opaque, NULL, &columns);
    draw_background(at, strip, columns.least_rows, pixels);
    kernels->draw_wall(screen, &columns, pixels);
    lap(at, RM_STAGE_WALLS);
    if (!layers->count)
        return;
    for (int rank = layers->count - 1; rank >= 0; rank--) {
        kernels->project(screen, &layers->ranks[rank], opaque, &columns);
        kernels->draw_layer(screen, &columns, pixels);
    }
    lap(at, RM_STAGE_LAYERS);
}

// The pixels that each part of the scratch memory takes, in the order that they lie in.
typedef struct scratch_sizes {
    size_t world, samples, sums, enlarged;
} scratch_sizes;

static size_t strip_size(int rows) {
    return (size_t)RM_STRIP * (size_t)(rows | 1); // odd, as in a frame
}

static bool draws_in_place(const rm_plan *plan) {
    return plan->retro == 1 && plan->frame.owned;
}

// Enough strips to make rows of a length that copies well.
static int enlarged_together(const rm_plan *plan) {
    return rm_divide_up(RM_MAX_TILE_WIDTH, RM_STRIP * plan->retro);
}

static scratch_sizes measure(const rm_plan *plan) {
    size_t world = (size_t)plan->tile_strips * strip_size(plan->height);
    bool averages = plan->supersample > 1, enlarges = plan->retro > 1 && !plan->frame.owned;
    return (scratch_sizes){
        .world = draws_in_place(plan) ? 0 : world,
        .samples = averages ? strip_size(plan->height * plan->supersample) : 0,
        .sums = averages ? 2 * strip_size(plan->height) * RM_BEAM_STRIPS : 0,
        .enlarged = enlarges ? (size_t)(enlarged_together(plan) * plan->retro) *
                                   strip_size(plan->frame.height)
                             : 0,
    };
}

size_t rm_tile_scratch_size(const rm_plan *plan) {
    scratch_sizes sizes = measure(plan);
    return sizes.world + sizes.samples + sizes.sums + sizes.enlarged;
}

static rm_frame strips_at(uint32_t *pixels, int width, int height) {
    return (rm_frame){pixels, width, height, RM_STRIP, (ptrdiff_t)strip_size(height), true};
}

static uint32_t *strip_of(const rm_frame *frame, int strip) {
    return frame->pixels + strip * frame->strip_pitch;
}

// Each pass casts one column of samples for every pixel, so averaging never crosses lanes.
static void draw_beam(const tile *at, const rm_frame *world) {
    const rm_plan *plan = at->plan;
    int factor = plan->supersample;
    for (int pass = 0; pass < factor; pass++) {
        rm_cast_beam(&plan->cast, at->first_strip * RM_STRIP * factor + pass, factor, at->strips,
                     &at->workspace->sight);
        lap(at, RM_STAGE_CAST);
        for (int strip = 0; strip < at->strips; strip++) {
            if (factor == 1) {
                draw_strip(at, strip, strip_of(world, strip));
                continue;
            }
            scratch_sizes sizes = measure(plan);
            uint32_t *samples = at->workspace->scratch + sizes.world;
            uint32_t *sums = samples + sizes.samples + 2 * (size_t)strip * strip_size(plan->height);
            draw_strip(at, strip, samples);
            plan->kernels->average(&(rm_average_job){samples, sums, strip_of(world, strip),
                                                     plan->height, factor, pass});
            lap(at, RM_STAGE_RESOLVE);
        }
    }
}

static void draw_first_person(const tile *at, const rm_frame *world) {
    tile beam = *at;
    rm_frame part = *world;
    for (int strip = 0; strip < at->strips; strip += RM_BEAM_STRIPS) {
        beam.first_strip = at->first_strip + strip;
        beam.strips = rm_min(at->strips - strip, RM_BEAM_STRIPS);
        part.pixels = strip_of(world, strip);
        draw_beam(&beam, &part);
    }
}

static void draw_top_down(const tile *at, const rm_frame *world) {
    for (int strip = 0; strip < at->strips; strip++)
        rm_top_down_draw_strip(at->plan->top_down, at->plan->kernels,
                               (at->first_strip + strip) * RM_STRIP, strip_of(world, strip));
    lap(at, RM_STAGE_WALLS);
}

static void enlarge(const tile *at, const rm_frame *world) {
    const rm_plan *plan = at->plan;
    const rm_frame *frame = &plan->frame;
    int span = RM_STRIP * plan->retro, group = enlarged_together(plan);
    scratch_sizes sizes = measure(plan);
    for (int first = 0; first < at->strips; first += group) {
        int left = (at->first_strip + first) * span;
        int width = rm_min(rm_min(group, at->strips - first) * span, frame->width - left);
        uint32_t *pixels = frame->owned
                               ? rm_frame_at(frame, left, 0)
                               : at->workspace->scratch + sizes.world + sizes.samples + sizes.sums;
        rm_frame enlarged = strips_at(pixels, width, frame->height);
        for (int x = 0; x < width; x += span) {
            rm_frame part =
                strips_at(rm_frame_at(&enlarged, x, 0), rm_min(span, width - x), frame->height);
            plan->kernels->enlarge(strip_of(world, first + x / span), plan->retro, &part);
        }
        if (!frame->owned)
            plan->kernels->copy(&enlarged, frame, left);
    }
}

void rm_tile_draw(const rm_plan *plan, int index, rm_workspace *workspace) {
    int left = index * plan->tile_strips * RM_STRIP;
    int width = rm_min(plan->tile_strips * RM_STRIP, plan->width - left);
    tile at = {plan, workspace, left / RM_STRIP, rm_divide_up(width, RM_STRIP)};
    if (plan->profile)
        workspace->lap_started = rm_clock_ns();

    uint32_t *pixels =
        draws_in_place(plan) ? rm_frame_at(&plan->frame, left, 0) : workspace->scratch;
    rm_frame world = strips_at(pixels, width, plan->height);
    if (plan->top_down)
        draw_top_down(&at, &world);
    else
        draw_first_person(&at, &world);

    if (draws_in_place(plan))
        return;
    if (plan->retro > 1)
        enlarge(&at, &world);
    else
        plan->kernels->copy(&world, &plan->frame, left);
    lap(&at, RM_STAGE_RESOLVE);
}
