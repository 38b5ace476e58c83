// Putting objects in the way of a beam's rays. Each goes to the kernel as a pane. Neither their
// order nor gathering one twice changes what is seen.
#pragma once

#include "base/math.h"
#include "cast/sight.h"

enum { RM_QUEUED_PANES = 16 };

typedef struct rm_gathering {
    const rm_cast_plan *plan;
    rm_sight *sight;
    float leftmost, rightmost; // the beam's edges at depth 1
    float rays_per_plane;      // how many of its rays a length of 1 on the camera plane spans
    // Panes wait here, so that the kernel's unpredictable branches do not wait for their making.
    rm_pane queue[RM_QUEUED_PANES];
    int queued;
    uint32_t last_texture, last_surface; // of a sprite, since the next one mostly has the same
} rm_gathering;

// For a sight that has its rays and its walls.
void rm_gather_start(rm_gathering *in, const rm_cast_plan *plan, rm_sight *sight);

// What has been gathered is in the sight only after this.
void rm_gather_flush(rm_gathering *in);

void rm_gather_segment(rm_gathering *in, uint32_t index);

// The cell's door or sprite, if it has one.
void rm_gather_cell(rm_gathering *in, int x, int y);

// By the number that rm_listed_sprite has.
void rm_gather_sprite(rm_gathering *in, uint32_t number);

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
