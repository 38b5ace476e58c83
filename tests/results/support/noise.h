// Seeded timing noise.
#pragma once

#include <math.h>

#include "base/hash.h"

// A factor near 1 with this standard deviation, and one time in twenty a stall of up to double.
static inline double noise_factor(rm_random *random, double deviation) {
    double normal = 0;
    for (int i = 0; i < 12; i++)
        normal += rm_random_between(random, -0.5, 0.5);
    const double stall = rm_random_below(random, 20) ? 1 : rm_random_between(random, 1, 2);
    return exp(deviation * normal) * stall;
}
