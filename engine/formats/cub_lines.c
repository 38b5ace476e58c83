#include "formats/cub_lines.h"

#include "formats/cub_header.h"

// What a line is made of, which decides what it is when its first word does not.
typedef struct makeup {
    size_t marks; // characters other than blanks
    size_t cells, walls, floors;
    bool has_blank, has_comma, has_path_mark;
} makeup;

static makeup makeup_of(const rm_description *scene, rm_span line) {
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

static bool is_plain_row(const rm_description *scene, rm_span line) {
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
           is_plain_row(reader->scene, rm_span_trim(next));
}

bool rm_line_starts_map(const rm_reader *reader, rm_span line, rm_span rest) {
    return is_plain_row(reader->scene, line) || is_private_first_row(reader, line, rest);
}

rm_line_kind rm_line_kind_in_map(const rm_reader *reader, rm_span line, bool follows_row) {
    if (*line.start == '1')
        return RM_LINE_ROW;
    bool key = rm_header_key(line) != RM_KEY_UNKNOWN;
    if (!key && !reader->options.lenient)
        return RM_LINE_ROW;
    makeup parts = makeup_of(reader->scene, line);
    if (parts.cells == parts.marks)
        return RM_LINE_ROW;
    if (key)
        return RM_LINE_KEY;
    bool row = looks_like_row(line, parts) || (follows_row && may_be_private_row(line, parts));
    return row ? RM_LINE_ROW : RM_LINE_JUNK;
}
