// What the traced view's kernels share: triples, random numbers, cells and texels.
#pragma once

#include "kernels/srgb.h"
#include "kernels/trace.h"
#include "kernels/vector/compress.h"

// A point, a direction or a linear colour in each lane.
typedef struct v3 {
    vf x, y, z;
} v3;

RM_INLINE v3 v3_all(float x, float y, float z) {
    return (v3){v_all_f(x), v_all_f(y), v_all_f(z)};
}

RM_INLINE v3 v3_load(const float from[3][RM_BATCH_ROOM], int i) {
    return (v3){v_load_f(from[0] + i), v_load_f(from[1] + i), v_load_f(from[2] + i)};
}

RM_INLINE void v3_store(float to[3][RM_BATCH_ROOM], int i, v3 value) {
    v_store_f(to[0] + i, value.x);
    v_store_f(to[1] + i, value.y);
    v_store_f(to[2] + i, value.z);
}

RM_INLINE v3 v3_add(v3 a, v3 b) {
    return (v3){a.x + b.x, a.y + b.y, a.z + b.z};
}

RM_INLINE v3 v3_mul(v3 a, v3 b) {
    return (v3){a.x * b.x, a.y * b.y, a.z * b.z};
}

RM_INLINE v3 v3_scale(v3 a, vf factor) {
    return (v3){a.x * factor, a.y * factor, a.z * factor};
}

RM_INLINE vf v3_dot(v3 a, v3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

RM_INLINE v3 v3_select(vmask mask, v3 yes, v3 no) {
    return (v3){v_select_f(mask, yes.x, no.x), v_select_f(mask, yes.y, no.y),
                v_select_f(mask, yes.z, no.z)};
}

RM_INLINE vf v_or_zero(vmask mask, vf value) {
    return v_select_f(mask, value, v_all_f(0));
}

RM_INLINE vmask v_is_negative(vf value) {
    return v_top_bit((vu)value);
}

// The value, negated where `sign` is negative.
RM_INLINE vf v_flip(vf value, vf sign) {
    return (vf)((vu)value ^ ((vu)sign & 0x80000000));
}

// The lanes of the vector at `first` that hold one of `count` rays. The others hold old rays, or
// zeros, and whatever is worked out from them is neither stored nor used as an index.
RM_INLINE vmask v_live(int first, int count) {
    return v_less(v_lanes(), v_all(LANES > 1 ? (uint32_t)(count - first) : 1));
}

RM_INLINE v_indexes v_indexes_where(vmask live, vu index) {
    v_indexes kept;
    v_keep(&kept, v_select(live, index, v_all(0)));
    return kept;
}

// to[i] = table[indexes[i]], for whole vectors. Neighbouring rays often have the same index.
RM_INLINE void v_look_up(const uint32_t *table, const uint32_t *indexes, uint32_t *to, int count) {
    for (int i = 0; i < count; i += LANES) {
        bool differ = v_bits(v_not(v_equal(v_load(indexes + i), v_all(indexes[i]))));
        v_store(to + i,
                differ ? v_gather(table, v_indexes_in(indexes + i)) : v_all(table[indexes[i]]));
    }
}

// From one of a batch's arrays. The floats are read as integers, so the compiler must be told that
// the loads depend on them.
RM_INLINE vf v_gather_f(const float *base, const v_indexes *index) {
    __asm__("" : "+r"(base) : "m"(*(const float (*)[RM_BATCH_ROOM])base));
    return (vf)v_gather((const uint32_t *)base, index);
}

// Random numbers. A path's seed is its sample's number with the bits reversed, plus a hash of its
// pixel. Number d of the path is seed * GENERATORS[d] / 2^32, modulo 1. So the first 2^k samples of
// a pixel are a randomly shifted rank-1 lattice, which has one point in each 2^-k of every axis.
// The low 12 bits of each generator were searched for in turn, for the least P2 error over lattices
// of 8 to 4,096 points. The high bits are random.
enum dimension {
    PICK_LAMP,
    FIRST_DISC,
    KEEP_LAMP = FIRST_DISC + 2,
    FIRST_MIRROR,
    IN_PIXEL,
    SECOND_DISC = IN_PIXEL + 2,
    IN_TEXEL = SECOND_DISC + 2,
    SECOND_MIRROR = IN_TEXEL + 2,
    PASS_GLASS,
    DIMENSIONS
};

static const uint32_t GENERATORS[DIMENSIONS] = {
    0x00000001, 0xBE2FD727, 0x9C78E37B, 0x1A79E2CB, 0x4AA776E3, 0xAEAD26A5, 0xA6BC2689,
    0xEC9EC18D, 0x393020E9, 0x230B650F, 0xA561506F, 0xBF0390CF, 0x9FF6C53D};

// From 0 up to 1.
RM_INLINE vf v_random(vu seed, int dimension) {
    return v_to_float(seed * GENERATORS[dimension] >> 8) * 0x1p-24F;
}

// The index of the cell with this corner. A point that rounding has put off the map gets some cell
// that is on it.
RM_INLINE vu v_cell_index(const rm_trace_geometry *geometry, vf x, vf y) {
    uint32_t width = (uint32_t)geometry->width, height = (uint32_t)geometry->height;
    vu column = v_min(v_truncate(x) + (uint32_t)geometry->origin[0], v_all(width - 1));
    vu row = v_min(v_truncate(y) + (uint32_t)geometry->origin[1], v_all(height - 1));
    return v_dot(row, v_all(width)) + column;
}

typedef struct v_texture_point {
    vu surface;
    vmask flat, sky; // its shape in the atlas, if it is not upright; `sky` counts first
    vf u, v;         // rightwards and downwards, from 0 to 1
    vf pixels;       // how tall the whole texture looks
} v_texture_point;

// The index of one of the four texels round a point, each with the chance that is its weight in a
// bilinear filter. The mean over a pixel's samples is then filtered, for one load a sample.
RM_INLINE vu v_pick_texel(const rm_atlas *atlas, v_texture_point at, vu seed, vmask live) {
    vf pixels = v_min_f(at.pixels, v_all_f(RM_TALLEST_FACE));
    vu mip[4], which = at.surface * RM_MIPS + ((vu)pixels >> RM_MIP_SHIFT) - RM_MIP_OF_ONE;
    v_indexes index = v_indexes_where(live, 2 * which);
    v_gather_quads(&atlas->mips->reduced.offset, &index, mip);
    vu offset = mip[0], width = mip[1] & 0xFFFF, height = mip[1] >> 16;

    vf x = at.u * v_to_float(width) + (v_random(seed, IN_TEXEL) - 0.5F);
    vf y = at.v * v_to_float(height) + (v_random(seed, IN_TEXEL + 1) - 0.5F);
    vu column = v_min(v_truncate(v_max_f(x, v_all_f(0))), width - 1);
    vu row = v_min(v_truncate(v_max_f(y, v_all_f(0))), height - 1);

    vu from_middle =
        v_select(v_less(row, height / 2), 2 * ((height - 1) / 2 - row), 2 * (row - height / 2) + 1);
    vu in_column = v_select(at.sky, height - 1 - row, from_middle);
    vu texel = v_select(at.flat & v_not(at.sky), v_dot(row, width) + column,
                        2 * v_dot(column, (height + 3) / 2) + in_column);
    return 2 * offset + texel;
}

RM_INLINE vf v_alpha(vu texel) {
    return v_to_float(texel >> 24) / 255;
}

// The share of light that a texel stops.
RM_INLINE vf v_cover(vf alpha) {
    return alpha * alpha * (alpha * alpha);
}

RM_INLINE vf v_to_linear(vf c) {
    return v_select_f(v_less_f(c, v_all_f(RM_SRGB_KNEE)), c * (1 / RM_SRGB_SLOPE),
                      RM_SRGB_CURVE(c));
}

// The linear colour of a texel, whose channels count `unit` each.
RM_INLINE v3 v_texel_color(vu texel, vf unit) {
    return (v3){v_to_linear(v_to_float(texel >> 16 & 255) * unit),
                v_to_linear(v_to_float(texel >> 8 & 255) * unit),
                v_to_linear(v_to_float(texel & 255) * unit)};
}

// That unit for a see-through texel, whose channels were multiplied by its alpha.
RM_INLINE vf v_unit_of(vu texel) {
    return 1 / v_to_float(v_max(texel >> 24, v_all(1)));
}
