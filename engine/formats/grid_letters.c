// Finding the letters of a filled grid that are no cells, or that may stand only once.
#include "formats/grid.h"

#include <string.h>

#include "base/utf8.h"

static bool tolerate_letter(rm_grid *grid, rm_cell cell, rm_guess guess, const char *advice) {
    if (rm_has_guessed(grid->reader, guess))
        return true;
    const char *at = rm_grid_text_at(grid, cell);
    rm_span letter = {at, at + 1};
    while (letter.end < grid->rows[cell.y].end && rm_utf8_continues(*letter.end))
        letter.end++;
    if (*at == '2' && grid->reader->scene->info.format == RM_FORMAT_CUB)
        advice = "for a sprite, add a line such as 'S builtin:tree' before the map";
    if (!*at)
        letter = rm_span_of("\\x00");
    return rm_tolerate(grid->reader, guess, at, RM_INVALID_CHARACTER, "'%.*s' is not a cell; %s",
                       RM_QUOTED(letter, 4), advice);
}

bool rm_grid_check_letters(rm_grid *grid, rm_guess guess, uint8_t replacement, const char *advice) {
    const rm_description *scene = grid->reader->scene;
    bool has_void = scene->info.format == RM_FORMAT_CUB, unknown[256], any = false;
    for (int letter = 0; letter < 256; letter++) {
        unknown[letter] = scene->kinds[letter].role == RM_ROLE_VOID && !(has_void && letter == ' ');
        any |= unknown[letter] && grid->has[letter];
    }
    for (rm_cell at = {0, 0}; any && at.y < grid->height; at.y++) {
        for (at.x = 0; at.x < grid->width; at.x++) {
            uint8_t *cell = rm_grid_cell(grid, at.x, at.y);
            if (!unknown[*cell])
                continue;
            bool wall = rm_grid_is_edge(grid, at) || (has_void && rm_grid_touches_void(grid, cell));
            if (!tolerate_letter(grid, at, wall ? RM_GUESS_UNKNOWN_IS_WALL : guess, advice))
                return false;
            *cell = wall ? '1' : replacement;
        }
    }
    return true;
}

bool rm_grid_find(const rm_grid *grid, const char *letters, rm_cell from, rm_cell *found) {
    const uint8_t *cells = rm_grid_cell(grid, 0, 0), *start = rm_grid_cell(grid, from.x, from.y);
    const uint8_t *end = cells + rm_grid_size(grid), *first = end;
    for (; *letters; letters++) {
        const uint8_t *hit =
            grid->has[(uint8_t)*letters] ? memchr(start, *letters, (size_t)(first - start)) : NULL;
        first = hit ? hit : first;
    }
    int index = (int)(first - cells);
    *found = (rm_cell){index % grid->width, index / grid->width};
    return first < end;
}

void rm_grid_clear(rm_grid *grid, const char *letters, rm_cell from) {
    uint8_t *start = rm_grid_cell(grid, from.x, from.y), *end = rm_grid_cell(grid, 0, grid->height);
    for (; *letters; letters++) {
        uint8_t letter = (uint8_t)*letters;
        for (uint8_t *cell = start; cell < end; cell++)
            *cell = *cell == letter ? '0' : *cell;
    }
    grid->has['0'] = true;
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
        rm_grid_clear(grid, letters, second);
    }
    for (; *letters; letters++)
        grid->has[(uint8_t)*letters] = false;
    grid->has['0'] = true;
    return true;
}
