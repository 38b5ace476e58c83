#include "image/frame.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"

bool rm_frame_is_valid(const rm_frame *frame) {
    return frame && frame->pixels && frame->width > 0 && frame->height > 0 &&
           (frame->row_pitch >= frame->width || frame->row_pitch <= -frame->width);
}

bool rm_frame_check_size(int width, int height, rm_error *error) {
    if (width < 1 || height < 1)
        return rm_fail(error, RM_INVALID_ARGUMENT, "a frame of %dx%d has no pixels", width, height);
    if (width > RM_MAX_FRAME_SIDE || height > RM_MAX_FRAME_SIDE)
        return rm_fail(error, RM_LIMIT_EXCEEDED,
                       "a frame of %dx%d is over the limit of %d a side, supersampling included",
                       width, height, RM_MAX_FRAME_SIDE);
    return true;
}

bool rm_frame_check(const rm_frame *frame, rm_error *error) {
    if (!frame)
        return rm_fail(error, RM_INVALID_ARGUMENT, "the frame is NULL");
    return rm_frame_check_size(frame->width, frame->height, error) &&
           (rm_frame_is_valid(frame) ||
            rm_fail(
                error, RM_INVALID_ARGUMENT,
                "the frame needs pixels, in rows at least 4 x %d bytes apart and a multiple of 4",
                frame->width));
}

bool rm_frame_create(rm_frame *frame, int width, int height, rm_error *error) {
    *frame = (rm_frame){};
    if (!rm_frame_check_size(width, height, error))
        return false;
    ptrdiff_t pitch = rm_padded_pitch(width);
    uint32_t *pixels = rm_allocate((size_t)(pitch * height) * sizeof *pixels);
    if (!pixels)
        return rm_fail_memory(error, "the frame");
    *frame = (rm_frame){pixels, width, height, pitch, .owned = true};
    return true;
}

rm_frame rm_frame_wrap(void *pixels, int width, int height, ptrdiff_t pitch) {
    // A pitch that is not whole pixels becomes 0, which makes the frame invalid.
    ptrdiff_t size = sizeof(uint32_t);
    return (rm_frame){pixels, width, height, pitch % size ? 0 : pitch / size, .owned = false};
}

void rm_frame_destroy(rm_frame *frame) {
    if (!frame)
        return;
    if (frame->owned)
        free(frame->pixels);
    *frame = (rm_frame){};
}

void rm_frame_read(const rm_frame *frame, int first, int count, void *rows, ptrdiff_t pitch) {
    if (!rm_frame_is_valid(frame) || !rows)
        return;
    for (int y = rm_max(first, 0); y < frame->height && y < (int64_t)first + count; y++)
        memcpy((char *)rows + (y - first) * pitch, rm_frame_at(frame, 0, y),
               (size_t)frame->width * sizeof(uint32_t));
}

uint64_t rm_frame_hash(const rm_frame *frame) {
    uint64_t hash = 0;
    if (rm_frame_is_valid(frame))
        for (int y = 0; y < frame->height; y++)
            hash = rm_hash_bytes(hash, rm_frame_at(frame, 0, y),
                                 (size_t)frame->width * sizeof(uint32_t));
    return hash;
}
