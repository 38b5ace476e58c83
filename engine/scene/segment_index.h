// Which segments touch which cells. Memory goes only to the cells that hold something.
#pragma once

#include "base/bitmap.h"
#include "scene/scene.h"

typedef struct rm_segment_index {
    uint32_t *ranks;   // for each word of the bitmap, the set bits before it
    uint32_t *starts;  // for each set bit, where its cell's entries start
    uint32_t *entries; // segments, in the scene's order within a cell
} rm_segment_index;

// Sets the bit of each cell that a segment touches in `rows`, which must not change afterwards.
bool rm_segment_index_create(rm_segment_index *index, const rm_bitmap *rows,
                             const rm_segment *segments, int count);
void rm_segment_index_destroy(rm_segment_index *index);

static inline uint32_t rm_segment_index_rank(const rm_segment_index *index, const rm_bitmap *rows,
                                             int x, int y) {
    ptrdiff_t word = y * rows->pitch + (x >> 6);
    uint64_t before = rows->words[word] & (((uint64_t)1 << (x & 63)) - 1);
    return index->ranks[word] + (uint32_t)__builtin_popcountll(before);
}
