// Names for ARM cores, of which Linux gives only two numbers.
#pragma once

#include <hwloc.h>

#include "format/text.h"

// Such as "Arm Neoverse-N2". What is unknown is named by its numbers.
phrase arm_core_name(unsigned long implementer, unsigned long part);

// The cores among these CPUs, joined by " + ", from a file such as /proc/cpuinfo. Empty on other
// architectures. hwloc gives the numbers only from 2.11.2, and moved them in 2.14.
phrase arm_cpu_names(const char *cpuinfo, hwloc_const_bitmap_t cpus);
