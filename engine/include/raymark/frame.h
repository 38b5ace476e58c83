// Frames: where pictures are drawn. A pixel is a uint32_t, 0xFFRRGGBB.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "raymark/error.h"

enum { RM_MAX_FRAME_SIDE = 8192, RM_STRIP = 16 };

// A frame is a run of strips, each RM_STRIP columns wide. In one of ours each strip is a block of
// memory, so threads share no cache line and write in address order. In a caller's buffer the
// strips lie side by side. rm_frame_at finds a pixel in either.
typedef struct rm_frame {
    uint32_t *pixels;
    int width, height;
    ptrdiff_t row_pitch;   // pixels from one row of a strip to the next
    ptrdiff_t strip_pitch; // pixels from one strip to the next
    bool owned;            // made by rm_frame_create, and so padded to whole strips
} rm_frame;

// Allocates a frame in the layout that is fastest to draw. Its pixels are not cleared.
RM_API bool rm_frame_create(rm_frame *frame, int width, int height, rm_error *error);

// Describes the caller's buffer, whose rows are `pitch` bytes apart (a multiple of 4). Drawing
// touches nothing but the visible pixels.
RM_API rm_frame rm_frame_wrap(void *pixels, int width, int height, ptrdiff_t pitch);

// Frees what rm_frame_create allocated and zeroes the frame. Accepts a wrapped or zeroed frame.
RM_API void rm_frame_destroy(rm_frame *frame);

// Copies `count` rows from row `first` on into a buffer whose rows are `pitch` bytes apart.
RM_API void rm_frame_read(const rm_frame *frame, int first, int count, void *rows, ptrdiff_t pitch);

// A hash of the size and the visible pixels, whatever their layout.
RM_API uint64_t rm_frame_hash(const rm_frame *frame);

// Writes a .png or .ppm file, whole or not at all.
RM_API bool rm_frame_save(const rm_frame *frame, const char *path, rm_error *error);

// The pixels up to the next multiple of RM_STRIP columns follow this one in memory.
static inline uint32_t *rm_frame_at(const rm_frame *frame, int x, int y) {
    return frame->pixels + x / RM_STRIP * frame->strip_pitch + y * frame->row_pitch + x % RM_STRIP;
}
