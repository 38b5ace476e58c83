// Compression: moves the chosen lanes of a vector to its front, which keeps a queue without gaps.
//
//   v_choose(mask)             the choice, with its `count` of lanes
//   v_compress(v, choice)      those lanes in order; the lanes after them are unspecified
#pragma once

#include "kernels/vector/vector.h"

#ifdef __AVX512F__

typedef struct v_choice {
    vmask mask;
    int count;
} v_choice;

RM_INLINE v_choice v_choose(vmask mask) {
    return (v_choice){mask, __builtin_popcount(mask)};
}

// Merging into the value, unlike zeroing, waits for no unrelated register on Zen.
RM_INLINE vu v_compress(vu value, v_choice choice) {
    return (vu)_mm512_mask_compress_epi32((x86_int)value, choice.mask, (x86_int)value);
}

#else

static_assert(LANES <= 8, "the table has a row for each mask of 8 lanes");

typedef struct v_choice {
    vu lanes;
    int count;
} v_choice;

// Row m has, in its bytes, the numbers of the bits that are set in m.
#define PLACE(m, i) ((uint64_t)((m) >> (i) & 1) * (i) << 8 * __builtin_popcount((m) % (1 << (i))))
#define ORDER(m)                                                                                   \
    (PLACE(m, 1) | PLACE(m, 2) | PLACE(m, 3) | PLACE(m, 4) | PLACE(m, 5) | PLACE(m, 6) |           \
     PLACE(m, 7))
#define ROWS_4(row, m) row(m), row((m) + 1), row((m) + 2), row((m) + 3)
#define ROWS_16(row, m)                                                                            \
    ROWS_4(row, m), ROWS_4(row, (m) + 4), ROWS_4(row, (m) + 8), ROWS_4(row, (m) + 12)
#define ROWS_64(row, m)                                                                            \
    ROWS_16(row, m), ROWS_16(row, (m) + 16), ROWS_16(row, (m) + 32), ROWS_16(row, (m) + 48)
#define ROWS(row) ROWS_64(row, 0), ROWS_64(row, 64), ROWS_64(row, 128), ROWS_64(row, 192)

RM_INLINE v_choice v_choose(vmask mask) {
    static const uint64_t orders[] = {ROWS(ORDER)};
    static const uint8_t counts[] = {ROWS(__builtin_popcount)};
    uint32_t bits = v_bits(mask);
    return (v_choice){v_load_bytes((const uint8_t *)&orders[bits]),
                      LANES > 1 ? counts[bits] : (int)bits};
}

#undef ROWS
#undef ROWS_64
#undef ROWS_16
#undef ROWS_4
#undef ORDER
#undef PLACE

RM_INLINE vu v_compress(vu value, v_choice choice) {
    return v_permute(value, choice.lanes);
}

#endif

// These store the chosen lanes at `to`, and overwrite up to LANES values in all.
RM_INLINE void v_append(uint32_t *to, vu value, v_choice choice) {
    v_store(to, v_compress(value, choice));
}

RM_INLINE void v_append_f(float *to, vf value, v_choice choice) {
    v_store_f(to, (vf)v_compress((vu)value, choice));
}
