// A tile is cast once, and its rows are then drawn from its strips.
#include "image/frame.h"
#include "raster/raster.h"

// Where each part of a tile's memory starts, in bytes. Layers come last, because most of their room
// is never touched.
typedef struct tile_layout {
    size_t spare, limits, samples, sight, layers, end;
} tile_layout;

static int count_strips(const rm_raster_plan *plan, int width) {
    return rm_divide_up(width, RM_STRIP) * plan->supersample;
}

static ptrdiff_t sample_pitch(const rm_raster_plan *plan, int width) {
    return rm_padded_pitch(count_strips(plan, width) * RM_STRIP);
}

static tile_layout lay_out(const rm_raster_plan *plan, int width) {
    size_t strips = (size_t)count_strips(plan, width);
    size_t row = (size_t)sample_pitch(plan, width) * sizeof(uint32_t);
    int sample_rows = plan->supersample > 1 ? 2 * RM_BAND_ROWS * plan->supersample : 0;
    size_t layers = (size_t)RM_MAX_LAYERS * (plan->cast.view.sprite_count ? 2 : 1);
    tile_layout at = {.spare = strips * sizeof(rm_strip)};
    at.limits = at.spare + row;
    at.samples = at.limits + (strips * sizeof(rm_strip_limits) + 63) / 64 * 64;
    at.sight = at.samples + (size_t)sample_rows * row;
    at.layers = at.sight + sizeof(rm_sight);
    at.end = at.layers + (plan->has_layers ? strips * layers * sizeof(rm_columns) : 0);
    return at;
}

size_t rm_raster_tile_size(const rm_raster_plan *plan, int width) {
    return lay_out(plan, width).end;
}

// The prefetching functions are always inlined, or GCC takes them for calls without effect and
// drops them.
#define PREFETCHER [[gnu::always_inline]] static inline void

// Asks for the pairs of a column up to `last`.
PREFETCHER prefetch_column(const rm_screen *screen, uint32_t offset, uint32_t last) {
    enum { PAIRS_IN_LINE = 8, INTO_L2 = 2 };
    for (size_t pair = 0; pair <= last; pair += PAIRS_IN_LINE)
        __builtin_prefetch(screen->atlas.texels + 2 * (offset + pair), 0, INTO_L2);
}

PREFETCHER prefetch_columns(const rm_screen *screen, const rm_columns *columns) {
    for (int i = 0; i < RM_STRIP && columns->span; i++) {
        if (!columns->rows[i] || (i && columns->offset[i] == columns->offset[i - 1]))
            continue;
        uint32_t last = (columns->start[i] + columns->step[i] * columns->rows[i]) / RM_ONE_TEXEL;
        prefetch_column(screen, columns->offset[i],
                        last < columns->last[i] ? last : columns->last[i]);
    }
}

// An angle is less than its tangent, so this reaches at least to the top row.
PREFETCHER prefetch_sky(const rm_screen *screen, const rm_strip *strip) {
    float share = rm_minf((float)screen->end_row * strip->sky_slope[0] / RM_QUARTER_TURN, 1);
    uint32_t last = (uint32_t)(share * (float)(screen->sky.size >> 16)) / 2;
    for (int i = 0; i < RM_STRIP; i++)
        if (!i || strip->sky_offset[i] != strip->sky_offset[i - 1])
            prefetch_column(screen, strip->sky_offset[i], last);
}

// Asks for all the texels that a strip's columns will show, so that they do not come from memory
// one miss at a time.
PREFETCHER prefetch_strip(const rm_screen *screen, const rm_strip *strip) {
    prefetch_columns(screen, &strip->wall);
    for (int i = 0; i < strip->layer_count; i++)
        prefetch_columns(screen, &strip->layers[i]);
    if (screen->sky.size && strip->wall.least_rows < screen->end_row)
        prefetch_sky(screen, strip);
}

// Projects one strip of the beam that was cast last. Its layers go to tile->layers, which advances.
static void project_strip(const rm_raster_plan *plan, rm_raster_tile *tile, int index,
                          rm_strip *strip) {
    const rm_kernels *kernels = plan->cast.kernels;
    const rm_screen *screen = &plan->screen;
    const rm_hits *opaque = &tile->sight->opaque[index];
    kernels->project_wall(screen, opaque, &strip->wall);
    if (screen->planes[RM_ABOVE].surface || screen->planes[RM_BELOW].surface || screen->sky.size)
        kernels->project_backdrop(screen, &tile->sight->rays, index * RM_STRIP, strip);

    const rm_layers *layers = &tile->sight->layers[index];
    strip->next_row = 0;
    strip->layers = tile->layers;
    for (int rank = layers->count - 1; rank >= 0; rank--)
        tile->layers += kernels->project_layer(screen, &layers->ranks[rank], opaque, tile->layers);
    strip->layer_count = (int)(tile->layers - strip->layers);
    if (plan->prefetches)
        prefetch_strip(screen, strip);
    rm_strip_limits limits = tile->limits[strip - tile->strips] = rm_find_limits(strip);
    tile->wall_rows = rm_min(tile->wall_rows, strip->wall.least_rows);
    tile->layer_rows = rm_max(tile->layer_rows, limits.layers_end);
}

// The columns past a tile's end may be another worker's. A whole strip is one copy of a known size.
static void copy_depths(float *depths, const rm_hits *hits, int columns) {
    if (columns >= RM_STRIP)
        memcpy(depths, hits->depth, sizeof hits->depth);
    else
        memcpy(depths, hits->depth, (size_t)columns * sizeof *depths);
}

// Each run takes one column of samples from every pixel, so that averaging never crosses lanes.
void rm_raster_cast(const rm_raster_plan *plan, int left, int width, void *memory,
                    rm_raster_tile *tile, float *depths) {
    tile_layout at = lay_out(plan, width);
    char *bytes = memory;
    *tile = (rm_raster_tile){.width = width,
                             .wall_rows = plan->screen.end_row,
                             .sight = (rm_sight *)(bytes + at.sight),
                             .strips = memory,
                             .limits = (rm_strip_limits *)(bytes + at.limits),
                             .spare = (uint32_t *)(bytes + at.spare),
                             .samples = (uint32_t *)(bytes + at.samples),
                             .layers = (rm_columns *)(bytes + at.layers)};
    int factor = plan->supersample, strips = rm_divide_up(width, RM_STRIP);
    rm_strip *strip = tile->strips;
    for (int run = 0; run < factor; run++)
        for (int first = 0; first < strips; first += RM_BEAM_STRIPS) {
            int count = rm_min(strips - first, RM_BEAM_STRIPS);
            rm_cast_beam(&plan->cast, (left + first * RM_STRIP) * factor + run, factor, count,
                         tile->sight);
            for (int i = 0; i < count; i++) {
                project_strip(plan, tile, i, strip++);
                int x = (first + i) * RM_STRIP;
                if (depths && run == factor / 2)
                    copy_depths(depths + x, &tile->sight->opaque[i], width - x);
            }
        }
}

// The kernel draws everything in a row at once, so a row's time goes to the dearest stage in it.
static void draw_by_stage(const rm_raster_plan *plan, const rm_raster_tile *tile,
                          const rm_draw_job *whole, rm_stopwatch *watch) {
    const rm_screen *screen = &plan->screen;
    bool flat =
        !screen->planes[RM_ABOVE].surface && !screen->planes[RM_BELOW].surface && !screen->sky.size;
    const rm_stage stages[] = {RM_STAGE_LAYERS, RM_STAGE_WALLS, RM_STAGE_PLANES};
    const int ends[] = {tile->layer_rows & -RM_BAND_ROWS,
                        flat ? INT32_MAX : tile->wall_rows & -RM_BAND_ROWS, INT32_MAX};
    for (int i = 0, first = 0; i < 3; first = rm_max(first, ends[i++])) {
        rm_draw_job part = *whole;
        bool any = false;
        for (rm_row_range *range = part.sides; range < part.sides + 2; range++) {
            int skipped = rm_max(first - range->first, 0);
            range->first += skipped;
            range->end = rm_min(range->end, ends[i]);
            if (range->first < range->end) {
                range->pixels += skipped * (range == part.sides ? -part.stride : part.stride);
                any = true;
            }
        }
        if (any) {
            plan->cast.kernels->draw(screen, &part);
            rm_lap(watch, stages[i]);
        }
    }
}

// `sides` are rows of samples.
static void draw_samples(const rm_raster_plan *plan, const rm_raster_tile *tile, int width,
                         const rm_rows sides[2], rm_stopwatch *watch) {
    const rm_rows *above = &sides[RM_ABOVE], *below = &sides[RM_BELOW];
    int horizon = plan->sampled_horizon.row, mirror = horizon + plan->sampled_horizon.odd;
    rm_draw_job job = {.strips = tile->strips,
                       .limits = tile->limits,
                       .width = width,
                       .stride = below->stride,
                       .shared = plan->shares_tiles && plan->supersample == 1,
                       .spare = tile->spare};
    if (above->count)
        job.sides[RM_ABOVE] =
            (rm_row_range){mirror - above->top - above->count, mirror - above->top,
                           above->pixels + (above->count - 1) * above->stride};
    if (below->count)
        job.sides[RM_BELOW] = (rm_row_range){below->top - horizon,
                                             below->top + below->count - horizon, below->pixels};
    if (watch)
        draw_by_stage(plan, tile, &job, watch);
    else
        plan->cast.kernels->draw(&plan->screen, &job);
}

static void draw_averaged(const rm_raster_plan *plan, const rm_raster_tile *tile,
                          const rm_rows sides[2], rm_stopwatch *watch) {
    int factor = plan->supersample, width = count_strips(plan, tile->width) * RM_STRIP;
    ptrdiff_t pitch = sample_pitch(plan, tile->width);
    uint32_t *from[2] = {tile->samples, tile->samples + pitch * sides[RM_ABOVE].count * factor};
    rm_rows samples[2];
    for (int side = 0; side < 2; side++)
        samples[side] =
            (rm_rows){sides[side].top * factor, sides[side].count * factor, from[side], pitch};
    // The middle row of an odd height counts as below, but half of its samples are above. They
    // follow the others above in memory, so only the boundary has to move.
    rm_rows *above = &samples[RM_ABOVE], *below = &samples[RM_BELOW];
    int moved = plan->sampled_horizon.row - below->top;
    if (moved > 0 && below->count) {
        above->top = below->top - above->count;
        above->count += moved;
        *below = (rm_rows){below->top + moved, below->count - moved, below->pixels + moved * pitch,
                           pitch};
    }
    draw_samples(plan, tile, width, samples, watch);
    for (int side = 0; side < 2; side++) {
        rm_frame to = {sides[side].pixels, tile->width, sides[side].count, sides[side].stride,
                       false};
        plan->cast.kernels->average(&to, from[side], pitch, width / factor, factor);
    }
    rm_lap(watch, RM_STAGE_RESOLVE);
}

void rm_raster_draw(const rm_raster_plan *plan, const rm_raster_tile *tile, int first, int end,
                    const rm_rows sides[2], rm_stopwatch *watch) {
    if (plan->supersample == 1) {
        draw_samples(plan, tile, tile->width, sides, watch);
        return;
    }
    for (int row = first; row < end; row += RM_BAND_ROWS) {
        rm_rows band[2];
        for (int side = 0; side < 2; side++)
            band[side] = rm_rows_within(
                rm_rows_between(plan->horizon, side, row, rm_min(row + RM_BAND_ROWS, end)),
                &sides[side]);
        draw_averaged(plan, tile, band, watch);
    }
}
