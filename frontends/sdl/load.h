// How much light to trace in a frame, so that it takes the time that there is.
#pragma once

typedef struct play_load {
    int divisor; // light is traced at 1/divisor of the frame's size, as with rm_view.retro
    int samples; // for each of those pixels
} play_load;

// In a frame of this size.
double play_load_paths(play_load load, int width, int height);

// What a load has to fit.
typedef struct play_budget {
    double paths; // that can be traced in the time of a frame
    int width, height;
    int least_divisor;
} play_budget;

// For a view that changes: close to the budget, and at the size of the last frame, whose divisor is
// given, unless another is clearly better.
play_load play_load_moving(play_budget budget, int last_divisor);

// For a view that has just come to rest: the finest size that still answers a key promptly.
int play_load_still_divisor(play_budget budget);

// At that size: the fewest samples that use the budget up.
play_load play_load_still(play_budget budget, int divisor);
