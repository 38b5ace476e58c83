// Vectors of LANES 32-bit lanes.
#pragma once

typedef uint32_t vu __attribute__((vector_size(4 * LANES)));
typedef int32_t vi __attribute__((vector_size(4 * LANES)));
typedef float vf __attribute__((vector_size(4 * LANES)));
typedef uint16_t vh __attribute__((vector_size(4 * LANES))); // each lane as two halves

// Storing through these, unlike memcpy, tells the compiler that no pointer has changed.
typedef vu vu_unaligned __attribute__((aligned(4)));
typedef vf vf_unaligned __attribute__((aligned(4)));

// A vector's lanes as scalars. A store and plain loads are cheaper than extracting each lane, but
// compilers prefer extracting unless the memory is hidden from them.
typedef struct v_spilled {
    _Alignas(vu) uint32_t lane[LANES];
} v_spilled;

RM_INLINE void v_spill(v_spilled *to, vu value) {
    *(vu *)to->lane = value;
    __asm__("" : "+m"(*to));
}
