// The .cub reader: the header, the rows, the checks on the whole map, and then its textures.
#include <string.h>

#include "formats/cub_header.h"
#include "formats/cub_lines.h"

// Leaves *rest at the first row of the map.
static bool read_header(rm_header *header, rm_span *rest) {
    rm_reader *reader = header->reader;
    for (rm_span whole; rm_take_filled_line(rest, &whole);) {
        rm_span line = rm_span_trim(whole);
        if (*line.start == '#')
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
    static const char spawns[] = "ESWN"; // in the order of headings
    rm_description *scene = header->reader->scene;
    rm_cell spawn;
    uint8_t letter;
    if (!rm_grid_fill(grid, ' '))
        return false;
    rm_grid_settle_spaces(grid, spawns);
    if (!rm_grid_check_letters(grid, RM_GUESS_UNKNOWN_IS_MARKER, RM_MARKER,
                               "use 1, 0, space, N, S, E, W, D, d, c or o, or declare it above "
                               "the map with 'WALL letter path' or 'SPRITE letter path'") ||
        !rm_grid_take_spawn(grid, spawns, "N, S, E or W", &spawn, &letter) ||
        !rm_grid_check_spaces(grid, spawn))
        return false;
    scene->kinds[RM_MARKER].role = RM_ROLE_SPRITE;
    rm_cell size_in_file = {grid->width, grid->height};
    if (!rm_grid_close(grid, &spawn, 1))
        return false;
    rm_grid_note_used_letters(grid);
    double heading = 90.0 * (double)(strchr(spawns, letter) - spawns);
    scene->info.spawn = (rm_camera){.x = spawn.x + 0.5, .y = spawn.y + 0.5, .heading = heading};
    return rm_cub_read_segments(header, grid, size_in_file);
}

bool rm_cub_read(rm_reader *reader) {
    rm_header header;
    rm_grid grid = {0};
    rm_span rest = reader->text;
    bool valid = rm_header_create(&header, reader) && rm_grid_create(&grid, reader) &&
                 read_header(&header, &rest) && read_rows(&header, &grid, rest) &&
                 rm_header_check_keys(&header, rest.start) && check_map(&header, &grid) &&
                 rm_cub_add_art(&header);
    rm_grid_destroy(&grid);
    rm_header_destroy(&header);
    return valid;
}
