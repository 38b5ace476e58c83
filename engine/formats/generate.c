#include "raymark/generate.h"

#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/math.h"
#include "base/memory.h"

enum { PILLAR_ODDS = 100, SMALLEST_ROOM = 3, LARGEST_ROOM = 11 };

static const char default_header[] = "NO builtin:brick\nSO builtin:stone\nWE builtin:wood\n"
                                     "EA builtin:moss\nF 88,80,72\nC 48,56,72\n";

// The rows of the text, each with its newline.
typedef struct plan {
    char *cells;
    int size;
    rm_random random;
} plan;

static char *cell_at(const plan *map, int x, int y) {
    return map->cells + (ptrdiff_t)y * (map->size + 1) + x;
}

static int random_below(plan *map, int bound) {
    return (int)rm_random_below(&map->random, (uint32_t)bound);
}

static void draw_open(plan *map) {
    for (int y = 1; y < map->size - 1; y++)
        memset(cell_at(map, 1, y), '0', (size_t)map->size - 2);
}

static void draw_pillars(plan *map) {
    draw_open(map);
    int inside = map->size - 2;
    for (int left = (inside * inside + PILLAR_ODDS / 2) / PILLAR_ODDS; left > 0;) {
        int x = 1 + random_below(map, inside), y = 1 + random_below(map, inside);
        char *cell = cell_at(map, x, y);
        if (*cell == '0' && (x != map->size / 2 || y != map->size / 2)) {
            *cell = '1';
            left--;
        }
    }
}

// A depth-first walk over the cells whose coordinates are both odd. While a cell is on the walk, it
// holds the way back, so there is no stack.
static void draw_maze(plan *map) {
    static const int step_x[] = {1, 0, -1, 0}, step_y[] = {0, 1, 0, -1};
    enum { START = 4 };
    int x = 1, y = 1;
    *cell_at(map, x, y) = START;
    for (;;) {
        int ways[4], count = 0;
        for (int way = 0; way < 4; way++) {
            int next_x = x + 2 * step_x[way], next_y = y + 2 * step_y[way];
            ways[count] = way;
            count += rm_min(next_x, next_y) > 0 && rm_max(next_x, next_y) < map->size - 1 &&
                     *cell_at(map, next_x, next_y) == '1';
        }
        int way = count ? ways[random_below(map, count)] : (uint8_t)*cell_at(map, x, y);
        if (!count)
            *cell_at(map, x, y) = '0';
        if (way == START)
            return;
        *cell_at(map, x + step_x[way], y + step_y[way]) = '0';
        x += 2 * step_x[way];
        y += 2 * step_y[way];
        if (count)
            *cell_at(map, x, y) = (char)(way ^ 2);
    }
}

// The next wall after the one at `wall`. It is the border when no other room would fit.
static int next_wall(plan *map, int wall) {
    int next = wall + 1 + SMALLEST_ROOM + random_below(map, LARGEST_ROOM - SMALLEST_ROOM + 1);
    return next + SMALLEST_ROOM < map->size - 1 ? next : map->size - 1;
}

// Rooms between two rows of wall. Each opens to the next one, and to the band above.
static void draw_band(plan *map, int north, int south) {
    for (int west = 0, east; west < map->size - 1; west = east) {
        east = next_wall(map, west);
        for (int y = north + 1; y < south; y++)
            memset(cell_at(map, west + 1, y), '0', (size_t)(east - west - 1));
        if (west)
            *cell_at(map, west, north + 1 + random_below(map, south - north - 1)) = '0';
        if (north) {
            int x = west + 1 + random_below(map, east - west - 1);
            // Step aside from a wall that ends there.
            if (*cell_at(map, x, north - 1) == '1')
                x += x + 1 < east ? 1 : -1;
            *cell_at(map, x, north) = '0';
        }
    }
}

static void draw_rooms(plan *map) {
    for (int north = 0, south; north < map->size - 1; north = south) {
        south = next_wall(map, north);
        draw_band(map, north, south);
    }
}

static const struct {
    const char *name;
    void (*draw)(plan *map);
} kinds[RM_MAP_KIND_COUNT] = {
    [RM_MAP_MAZE] = {"maze", draw_maze},
    [RM_MAP_ROOMS] = {"rooms", draw_rooms},
    [RM_MAP_PILLARS] = {"pillars", draw_pillars},
    [RM_MAP_OPEN] = {"open", draw_open},
};

// Every kind of map has floor in the centre cell or its three neighbours to the north and west. The
// spawn goes there, facing an open cell.
static void place_spawn(plan *map) {
    int centre = map->size / 2;
    char *spawn = cell_at(map, centre, centre);
    for (int i = 1; *spawn != '0'; i++)
        spawn = cell_at(map, centre - i % 2, centre - i / 2);
    ptrdiff_t row = map->size + 1;
    *spawn = spawn[1] == '0' ? 'E' : spawn[row] == '0' ? 'S' : spawn[-1] == '0' ? 'W' : 'N';
}

const char *rm_map_kind_name(rm_map_kind kind) {
    return (unsigned)kind < RM_MAP_KIND_COUNT ? kinds[kind].name : "unknown";
}

static bool check_recipe(const rm_map_recipe *recipe, rm_error *error) {
    if ((unsigned)recipe->kind >= RM_MAP_KIND_COUNT)
        return rm_fail(error, RM_INVALID_ARGUMENT, "there is no such kind of map");
    if (recipe->size > RM_MAX_GENERATED_SIZE)
        return rm_fail(error, RM_LIMIT_EXCEEDED, "the limit for a square map is %d cells a side",
                       RM_MAX_GENERATED_SIZE);
    return recipe->size >= RM_MIN_GENERATED_SIZE ||
           rm_fail(error, RM_INVALID_ARGUMENT, "a map is at least %d cells a side",
                   RM_MIN_GENERATED_SIZE);
}

char *rm_map_generate(const rm_map_recipe *recipe, size_t *size, rm_error *error) {
    if (!recipe || !size) {
        rm_fail_null(error, recipe ? "size" : "recipe");
        return nullptr;
    }
    if (!check_recipe(recipe, error))
        return nullptr;
    const char *header = recipe->header ? recipe->header : default_header;
    size_t header_size = strlen(header) + 1, side = (size_t)recipe->size;
    *size = header_size + side * (side + 1);
    char *text = rm_allocate(*size + 1);
    if (!text) {
        rm_fail_memory(error, "the map");
        return nullptr;
    }
    memcpy(text, header, header_size);
    text[header_size - 1] = '\n';
    text[*size] = '\0';

    plan map = {text + header_size, recipe->size, {recipe->seed}};
    memset(map.cells, '1', side * (side + 1));
    for (int y = 0; y < map.size; y++)
        *cell_at(&map, map.size, y) = '\n';
    kinds[recipe->kind].draw(&map);
    place_spawn(&map);
    return text;
}
