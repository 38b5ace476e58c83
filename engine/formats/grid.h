// The grid of a scene while it is read: from rows of text to cells that are known and closed.
// scene->kinds says which letters are cells.
#pragma once

#include "formats/reader.h"

// Loops over this many cells have a fixed length and no branch, so they become vector code.
enum { RM_GRID_BLOCK = 64 };

typedef enum rm_spaces { RM_SPACES_ARE_VOID, RM_SPACES_SEPARATE, RM_SPACES_ARE_FLOOR } rm_spaces;

typedef struct rm_grid {
    rm_reader *reader;
    rm_span *rows;
    bool *is_plain; // for each row of the text, whether all its cells are '0' or '1'
    int width, height;
    bool has[256];      // whether a letter is in any cell
    uint8_t walls[256]; // the letters of walls, then 0; rm_grid_close lists them
    rm_cell shifted;    // how far rm_grid_close moved the cells away from their text
    rm_spaces spaces;
    int first_column; // of the text, where spaces separate the cells
} rm_grid;

// Release its rows with free().
bool rm_grid_create(rm_grid *grid, rm_reader *reader);

// Refuses a size that is past a limit, for a fault at `at`.
bool rm_grid_check_size(const rm_grid *grid, size_t width, size_t height, const char *at);

// Refuses a row that takes the map past a limit.
bool rm_grid_add_row(rm_grid *grid, rm_span row);

// Makes scene->cells from the rows, and fills the short ones with a letter.
bool rm_grid_fill(rm_grid *grid, char filler);

// How many cells a row of text makes.
size_t rm_grid_row_width(const rm_grid *grid, rm_span row);

// Where the text of a cell is, or the end of its row if that is short.
const char *rm_grid_text_at(const rm_grid *grid, rm_cell cell);

// Rewrites a map whose spaces cannot be meant as void, because they separate all its cells or it
// has no other floor. `spawns` are the letters of the spawn. The check reports that, once faults in
// the letters have been reported.
void rm_grid_reinterpret_spaces(rm_grid *grid, const char *spawns);
bool rm_grid_check_spaces(rm_grid *grid, rm_cell spawn);

// In a map with none of the spawn's `letters`, at most four, and just one cell that is one of them
// in lower case, makes that the spawn.
bool rm_grid_capitalize_spawn(rm_grid *grid, const char *letters);

// Finds the first cell, in reading order, that holds one of some letters, at or after a cell. The
// letters are not '0' or '1', and the grid is not closed yet.
bool rm_grid_find(const rm_grid *grid, const char *letters, rm_cell from, rm_cell *found);

// Gives every such cell at or after `from` another letter.
void rm_grid_replace(rm_grid *grid, const char *letters, rm_cell from, uint8_t replacement);

// Finds the one spawn, which may be any of some letters, and makes its cell floor.
bool rm_grid_take_spawn(rm_grid *grid, const char *letters, const char *advice, rm_cell *spawn,
                        uint8_t *letter);

// Checks that nothing but wall touches void or the edge. Lenient reading walls the leaks; where one
// of the `kept` cells is on the edge, it adds a row or column instead, and moves them to match.
bool rm_grid_close(rm_grid *grid, rm_cell *kept, int kept_count);

// Brings `has` up to date after guesses, and copies it to scene->used.
void rm_grid_note_used_letters(rm_grid *grid);

static inline uint8_t *rm_grid_cell(const rm_grid *grid, int x, int y) {
    return grid->reader->scene->cells + (size_t)y * (size_t)grid->width + (size_t)x;
}

static inline size_t rm_grid_size(const rm_grid *grid) {
    return (size_t)grid->width * (size_t)grid->height;
}

static inline bool rm_grid_is_edge(const rm_grid *grid, rm_cell cell) {
    return cell.x == 0 || cell.y == 0 || cell.x == grid->width - 1 || cell.y == grid->height - 1;
}

// Whether a cell that is not on the edge has void on one of its four sides.
static inline bool rm_grid_touches_void(const rm_grid *grid, const uint8_t *cell) {
    return (cell[-1] == ' ') | (cell[1] == ' ') | (cell[-grid->width] == ' ') |
           (cell[grid->width] == ' ');
}

// ---- legend.c: what letters mean beyond the format's own ----

// Reads options.cells into reader->overrides and scene->kinds, over the format's own letters.
bool rm_legend_read_options(rm_reader *reader);

// Refuses letters that are not cells. Lenient reading makes walls of those that touch the outside.
// The others become `enemy` in a .ber, and a kind of sprite for each letter in a .cub.
bool rm_legend_check_letters(rm_grid *grid, uint8_t enemy);

// After rm_textures_load, gives each wall, sprite and door of the map that has no picture a
// built-in one. Doors get `door` if that has frames.
bool rm_legend_add_art(rm_reader *reader, rm_material_id door);

// ---- reach.c ----

typedef struct rm_reach {
    bool all_collectibles, exit;
    rm_cell missed; // a collectible that cannot be reached, if there is one
} rm_reach;

// The tile game's path check: what can be reached from a cell without crossing the exit, in a
// closed .ber map. Fails only for want of memory.
bool rm_reach_from(const rm_description *scene, rm_cell start, rm_reach *reach, rm_error *error);

// ---- cub.c and ber.c ----

// The readers of the two formats. Each fills grid->reader->scene, which is empty but for its
// format.
bool rm_cub_read(rm_grid *grid);
bool rm_ber_read(rm_grid *grid);
