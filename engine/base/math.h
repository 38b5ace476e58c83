// Small arithmetic that gives the same bits on every CPU.
#pragma once

typedef struct rm_vec2 {
    double x, y;
} rm_vec2;

typedef struct rm_line {
    rm_vec2 from, to;
} rm_line;

// From 0 up to 360. A heading in that range keeps every bit.
double rm_heading_wrap(double degrees);

// The cosine and sine of a finite angle in degrees: exact at right angles, and equal in size at
// diagonals. The C library's differ between platforms.
rm_vec2 rm_direction(double degrees);

static inline int rm_min(int a, int b) {
    return a < b ? a : b;
}

static inline int rm_max(int a, int b) {
    return a > b ? a : b;
}

static inline int rm_clamp(int value, int low, int high) {
    return rm_min(rm_max(value, low), high);
}

static inline int rm_divide_up(int value, int divisor) {
    return (value + divisor - 1) / divisor;
}

// These pick an operand as vector instructions do, and unlike fminf they are always inlined.
static inline float rm_minf(float a, float b) {
    return a < b ? a : b;
}

static inline float rm_maxf(float a, float b) {
    return a > b ? a : b;
}

static inline float rm_clampf(float value, float low, float high) {
    return rm_minf(rm_maxf(value, low), high);
}

typedef struct rm_rect {
    int x, y, width, height;
} rm_rect;

// What two rectangles have in common. If that is nothing, the width or the height is 0 or less.
static inline rm_rect rm_rect_overlap(rm_rect a, rm_rect b) {
    int x = rm_max(a.x, b.x), y = rm_max(a.y, b.y);
    return (rm_rect){x, y, rm_min(a.x + a.width, b.x + b.width) - x,
                     rm_min(a.y + a.height, b.y + b.height) - y};
}
