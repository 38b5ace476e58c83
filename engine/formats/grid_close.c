// Finding, and for lenient reading mending, the places where a map is open to the outside.
#include "formats/grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/math.h"
#include "base/memory.h"

static bool is_open(const rm_grid *grid, const uint8_t *cell) {
    return !rm_role_is_solid(grid->reader->scene->kinds[*cell].role);
}

static bool tolerate_leak(rm_grid *grid, rm_cell cell) {
    rm_reader *reader = grid->reader;
    if (rm_has_guessed(reader, RM_GUESS_WALL_LEAK))
        return true;
    for (int y = rm_max(cell.y - 1, 0); y <= rm_min(cell.y + 1, grid->height - 1); y++)
        if (rm_span_is_empty(grid->rows[y]))
            return rm_tolerate(reader, RM_GUESS_WALL_LEAK, grid->rows[y].start,
                               RM_EMPTY_LINE_IN_MAP,
                               "this line leaves the map open; remove it, or close both parts");
    return rm_tolerate(reader, RM_GUESS_WALL_LEAK, rm_grid_text_at(grid, cell), RM_MAP_NOT_CLOSED,
                       "this cell touches %s; put a wall ('1') between them",
                       rm_grid_is_edge(grid, cell) ? "the edge of the map" : "empty space");
}

static bool close_edge(rm_grid *grid, rm_cell at, const rm_cell *kept, int kept_count) {
    uint8_t *cell = rm_grid_cell(grid, at.x, at.y);
    if (!is_open(grid, cell))
        return true;
    if (!tolerate_leak(grid, at))
        return false;
    for (int i = 0; i < kept_count; i++)
        if (kept[i].x == at.x && kept[i].y == at.y)
            return true;
    *cell = '1';
    return true;
}

static void wall_void_around(const rm_grid *grid, uint8_t *cell) {
    uint8_t *sides[] = {cell - 1, cell + 1, cell - grid->width, cell + grid->width};
    for (int i = 0; i < 4; i++)
        if (*sides[i] == ' ')
            *sides[i] = '1';
}

static bool has_leak(const rm_grid *grid, const uint8_t *block) {
    uint8_t leaks[RM_GRID_BLOCK], any = 0;
    for (int i = 0; i < RM_GRID_BLOCK; i++)
        leaks[i] = (block[i] != ' ') & rm_grid_touches_void(grid, block + i);
    for (const uint8_t *wall = grid->walls; *wall; wall++)
        for (int i = 0; i < RM_GRID_BLOCK; i++)
            leaks[i] &= block[i] != *wall;
    for (int i = 0; i < RM_GRID_BLOCK; i++)
        any |= leaks[i];
    return any;
}

static bool close_inside_of_row(rm_grid *grid, int y) {
    for (int start = 1; start < grid->width - 1; start += RM_GRID_BLOCK) {
        int end = rm_min(start + RM_GRID_BLOCK, grid->width - 1);
        if (end - start == RM_GRID_BLOCK && !has_leak(grid, rm_grid_cell(grid, start, y)))
            continue;
        for (int x = start; x < end; x++) {
            uint8_t *cell = rm_grid_cell(grid, x, y);
            if (!rm_grid_touches_void(grid, cell) || !is_open(grid, cell))
                continue;
            if (!tolerate_leak(grid, (rm_cell){x, y}))
                return false;
            wall_void_around(grid, cell);
        }
    }
    return true;
}

static bool close_row(rm_grid *grid, int y, const rm_cell *kept, int kept_count) {
    if (y == 0 || y == grid->height - 1) {
        for (int x = 0; x < grid->width; x++)
            if (!close_edge(grid, (rm_cell){x, y}, kept, kept_count))
                return false;
        return true;
    }
    return close_edge(grid, (rm_cell){0, y}, kept, kept_count) &&
           (!grid->has[' '] || close_inside_of_row(grid, y)) &&
           close_edge(grid, (rm_cell){grid->width - 1, y}, kept, kept_count);
}

// Adds `before` columns and rows of wall to the west and north, and `after` to the east and south.
static bool add_margins(rm_grid *grid, rm_cell before, rm_cell after) {
    rm_description *scene = grid->reader->scene;
    int width = before.x + grid->width + after.x, height = before.y + grid->height + after.y;
    if (!rm_grid_check_size(grid, (size_t)width, (size_t)height, grid->rows[0].start))
        return false;
    uint8_t *old = scene->cells, *cells = rm_allocate((size_t)width * (size_t)height);
    if (!cells)
        return rm_fail_memory(grid->reader->error, "the map");
    memset(cells, '1', (size_t)width * (size_t)height);
    for (int y = 0; y < grid->height; y++)
        memcpy(cells + (ptrdiff_t)(y + before.y) * width + before.x, rm_grid_cell(grid, 0, y),
               (size_t)grid->width);
    free(old);
    scene->cells = cells;
    scene->info.width = grid->width = width;
    scene->info.height = grid->height = height;
    grid->shifted = before;
    return true;
}

static bool move_off_edge(rm_grid *grid, rm_cell *kept, int kept_count) {
    rm_cell before = {0, 0}, after = {0, 0};
    for (int i = 0; i < kept_count; i++) {
        before.x |= kept[i].x == 0;
        before.y |= kept[i].y == 0;
        after.x |= kept[i].x == grid->width - 1;
        after.y |= kept[i].y == grid->height - 1;
    }
    if (!(before.x | before.y | after.x | after.y))
        return true;
    if (!add_margins(grid, before, after))
        return false;
    for (int i = 0; i < kept_count; i++) {
        kept[i] = (rm_cell){kept[i].x + before.x, kept[i].y + before.y};
        wall_void_around(grid, rm_grid_cell(grid, kept[i].x, kept[i].y));
    }
    return true;
}

bool rm_grid_close(rm_grid *grid, rm_cell *kept, int kept_count) {
    for (int letter = 0, count = 0; letter < 256; letter++)
        if (letter == '1' || grid->reader->scene->kinds[letter].role == RM_ROLE_OWN_WALL)
            grid->walls[count++] = (uint8_t)letter;
    for (int y = 0; y < grid->height; y++)
        if (!close_row(grid, y, kept, kept_count))
            return false;
    return move_off_edge(grid, kept, kept_count);
}
