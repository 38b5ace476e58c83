// Vectors of LANES 32-bit lanes.
#pragma once

typedef uint32_t vu __attribute__((vector_size(4 * LANES)));
typedef int32_t vi __attribute__((vector_size(4 * LANES)));
typedef float vf __attribute__((vector_size(4 * LANES)));
typedef uint16_t vh __attribute__((vector_size(4 * LANES))); // each lane as two halves

// Storing through these, unlike memcpy, tells the compiler that no pointer has changed.
typedef vu vu_unaligned __attribute__((aligned(4)));
typedef vf vf_unaligned __attribute__((aligned(4)));

// Indexes for a gather. Storing a vector and loading its lanes is cheaper than extracting each, and
// cheaper again if other work comes between the store and the loads.
typedef struct v_indexes {
    alignas(vu) uint32_t lane[LANES];
} v_indexes;

// Aligned lanes in a job's own memory.
RM_INLINE v_indexes *v_indexes_in(const uint32_t *lanes) {
    return (v_indexes *)lanes;
}

RM_INLINE void v_keep(v_indexes *to, vu value) {
    *(vu *)to->lane = value;
    if (LANES > 1)
        __asm__("" : "+m"(*to)); // or the compiler extracts them after all
}

// Loads are what limits a gather, so lanes are fetched in twos.
RM_INLINE size_t v_index(const v_indexes *from, int lane) {
    uint64_t two;
    memcpy(&two, from->lane + (lane & ~1), sizeof two);
    __asm__("" : "+r"(two));
    return lane & 1 ? two >> 32 : (uint32_t)two;
}
