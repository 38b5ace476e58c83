// Loops over the ISAs that this machine can run.
#pragma once

#include "raymark/cpu.h"

#define FOR_ISAS_FROM(isa, first)                                                                  \
    for (rm_isa isa = (first); (isa) < RM_ISA_COUNT; (isa)++)                                      \
        if (rm_isa_is_usable(isa))

#define FOR_EACH_ISA(isa) FOR_ISAS_FROM(isa, RM_ISA_SCALAR)
#define FOR_EACH_VECTOR_ISA(isa) FOR_ISAS_FROM(isa, RM_ISA_SCALAR + 1)
