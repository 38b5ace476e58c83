// Putting objects in the way of a beam's rays. Each goes to the kernel as a pane. Neither their
// order nor gathering one twice changes what is seen.
#pragma once

#include "base/math.h"
#include "cast/sight.h"

typedef struct rm_gathering {
    const rm_cast_plan *plan;
    rm_sight *sight;
    float leftmost, rightmost; // the beam's edges at depth 1
    float rays_per_plane;      // how many of its rays a length of 1 on the camera plane spans
} rm_gathering;

// For a sight that has its rays and its walls.
rm_gathering rm_gather_start(const rm_cast_plan *plan, rm_sight *sight);

void rm_gather_segment(const rm_gathering *in, uint32_t index);

// The cell's door or sprite, if it has one.
void rm_gather_cell(const rm_gathering *in, int x, int y);

// By the number that rm_listed_sprite has.
void rm_gather_sprite(const rm_gathering *in, uint32_t number);

// A point in the camera's terms: x to the right, and y its depth.
static inline rm_vec2 rm_eye_see(const rm_eye *eye, double x, double y) {
    x -= eye->cell[0] + (double)eye->within[0];
    y -= eye->cell[1] + (double)eye->within[1];
    return (rm_vec2){y * eye->ahead[0] - x * eye->ahead[1], x * eye->ahead[0] + y * eye->ahead[1]};
}

// Sorts numbers by their upper halves, through as many spare ones. It is only for speed, so it
// leaves a short list as it is.
enum { RM_WORTH_SORTING = 24 };
void rm_sort_by_depth(uint64_t *items, uint64_t *spare, size_t count);
