#include "base/bitmap.h"

#include <stdlib.h>

#include "base/math.h"
#include "base/memory.h"

static rm_bitmap lay_out(int lines, int length) {
    // A spare word serves windows at a line's end, and an odd pitch spreads lines over cache sets.
    return (rm_bitmap){nullptr, lines, length, (rm_divide_up(length, 64) + 1) | 1};
}

static size_t count_words(const rm_bitmap *map) {
    return (size_t)rm_divide_up(map->lines, 64) * 64 * (size_t)map->pitch;
}

bool rm_bitmap_create(rm_bitmap *map, int lines, int length) {
    *map = lay_out(lines, length);
    map->words = calloc(count_words(map), sizeof *map->words);
    return map->words;
}

bool rm_occupancy_create(rm_occupancy *grid, int width, int height, bool sparse) {
    int across = rm_divide_up(width, RM_BLOCK), down = rm_divide_up(height, RM_BLOCK);
    *grid = (rm_occupancy){{lay_out(width, height), lay_out(height, width)},
                           {lay_out(across, down), lay_out(down, across)}};
    rm_bitmap *maps[] = {&grid->cells[0], &grid->cells[1], &grid->blocks[0], &grid->blocks[1]};
    size_t total = 0;
    for (int i = 0; i < 4; i++)
        total += count_words(maps[i]);
    uint64_t *words = sparse ? calloc(total, sizeof *words) : rm_allocate(total * sizeof *words);
    if (!words)
        return false;
    if (!sparse)
        memset(words, 0, total * sizeof *words);
    for (int i = 0; i < 4; words += count_words(maps[i++]))
        maps[i]->words = words;
    return true;
}

void rm_occupancy_put(rm_occupancy *grid, int x, int y, bool set) {
    for (int axis = 0; axis < 2; axis++) {
        int line = axis ? y : x, bit = axis ? x : y;
        uint64_t *word = &rm_bitmap_line(&grid->cells[axis], line)[bit >> 6];
        *word = (*word & ~((uint64_t)1 << (bit & 63))) | (uint64_t)set << (bit & 63);
        if (set)
            rm_bitmap_set(&grid->blocks[axis], line >> RM_BLOCK_BITS, bit >> RM_BLOCK_BITS);
    }
}

// Swaps the off-diagonal quarters of the square, then those of each quarter, and so on.
static void transpose(uint64_t square[64]) {
    uint64_t low = UINT32_MAX;
#pragma GCC unroll 6
    for (int size = 32; size; size /= 2, low ^= low << size)
        for (int top = 0; top < 64; top += 2 * size)
            for (int i = top; i < top + size; i++) {
                uint64_t change = (square[i] >> size ^ square[i + size]) & low;
                square[i] ^= change << size;
                square[i + size] ^= change;
            }
}

static void finish_square(rm_occupancy *grid, int left, int top) {
    uint64_t square[64], halves[2] = {};
    for (int i = 0; i < 64; i++)
        square[i] = rm_bitmap_line(&grid->cells[1], top + i)[left / 64];
    for (int i = 0; i < 64; i++)
        halves[i / RM_BLOCK] |= square[i];
    if (!(halves[0] | halves[1]))
        return;
    for (int i = 0; i < 4; i++)
        if ((uint32_t)(halves[i / 2] >> i % 2 * RM_BLOCK)) {
            int x = left / RM_BLOCK + i % 2, y = top / RM_BLOCK + i / 2;
            rm_bitmap_set(&grid->blocks[0], x, y);
            rm_bitmap_set(&grid->blocks[1], y, x);
        }
    transpose(square);
    for (int i = 0; i < 64; i++)
        rm_bitmap_line(&grid->cells[0], left + i)[top / 64] = square[i];
}

void rm_occupancy_finish(rm_occupancy *grid) {
    for (int top = 0; top < grid->cells[1].lines; top += 64)
        for (int left = 0; left < grid->cells[1].length; left += 64)
            finish_square(grid, left, top);
}

void rm_occupancy_destroy(rm_occupancy *grid) {
    free(grid->cells[0].words);
    *grid = (rm_occupancy){};
}
