// What this machine offers: instruction sets and CPUs. Every call is thread-safe.
#pragma once

#include <stdbool.h>

#include "raymark/api.h"

// In order of width. All give the same pixels.
typedef enum rm_isa {
    RM_ISA_WIDEST, // the widest that is usable here
    RM_ISA_SCALAR, // the same kernels, one pixel or ray at a time
    RM_ISA_SSE41,
    RM_ISA_NEON,
    RM_ISA_AVX2,
    RM_ISA_AVX512,
    RM_ISA_COUNT
} rm_isa;

// "scalar", "sse4.1", "neon", "avx2" or "avx512". The text is static.
RM_API const char *rm_isa_name(rm_isa isa);

// Whether this build has kernels for it and this CPU can run them.
RM_API bool rm_isa_is_usable(rm_isa isa);

RM_API rm_isa rm_isa_widest(void);

// The CPUs that this process may use, by its affinity mask and its cgroup's quota. At least 1.
RM_API int rm_cpu_count(void);
