// The .cub reader: tells header lines from rows of the map, then checks the whole.
#include <string.h>

#include "scene/cub_header.h"

// What a line is made of, which decides what it is when its first word does not.
typedef struct makeup {
    size_t marks; // characters other than blanks
    size_t cells, walls, floors;
    bool has_blank, has_comma, has_path_mark;
} makeup;

static makeup makeup_of(const rm_scene *scene, rm_span line) {
    makeup parts = {0};
    for (const char *at = line.start; at < line.end; at++) {
        rm_role role = scene->kinds[(uint8_t)*at].role;
        bool cell = role != RM_ROLE_VOID;
        parts.marks += !rm_is_blank(*at);
        parts.cells += cell;
        parts.walls += cell && rm_role_is_solid(role);
        parts.floors += *at == '0';
        parts.has_blank |= rm_is_blank(*at);
        parts.has_comma |= !cell && *at == ',';
        parts.has_path_mark |= !cell && (*at == '.' || *at == '/');
    }
    return parts;
}

static bool looks_like_row(rm_span line, makeup parts) {
    size_t plain = parts.walls + parts.floors;
    return !parts.has_comma && (2 * plain > parts.marks || (plain && parts.cells == parts.marks) ||
                                (rm_is_digit(*line.start) && !parts.has_path_mark));
}

// Such as "ABAB", "AA B" or "A B A": a row with someone's own walls, if it stands next to a row.
static bool may_be_private_row(rm_span line, makeup parts) {
    bool walled =
        !parts.has_blank || line.start[0] == line.start[1] || line.start[0] == line.end[-1];
    return walled && !parts.has_comma && !parts.has_path_mark &&
           rm_header_key(line) == RM_KEY_UNKNOWN;
}

// Whether the line is a word without digits and then a value, as every key's line is.
static bool looks_like_setting(rm_span line) {
    rm_span word = rm_take_word(&line);
    while (word.start < word.end && !rm_is_digit(*word.start))
        word.start++;
    return rm_span_is_empty(word) && !rm_span_is_empty(line);
}

static bool is_first_row(const rm_scene *scene, rm_span line) {
    if (rm_span_is_empty(line) || *line.start == '#')
        return false;
    const char *at = line.start;
    while (at < line.end &&
           (rm_is_blank(*at) || *at == '1' || scene->kinds[(uint8_t)*at].role == RM_ROLE_OWN_WALL))
        at++;
    return at == line.end ||
           (!looks_like_setting(line) && looks_like_row(line, makeup_of(scene, line)));
}

static bool is_private_first_row(const rm_reader *reader, rm_span line, rm_span rest) {
    rm_span next;
    return reader->options.lenient && rm_header_key(line) == RM_KEY_UNKNOWN &&
           may_be_private_row(line, makeup_of(reader->scene, line)) && rm_take_line(&rest, &next) &&
           is_first_row(reader->scene, rm_span_trim(next));
}

// Leaves *rest at the first row of the map.
static bool read_header(rm_header *header, rm_span *rest) {
    rm_reader *reader = header->reader;
    for (rm_span whole; rm_take_filled_line(rest, &whole);) {
        rm_span line = rm_span_trim(whole);
        if (*line.start == '#')
            continue;
        if (is_first_row(reader->scene, line) || is_private_first_row(reader, line, *rest)) {
            rest->start = whole.start;
            return true;
        }
        if (!rm_header_read_line(header, line))
            return false;
    }
    return rm_refuse(reader, reader->text.end, RM_NO_MAP,
                     "the file ends without a map; add rows of 1 and 0 after the header");
}

typedef enum line_kind { LINE_ROW, LINE_KEY, LINE_JUNK } line_kind;

// Strict reading takes junk for a row, and so refuses it for its letters.
static line_kind kind_in_map(const rm_reader *reader, rm_span line, bool follows_row) {
    if (*line.start == '1')
        return LINE_ROW;
    bool key = rm_header_key(line) != RM_KEY_UNKNOWN;
    if (!key && !reader->options.lenient)
        return LINE_ROW;
    makeup parts = makeup_of(reader->scene, line);
    if (parts.cells == parts.marks)
        return LINE_ROW;
    if (key)
        return LINE_KEY;
    bool row = looks_like_row(line, parts) || (follows_row && may_be_private_row(line, parts));
    return row ? LINE_ROW : LINE_JUNK;
}

static bool read_late_line(rm_header *header, rm_span line, line_kind kind) {
    return (kind == LINE_JUNK ||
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
        line_kind kind =
            grid->height ? kind_in_map(header->reader, words, blanks == line.start) : LINE_ROW;
        if (kind == LINE_ROW) {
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
    rm_scene *scene = header->reader->scene;
    rm_cell spawn, size_in_file = {grid->width, grid->height};
    uint8_t letter;
    if (!rm_grid_fill(grid, ' ') ||
        !rm_grid_check_letters(grid, RM_GUESS_UNKNOWN_IS_MARKER, RM_MARKER,
                               "use 1, 0, space, N, S, E, W, D, d, c or o, or declare it above "
                               "the map with 'WALL letter path' or 'SPRITE letter path'") ||
        !rm_grid_take_spawn(grid, spawns, "N, S, E or W", &spawn, &letter))
        return false;
    scene->kinds[RM_MARKER].role = RM_ROLE_SPRITE;
    if (!rm_grid_close(grid, &spawn, 1))
        return false;
    rm_grid_drop_unused_kinds(grid);
    double heading = 90.0 * (double)(strchr(spawns, letter) - spawns);
    scene->info.spawn = (rm_camera){.x = spawn.x + 0.5, .y = spawn.y + 0.5, .heading = heading};
    return rm_segments_place(header, grid, size_in_file);
}

bool rm_cub_read(rm_reader *reader) {
    rm_header header;
    rm_grid grid = {0};
    rm_span rest = reader->text;
    bool valid = rm_header_create(&header, reader) && rm_grid_create(&grid, reader) &&
                 read_header(&header, &rest) && read_rows(&header, &grid, rest) &&
                 rm_header_check_keys(&header, rest.start) && check_map(&header, &grid) &&
                 rm_header_apply_textures(&header);
    rm_grid_destroy(&grid);
    rm_header_destroy(&header);
    return valid;
}
