// Rays, a beam of neighbouring columns at a time, and what they hit. Pairs are indexed by axis:
// x, then y.
#pragma once

#include "raymark/frame.h"

enum { RM_BEAM_STRIPS = 4, RM_BEAM_RAYS = RM_BEAM_STRIPS * RM_STRIP };

typedef struct rm_eye {
    int cell[2];
    float within[2];    // never 0 or 1, so every crossing is either ahead or behind
    float ahead[2];     // of length 1
    float half_spacing; // half the distance between columns on the camera plane
    int columns;
} rm_eye;

typedef struct rm_rays {
    alignas(64) float right[RM_BEAM_RAYS]; // how far a ray goes to the right at depth 1
    float step[2][RM_BEAM_RAYS];           // and how far along each axis; never 0
    float inverse[2][RM_BEAM_RAYS];        // 1 / step
    uint64_t steep;       // a bit for each ray that goes further along y than along x
    uint64_t backward[2]; // a bit for each ray whose step is negative
    int count;            // a multiple of RM_STRIP
} rm_rays;

// What a strip's rays hit. Every caster gives this, and walls and layers are drawn from it.
typedef struct rm_hits {
    alignas(64) float depth[RM_STRIP]; // perpendicular; infinite for no hit
    float u[RM_STRIP];                 // across the texture, from 0 on the left to 1
    uint32_t surface[RM_STRIP];        // in the atlas; for a wall, its rm_facing
    uint32_t source[RM_STRIP];         // what was hit; of two at one depth the lower is in front
    float height[RM_STRIP]; // in walls, standing on the floor; set only in layers, and 1 for others
} rm_hits;

// A wall's source is this plus the index of its cell.
enum { RM_SOURCE_WALL = 1 << 30 };

// A step that would be 0 is this, which keeps every crossing finite.
constexpr float RM_LEAST_STEP = 0x1p-60F;

// Makes `count` rays from left to right, through columns first, first + stride and so on. Those
// past the last column repeat it.
typedef void rm_aim_kernel(const rm_eye *eye, int first, int stride, int count, rm_rays *rays);

#define RM_RAY_KERNELS(X) X(aim)
