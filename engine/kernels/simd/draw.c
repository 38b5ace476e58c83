// The order in which a job's blocks are drawn.
//
// Going down one strip at a time is the fastest: all that the strip needs stays in the L1 cache,
// and its texels are read in order. But that needs a pitch that spreads a column of pixels over the
// cache's sets. At any other pitch, bands are drawn one at a time from left to right. The frame's
// stores then push each strip out of the L1 cache between bands, which is why tiles are not wider.
#include <assert.h>

#include "kernels/kernels.h"
#include "kernels/simd/sweep.h"

// The loops are compiled apart for each set of sides, so that each has all the registers.
typedef void block_loop(sweep *along, int block, int end);

typedef struct block_loops {
    block_loop *walls, *backdrop, *anything;
} block_loops;

#define DEFINE_LOOP(name, sides)                                                                   \
    static void name##_##sides(sweep *restrict along, int block, int end) {                        \
        name(along, block, end, sides);                                                            \
    }
#define DEFINE_LOOPS(sides)                                                                        \
    DEFINE_LOOP(draw_walls, sides)                                                                 \
    DEFINE_LOOP(draw_backdrop, sides) DEFINE_LOOP(draw_anything, sides)
DEFINE_LOOPS(ABOVE)
DEFINE_LOOPS(BELOW)
DEFINE_LOOPS(BOTH)

static const block_loops LOOPS[] = {
    [ABOVE] = {draw_walls_ABOVE, draw_backdrop_ABOVE, draw_anything_ABOVE},
    [BELOW] = {draw_walls_BELOW, draw_backdrop_BELOW, draw_anything_BELOW},
    [BOTH] = {draw_walls_BOTH, draw_backdrop_BOTH, draw_anything_BOTH},
};

RM_INLINE void draw_sweep(sweep *along, int sides) {
    along->indexed = -1;
    for (int block = 0, end; block < along->count; block = end) {
        block_loop *loop = LOOPS[sides].walls;
        end = end_of_walls(along, block);
        if (end == block) {
            loop = LOOPS[sides].backdrop;
            end = end_of_backdrop(along, block);
        }
        if (end == block) {
            loop = LOOPS[sides].anything;
            do
                end++;
            while (end < along->count && shows_layers(along, end));
        }
        loop(along, block, end);
    }
}

// Points each row of the band on one side to its place, and returns how many of them are wanted.
RM_INLINE int place_rows(const rm_draw_job *job, int side, sweep *along) {
    const rm_row_range *range = &job->sides[side];
    ptrdiff_t outward = side == RM_ABOVE ? -job->stride : job->stride;
    int skipped = along->top - range->first;
    int first = rm_max(-skipped, 0), end = rm_min(range->end - along->top, RM_BAND_ROWS);
    FOR_EACH_ROW(row)
    along->out[side][row] =
        row >= first && row < end ? range->pixels + (skipped + row) * outward : job->spare;
    return rm_max(end - first, 0);
}

RM_INLINE void start_strip(rm_strip *strip, int top) {
    start_columns(&strip->wall, top);
    for (int i = 0; i < strip->layer_count; i++)
        start_columns(&strip->layers[i], top);
}

static void draw_across(const rm_draw_job *job, sweep *along, int sides, bool whole) {
    backdrop_rows backdrop;
    plan_backdrop(along->screen, along->top, along->backdrop_kind, &backdrop);
    along->count = rm_divide_up(job->width, RM_STRIP);
    along->cut_from = job->width / RM_STRIP;
    along->run_end = whole ? along->cut_from : 0;
    along->strip = job->strips;
    along->limits = job->limits;
    along->backdrop = &backdrop;
    along->strip_step = 1;
    along->backdrop_step = along->top_step = 0;
    along->out_steps[RM_ABOVE] = along->out_steps[RM_BELOW] = RM_STRIP;
    draw_sweep(along, sides);
    along->backdrop = nullptr;
}

// Draws as many whole bands as have rows on just these sides, and returns how many that was.
static int draw_down(const rm_draw_job *job, sweep *along, int sides) {
    enum { MOST_BANDS = 128 };
    int rows = MOST_BANDS * RM_BAND_ROWS;
    for (int side = 0; side < 2; side++) {
        const rm_row_range *range = &job->sides[side];
        if (sides >> side & 1)
            rows = rm_min(rows, range->end - along->top);
        else if (range->first < range->end && range->first > along->top)
            rows = rm_min(rows, range->first - along->top);
    }
    along->count = rows / RM_BAND_ROWS;

    backdrop_rows backdrops[MOST_BANDS];
    along->backdrop = backdrops;
    along->backdrop_step = along->backdrop_kind != 0;
    for (int band = 0; band < (along->backdrop_step ? along->count : 1); band++)
        plan_backdrop(along->screen, along->top + band * RM_BAND_ROWS, along->backdrop_kind,
                      &backdrops[band]);
    along->strip_step = 0;
    along->top_step = RM_BAND_ROWS;
    along->out_steps[RM_ABOVE] = -RM_BAND_ROWS * job->stride;
    along->out_steps[RM_BELOW] = RM_BAND_ROWS * job->stride;
    for (int x = 0; x < job->width; x += RM_STRIP) {
        along->strip = job->strips + x / RM_STRIP;
        along->limits = job->limits + x / RM_STRIP;
        along->run_end = along->cut_from = x + RM_STRIP <= job->width ? along->count : 0;
        if (x)
            FOR_EACH_SIDE(side, BOTH) FOR_EACH_ROW(row) along->out[side][row] += RM_STRIP;
        draw_sweep(along, sides);
    }
    along->backdrop = nullptr;
    return along->count;
}

// Fewer rows do not repay starting each strip afresh.
enum { LEAST_ROWS_DOWN = 32 };

void RM_KERNEL(draw)(const rm_screen *screen, const rm_draw_job *job) {
    int first = INT32_MAX, end = 0;
    // Going down, the CPU prefetches far past the last row, and would take the other thread's
    // lines.
    bool down = !job->shared;
    FOR_EACH_SIDE(side, BOTH) if (job->sides[side].first < job->sides[side].end) {
        first = rm_min(first, job->sides[side].first);
        end = rm_max(end, job->sides[side].end);
        down &= rm_suits_going_down(job->sides[side].pixels, job->stride);
    }
    assert(first >= screen->first_row && end <= screen->end_row && job->width > 0);
    first -= first % RM_BAND_ROWS;
    if (!first || first != job->strips->next_row)
        for (int i = 0; i * RM_STRIP < job->width; i++)
            start_strip(&job->strips[i], first);

    sweep along;
    along.screen = screen;
    along.last_width = job->width % RM_STRIP;
    along.stride = job->stride;
    for (along.top = first; along.top < end;) {
        int above = place_rows(job, RM_ABOVE, &along), below = place_rows(job, RM_BELOW, &along);
        int sides = (above ? ABOVE : 0) | (below ? BELOW : 0), bands = 1;
        bool whole = above % RM_BAND_ROWS == 0 && below % RM_BAND_ROWS == 0;
        assert(sides);
        along.backdrop_kind = find_backdrop_kind(screen, sides);
        if (down && whole && end - along.top >= LEAST_ROWS_DOWN)
            bands = draw_down(job, &along, sides);
        else
            draw_across(job, &along, sides, whole);
        along.top += bands * RM_BAND_ROWS;
    }
    job->strips->next_row = along.top;
}
