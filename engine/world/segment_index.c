#include "world/segment_index.h"

#include <stdlib.h>

#include "base/math.h"

typedef enum pass { MARK, COUNT, FILL } pass;

// The set bits before a cell's.
static uint32_t rank(const rm_segment_index *index, int x, int y) {
    ptrdiff_t word = y * index->rows.pitch + (x >> 6);
    uint64_t before = index->rows.words[word] & (((uint64_t)1 << (x & 63)) - 1);
    return index->ranks[word] + rm_count_bits(before);
}

// The segment's x where it meets the row boundary y, or its nearer end if it does not.
static double x_at(const rm_segment *segment, int y) {
    double along = (y - (double)segment->y1) / ((double)segment->y2 - segment->y1);
    if (along <= 0 || along >= 1)
        return along <= 0 ? segment->x1 : segment->x2;
    return segment->x1 + along * ((double)segment->x2 - segment->x1);
}

static void trace(const rm_segment_index *index, const rm_segment *segment, uint32_t number,
                  pass what) {
    const rm_bitmap *rows = &index->rows;
    int top = rm_min((int)rm_minf(segment->y1, segment->y2), rows->lines - 1);
    int bottom = rm_min((int)rm_maxf(segment->y1, segment->y2), rows->lines - 1);
    for (int y = top; y <= bottom; y++) {
        int a = (int)(top == bottom ? segment->x1 : x_at(segment, y));
        int b = (int)(top == bottom ? segment->x2 : x_at(segment, y + 1));
        int last = rm_min(rm_max(a, b), rows->length - 1);
        for (int x = rm_min(rm_min(a, b), last); x <= last; x++) {
            if (what == MARK)
                rm_bitmap_set(rows, y, x);
            else if (what == COUNT)
                index->starts[rank(index, x, y)]++;
            else
                index->entries[--index->starts[rank(index, x, y)]] = number;
        }
    }
}

void rm_segment_mark(const rm_segment *segment, const rm_bitmap *rows) {
    trace(&(rm_segment_index){.rows = *rows}, segment, 0, MARK);
}

// Last first, because FILL works from each cell's end.
static void trace_all(const rm_segment_index *index, const rm_segment *segments, int count,
                      pass what) {
    for (int i = count - 1; i >= 0; i--)
        trace(index, &segments[i], (uint32_t)i, what);
}

bool rm_segment_index_create(rm_segment_index *index, const rm_bitmap *rows,
                             const rm_segment *segments, int count) {
    *index = (rm_segment_index){.rows = *rows};
    trace_all(index, segments, count, MARK);

    size_t words = (size_t)(rows->lines * rows->pitch);
    index->ranks = malloc(words * sizeof(uint32_t));
    if (!index->ranks)
        return false;
    uint32_t cells = 0;
    for (size_t i = 0; i < words; i++) {
        index->ranks[i] = cells;
        cells += rm_count_bits(rows->words[i]);
    }

    index->starts = calloc((size_t)cells + 1, sizeof(uint32_t));
    if (!index->starts)
        return false;
    trace_all(index, segments, count, COUNT);
    for (uint32_t i = 0; i < cells; i++)
        index->starts[i + 1] += index->starts[i];

    index->entries = malloc(((size_t)index->starts[cells] + 1) * sizeof(uint32_t));
    if (!index->entries)
        return false;
    trace_all(index, segments, count, FILL);
    return true;
}

void rm_segment_index_destroy(rm_segment_index *index) {
    free(index->ranks);
    free(index->starts);
    free(index->entries);
    *index = (rm_segment_index){0};
}

size_t rm_segment_index_find(const rm_segment_index *index, int first, int last, int y,
                             const uint32_t **indexes) {
    uint32_t before = rank(index, first, y);
    uint32_t after =
        (last == first ? before : rank(index, last, y)) + rm_bitmap_get(&index->rows, y, last);
    *indexes = index->entries + index->starts[before];
    return index->starts[after] - index->starts[before];
}
