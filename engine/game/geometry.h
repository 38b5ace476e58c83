// Points, lines and angles. Only operations that IEEE 754 defines to the bit stand here.
#pragma once

#include <math.h>

#include "base/math.h"

static inline double rm_vec2_dot(rm_vec2 a, rm_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double rm_vec2_length(rm_vec2 a) {
    return sqrt(rm_vec2_dot(a, a));
}

static inline rm_vec2 rm_vec2_subtract(rm_vec2 a, rm_vec2 b) {
    return (rm_vec2){a.x - b.x, a.y - b.y};
}

static inline rm_vec2 rm_vec2_scale(rm_vec2 a, double factor) {
    return (rm_vec2){a.x * factor, a.y * factor};
}

static inline rm_vec2 rm_vec2_advance(rm_vec2 from, rm_vec2 along, double distance) {
    return (rm_vec2){from.x + along.x * distance, from.y + along.y * distance};
}

// A quarter turn clockwise on the map.
static inline rm_vec2 rm_vec2_right(rm_vec2 a) {
    return (rm_vec2){-a.y, a.x};
}

// Exactly `to` at a fraction of 1, and whenever the two are equal.
static inline double rm_lerp(double from, double to, double fraction) {
    return to + (from - to) * (1 - fraction);
}

static inline rm_vec2 rm_vec2_lerp(rm_vec2 from, rm_vec2 to, double fraction) {
    return (rm_vec2){rm_lerp(from.x, to.x, fraction), rm_lerp(from.y, to.y, fraction)};
}

// From the nearest point of a line to another point.
static inline rm_vec2 rm_line_separation(rm_line line, rm_vec2 point) {
    rm_vec2 along = rm_vec2_subtract(line.to, line.from);
    rm_vec2 offset = rm_vec2_subtract(point, line.from);
    double reach = rm_vec2_dot(offset, along), squared_length = rm_vec2_dot(along, along);
    if (reach <= 0)
        return offset;
    if (reach >= squared_length)
        return rm_vec2_subtract(point, line.to);
    rm_vec2 normal = rm_vec2_right(along);
    return rm_vec2_scale(normal, rm_vec2_dot(offset, normal) / squared_length);
}

// The short way round between two headings, clockwise being positive.
static inline double rm_heading_turn(double from, double to) {
    double turn = to - from;
    return turn > 180 ? turn - 360 : turn <= -180 ? turn + 360 : turn;
}
