#include "sdl/load.h"

#include <math.h>

#include "raymark/view.h"

// With fewer samples than this, one more or less would change a frame's time too much to hold the
// display's rate. The margin keeps the size from flickering between two.
constexpr double LEAST_SAMPLES = 4;
constexpr double MARGIN = 0.5;

// A still frame may take this many budgets.
constexpr double LONGEST_STILL_FRAME = 4;

double play_load_paths(play_load load, int width, int height) {
    return load.samples * ceil((double)width / load.divisor) * ceil((double)height / load.divisor);
}

static double affordable_samples(play_budget budget, int divisor) {
    return budget.paths / play_load_paths((play_load){divisor, 1}, budget.width, budget.height);
}

static int finest_divisor(play_budget budget, double samples) {
    int divisor = budget.least_divisor;
    while (divisor < RM_MAX_RETRO && affordable_samples(budget, divisor) < samples)
        divisor++;
    return divisor;
}

// Rounds up from `threshold` of a sample on.
static play_load fill(play_budget budget, int divisor, double threshold) {
    double samples = ceil(affordable_samples(budget, divisor) - threshold);
    return (play_load){divisor, (int)fmax(fmin(samples, RM_MAX_SAMPLES), 1)};
}

play_load play_load_moving(play_budget budget, int last_divisor) {
    int finest = finest_divisor(budget, LEAST_SAMPLES - MARGIN);
    int coarsest = finest_divisor(budget, LEAST_SAMPLES + MARGIN);
    bool suits = last_divisor >= finest && last_divisor <= coarsest;
    return fill(budget, suits ? last_divisor : finest_divisor(budget, LEAST_SAMPLES), 0.3);
}

int play_load_still_divisor(play_budget budget) {
    return finest_divisor(budget, 1 / LONGEST_STILL_FRAME);
}

play_load play_load_still(play_budget budget, int divisor) {
    return fill(budget, divisor, 0);
}
