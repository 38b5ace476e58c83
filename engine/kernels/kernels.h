// The table of kernels for each ISA. Kernels take plain jobs and know no scene.
//
// Each is written once, in simd/, over the primitives of vector/. The build compiles simd/ for each
// ISA, and RM_KERNEL gives each copy of a function its own name.
#pragma once

#include "kernels/canvas.h"
#include "kernels/casters.h"
#include "kernels/draw.h"
#include "kernels/panes.h"
#include "kernels/rays.h"
#include "kernels/resolve.h"
#include "kernels/trace.h"
#include "raymark/cpu.h"

// X(name) stands for a kernel of type rm_name_kernel.
#define RM_KERNELS(X)                                                                              \
    RM_RAY_KERNELS(X)                                                                              \
    RM_PANE_KERNELS(X)                                                                             \
    RM_DRAW_KERNELS(X) RM_RESOLVE_KERNELS(X) RM_CANVAS_KERNELS(X) RM_TRACE_KERNELS(X)

typedef struct rm_kernels {
#define RM_MEMBER(name) rm_##name##_kernel *(name);
    RM_KERNELS(RM_MEMBER)
#undef RM_MEMBER
    rm_cast_kernel *cast[RM_CASTER_COUNT];
} rm_kernels;

// nullptr if the ISA is not usable here.
const rm_kernels *rm_kernels_for(rm_isa isa);

#ifdef RM_ISA_SUFFIX
#define RM_PASTE(name, suffix) rm_##name##_##suffix
#define RM_EXPAND(name, suffix) RM_PASTE(name, suffix)
#define RM_KERNEL(name) RM_EXPAND(name, RM_ISA_SUFFIX)

#define RM_DECLARE(name) rm_##name##_kernel RM_KERNEL(name);
RM_KERNELS(RM_DECLARE)
#undef RM_DECLARE

#define RM_DECLARE(caster, name, ...) rm_cast_kernel RM_KERNEL(cast_##name);
RM_CASTERS(RM_DECLARE)
#undef RM_DECLARE
#endif
