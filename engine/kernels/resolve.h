// Kernels that turn drawn strips into a frame's pixels. A strip here is RM_STRIP pixels to a row.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Sets `count` pixels, a multiple of RM_STRIP, in address order.
typedef void rm_fill_kernel(uint32_t *pixels, size_t count, uint32_t color);

#define RM_RESOLVE_KERNELS(X) X(fill)
