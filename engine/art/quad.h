// Four neighbouring pixels' worth of one quantity, in the compiler's portable vectors.
#pragma once

#include <math.h>
#include <stdint.h>
#include <string.h>

enum { RM_QUAD = 4 };

typedef float rm_quad __attribute__((vector_size(16)));
typedef int32_t rm_quad_bits __attribute__((vector_size(16))); // also what comparisons give

static inline rm_quad rm_quad_of(float value) {
    return (rm_quad){value, value, value, value};
}

// The centres of the pixels from `x` on.
static inline rm_quad rm_quad_centers(int x) {
    return (rm_quad){.5f, 1.5f, 2.5f, 3.5f} + (float)x;
}

static inline rm_quad rm_quad_load(const float *from) {
    rm_quad quad;
    memcpy(&quad, from, sizeof quad);
    return quad;
}

static inline void rm_quad_store(float *to, rm_quad quad) {
    memcpy(to, &quad, sizeof quad);
}

static inline bool rm_quad_any(rm_quad_bits test) {
    uint64_t halves[2];
    memcpy(halves, &test, sizeof halves);
    return halves[0] | halves[1];
}

static inline rm_quad rm_quad_pick(rm_quad_bits test, rm_quad yes, rm_quad no) {
    return (rm_quad)(((rm_quad_bits)yes & test) | ((rm_quad_bits)no & ~test));
}

static inline rm_quad rm_quad_min(rm_quad quad, float most) {
    return rm_quad_pick(quad < most, quad, rm_quad_of(most));
}

static inline rm_quad rm_quad_max(rm_quad quad, float least) {
    return rm_quad_pick(quad > least, quad, rm_quad_of(least));
}

static inline rm_quad rm_quad_clamp(rm_quad quad, float least, float most) {
    return rm_quad_min(rm_quad_max(quad, least), most);
}

static inline rm_quad rm_quad_abs(rm_quad quad) {
    return (rm_quad)((rm_quad_bits)quad & INT32_MAX);
}

static inline rm_quad rm_quad_sqrt(rm_quad quad) {
    return (rm_quad){sqrtf(quad[0]), sqrtf(quad[1]), sqrtf(quad[2]), sqrtf(quad[3])};
}
