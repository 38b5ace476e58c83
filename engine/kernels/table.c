// Compiled once for each ISA.
#include "kernels/kernels.h"

#define KERNEL(name) .name = RM_KERNEL(name),
#define CASTER(caster, name, ...) .cast[caster] = RM_KERNEL(cast_##name),

const rm_kernels RM_KERNEL(kernels) = {RM_KERNELS(KERNEL) RM_CASTERS(CASTER)};
