// A frame's plan: all that is worked out once, before the pool draws its pieces.
//
// The picture is cut into tiles of columns, and each tile into bands of rows that mirror each other
// in the horizon. One band of one tile is a piece.
#pragma once

#include "raster/raster.h"
#include "top_down/top_down.h"

typedef struct rm_division {
    int workers;
    int tile_width, tiles;
    int first_width;      // of the first tile, which may be narrower
    int band_rows, bands; // rows on each side
    int groups;           // band i is in group i % groups, which the same workers draw
    bool sticky;          // for rm_pool_set_sticky
} rm_division;

typedef struct rm_plan {
    const rm_kernels *kernels;
    rm_frame frame;
    int retro; // at least 1
    int width; // of the picture: the frame's, over `retro`
    rm_horizon horizon;
    rm_division division;
    const rm_top_down *top_down; // nullptr in first person
    rm_raster_plan raster;
} rm_plan;

// Fills in all but the division. The frame and the view have been checked. *top_down is kept from
// one frame to the next.
bool rm_plan_frame(rm_plan *plan, const rm_kernels *kernels, const rm_scene *scene,
                   const rm_view *view, const rm_frame *frame, rm_top_down **top_down,
                   rm_error *error);

// Divides the picture among at most that many workers. A `tile_width` of 0 leaves that open.
void rm_plan_divide(rm_plan *plan, int workers, int tile_width);

static inline int rm_plan_pieces(const rm_plan *plan) {
    return plan->division.tiles * plan->division.bands;
}

typedef struct rm_piece {
    int tile, band;
} rm_piece;

// Pieces are numbered by group, then tile, then band. The pool gives each worker a run of numbers,
// so a worker draws all that it has of a tile after casting it once.
static inline rm_piece rm_plan_piece(const rm_plan *plan, int index) {
    const rm_division *cut = &plan->division;
    int bands_in_group = cut->bands / cut->groups, run = index / bands_in_group;
    return (rm_piece){run % cut->tiles, index % bands_in_group * cut->groups + run / cut->tiles};
}
