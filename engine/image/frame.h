// Checks on frames, and the pitch of the rows that we allocate.
#pragma once

#include "base/math.h"
#include "raymark/frame.h"

// Whether its pixels can be read: it has some, and its rows do not overlap.
bool rm_frame_is_valid(const rm_frame *frame);

// These also refuse a side over RM_MAX_FRAME_SIDE.
bool rm_frame_check_size(int width, int height, rm_error *error);
bool rm_frame_check(const rm_frame *frame, rm_error *error);

// An odd number of cache lines to a row spreads a column over all the sets of a cache.
static inline ptrdiff_t rm_padded_pitch(int width) {
    return (ptrdiff_t)RM_STRIP * (rm_divide_up(width, RM_STRIP) | 1);
}
