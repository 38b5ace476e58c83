#include "kernels/kernels.h"

extern const rm_kernels rm_kernels_scalar, rm_kernels_sse41, rm_kernels_avx2, rm_kernels_avx512,
    rm_kernels_neon;

// Each case checks every extension that CMakeLists.txt lets the compiler use for that ISA. The
// compiler's test also asks whether the operating system saves the registers.
static const rm_kernels *find(rm_isa isa) {
    switch (isa) {
    case RM_ISA_SCALAR:
        return &rm_kernels_scalar;
#ifdef __x86_64__
#define HAS(feature) __builtin_cpu_supports(feature)
    case RM_ISA_SSE41:
        return HAS("sse4.1") ? &rm_kernels_sse41 : NULL;
    case RM_ISA_AVX2:
        return HAS("avx2") && HAS("bmi") && HAS("bmi2") ? &rm_kernels_avx2 : NULL;
    case RM_ISA_AVX512:
        return HAS("avx512f") && HAS("avx512bw") && HAS("avx512dq") && HAS("avx512vl") &&
                       HAS("bmi") && HAS("bmi2")
                   ? &rm_kernels_avx512
                   : NULL;
#else
    case RM_ISA_NEON:
        return &rm_kernels_neon;
#endif
    default:
        return NULL;
    }
}

const rm_kernels *rm_kernels_for(rm_isa isa) {
    return find(isa == RM_ISA_WIDEST ? rm_isa_widest() : isa);
}

bool rm_isa_is_usable(rm_isa isa) {
    return rm_kernels_for(isa) != NULL;
}

rm_isa rm_isa_widest(void) {
    rm_isa isa = RM_ISA_COUNT - 1;
    while (!find(isa))
        isa--;
    return isa;
}

const char *rm_isa_name(rm_isa isa) {
    static const char *const names[RM_ISA_COUNT] = {
        [RM_ISA_SCALAR] = "scalar", [RM_ISA_SSE41] = "sse4.1",  [RM_ISA_NEON] = "neon",
        [RM_ISA_AVX2] = "avx2",     [RM_ISA_AVX512] = "avx512",
    };
    return (unsigned)isa >= RM_ISA_COUNT ? "unknown" : names[isa ? isa : rm_isa_widest()];
}
