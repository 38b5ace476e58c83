// Putting doors, sprites, segments and actors in the way of a beam's rays. Each goes to the kernel
// as a pane. Neither their order nor gathering one twice changes what is seen.
#pragma once

#include "cast/cast.h"

typedef struct rm_gathering {
    const rm_cast_plan *plan;
    rm_sight *sight;
    rm_vec2 eye, ahead;
    float leftmost, rightmost; // the beam's edges at depth 1
} rm_gathering;

// For a sight that has its rays and its walls.
rm_gathering rm_gather_start(const rm_cast_plan *plan, rm_sight *sight);

void rm_gather_segment(const rm_gathering *in, uint32_t index);

// The cell's door or sprite, if it has one.
void rm_gather_cell(const rm_gathering *in, int x, int y);

void rm_gather_actors(const rm_gathering *in);
