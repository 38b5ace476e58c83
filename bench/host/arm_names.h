// Names for ARM cores, of which Linux gives only two numbers.
#pragma once

#include "format/text.h"

// Such as "Arm Neoverse-N2". What is unknown is named by its numbers.
phrase arm_core_name(unsigned long implementer, unsigned long part);
