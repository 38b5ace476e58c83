#include "formats/cub_lines.h"

#include "formats/cub_header.h"

// What a line is made of, which decides what it is when its first word does not.
typedef struct census {
    size_t marks; // characters other than blanks
    size_t cells, walls, floors;
    bool has_blank, has_comma, has_path_mark;
} census;

static census count_characters(const rm_description *scene, rm_span line) {
    census parts = {0};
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

static bool is_mostly_wall_and_floor(census parts) {
    size_t plain = parts.walls + parts.floors;
    return 2 * plain > parts.marks || (plain && parts.cells == parts.marks);
}

static bool looks_like_row(rm_span line, census parts) {
    return !parts.has_comma &&
           (is_mostly_wall_and_floor(parts) || (rm_is_digit(*line.start) && !parts.has_path_mark));
}

// Such as "ABAB", "AA B" or "A B A": a row with another program's walls, if it stands next to a
// row.
static bool may_be_foreign_row(rm_span line, census parts) {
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

// Such as "2_NAME lobby" or "3D on". A row that starts with a digit has few different letters.
static bool is_key_with_digit(rm_span line, census parts) {
    bool seen[256] = {0};
    int letters = 0;
    for (const char *at = line.start; at < line.end; at++) {
        bool is_letter = (uint8_t)((*at | 0x20) - 'a') < 26 || *at == '_';
        letters += is_letter && !seen[(uint8_t)*at];
        seen[(uint8_t)*at] = true;
    }
    return parts.has_blank && (letters >= 3 || (letters == 2 && seen['_'])) &&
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
bool rm_line_is_comment(const rm_reader *reader, rm_span line) {
    return *line.start == '#' && !is_all_wall(reader->scene, line);
}

static bool is_plain_row(const rm_reader *reader, rm_span line) {
    if (rm_span_is_empty(line) || rm_line_is_comment(reader, line))
        return false;
    if (is_all_wall(reader->scene, line))
        return true;
    if (looks_like_setting(line))
        return false;
    census parts = count_characters(reader->scene, line);
    return looks_like_row(line, parts) && !is_key_with_digit(line, parts);
}

static bool is_foreign_first_row(const rm_reader *reader, rm_span line, rm_span rest) {
    rm_span next;
    return reader->options.lenient && rm_header_key(line) == RM_KEY_UNKNOWN &&
           may_be_foreign_row(line, count_characters(reader->scene, line)) &&
           rm_take_line(&rest, &next) && is_plain_row(reader, rm_span_trim(next));
}

bool rm_line_starts_map(const rm_reader *reader, rm_span line, rm_span rest) {
    return is_plain_row(reader, line) || is_foreign_first_row(reader, line, rest);
}

rm_line_kind rm_line_kind_in_map(const rm_reader *reader, rm_span line, bool follows_row) {
    if (*line.start == '1')
        return RM_LINE_ROW;
    bool key = rm_header_key(line) != RM_KEY_UNKNOWN;
    if (!key && !reader->options.lenient)
        return RM_LINE_ROW;
    census parts = count_characters(reader->scene, line);
    if (parts.cells == parts.marks)
        return RM_LINE_ROW;
    if (key)
        return RM_LINE_KEY;
    bool row = follows_row ? looks_like_row(line, parts) || may_be_foreign_row(line, parts)
                           : looks_like_row(line, parts) && !is_key_with_digit(line, parts);
    return row ? RM_LINE_ROW : RM_LINE_JUNK;
}
