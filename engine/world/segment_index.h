// Which segments touch which cells, and which overlap. Lists are kept only for cells that have one.
#pragma once

#include "base/bitmap.h"
#include "base/math.h"
#include "formats/description.h"

typedef struct rm_segment_index {
    rm_bitmap rows;    // set for the cells that a segment touches
    uint32_t *ranks;   // for each word of the bitmap, the set bits before it
    uint32_t *starts;  // for each set bit, where its cell's entries start
    uint32_t *entries; // segments, in the scene's order within a cell

    // For each segment, one that covers it and all that overlap it. Rounding leaves ends such as
    // 4.3,2.3 a little off their line, so overlapping segments have equal depths only if they take
    // them from one line. nullptr if no two overlap.
    rm_segment *carriers;
} rm_segment_index;

// Sets the bit of each cell that the segment touches.
void rm_segment_mark(const rm_segment *segment, const rm_bitmap *rows);

// False if memory runs out; what was made is then for the caller to destroy.
bool rm_segment_index_create(rm_segment_index *index, int width, int height,
                             const rm_segment *segments, int count);
void rm_segment_index_destroy(rm_segment_index *index);

// The segments in cells `first` to `last` of a row: the cells' lists, end to end. Returns their
// number.
size_t rm_segment_index_find(const rm_segment_index *index, int first, int last, int y,
                             const uint32_t **indexes);

// The segments that a walk over cells has met, since each is listed in every cell that it crosses.
// A segment's number picks a slot and a tag. A slot holds one tag, so the set can forget.
enum { RM_SEGMENT_SLOTS = 1024 };
static_assert(RM_MAX_SEGMENTS / RM_SEGMENT_SLOTS < UINT16_MAX, "a slot must hold any tag");

typedef struct rm_segment_set {
    uint16_t tags[RM_SEGMENT_SLOTS];
} rm_segment_set;

static inline void rm_segment_set_clear(rm_segment_set *set, int segment_count) {
    memset(set->tags, 0, (size_t)rm_min(segment_count, RM_SEGMENT_SLOTS) * sizeof *set->tags);
}

// Returns whether the segment is new to the set.
static inline bool rm_segment_set_add(rm_segment_set *set, uint32_t index) {
    uint16_t *slot = &set->tags[index % RM_SEGMENT_SLOTS],
             tag = (uint16_t)(index / RM_SEGMENT_SLOTS + 1);
    bool is_new = *slot != tag;
    *slot = tag;
    return is_new;
}
