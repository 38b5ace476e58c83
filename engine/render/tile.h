// Drawing one tile: a few neighbouring strips, from their rays to the frame's pixels.
#pragma once

#include "render/workspace.h"

enum { RM_MAX_TILES = RM_MAX_FRAME_SIDE / RM_STRIP };

// The pixels of scratch memory that each worker needs.
size_t rm_tile_scratch_size(const rm_plan *plan);

void rm_tile_draw(const rm_plan *plan, int index, rm_workspace *workspace);
