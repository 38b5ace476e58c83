#include "formats/cub_header.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_KEY = 6, QUOTED_WORD = 24 };

static const struct {
    const char *word;
    rm_key key;
} spellings[] = {
    {"SEG", RM_KEY_SEGMENT}, {"NO", RM_KEY_NORTH},         {"SO", RM_KEY_SOUTH},
    {"WE", RM_KEY_WEST},     {"EA", RM_KEY_EAST},          {"F", RM_KEY_FLOOR},
    {"C", RM_KEY_CEILING},   {"FT", RM_KEY_FLOOR_TEXTURE}, {"CT", RM_KEY_CEILING_TEXTURE},
    {"D", RM_KEY_DOOR},      {"DO", RM_KEY_DOOR},          {"DR", RM_KEY_DOOR},
    {"S", RM_KEY_CELL_2},    {"SP", RM_KEY_CELL_2},        {"R", RM_KEY_RESOLUTION},
    {"WALL", RM_KEY_WALL},   {"SPRITE", RM_KEY_SPRITE},
};

typedef struct required_key {
    const char *word, *example;
    rm_key key, stand_in;
} required_key;

static const required_key required_keys[] = {
    {"NO", "builtin:brick", RM_KEY_NORTH, RM_KEY_NORTH},
    {"SO", "builtin:stone", RM_KEY_SOUTH, RM_KEY_SOUTH},
    {"WE", "builtin:wood", RM_KEY_WEST, RM_KEY_WEST},
    {"EA", "builtin:moss", RM_KEY_EAST, RM_KEY_EAST},
    {"F", "88,80,72", RM_KEY_FLOOR, RM_KEY_FLOOR_TEXTURE},
    {"C", "48,56,72", RM_KEY_CEILING, RM_KEY_CEILING_TEXTURE},
};

static void give_role(rm_description *scene, const char *letters, rm_role role) {
    for (; *letters; letters++)
        scene->kinds[(uint8_t)*letters].role = role;
}

bool rm_header_create(rm_header *header, rm_reader *reader) {
    *header = (rm_header){.reader = reader, .textures = rm_textures_create(reader)};
    rm_description *scene = reader->scene;
    give_role(scene, "1", RM_ROLE_WALL);
    give_role(scene, "0NSEW", RM_ROLE_FLOOR);
    give_role(scene, "Ddc", RM_ROLE_DOOR);
    give_role(scene, "o", RM_ROLE_OPEN_DOOR);
    scene->floor.color = 0xFF585048;
    scene->ceiling.color = 0xFF303848;
    return header->textures;
}

void rm_header_destroy(rm_header *header) {
    rm_textures_destroy(header->textures);
}

rm_key rm_header_key(rm_span line) {
    if (rm_span_size(line) > LONGEST_KEY + 1)
        line.end = line.start + LONGEST_KEY + 1;
    rm_span word = rm_take_word(&line);
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        if (rm_span_is(word, spellings[i].word))
            return spellings[i].key;
    return RM_KEY_UNKNOWN;
}

static bool name_texture(rm_header *header, rm_span path, rm_material_id *name) {
    *name = 0;
    if (!rm_span_is_empty(path))
        return rm_textures_name(header->textures, path, name);
    return rm_tolerate(header->reader, RM_GUESS_REPLACE_TEXTURE, path.start, RM_CANNOT_OPEN_TEXTURE,
                       "the path is missing; name an XPM or PNG file, or builtin:NAME");
}

static bool is_texture_path(rm_span value) {
    rm_span scheme = {value.start, memchr(value.start, ':', rm_span_size(value))};
    return rm_span_ends_with(value, ".xpm") || rm_span_ends_with(value, ".png") ||
           (scheme.end && rm_span_is(scheme, "builtin"));
}

static bool tolerate_color(rm_reader *reader, const char *at) {
    return rm_tolerate(reader, RM_GUESS_REPLACE_COLOR, at, RM_INVALID_COLOR,
                       "write R,G,B, such as 220,100,0, or a path ending in .xpm or .png");
}

static bool read_color(rm_reader *reader, rm_span rest, uint32_t *color) {
    uint32_t channels = 0xFF;
    const char *out_of_range = NULL;
    for (int i = 0; i < 3; i++) {
        const char *start = rest.start;
        bool negative = !rm_span_is_empty(rest) && *start == '-';
        rest.start += negative;
        int value;
        if (!rm_take_whole(&rest, &value))
            return tolerate_color(reader, start);
        if (!out_of_range && (negative || value > 255))
            out_of_range = start;
        channels = channels << 8 | (uint32_t)value;
        rest = rm_span_trim(rest);
        if (i == 2 ? !rm_span_is_empty(rest) : rm_span_is_empty(rest) || *rest.start != ',')
            return tolerate_color(reader, rest.start);
        if (i < 2)
            rest = rm_span_trim((rm_span){rest.start + 1, rest.end});
    }
    if (out_of_range)
        return rm_tolerate(reader, RM_GUESS_REPLACE_COLOR, out_of_range, RM_COLOR_OUT_OF_RANGE,
                           "use a number from 0 to 255");
    *color = channels;
    return true;
}

static bool tolerate_resolution(rm_reader *reader, const char *at) {
    return rm_tolerate(reader, RM_GUESS_SKIP_BAD_LINE, at, RM_INVALID_RESOLUTION,
                       "write a positive width and height, such as R 1024 768");
}

static bool read_resolution(rm_reader *reader, rm_span rest) {
    int sides[2];
    for (int i = 0; i < 2; i++) {
        rm_span word = rm_take_word(&rest), digits = word;
        if (!rm_take_whole(&digits, &sides[i]) || !rm_span_is_empty(digits) || !sides[i])
            return tolerate_resolution(reader, word.start);
    }
    if (!rm_span_is_empty(rest))
        return tolerate_resolution(reader, rest.start);
    reader->scene->info.window_width = sides[0];
    reader->scene->info.window_height = sides[1];
    return true;
}

static bool declare(rm_header *header, const char *at, char letter, rm_role role, rm_span path) {
    rm_cell_kind *kind = &header->reader->scene->kinds[(uint8_t)letter];
    if (kind->role != RM_ROLE_VOID)
        return rm_tolerate(header->reader, RM_GUESS_SKIP_REPEATED_KEY, at, RM_DUPLICATE_TEXTURE,
                           "cell '%c' has a texture already; remove one of the lines", letter);
    kind->role = role;
    return name_texture(header, path, &header->letter_textures[(uint8_t)letter]);
}

static bool read_declaration(rm_header *header, rm_span rest, rm_role role) {
    rm_span word = rm_take_word(&rest);
    uint8_t letter = rm_span_size(word) == 1 ? (uint8_t)*word.start : ' ';
    if (letter <= ' ' || letter > '~' || strchr("#10NSEWDdco", letter))
        return rm_tolerate(header->reader, RM_GUESS_SKIP_BAD_LINE, word.start, RM_INVALID_CHARACTER,
                           "write one ASCII character, other than # 1 0 N S E W D d c o, and then "
                           "the texture's path");
    return declare(header, word.start, (char)letter, role, rest);
}

static bool note_segment(rm_header *header, rm_span line) {
    if (!header->segment_line_count++)
        header->first_segment_line = line.start;
    return header->segment_line_count <= RM_MAX_SEGMENTS ||
           rm_refuse(header->reader, line.start, RM_LIMIT_EXCEEDED,
                     "too many segments; the limit is %d", RM_MAX_SEGMENTS);
}

static bool tolerate_repeat(rm_reader *reader, rm_key key, rm_span word) {
    bool color = key == RM_KEY_FLOOR || key == RM_KEY_CEILING;
    rm_reason reason = key == RM_KEY_RESOLUTION ? RM_INVALID_RESOLUTION
                       : color                  ? RM_DUPLICATE_COLOR
                                                : RM_DUPLICATE_TEXTURE;
    return rm_tolerate(reader, RM_GUESS_SKIP_REPEATED_KEY, word.start, reason,
                       "%.*s is set already; remove one of the lines",
                       RM_QUOTED(word, QUOTED_WORD));
}

bool rm_header_read_line(rm_header *header, rm_span line) {
    rm_reader *reader = header->reader;
    rm_key key = rm_header_key(line);
    rm_span value = line, word = rm_take_word(&value);
    if (key == RM_KEY_UNKNOWN)
        return rm_tolerate(reader, RM_GUESS_SKIP_UNKNOWN_KEY, word.start, RM_UNKNOWN_KEY,
                           "'%.*s' is not a key; use NO, SO, WE, EA, F, C, FT, CT, D, S, R, WALL, "
                           "SPRITE or SEG, then a space",
                           RM_QUOTED(word, QUOTED_WORD));
    if (key < RM_KEY_CELL_2 && header->given[key])
        return tolerate_repeat(reader, key, word);
    header->given[key] = true;

    if (key == RM_KEY_SEGMENT)
        return note_segment(header, line);
    if (key == RM_KEY_RESOLUTION)
        return read_resolution(reader, value);
    if (key == RM_KEY_CELL_2)
        return declare(header, word.start, '2', RM_ROLE_SPRITE, value);
    if (key == RM_KEY_WALL || key == RM_KEY_SPRITE)
        return read_declaration(header, value,
                                key == RM_KEY_WALL ? RM_ROLE_OWN_WALL : RM_ROLE_SPRITE);
    if (key == RM_KEY_FLOOR && !is_texture_path(value))
        return read_color(reader, value, &reader->scene->floor.color);
    if (key == RM_KEY_CEILING && !is_texture_path(value))
        return read_color(reader, value, &reader->scene->ceiling.color);
    return name_texture(header, value, &header->key_textures[key]);
}

bool rm_header_check_keys(rm_header *header, const char *at) {
    char missing[32] = "";
    const required_key *first = NULL;
    for (size_t i = 0; i < sizeof required_keys / sizeof *required_keys; i++) {
        const required_key *required = &required_keys[i];
        if (header->given[required->key] || header->given[required->stand_in])
            continue;
        size_t used = strlen(missing);
        snprintf(missing + used, sizeof missing - used, "%s%s", first ? ", " : "", required->word);
        first = first ? first : required;
    }
    return !first || rm_tolerate(header->reader, RM_GUESS_SUPPLY_ELEMENT, at, RM_MISSING_ELEMENT,
                                 "the header lacks %s; add a line such as '%s %s' before the map",
                                 missing, first->word, first->example);
}
