// The .cub reader: the header, the rows, the checks on the whole map, and then its textures.
#include <string.h>

#include "formats/cub_lines.h"
#include "formats/cub_placed.h"
#include "formats/formats.h"
#include "formats/legend.h"

// Leaves *rest at the first row of the map.
static bool read_header(rm_header *header, rm_span *rest) {
    rm_reader *reader = header->reader;
    for (rm_span whole; rm_take_filled_line(rest, &whole);) {
        rm_span line = rm_span_trim(whole);
        if (rm_line_is_comment(reader, line))
            continue;
        if (rm_line_starts_map(reader, line, *rest)) {
            rest->start = whole.start;
            return true;
        }
        if (!rm_header_read_line(header, line))
            return false;
    }
    return rm_refuse(reader, reader->text.end, RM_NO_MAP,
                     "the file ends without a map; add rows of 1 and 0 after the header");
}

static bool read_late_line(rm_header *header, rm_span line, rm_line_kind kind) {
    return (kind == RM_LINE_JUNK ||
            rm_tolerate(header->reader, RM_GUESS_READ_LATE_KEY, line.start, RM_MAP_MUST_COME_LAST,
                        "this key comes after the map has begun; move it above the map")) &&
           rm_header_read_line(header, line);
}

// Blank lines are rows of void only if another row follows them.
static bool add_blank_rows(rm_grid *grid, rm_span lines) {
    for (rm_span line; rm_take_line(&lines, &line);)
        if (!rm_grid_add_row(grid, (rm_span){line.start, line.start}))
            return false;
    return true;
}

static bool read_rows(rm_header *header, rm_grid *grid, rm_span rest) {
    const char *blanks = rest.start;
    for (rm_span line; rm_take_filled_line(&rest, &line); blanks = rest.start) {
        rm_span words = rm_span_trim(line);
        rm_line_kind kind = grid->height
                                ? rm_line_kind_in_map(header->reader, words, blanks == line.start)
                                : RM_LINE_ROW;
        if (kind == RM_LINE_ROW) {
            while (line.end[-1] == ' ')
                line.end--;
            if (!add_blank_rows(grid, (rm_span){blanks, line.start}) ||
                !rm_grid_add_row(grid, line))
                return false;
        } else if (!read_late_line(header, words, kind)) {
            return false;
        }
    }
    return true;
}

static bool check_map(rm_header *header, rm_grid *grid) {
    static const char headings[] = "ESWN";
    rm_reader *reader = header->reader;
    char spawns[sizeof headings] = "";
    for (size_t i = 0, used = 0; headings[i]; i++)
        if (!reader->overrides[(uint8_t)headings[i]])
            spawns[used++] = headings[i];
    rm_cell spawn;
    uint8_t letter;
    if (!rm_grid_fill(grid, ' ') || !rm_grid_capitalize_spawn(grid, spawns))
        return false;
    rm_grid_reinterpret_spaces(grid, spawns);
    rm_cell size_in_file = {grid->width, grid->height};
    if (!rm_legend_check_letters(grid, 0) ||
        !rm_grid_take_spawn(grid, spawns, "N, S, E or W", &spawn, &letter) ||
        !rm_grid_check_spaces(grid, spawn) || !rm_grid_close(grid, &spawn, 1))
        return false;
    rm_grid_note_used_letters(grid);
    double heading = 90.0 * (double)(strchr(headings, letter) - headings);
    reader->scene->info.spawn =
        (rm_camera){.x = spawn.x + 0.5, .y = spawn.y + 0.5, .heading = heading};
    return rm_cub_read_placed(header, grid, size_in_file, letter);
}

static void give_role(rm_description *scene, const char *letters, rm_role role) {
    for (; *letters; letters++)
        scene->kinds[(uint8_t)*letters].role = role;
}

bool rm_cub_read(rm_reader *reader) {
    rm_description *scene = reader->scene;
    give_role(scene, "1", RM_ROLE_WALL);
    give_role(scene, "0NSEW", RM_ROLE_FLOOR);
    give_role(scene, "Ddc", RM_ROLE_DOOR);
    give_role(scene, "o", RM_ROLE_OPEN_DOOR);
    scene->floor.color = 0xFF585048;
    scene->ceiling.color = 0xFF303848;

    rm_header header = {.reader = reader};
    rm_grid grid;
    rm_span rest = reader->text;
    bool valid = rm_grid_create(&grid, reader) && rm_legend_read_options(reader) &&
                 read_header(&header, &rest) && read_rows(&header, &grid, rest) &&
                 rm_header_check_keys(&header, rest.start) && check_map(&header, &grid) &&
                 rm_header_add_art(&header);
    rm_grid_destroy(&grid);
    return valid;
}
