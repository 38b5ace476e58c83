// One bit for each cell of a grid, laid out for walking along either axis.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

// Lines of bits, lowest bit first, with zeros after each line and up to a multiple of 64 lines.
typedef struct rm_bitmap {
    uint64_t *words;
    int lines, length;
    ptrdiff_t pitch; // in words
} rm_bitmap;

enum { RM_BLOCK_BITS = 5, RM_BLOCK = 1 << RM_BLOCK_BITS };

// Indexed by the axis that a walk follows: the lines of [0] are columns, and those of [1] rows.
typedef struct rm_occupancy {
    rm_bitmap cells[2];
    rm_bitmap blocks[2]; // set wherever any of RM_BLOCK x RM_BLOCK cells is
} rm_occupancy;

// Makes an empty bitmap. Release its words with free().
bool rm_bitmap_create(rm_bitmap *map, int lines, int length);

// Makes an empty grid. Set the bits of cells[1], then call rm_occupancy_finish for the rest. The
// memory of a `sparse` one costs nothing until it is written, but does not get huge pages.
bool rm_occupancy_create(rm_occupancy *grid, int width, int height, bool sparse);
void rm_occupancy_finish(rm_occupancy *grid);
void rm_occupancy_destroy(rm_occupancy *grid);

// Changes one cell of an empty or finished grid. A block stays set when its last cell is cleared.
void rm_occupancy_put(rm_occupancy *grid, int x, int y, bool set);

static inline uint64_t *rm_bitmap_line(const rm_bitmap *map, int line) {
    return map->words + line * map->pitch;
}

static inline bool rm_bitmap_get(const rm_bitmap *map, int line, int bit) {
    return rm_bitmap_line(map, line)[bit >> 6] >> (bit & 63) & 1;
}

static inline void rm_bitmap_set(const rm_bitmap *map, int line, int bit) {
    rm_bitmap_line(map, line)[bit >> 6] |= (uint64_t)1 << (bit & 63);
}

// Plain x86-64 has no instruction for this, and GCC's built-in is then a library call.
static inline uint32_t rm_count_bits(uint64_t word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return (uint32_t)(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

// The bits that one unaligned load yields, wherever they start.
enum { RM_WINDOW = 56 };

// Bits `first` to `last` of a line, or the first RM_WINDOW of them.
static inline uint64_t rm_bitmap_window(const uint64_t *line, int first, int last) {
    uint64_t bits;
    memcpy(&bits, (const char *)line + ((unsigned)first >> 3), sizeof bits);
    int count = last - first < RM_WINDOW ? last - first + 1 : RM_WINDOW;
    return bits >> (first & 7) & (((uint64_t)1 << count) - 1);
}

// For `first` <= `last`.
static inline bool rm_bitmap_any(const uint64_t *line, int first, int last) {
    for (; __builtin_expect(last - first >= RM_WINDOW, 0); first += RM_WINDOW)
        if (rm_bitmap_window(line, first, last))
            return true;
    return rm_bitmap_window(line, first, last) != 0;
}
