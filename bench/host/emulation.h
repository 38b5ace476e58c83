// Telling an emulated CPU from a real one. A virtual machine on a real CPU is not emulated.
#pragma once

#include <stdbool.h>

// Whether this process runs under QEMU's translator, Rosetta or Valgrind.
bool is_emulated(void);
