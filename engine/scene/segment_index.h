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

// The segments in cells `first` to `last` of a row, in a scene that has some: the cells' lists, end
// to end. Returns their number.
size_t rm_segments_in_row(const rm_scene *scene, int first, int last, int y,
                          const uint32_t **indexes);
