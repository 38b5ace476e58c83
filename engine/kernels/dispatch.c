#include "kernels/kernels.h"

// The compiler's test also asks whether the operating system saves the registers.
#ifdef __x86_64__
#define HAS(extension) __builtin_cpu_supports(extension)
#define ON_X86(kernels, usable) ((usable) ? &(kernels) : nullptr)
#define ON_ARM(kernels, usable) nullptr
#else
#define ON_X86(kernels, usable) nullptr
#define ON_ARM(kernels, usable) ((usable) ? &(kernels) : nullptr)
#endif

extern const rm_kernels rm_kernels_scalar, rm_kernels_sse41, rm_kernels_neon, rm_kernels_avx2,
    rm_kernels_avx512;

typedef struct row {
    const char *name;
    const rm_kernels *kernels; // nullptr if they cannot run here
} row;

// A row checks every extension that CMakeLists.txt lets the compiler use for that ISA.
static row find(rm_isa isa) {
    const row rows[RM_ISA_COUNT] = {
        [RM_ISA_SCALAR] = {"scalar", &rm_kernels_scalar},
        [RM_ISA_SSE41] = {"sse4.1", ON_X86(rm_kernels_sse41, HAS("sse4.1"))},
        [RM_ISA_NEON] = {"neon", ON_ARM(rm_kernels_neon, true)},
        [RM_ISA_AVX2] = {"avx2", ON_X86(rm_kernels_avx2, HAS("avx2") && HAS("bmi") && HAS("bmi2"))},
        [RM_ISA_AVX512] = {"avx512", ON_X86(rm_kernels_avx512,
                                            HAS("avx512f") && HAS("avx512bw") && HAS("avx512dq") &&
                                                HAS("avx512vl") && HAS("bmi") && HAS("bmi2"))},
    };
    return (unsigned)isa < RM_ISA_COUNT ? rows[isa] : (row){"unknown", nullptr};
}

rm_isa rm_isa_widest(void) {
    rm_isa isa = RM_ISA_COUNT - 1;
    while (!find(isa).kernels)
        isa--;
    return isa;
}

static rm_isa meant_by(rm_isa isa) {
    return isa == RM_ISA_WIDEST ? rm_isa_widest() : isa;
}

const rm_kernels *rm_kernels_for(rm_isa isa) {
    return find(meant_by(isa)).kernels;
}

bool rm_isa_is_usable(rm_isa isa) {
    return rm_kernels_for(isa) != nullptr;
}

const char *rm_isa_name(rm_isa isa) {
    return find(meant_by(isa)).name;
}
