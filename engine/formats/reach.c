// The tile game's path check, in time linear in the cells.
//
// A flood fill over blocks of 8x8 cells, each a 64-bit word with a byte for each column, so that
// eight letters of a row go into it by one shift. A step floods in all four directions at once.
// Every visit to a block floods a new cell, which bounds the work.
#include "formats/grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/math.h"
#include "base/memory.h"

enum { SIDE = 8 };
constexpr uint64_t NORTH_ROW = 0x0101010101010101;
constexpr uint64_t SOUTH_ROW = 0x8080808080808080;

typedef struct block {
    uint64_t dry;   // walkable, and not flooded yet
    uint64_t seeds; // where the flood comes in; not 0 exactly while the block is waiting
} block;

typedef struct flood {
    block *blocks; // with a spare row above and below, so that every block has four neighbours
    int *waiting;
    int columns, count, waiting_count;
} flood;

static int block_index(const flood *fill, int x, int y) {
    return (y / SIDE + 1) * fill->columns + x / SIDE;
}

static uint64_t cell_bit(int x, int y) {
    return UINT64_C(1) << (x % SIDE * SIDE + y % SIDE);
}

// Of the four letters '0', '1', 'C' and 'E', only '0' is even and only 'C' has its second bit set.
static void mark_cells(flood *fill, int index, int y, const uint8_t *cells) {
    static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the first cell is the lowest byte");
    uint64_t letters;
    memcpy(&letters, cells, SIDE);
    fill->blocks[index].dry |= ((~letters | letters >> 1) & NORTH_ROW) << y % SIDE;
}

// Fills `as` with the one of the four letters that each letter acts like. False if the map has no
// others.
static bool map_letters(const rm_description *scene, uint8_t as[256]) {
    bool any = false;
    for (int letter = 0; letter < 256; letter++) {
        rm_role role = scene->kinds[letter].role;
        as[letter] = rm_role_is_solid(role)        ? '1'
                     : role == RM_ROLE_COLLECTIBLE ? 'C'
                     : role == RM_ROLE_EXIT        ? 'E'
                                                   : '0';
        any |= scene->used[letter] && as[letter] != letter;
    }
    return any;
}

static void mark_map(flood *fill, const rm_description *scene) {
    uint8_t as[256], mapped[RM_MAX_MAP_SIDE];
    bool has_others = map_letters(scene, as);
    int whole = scene->info.width / SIDE;
    for (int y = 0; y < scene->info.height; y++) {
        const uint8_t *row = rm_description_cell(scene, 0, y);
        for (int x = 0; has_others && x < scene->info.width; x++)
            mapped[x] = as[row[x]];
        row = has_others ? mapped : row;
        int first = block_index(fill, 0, y);
        for (int i = 0; i < whole; i++, row += SIDE)
            mark_cells(fill, first + i, y, row);
        uint8_t last[SIDE];
        memset(last, '1', SIDE);
        memcpy(last, row, (size_t)(scene->info.width % SIDE));
        mark_cells(fill, first + whole, y, last);
    }
}

// Without a branch, which a maze would make unpredictable.
static void seed(flood *fill, int index, uint64_t cells) {
    block *next = &fill->blocks[index];
    cells &= next->dry;
    fill->waiting[fill->waiting_count] = index;
    fill->waiting_count += (cells != 0) & (next->seeds == 0);
    next->seeds |= cells;
}

static uint64_t spread(uint64_t wet, uint64_t dry) {
    uint64_t from_north = dry & ~NORTH_ROW, from_south = dry & ~SOUTH_ROW;
    for (uint64_t before = 0; wet != before;) {
        // Four steps between tests, because a mispredicted branch costs more than a step.
        for (int step = 0; step < 4; step++) {
            before = wet;
            wet |= (wet << 1 & from_north) | (wet >> 1 & from_south) |
                   ((wet << SIDE | wet >> SIDE) & dry);
        }
    }
    return wet;
}

static void run(flood *fill) {
    while (fill->waiting_count) {
        int index = fill->waiting[--fill->waiting_count];
        block *here = &fill->blocks[index];
        uint64_t wet = spread(here->seeds, here->dry);
        *here = (block){.dry = here->dry & ~wet};
        seed(fill, index - fill->columns, (wet & NORTH_ROW) << (SIDE - 1));
        seed(fill, index + fill->columns, (wet & SOUTH_ROW) >> (SIDE - 1));
        seed(fill, index - 1, wet << (SIDE - 1) * SIDE);
        seed(fill, index + 1, wet >> (SIDE - 1) * SIDE);
    }
}

static rm_role role_at(const rm_description *scene, int x, int y) {
    return scene->kinds[*rm_description_cell(scene, x, y)].role;
}

static bool is_wet(const flood *fill, const rm_description *scene, int x, int y) {
    return !rm_role_is_solid(role_at(scene, x, y)) &&
           !(fill->blocks[block_index(fill, x, y)].dry & cell_bit(x, y));
}

static bool find_dry_collectible(const flood *fill, const rm_description *scene, rm_cell *found) {
    for (int index = 0; index < fill->count; index++)
        for (int row = 0; row < SIDE && fill->blocks[index].dry; row++)
            for (uint64_t dry = fill->blocks[index].dry >> row & NORTH_ROW; dry; dry &= dry - 1) {
                *found = (rm_cell){index % fill->columns * SIDE + __builtin_ctzll(dry) / SIDE,
                                   (index / fill->columns - 1) * SIDE + row};
                if (role_at(scene, found->x, found->y) == RM_ROLE_COLLECTIBLE)
                    return true;
            }
    return false;
}

static rm_reach summarize(const flood *fill, const rm_description *scene) {
    int x = scene->exit.x, y = scene->exit.y;
    rm_reach reach = {.exit = is_wet(fill, scene, x - 1, y) || is_wet(fill, scene, x + 1, y) ||
                              is_wet(fill, scene, x, y - 1) || is_wet(fill, scene, x, y + 1)};
    reach.all_collectibles = !find_dry_collectible(fill, scene, &reach.missed);
    return reach;
}

bool rm_reach_from(const rm_description *scene, rm_cell start, rm_reach *reach, rm_error *error) {
    flood fill = {.columns = scene->info.width / SIDE + 1};
    fill.count = fill.columns * (rm_divide_up(scene->info.height, SIDE) + 2);
    size_t count = (size_t)fill.count;
    fill.blocks = rm_allocate(count * (sizeof(block) + sizeof(int)));
    if (!fill.blocks)
        return rm_fail_memory(error, "the path check");
    memset(fill.blocks, 0, count * sizeof(block));
    fill.waiting = (int *)(fill.blocks + count);

    mark_map(&fill, scene);
    seed(&fill, block_index(&fill, start.x, start.y), cell_bit(start.x, start.y));
    run(&fill);
    *reach = summarize(&fill, scene);
    free(fill.blocks);
    return true;
}
