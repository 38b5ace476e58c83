#include "formats/cub_header.h"

#include <string.h>

#include "base/error.h"
#include "formats/textures.h"

enum { LONGEST_KEY = 6, QUOTED_WORD = 24 };

typedef struct spelling {
    const char *word;
    rm_key key;
} spelling;

// Those that a file may have thousands of come first.
static const spelling spellings[] = {
    {"SEG", RM_KEY_SEGMENT},
    {"LIGHT", RM_KEY_LIGHT},
    {"NO", RM_KEY_NORTH},
    {"SO", RM_KEY_SOUTH},
    {"WE", RM_KEY_WEST},
    {"EA", RM_KEY_EAST},
    {"F", RM_KEY_FLOOR},
    {"C", RM_KEY_CEILING},
    {"FT", RM_KEY_FLOOR_TEXTURE},
    {"CT", RM_KEY_CEILING_TEXTURE},
    {"D", RM_KEY_DOOR_TEXTURE},
    {"DO", RM_KEY_DOOR_TEXTURE},
    {"DR", RM_KEY_DOOR_TEXTURE},
    {"S", RM_KEY_CELL_2},
    {"SP", RM_KEY_CELL_2},
    {"R", RM_KEY_RESOLUTION},
    {"WALL", RM_KEY_WALL},
    {"SPRITE", RM_KEY_SPRITE},
    {"DOOR", RM_KEY_DOOR},
    {"FRAME", RM_KEY_FRAME},
    {"SKY", RM_KEY_SKY},
    {"GLOSS", RM_KEY_GLOSS},
    {},
};

// Other programs' words, which lenient reading takes for our keys if a texture follows.
static const spelling foreign_spellings[] = {{"FLOOR", RM_KEY_FLOOR_TEXTURE},
                                             {"CEILING", RM_KEY_CEILING_TEXTURE},
                                             {"SKYBOX", RM_KEY_SKY},
                                             {"DOOR", RM_KEY_DOOR_TEXTURE},
                                             {}};

static const char *const default_walls[] = {[RM_EAST] = "builtin:moss",
                                            [RM_SOUTH] = "builtin:stone",
                                            [RM_WEST] = "builtin:wood",
                                            [RM_NORTH] = "builtin:brick"};

static rm_key find_key(const spelling *table, rm_span word) {
    for (; table->word; table++)
        if (rm_span_is(word, table->word))
            return table->key;
    return RM_KEY_UNKNOWN;
}

static const char *word_of(rm_key key) {
    const spelling *row = spellings;
    while (row->key != key)
        row++;
    return row->word;
}

rm_key rm_header_key(rm_span line) {
    if (rm_span_size(line) > LONGEST_KEY + 1)
        line.end = line.start + LONGEST_KEY + 1;
    return find_key(spellings, rm_take_word(&line));
}

static bool name_texture(rm_reader *reader, rm_span path, rm_material_id *material) {
    if (!rm_span_is_empty(path))
        return rm_textures_name(reader, path, material);
    return rm_tolerate(reader, RM_GUESS_REPLACE_TEXTURE, path.start, RM_CANNOT_OPEN_TEXTURE,
                       "the path is missing; name an XPM or PNG file, or builtin:NAME");
}

static bool read_color(rm_reader *reader, rm_span rest, rm_plane *plane) {
    uint32_t color;
    rm_reason fault = rm_take_color(&rest, &color);
    if (fault == RM_COLOR_OUT_OF_RANGE)
        return rm_tolerate(reader, RM_GUESS_REPLACE_COLOR, rest.start, fault,
                           "use a number from 0 to 255");
    if (fault || !rm_span_is_empty(rest))
        return rm_tolerate(reader, RM_GUESS_REPLACE_COLOR, rest.start, RM_INVALID_COLOR,
                           "write R,G,B, such as 220,100,0, or a path ending in .xpm or .png");
    plane->color = 0xFF000000 | color;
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

static bool read_gloss(rm_reader *reader, rm_span rest) {
    double gloss;
    if (!rm_take_real_within(&rest, 0, 1, &gloss) || !rm_span_is_empty(rest))
        return rm_tolerate(reader, RM_GUESS_SKIP_BAD_LINE, rest.start, RM_INVALID_GLOSS,
                           "write one number from 0 to 1, such as GLOSS 0.3");
    reader->scene->gloss = (float)gloss;
    return true;
}

static bool read_frame(rm_reader *reader, rm_span rest) {
    rm_span name = rm_take_word(&rest);
    if (!rm_span_is_empty(rest))
        return rm_textures_add_frame(reader, name, rest);
    return rm_tolerate(reader, RM_GUESS_SKIP_BAD_LINE, rest.start, RM_CANNOT_OPEN_TEXTURE,
                       "write the animation's name and then a path: FRAME NAME path");
}

// A second line for what has a value already. `material` is what the first named, or nullptr if the
// two cannot be frames of one animation.
static bool read_repeat(rm_reader *reader, rm_span what, rm_reason reason, rm_span value,
                        rm_material_id *material) {
    if (!material || !*material || !rm_names_texture(value))
        return rm_tolerate(reader, RM_GUESS_SKIP_REPEATED_KEY, what.start, reason,
                           "%.*s is set already; remove one of the lines",
                           RM_QUOTED(what, QUOTED_WORD));
    return rm_tolerate(reader, RM_GUESS_REPEAT_IS_FRAME, what.start, reason,
                       "%.*s is set already; remove one of the lines, or animate it with FRAME",
                       RM_QUOTED(what, QUOTED_WORD)) &&
           rm_textures_extend(reader, value, material);
}

// `what` is the word that stands for the letter in the line.
static bool declare(rm_reader *reader, rm_span what, uint8_t letter, rm_role role, rm_span path) {
    rm_cell_kind *kind = &reader->scene->kinds[letter];
    // An option decides the kind, and leaves the texture to the file unless it names one.
    if (reader->overrides[letter])
        return kind->material || kind->role == RM_ROLE_FLOOR ||
               name_texture(reader, path, &kind->material);
    if (kind->role != RM_ROLE_VOID)
        return read_repeat(reader, what, RM_DUPLICATE_TEXTURE, path,
                           kind->role == role ? &kind->material : nullptr);
    kind->role = role;
    return name_texture(reader, path, &kind->material);
}

static bool read_declaration(rm_reader *reader, rm_span rest, rm_role role) {
    rm_span word = rm_take_word(&rest);
    uint8_t letter = rm_span_size(word) == 1 ? (uint8_t)*word.start : ' ';
    if (!rm_is_letter(letter) || strchr("#10NSEWDdco", letter))
        return rm_tolerate(reader, RM_GUESS_SKIP_BAD_LINE, word.start, RM_INVALID_CHARACTER,
                           "write one ASCII character, other than # 1 0 N S E W D d c o, and then "
                           "the texture's path");
    return declare(reader, word, letter, role, rest);
}

static bool count_placed(rm_header *header, rm_key key, const char *line) {
    if (!header->first_placed_line)
        header->first_placed_line = line;
    int limit = key == RM_KEY_SEGMENT ? (int)RM_MAX_SEGMENTS : (int)RM_MAX_LAMPS;
    return header->line_counts[key] <= limit ||
           rm_refuse(header->reader, line, RM_LIMIT_EXCEEDED, "too many %s; the limit is %d",
                     key == RM_KEY_SEGMENT ? "segments" : "lamps", limit);
}

// For a key that may stand only once.
static bool read_setting(rm_header *header, rm_key key, rm_span word, rm_span value) {
    rm_reader *reader = header->reader;
    bool is_plane = key == RM_KEY_FLOOR || key == RM_KEY_CEILING;
    if (header->line_counts[key] > 1)
        return read_repeat(reader, word,
                           key == RM_KEY_RESOLUTION ? RM_INVALID_RESOLUTION
                           : key == RM_KEY_GLOSS    ? RM_INVALID_GLOSS
                           : is_plane               ? RM_DUPLICATE_COLOR
                                                    : RM_DUPLICATE_TEXTURE,
                           value, &header->materials[key]);
    if (key == RM_KEY_RESOLUTION)
        return read_resolution(reader, value);
    if (key == RM_KEY_GLOSS)
        return read_gloss(reader, value);
    if (is_plane && !rm_names_texture(value))
        return read_color(reader, value,
                          key == RM_KEY_FLOOR ? &reader->scene->floor : &reader->scene->ceiling);
    return name_texture(reader, value, &header->materials[key]);
}

static bool read_value(rm_header *header, rm_key key, rm_span word, rm_span value) {
    rm_reader *reader = header->reader;
    header->line_counts[key]++;
    switch (key) {
    case RM_KEY_SEGMENT:
    case RM_KEY_LIGHT:
        return count_placed(header, key, word.start);
    case RM_KEY_FRAME:
        return read_frame(reader, value);
    case RM_KEY_CELL_2:
        return declare(reader, word, '2', RM_ROLE_SPRITE, value);
    case RM_KEY_WALL:
        return read_declaration(reader, value, RM_ROLE_OWN_WALL);
    case RM_KEY_SPRITE:
        return read_declaration(reader, value, RM_ROLE_SPRITE);
    case RM_KEY_DOOR:
        return read_declaration(reader, value, RM_ROLE_DOOR);
    default:
        return read_setting(header, key, word, value);
    }
}

bool rm_header_read_line(rm_header *header, rm_span line) {
    rm_reader *reader = header->reader;
    rm_span value = line, word = rm_take_word(&value), rest = value;
    rm_key key = find_key(spellings, word);
    bool lacks_letter = key == RM_KEY_DOOR && rm_span_size(rm_take_word(&rest)) > 1;
    bool is_foreign = (key == RM_KEY_UNKNOWN || lacks_letter) && rm_names_texture(value);
    rm_key meant = is_foreign ? find_key(foreign_spellings, word) : RM_KEY_UNKNOWN;
    if (meant != RM_KEY_UNKNOWN)
        return rm_tolerate(reader, RM_GUESS_FOREIGN_KEY, word.start, RM_UNKNOWN_KEY,
                           "the key for '%.*s path' is %s", RM_QUOTED(word, QUOTED_WORD),
                           word_of(meant)) &&
               read_value(header, meant, word, value);
    if (key != RM_KEY_UNKNOWN)
        return read_value(header, key, word, value);
    return rm_tolerate(reader, RM_GUESS_SKIP_UNKNOWN_KEY, word.start, RM_UNKNOWN_KEY,
                       "'%.*s' is not a key; use NO, SO, WE, EA, F, C, FT, CT, SKY, D, S, R, WALL, "
                       "SPRITE, DOOR, SEG, FRAME, LIGHT or GLOSS, then a space",
                       RM_QUOTED(word, QUOTED_WORD));
}

bool rm_header_check_keys(rm_header *header, const char *at) {
    const int *given = header->line_counts;
    const struct {
        const char *word, *example;
        bool given;
    } required[] = {
        {"NO", default_walls[RM_NORTH], given[RM_KEY_NORTH]},
        {"SO", default_walls[RM_SOUTH], given[RM_KEY_SOUTH]},
        {"WE", default_walls[RM_WEST], given[RM_KEY_WEST]},
        {"EA", default_walls[RM_EAST], given[RM_KEY_EAST]},
        {"F", "88,80,72", given[RM_KEY_FLOOR] || given[RM_KEY_FLOOR_TEXTURE]},
        {"C", "48,56,72",
         given[RM_KEY_CEILING] || given[RM_KEY_CEILING_TEXTURE] || given[RM_KEY_SKY]},
    };
    char missing[32] = "";
    size_t first = 0;
    for (size_t i = 0; i < sizeof required / sizeof *required; i++) {
        if (required[i].given)
            continue;
        first = *missing ? first : i;
        rm_append(missing, sizeof missing, "%s%s", *missing ? ", " : "", required[i].word);
    }
    return !*missing ||
           rm_tolerate(header->reader, RM_GUESS_SUPPLY_ELEMENT, at, RM_MISSING_ELEMENT,
                       "the header lacks %s; add a line such as '%s %s' before the map", missing,
                       required[first].word, required[first].example);
}

// A texture that lenient reading could not load gives way to the plane's colour, if it has one.
static bool add_plane_art(rm_header *header, rm_key color_key, rm_key texture_key,
                          const char *fallback, rm_plane *plane) {
    rm_material_id first = header->materials[texture_key], second = header->materials[color_key];
    bool flat = !second && (header->line_counts[color_key] || !header->line_counts[texture_key]);
    plane->material = header->reader->scene->materials[first].frames ? first : second;
    return rm_textures_default(header->reader, flat ? nullptr : fallback, &plane->material);
}

// A sky that lenient reading could not load gives way to the ceiling, if there is one.
static bool add_overhead_art(rm_header *header) {
    rm_description *scene = header->reader->scene;
    const int *given = header->line_counts;
    bool only_sky = given[RM_KEY_SKY] && !given[RM_KEY_CEILING] && !given[RM_KEY_CEILING_TEXTURE];
    scene->sky = header->materials[RM_KEY_SKY];
    return rm_textures_default(header->reader, only_sky ? "builtin:day" : nullptr, &scene->sky) &&
           (scene->sky || add_plane_art(header, RM_KEY_CEILING, RM_KEY_CEILING_TEXTURE,
                                        "builtin:beams", &scene->ceiling));
}

bool rm_header_add_art(rm_header *header) {
    rm_reader *reader = header->reader;
    rm_description *scene = reader->scene;
    bool added = rm_textures_load(reader);
    for (int facing = 0; added && facing < 4; facing++) {
        scene->walls[facing] = header->materials[facing];
        added = rm_textures_default(reader, default_walls[facing], &scene->walls[facing]);
    }
    added = added &&
            add_plane_art(header, RM_KEY_FLOOR, RM_KEY_FLOOR_TEXTURE, "builtin:flagstone",
                          &scene->floor) &&
            add_overhead_art(header) &&
            rm_legend_add_art(reader, header->materials[RM_KEY_DOOR_TEXTURE]);
    for (int i = 0; added && i < scene->segment_count; i++)
        if (!scene->materials[scene->segments[i].material].frames)
            added = rm_textures_default(reader, "builtin:glass", &scene->segments[i].material);
    return added;
}
