// Kernels that turn rows drawn at another size into a frame's pixels.
#pragma once

#include "raymark/frame.h"

// Fills `to` with the rounded means of `factor` x `factor` samples, from 2 up. The samples of a row
// of pixels are `factor` rows of `from`. Each is made of `factor` runs, `run` samples apart and
// padded to whole strips, and sample i of a run belongs to pixel i.
typedef void rm_average_kernel(const rm_frame *to, const uint32_t *from, ptrdiff_t from_pitch,
                               ptrdiff_t run, int factor);

// Fills `to` with pixels enlarged by nearest neighbour. Rows of `from` are padded to whole strips.
typedef void rm_enlarge_kernel(const rm_frame *to, const uint32_t *from, ptrdiff_t from_pitch,
                               int factor);

#define RM_RESOLVE_KERNELS(X) X(average) X(enlarge)
