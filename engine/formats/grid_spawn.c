// Finding the spawn, and telling from the cells beside it what the map's spaces mean. Other
// programs read a space as nothing at all, or as floor. Walling up such a map's leaks one by one
// would shut the player into a single cell.
#include "formats/grid.h"

bool rm_grid_capitalize_spawn(rm_grid *grid, const char *letters) {
    char lower[sizeof "nsew"] = "";
    for (size_t used = 0; *letters; letters++) {
        uint8_t small = (uint8_t)*letters | 0x20;
        if (grid->has[(uint8_t)*letters])
            return true;
        if (grid->reader->scene->kinds[small].role == RM_ROLE_VOID)
            lower[used++] = (char)small;
    }
    rm_cell at, second;
    if (!rm_grid_find(grid, lower, (rm_cell){0, 0}, &at) ||
        rm_grid_find(grid, lower, (rm_cell){at.x + 1, at.y}, &second))
        return true;
    uint8_t *cell = rm_grid_cell(grid, at.x, at.y);
    grid->has[*cell] = false;
    *cell ^= 0x20;
    grid->has[*cell] = true;
    return rm_tolerate(grid->reader, RM_GUESS_LOWER_CASE_SPAWN, rm_grid_text_at(grid, at),
                       RM_INVALID_CHARACTER, "the start is a capital letter; write %c", *cell);
}

bool rm_grid_take_spawn(rm_grid *grid, const char *letters, const char *advice, rm_cell *spawn,
                        uint8_t *letter) {
    rm_reader *reader = grid->reader;
    if (!rm_grid_find(grid, letters, (rm_cell){0, 0}, spawn))
        return rm_refuse(reader, grid->rows[0].start, RM_NO_PLAYER,
                         "the map has no start; mark one floor cell with %s", advice);
    uint8_t *cell = rm_grid_cell(grid, spawn->x, spawn->y);
    *letter = *cell;
    *cell = '0';
    rm_cell second;
    if (rm_grid_find(grid, letters, *spawn, &second)) {
        if (!rm_tolerate(reader, RM_GUESS_FIRST_SPAWN, rm_grid_text_at(grid, second),
                         RM_MULTIPLE_PLAYER, "this is a second start; keep only one %s", advice))
            return false;
        rm_grid_replace(grid, letters, second, '0');
    }
    for (; *letters; letters++)
        grid->has[(uint8_t)*letters] = false;
    grid->has['0'] = true;
    return true;
}

static bool has_only_spaces_in_every_other_column(const rm_grid *grid, int first) {
    for (int y = 0; y < grid->height; y++)
        for (int x = first; x < grid->width; x += 2)
            if (*rm_grid_cell(grid, x, y) != ' ')
                return false;
    return true;
}

static void keep_every_other_column(rm_grid *grid, int first) {
    uint8_t *kept = rm_grid_cell(grid, 0, 0);
    for (int y = 0; y < grid->height; y++)
        for (int x = first; x < grid->width; x += 2)
            *kept++ = *rm_grid_cell(grid, x, y);
    grid->reader->scene->info.width = grid->width = (grid->width - first + 1) / 2;
    grid->first_column = first;
}

// From a row's first cell that is no space to its last.
typedef struct extent {
    uint8_t *first, *last;
} extent;

static extent extent_of_row(const rm_grid *grid, int y) {
    extent row = {rm_grid_cell(grid, 0, y), rm_grid_cell(grid, grid->width - 1, y)};
    while (row.first < row.last && *row.first == ' ')
        row.first++;
    while (row.first < row.last && *row.last == ' ')
        row.last--;
    return row;
}

static bool has_inner_space_beside(const rm_grid *grid, rm_cell at) {
    extent row = extent_of_row(grid, at.y);
    const uint8_t *cell = rm_grid_cell(grid, at.x, at.y);
    return (cell > row.first && cell[-1] == ' ') || (cell < row.last && cell[1] == ' ');
}

static void floor_inner_spaces(rm_grid *grid) {
    for (int y = 0; y < grid->height; y++)
        for (extent row = extent_of_row(grid, y); row.first < row.last; row.first++)
            *row.first = *row.first == ' ' ? '0' : *row.first;
}

void rm_grid_reinterpret_spaces(rm_grid *grid, const char *spawns) {
    rm_cell spawn;
    if (!grid->has[' '] || !rm_grid_find(grid, spawns, (rm_cell){0, 0}, &spawn) ||
        !has_inner_space_beside(grid, spawn))
        return;
    if (has_only_spaces_in_every_other_column(grid, (spawn.x + 1) % 2)) {
        grid->spaces = RM_SPACES_SEPARATE;
        keep_every_other_column(grid, spawn.x % 2);
    } else if (!grid->has['0']) {
        grid->spaces = RM_SPACES_ARE_FLOOR;
        floor_inner_spaces(grid);
    }
}

bool rm_grid_check_spaces(rm_grid *grid, rm_cell spawn) {
    if (grid->spaces == RM_SPACES_ARE_VOID)
        return true;
    bool floor = grid->spaces == RM_SPACES_ARE_FLOOR;
    return rm_tolerate(grid->reader, floor ? RM_GUESS_SPACE_IS_FLOOR : RM_GUESS_DROP_SEPARATORS,
                       rm_grid_text_at(grid, spawn), RM_MAP_NOT_CLOSED,
                       "this cell touches empty space; %s",
                       floor ? "write 0 for floor" : "write the cells with no spaces between them");
}
