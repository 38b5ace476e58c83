// Frames: where pictures are drawn. A pixel is a uint32_t, 0xFFRRGGBB.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "raymark/error.h"

enum { RM_MAX_FRAME_SIDE = 8192 };

// Columns are drawn this many at a time: a row of a strip is 64 bytes.
enum { RM_STRIP = 16 };

// A frame is rows of pixels, from the top down.
typedef struct rm_frame {
    uint32_t *pixels; // the top left one
    int width, height;
    ptrdiff_t row_pitch; // pixels from one row to the next; negative if rows are stored bottom up
    bool owned;          // rm_frame_destroy frees the pixels
} rm_frame;

// Allocates a frame, with rows padded to whole strips. Its pixels are not cleared.
RM_API bool rm_frame_create(rm_frame *frame, int width, int height, rm_error *error);

// Describes the caller's buffer, whose rows are `pitch` bytes apart (a multiple of 4). Drawing
// touches nothing but the visible pixels, and rm_render only writes them. A frame with no pixels or
// with rows that overlap is invalid: calls that can fail refuse it, and the others do nothing.
RM_API rm_frame rm_frame_wrap(void *pixels, int width, int height, ptrdiff_t pitch);

// Frees what rm_frame_create allocated and zeroes the frame. Accepts a wrapped or zeroed frame.
RM_API void rm_frame_destroy(rm_frame *frame);

// Copies `count` rows from row `first` on into a buffer whose rows are `pitch` bytes apart. A row
// that is not in the frame is skipped, and its place in the buffer is left as it was.
RM_API void rm_frame_read(const rm_frame *frame, int first, int count, void *rows, ptrdiff_t pitch);

// A hash of the size and the visible pixels, whatever their pitch. It is 0 for an invalid frame.
RM_API uint64_t rm_frame_hash(const rm_frame *frame);

// Writes a .png or .ppm file, whole or not at all.
RM_API bool rm_frame_save(const rm_frame *frame, const char *path, rm_error *error);

// The pixel must be in the frame. The rest of its row follows it in memory.
static inline uint32_t *rm_frame_at(const rm_frame *frame, int x, int y) {
    return frame->pixels + y * frame->row_pitch + x;
}
