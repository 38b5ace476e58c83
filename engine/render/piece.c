// A piece is drawn straight into the frame's rows. With retro it goes a band at a time through
// memory that stays in the worker's cache, and is enlarged from there.
#include "render/piece.h"

#include "image/frame.h"

typedef struct drawing {
    const rm_plan *plan;
    rm_workspace *workspace;
    rm_stopwatch *watch;
    int left, width;
} drawing;

// The rows that retro enlarges come first in a workspace's memory.
static size_t small_rows_size(const rm_plan *plan) {
    size_t row = (size_t)rm_padded_pitch(plan->division.tile_width) * sizeof(uint32_t);
    return plan->retro > 1 ? row * 2 * RM_BAND_ROWS : 0;
}

size_t rm_workspace_size(const rm_plan *plan) {
    return small_rows_size(plan) +
           (plan->top_down ? 0 : rm_raster_tile_size(&plan->raster, plan->division.tile_width));
}

static void draw_rows(const drawing *at, int first, int end, const rm_rows sides[2]) {
    const rm_plan *plan = at->plan;
    if (!plan->top_down) {
        rm_raster_draw(&plan->raster, &at->workspace->tile, first, end, sides, at->watch);
        return;
    }
    const rm_rows *rows = &sides[RM_BELOW];
    rm_top_down_draw(plan->top_down, plan->kernels,
                     (rm_rect){at->left, rows->top, at->width, rows->count}, rows->pixels,
                     rows->stride);
    rm_lap(at->watch, RM_STAGE_WALLS);
}

static void draw_in_place(const drawing *at, int first, int end) {
    const rm_plan *plan = at->plan;
    rm_rows frame = {0, plan->frame.height, plan->frame.pixels + at->left, plan->frame.row_pitch},
            sides[2];
    for (int side = 0; side < 2; side++)
        sides[side] = rm_rows_within(rm_rows_between(plan->horizon, side, first, end), &frame);
    draw_rows(at, first, end, sides);
}

static void draw_enlarged_band(const drawing *at, int first) {
    const rm_plan *plan = at->plan;
    int retro = plan->retro, end = first + RM_BAND_ROWS;
    rm_rows sides[2];
    for (int side = 0; side < 2; side++) {
        sides[side] = rm_rows_between(plan->horizon, side, first, end);
        sides[side].stride = rm_padded_pitch(at->width);
        sides[side].pixels =
            (uint32_t *)at->workspace->memory + sides[side].stride * RM_BAND_ROWS * side;
    }
    draw_rows(at, first, end, sides);
    for (const rm_rows *rows = sides; rows < sides + 2; rows++) {
        if (!rows->count)
            continue;
        int x = at->left * retro, y = rows->top * retro;
        rm_frame to = {
            rm_frame_at(&plan->frame, x, y), rm_min(at->width * retro, plan->frame.width - x),
            rm_min(rows->count * retro, plan->frame.height - y), plan->frame.row_pitch, false};
        plan->kernels->enlarge(&to, rows->pixels, rows->stride, retro);
    }
    rm_lap(at->watch, RM_STAGE_RESOLVE);
}

// A worker keeps the tile that it cast last, for the rest of the frame.
static void cast_tile(const rm_frame_job *job, const drawing *at, rm_piece piece) {
    rm_workspace *workspace = at->workspace;
    if (workspace->frame_number == job->frame_number && workspace->tile_index == piece.tile &&
        piece.band)
        return;
    workspace->frame_number = job->frame_number;
    workspace->tile_index = piece.tile;
    rm_raster_cast(&job->plan.raster, at->left, at->width,
                   (char *)workspace->memory + small_rows_size(&job->plan), &workspace->tile,
                   piece.band ? nullptr : job->depths + at->left);
    rm_lap(at->watch, RM_STAGE_CAST);
}

void rm_piece_draw(const rm_frame_job *job, rm_piece piece, rm_workspace *workspace) {
    const rm_plan *plan = &job->plan;
    const rm_division *cut = &plan->division;
    int first = rm_nearest_row(plan->horizon) + piece.band * cut->band_rows;
    int end = rm_min(first + cut->band_rows, rm_furthest_row(plan->horizon));
    if (first >= end)
        return;
    int left = piece.tile ? cut->first_width + (piece.tile - 1) * cut->tile_width : 0;
    drawing at = {plan, workspace, job->profile ? &workspace->watch : nullptr, left,
                  rm_min(piece.tile ? cut->tile_width : cut->first_width, plan->width - left)};
    if (job->profile)
        workspace->watch.lap_started = rm_clock_ns();
    if (!plan->top_down)
        cast_tile(job, &at, piece);
    if (plan->retro == 1)
        draw_in_place(&at, first, end);
    else
        for (int row = first; row < end; row += RM_BAND_ROWS)
            draw_enlarged_band(&at, row);
}
