// The .cub reader: the header, the rows, the checks on the whole map, and then its textures.
//
// Nothing in the format marks where the map starts, and a mistyped key should not be refused as a
// bad row, nor a bad row as a key. The first half of this file tells the two apart; its functions
// take a line that is trimmed.
#include <string.h>

#include "formats/cub_header.h"

// What a line is made of, which decides what it is when its first word does not.
typedef struct line_parts {
    size_t marks; // characters other than blanks
    size_t cells, walls, floors;
    bool has_blank, has_comma, has_path_mark;
} line_parts;

static line_parts count_characters(const rm_description *scene, rm_span line) {
    line_parts parts = {};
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

static bool is_mostly_wall_and_floor(line_parts parts) {
    size_t plain = parts.walls + parts.floors;
    return 2 * plain > parts.marks || (plain && parts.cells == parts.marks);
}

static bool looks_like_row(rm_span line, line_parts parts) {
    return !parts.has_comma &&
           (is_mostly_wall_and_floor(parts) || (rm_is_digit(*line.start) && !parts.has_path_mark));
}

// Such as "ABAB", "AA B" or "A B A": a row with another program's walls, if it stands next to a
// row.
static bool may_be_foreign_row(rm_span line, line_parts parts) {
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

// Such as "2_NAME lobby" or "3D on". A row has few different letters, or starts with 0 or 1.
static bool is_key_with_digit(rm_span line, line_parts parts) {
    bool seen[256] = {};
    int letters = 0;
    for (const char *at = line.start; at < line.end; at++) {
        bool is_letter = rm_is_alphabetic(*at) || *at == '_';
        letters += is_letter && !seen[(uint8_t)*at];
        seen[(uint8_t)*at] = true;
    }
    return parts.has_blank && (seen['_'] ? letters >= 2 : letters >= 3 && *line.start > '1') &&
           !is_mostly_wall_and_floor(parts);
}

static bool is_all_wall(const rm_description *scene, rm_span line) {
    const char *at = line.start;
    while (at < line.end &&
           (rm_is_blank(*at) || *at == '1' || scene->kinds[(uint8_t)*at].role == RM_ROLE_OWN_WALL))
        at++;
    return at == line.end;
}

// An option can make '#' a wall.
static bool is_comment(const rm_reader *reader, rm_span line) {
    return *line.start == '#' && !is_all_wall(reader->scene, line);
}

static bool is_plain_row(const rm_reader *reader, rm_span line) {
    if (rm_span_is_empty(line) || is_comment(reader, line))
        return false;
    if (is_all_wall(reader->scene, line))
        return true;
    if (looks_like_setting(line))
        return false;
    line_parts parts = count_characters(reader->scene, line);
    return looks_like_row(line, parts) && !is_key_with_digit(line, parts);
}

// A line that may be another program's row starts the map if the next line, in `rest`, is a row.
static bool starts_map(const rm_reader *reader, rm_span line, rm_span rest) {
    rm_span next;
    return is_plain_row(reader, line) ||
           (reader->options.lenient &&
            may_be_foreign_row(line, count_characters(reader->scene, line)) &&
            rm_take_line(&rest, &next) && is_plain_row(reader, rm_span_trim(next)));
}

typedef enum line_kind { LINE_ROW, LINE_KEY, LINE_JUNK } line_kind;

// Strict reading takes junk for a row, and so refuses it for its letters.
static line_kind kind_in_map(const rm_reader *reader, rm_span line, bool follows_row) {
    if (*line.start == '1')
        return LINE_ROW;
    bool key = rm_header_key(line) != RM_KEY_UNKNOWN;
    if (!key && !reader->options.lenient)
        return LINE_ROW;
    line_parts parts = count_characters(reader->scene, line);
    if (parts.cells == parts.marks)
        return LINE_ROW;
    if (key)
        return LINE_KEY;
    bool row = follows_row ? looks_like_row(line, parts) || may_be_foreign_row(line, parts)
                           : looks_like_row(line, parts) && !is_key_with_digit(line, parts);
    return row ? LINE_ROW : LINE_JUNK;
}

// Leaves *rest at the first row of the map.
static bool read_header(rm_header *header, rm_span *rest) {
    rm_reader *reader = header->reader;
    for (rm_span whole; rm_take_filled_line(rest, &whole);) {
        rm_span line = rm_span_trim(whole);
        if (is_comment(reader, line))
            continue;
        if (starts_map(reader, line, *rest)) {
            rest->start = whole.start;
            return true;
        }
        if (!rm_header_read_line(header, line))
            return false;
    }
    return rm_refuse(reader, reader->text.end, RM_NO_MAP,
                     "the file ends without a map; add rows of 1 and 0 after the header");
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

bool rm_cub_read(rm_grid *grid) {
    rm_reader *reader = grid->reader;
    rm_description *scene = reader->scene;
    give_role(scene, "1", RM_ROLE_WALL);
    give_role(scene, "0NSEW", RM_ROLE_FLOOR);
    give_role(scene, "Ddc", RM_ROLE_DOOR);
    give_role(scene, "o", RM_ROLE_OPEN_DOOR);
    scene->floor.color = 0xFF585048;
    scene->ceiling.color = 0xFF303848;

    rm_header header = {.reader = reader};
    rm_span rest = reader->text;
    return rm_legend_read_options(reader) && read_header(&header, &rest) &&
           read_rows(&header, grid, rest) && rm_header_check_keys(&header, rest.start) &&
           check_map(&header, grid) && (reader->skips_textures || rm_header_add_art(&header));
}
