// Compiled once for each ISA, the reference included.
#include "kernels/kernels.h"

#define ENTRY(name) .name = RM_KERNEL(name),

const rm_kernels RM_KERNEL(kernels) = {RM_KERNELS(ENTRY)};
