// The .ber reader: the tile game's levels.
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "formats/grid.h"
#include "formats/read.h"
#include "formats/textures.h"

static bool read_rows(rm_grid *grid) {
    rm_reader *reader = grid->reader;
    rm_span rest = reader->text, line;
    for (const char *gap = rest.start; rm_take_filled_line(&rest, &line); gap = rest.start) {
        if (grid->height && gap != line.start &&
            !rm_tolerate(reader, RM_GUESS_DROP_EMPTY_ROW, gap, RM_EMPTY_LINE_IN_MAP,
                         "the map goes on after this line; remove it"))
            return false;
        if (!rm_grid_add_row(grid, rm_span_trim(line)))
            return false;
    }
    return grid->height || rm_refuse(reader, reader->text.start, RM_EMPTY_FILE,
                                     "there is no map; add rows of 1 and 0 with a P, an E and a C");
}

static bool check_rectangle(rm_grid *grid) {
    size_t first = rm_grid_row_width(grid, grid->rows[0]);
    for (int y = 1; y < grid->height; y++) {
        size_t width = rm_grid_row_width(grid, grid->rows[y]);
        rm_cell end = {(int)(width < first ? width : first), y};
        if (width != first)
            return rm_tolerate(grid->reader, RM_GUESS_FILL_SHORT_ROW, rm_grid_text_at(grid, end),
                               RM_MAP_NOT_RECTANGULAR,
                               "this row is %zu wide and the first is %zu; make them equal", width,
                               first);
    }
    return true;
}

static bool check_exit(rm_grid *grid, rm_cell *exit) {
    if (!grid->has['E'])
        return rm_tolerate(grid->reader, RM_GUESS_CANNOT_BE_WON, grid->rows[0].start, RM_NO_EXIT,
                           "the map has no exit; mark one floor cell with E");
    rm_cell second;
    rm_grid_find(grid, "E", (rm_cell){0, 0}, exit);
    if (!rm_grid_find(grid, "E", (rm_cell){exit->x + 1, exit->y}, &second))
        return true;
    if (!rm_tolerate(grid->reader, RM_GUESS_FIRST_EXIT, rm_grid_text_at(grid, second),
                     RM_MULTIPLE_EXIT, "this is a second exit; keep only one E"))
        return false;
    rm_grid_replace(grid, "E", second, '0');
    return true;
}

static int count_cells(const rm_grid *grid, uint8_t letter) {
    const uint8_t *cells = rm_grid_cell(grid, 0, 0);
    size_t size = rm_grid_size(grid), i = 0;
    int count = 0;
    for (; i + RM_GRID_BLOCK <= size; i += RM_GRID_BLOCK) {
        uint8_t in_block = 0;
        for (size_t j = 0; j < RM_GRID_BLOCK; j++)
            in_block = (uint8_t)(in_block + (cells[i + j] == letter));
        count += in_block;
    }
    for (; i < size; i++)
        count += cells[i] == letter;
    return count;
}

static bool check_collectibles(rm_grid *grid) {
    return grid->has['C'] ||
           rm_tolerate(grid->reader, RM_GUESS_START_WITH_OPEN_EXIT, grid->rows[0].start,
                       RM_NO_COLLECTIBLE, "there is nothing to collect; mark a floor cell with C");
}

// Carries out the options that a role does not express: refuses doors, and gives all enemies one
// letter and one look.
static bool apply_overrides(rm_grid *grid, uint8_t enemy) {
    rm_reader *reader = grid->reader;
    for (uint8_t letter = '!'; reader->options.cell_count && letter <= '~'; letter++) {
        const char text[] = {(char)letter, '\0'};
        rm_cell first;
        if (!reader->overrides[letter] || !rm_grid_find(grid, text, (rm_cell){0, 0}, &first))
            continue;
        if (reader->overrides[letter] == RM_OVERRIDE_DOOR)
            return rm_refuse(reader, rm_grid_text_at(grid, first), RM_INVALID_CHARACTER,
                             "the tile game has no doors; make '%c' a wall, floor, sprite or enemy",
                             letter);
        if (reader->overrides[letter] != RM_OVERRIDE_ENEMY)
            continue;
        grid->has[letter] = false;
        rm_grid_replace(grid, text, first, enemy);
        if (reader->scene->kinds[letter].material)
            reader->scene->looks[RM_LOOK_ENEMY] = reader->scene->kinds[letter].material;
    }
    return true;
}

static bool take_enemies(rm_grid *grid, uint8_t enemy) {
    rm_description *scene = grid->reader->scene;
    int count = grid->has[enemy] || grid->reader->guessed ? count_cells(grid, enemy) : 0;
    if (!count)
        return true;
    scene->enemies = malloc((size_t)count * sizeof *scene->enemies);
    if (!scene->enemies)
        return rm_fail_memory(grid->reader->error, "enemies");
    for (int y = 0; y < grid->height; y++) {
        uint8_t *row = rm_grid_cell(grid, 0, y), *end = row + grid->width;
        for (uint8_t *cell = row; (cell = memchr(cell, enemy, (size_t)(end - cell))); *cell++ = '0')
            scene->enemies[scene->enemy_count++] = (rm_cell){(int)(cell - row), y};
    }
    grid->has[enemy] = false;
    return true;
}

static bool check_paths(rm_grid *grid, rm_cell spawn) {
    rm_reader *reader = grid->reader;
    rm_reach reach;
    if (!rm_reach_from(reader->scene, spawn, &reach, reader->error))
        return false;
    if (reach.all_collectibles && reach.exit)
        return true;
    rm_cell missed = reach.all_collectibles ? reader->scene->exit : reach.missed;
    rm_cell in_file = {missed.x - grid->shifted.x, missed.y - grid->shifted.y};
    return rm_tolerate(reader, RM_GUESS_CANNOT_BE_WON, rm_grid_text_at(grid, in_file),
                       RM_NO_VALID_PATH, "the player cannot reach %s; open a way to it",
                       reach.all_collectibles ? "the exit"
                                              : "this collectible without crossing a wall or the "
                                                "exit");
}

static bool check_map(rm_grid *grid) {
    rm_description *scene = grid->reader->scene;
    rm_cell kept[2] = {{0, 0}, {0, 0}}, *spawn = &kept[0], *exit = &kept[1];
    rm_override x = grid->reader->overrides['X'];
    uint8_t letter, enemy = !x || x == RM_OVERRIDE_ENEMY ? 'X' : RM_FIRST_GUESSED_LETTER;
    scene->kinds[enemy].role = RM_ROLE_FLOOR;
    if (!rm_grid_fill(grid, '1') || !rm_grid_capitalize_spawn(grid, "P") ||
        !rm_legend_check_letters(grid, enemy) || !apply_overrides(grid, enemy) ||
        !check_rectangle(grid) || !rm_grid_take_spawn(grid, "P", "P", spawn, &letter) ||
        !check_exit(grid, exit) || !check_collectibles(grid) ||
        !rm_grid_close(grid, kept, grid->has['E'] ? 2 : 1) || !take_enemies(grid, enemy))
        return false;
    scene->exit = *exit;
    rm_grid_note_used_letters(grid);
    scene->collectible_count = count_cells(grid, 'C');
    scene->info.spawn = (rm_camera){.x = spawn->x + 0.5, .y = spawn->y + 0.5};
    return !scene->used['E'] || check_paths(grid, *spawn);
}

static bool add_option_art(rm_reader *reader) {
    return !reader->options.cell_count || reader->skips_textures ||
           (rm_textures_load(reader) && rm_legend_add_art(reader, 0) &&
            rm_textures_default(reader, nullptr, &reader->scene->looks[RM_LOOK_ENEMY]));
}

bool rm_ber_read(rm_grid *grid) {
    rm_reader *reader = grid->reader;
    rm_cell_kind *kinds = reader->scene->kinds;
    kinds['0'].role = kinds['P'].role = RM_ROLE_FLOOR;
    kinds['1'].role = RM_ROLE_WALL;
    kinds['C'].role = RM_ROLE_COLLECTIBLE;
    kinds['E'].role = RM_ROLE_EXIT;
    return rm_legend_read_options(reader) && read_rows(grid) && check_map(grid) &&
           add_option_art(reader);
}

bool rm_ber_add_art(rm_description *scene, rm_error *error) {
    const struct {
        const char *name;
        rm_material_id *material;
        bool needed;
    } pictures[] = {
        {"builtin:tile-wall", &scene->walls[0], true},
        {"builtin:tile-floor", &scene->floor.material, true},
        {"builtin:tile-ceiling", &scene->ceiling.material, true},
        {"builtin:collectible", &scene->kinds['C'].material, scene->used['C']},
        {"builtin:exit-closed", &scene->kinds['E'].material, scene->used['E']},
        {"builtin:exit-open", &scene->kinds['E'].set_material, scene->used['E']},
        {"builtin:player", &scene->looks[RM_LOOK_PLAYER], true},
        {"builtin:player-won", &scene->looks[RM_LOOK_PLAYER_WON], true},
        {"builtin:player-lost", &scene->looks[RM_LOOK_PLAYER_LOST], true},
        {"builtin:enemy", &scene->looks[RM_LOOK_ENEMY], !scene->looks[RM_LOOK_ENEMY]},
    };
    size_t budget = RM_TEXTURE_BUDGET;
    for (size_t i = 0; i < sizeof pictures / sizeof *pictures; i++)
        if (pictures[i].needed &&
            !(rm_description_add_material(scene, pictures[i].material, error) &&
              rm_paint_material(scene, *pictures[i].material, pictures[i].name, &budget, error)))
            return false;
    for (int facing = 1; facing < 4; facing++)
        scene->walls[facing] = scene->walls[0];
    scene->floor.color = scene->ceiling.color = 0xFF000000;
    return true;
}
