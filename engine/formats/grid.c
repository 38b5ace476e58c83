#include "formats/grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/math.h"
#include "base/memory.h"
#include "base/utf8.h"

enum { TAB_WIDTH = 4 };

bool rm_grid_create(rm_grid *grid, rm_reader *reader) {
    size_t most_rows = rm_span_size(reader->text) + 1;
    if (most_rows > RM_MAX_MAP_SIDE)
        most_rows = RM_MAX_MAP_SIDE;
    rm_span *rows = malloc(most_rows * (sizeof *grid->rows + sizeof *grid->is_plain));
    *grid = (rm_grid){.reader = reader, .rows = rows};
    if (!rows)
        return rm_fail_memory(reader->error, "the map's rows");
    grid->is_plain = (bool *)(rows + most_rows);
    return true;
}

// Whether each byte makes one cell. Only lenient reading has to ask: strict reading refuses the
// bytes that do not.
static bool has_one_byte_per_cell(const rm_grid *grid, rm_span row) {
    if (!grid->reader->options.lenient)
        return true;
    uint8_t odd = 0;
    for (size_t i = 0; i < rm_span_size(row); i++)
        odd |= (int8_t)row.start[i] <= '\t';
    return !odd;
}

// A tab makes four cells, and a UTF-8 character one.
static size_t cells_of_byte(rm_span row, const char *at) {
    bool continues = at > row.start && rm_utf8_continues(*at) && (uint8_t)at[-1] >= 0x80;
    return *at == '\t' ? TAB_WIDTH : !continues;
}

size_t rm_grid_row_width(const rm_grid *grid, rm_span row) {
    if (has_one_byte_per_cell(grid, row))
        return rm_span_size(row);
    size_t width = 0;
    for (const char *at = row.start; at < row.end; at++)
        width += cells_of_byte(row, at);
    return width;
}

const char *rm_grid_text_at(const rm_grid *grid, rm_cell cell) {
    rm_span row = grid->rows[cell.y];
    bool plain = has_one_byte_per_cell(grid, row);
    int column = grid->spaces == RM_SPACES_SEPARATE ? grid->first_column + 2 * cell.x : cell.x;
    const char *at = row.start;
    for (size_t x = 0; at < row.end; at++) {
        x += plain ? 1 : cells_of_byte(row, at);
        if (x > (size_t)column)
            break;
    }
    return at;
}

bool rm_grid_check_size(const rm_grid *grid, size_t width, size_t height, const char *at) {
    if (width > RM_MAX_MAP_SIDE || height > RM_MAX_MAP_SIDE)
        return rm_refuse(grid->reader, at, RM_LIMIT_EXCEEDED,
                         "the map is too %s; the limit is %d cells a side",
                         width > RM_MAX_MAP_SIDE ? "wide" : "tall", RM_MAX_MAP_SIDE);
    return width * height <= RM_MAX_MAP_CELLS ||
           rm_refuse(grid->reader, at, RM_LIMIT_EXCEEDED,
                     "the map is %zu by %zu already; the limit is %d (2^26) cells", width, height,
                     RM_MAX_MAP_CELLS);
}

bool rm_grid_add_row(rm_grid *grid, rm_span row) {
    size_t width = rm_grid_row_width(grid, row);
    if (width < (size_t)grid->width)
        width = (size_t)grid->width;
    if (!rm_grid_check_size(grid, width, (size_t)grid->height + 1, row.start))
        return false;
    grid->width = (int)width;
    grid->rows[grid->height++] = row;
    return true;
}

static inline bool is_floor_and_wall(const uint8_t *cells, int count) {
    uint8_t other = 0;
#pragma GCC unroll 4
    for (int i = 0; i < count; i++)
        other |= cells[i] ^ '0';
    return other <= 1;
}

// Whether a block holds only '0', '1' and three other letters.
static bool has_only(const uint8_t *block, const uint8_t others[3]) {
    uint8_t only = 0xFF;
#pragma GCC unroll 4
    for (int i = 0; i < RM_GRID_BLOCK; i++)
        only &= (uint8_t)-(((block[i] | 1) == '1') | (block[i] == others[0]) |
                           (block[i] == others[1]) | (block[i] == others[2]));
    return only;
}

// Returns whether the cells are all '0' or '1', as in most rows of a large map.
static bool note_letters(bool *restrict has, const uint8_t *restrict cells, int count) {
    has['0'] = has['0'] || memchr(cells, '0', (size_t)count);
    has['1'] = has['1'] || memchr(cells, '1', (size_t)count);
    // A row's first block shows whether the test of the whole row is worth making.
    if (is_floor_and_wall(cells, rm_min(count, RM_GRID_BLOCK)) && is_floor_and_wall(cells, count))
        return true;
    // A large map has few other letters, and has them all over. Blocks with no more than the first
    // three are passed over.
    uint8_t others[3] = {'0', '0', '0'};
    for (int x = 0, other_count = 0; x < count; x += RM_GRID_BLOCK) {
        int end = rm_min(x + RM_GRID_BLOCK, count);
        if (end - x == RM_GRID_BLOCK && has_only(cells + x, others))
            continue;
        for (int i = x; i < end; i++)
            has[cells[i]] = true;
        for (int i = x; i < end && end < count && other_count < 3; i++)
            if ((cells[i] | 1) != '1' && !memchr(others, cells[i], sizeof others))
                others[other_count++] = cells[i];
    }
    return false;
}

static size_t copy_row(const rm_grid *grid, rm_span row, uint8_t *cells) {
    if (has_one_byte_per_cell(grid, row)) {
        memcpy(cells, row.start, rm_span_size(row));
        return rm_span_size(row);
    }
    size_t x = 0;
    for (const char *at = row.start; at < row.end; at++)
        for (size_t i = cells_of_byte(row, at); i > 0; i--)
            cells[x++] = *at == '\t' ? ' ' : (uint8_t)*at;
    return x;
}

static bool tolerate_tab(rm_reader *reader, const char *at) {
    return rm_tolerate(reader, RM_GUESS_EXPAND_TAB, at, RM_INVALID_CHARACTER,
                       "a tab in the map has no fixed width; use spaces");
}

bool rm_grid_fill(rm_grid *grid, char filler) {
    rm_reader *reader = grid->reader;
    reader->scene->cells = rm_allocate(rm_grid_size(grid));
    if (!reader->scene->cells)
        return rm_fail_memory(reader->error, "the map");
    reader->scene->info.width = grid->width;
    reader->scene->info.height = grid->height;
    for (int y = 0; y < grid->height; y++) {
        rm_span row = grid->rows[y];
        uint8_t *cells = rm_grid_cell(grid, 0, y);
        size_t used = copy_row(grid, row, cells);
        memset(cells + used, filler, (size_t)grid->width - used);
        grid->is_plain[y] = note_letters(grid->has, cells, grid->width);
        const char *tab = grid->is_plain[y] ? nullptr : memchr(row.start, '\t', rm_span_size(row));
        if (tab && !tolerate_tab(reader, tab))
            return false;
    }
    return true;
}

void rm_grid_note_used_letters(rm_grid *grid) {
    if (grid->reader->guessed) {
        memset(grid->has, 0, sizeof grid->has);
        note_letters(grid->has, rm_grid_cell(grid, 0, 0), (int)rm_grid_size(grid));
    }
    memcpy(grid->reader->scene->used, grid->has, sizeof grid->has);
}

bool rm_grid_find(const rm_grid *grid, const char *letters, rm_cell from, rm_cell *found) {
    for (*found = from; found->y < grid->height; *found = (rm_cell){0, found->y + 1}) {
        if (grid->is_plain[found->y])
            continue;
        const uint8_t *row = rm_grid_cell(grid, 0, found->y), *start = row + found->x;
        const uint8_t *first = row + grid->width;
        for (const char *letter = letters; *letter; letter++) {
            const uint8_t *hit = grid->has[(uint8_t)*letter]
                                     ? memchr(start, *letter, (size_t)(first - start))
                                     : nullptr;
            first = hit ? hit : first;
        }
        found->x = (int)(first - row);
        if (found->x < grid->width)
            return true;
    }
    return false;
}

void rm_grid_replace(rm_grid *grid, const char *letters, rm_cell from, uint8_t replacement) {
    uint8_t *start = rm_grid_cell(grid, from.x, from.y), *end = rm_grid_cell(grid, 0, grid->height);
    for (; *letters; letters++) {
        uint8_t letter = (uint8_t)*letters;
        for (uint8_t *cell = start; cell < end; cell++)
            *cell = *cell == letter ? replacement : *cell;
    }
    grid->has[replacement] = true;
}
