#include "raymark/frame.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/math.h"
#include "base/memory.h"
#include "render/check.h"

bool rm_frame_create(rm_frame *frame, int width, int height, rm_error *error) {
    *frame = (rm_frame){0};
    if (!rm_frame_check_size(width, height, error))
        return false;
    // An odd number of cache lines spreads one row of the frame over all the cache's sets.
    ptrdiff_t strip_pitch = (ptrdiff_t)RM_STRIP * (height | 1);
    size_t count = (size_t)(strip_pitch * rm_divide_up(width, RM_STRIP));
    uint32_t *pixels = rm_allocate(count * sizeof *pixels);
    if (!pixels)
        return rm_fail_memory(error, "the frame");
    *frame = (rm_frame){pixels, width, height, RM_STRIP, strip_pitch, .owned = true};
    return true;
}

rm_frame rm_frame_wrap(void *pixels, int width, int height, ptrdiff_t pitch) {
    // A pitch of part of a pixel becomes 0, which rm_render refuses.
    ptrdiff_t size = sizeof(uint32_t);
    return (rm_frame){pixels, width, height, pitch % size ? 0 : pitch / size, RM_STRIP, false};
}

void rm_frame_destroy(rm_frame *frame) {
    if (frame->owned)
        free(frame->pixels);
    *frame = (rm_frame){0};
}

void rm_frame_read(const rm_frame *frame, int first, int count, void *rows, ptrdiff_t pitch) {
    int whole = frame->width / RM_STRIP * RM_STRIP;
    for (int y = 0; y < count; y++) {
        const uint32_t *from = rm_frame_at(frame, 0, first + y);
        uint32_t *to = (uint32_t *)((char *)rows + y * pitch);
        for (int x = 0; x < whole; x += RM_STRIP, from += frame->strip_pitch)
            memcpy(to + x, from, RM_STRIP * sizeof *to);
        if (whole < frame->width)
            memcpy(to + whole, from, (size_t)(frame->width - whole) * sizeof *to);
    }
}

uint64_t rm_frame_hash(const rm_frame *frame) {
    uint32_t row[RM_MAX_FRAME_SIDE];
    uint64_t hash = 0;
    for (int y = 0; y < frame->height; y++) {
        rm_frame_read(frame, y, 1, row, 0);
        hash = rm_hash_bytes(hash, row, (size_t)frame->width * sizeof *row);
    }
    return hash;
}
