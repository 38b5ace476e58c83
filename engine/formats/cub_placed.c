// The SEG and LIGHT lines of a .cub.
#include "formats/cub_header.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "formats/textures.h"

// A coordinate nearer to 0 than this is 0, so that no length is too small to divide by.
constexpr double TINY = 1e-6;

// How far a wall's lamp stands in front of its face, in cells.
constexpr float WALL_LAMP_GAP = .25f;

// A LIGHT line of the form with a letter.
typedef struct lamp_rule {
    rm_lamp lamp;   // without x and y
    const char *at; // its text
    int next;       // the letter's next rule, or 0
} lamp_rule;

typedef struct placer {
    rm_reader *reader;
    rm_cell size_in_file, shifted;
    char off_map[80]; // the message for a place outside size_in_file
    int reach;        // of the segments so far
    lamp_rule *rules; // from 1
    int rule_count, first_rule[256], last_rule[256];
} placer;

// Reads `count` coordinates, x and y in turn. Returns nullptr, or what is wrong at rest->start,
// which is `form` for a word that is no number.
static const char *take_coordinates(const placer *map, rm_span *rest, float *values, int count,
                                    const char *form) {
    for (int i = 0; i < count; i++) {
        rm_span after = *rest;
        double number;
        if (!rm_span_to_real(rm_take_word(&after), &number))
            return form;
        if (!(number > -TINY && number <= (i % 2 ? map->size_in_file.y : map->size_in_file.x)))
            return map->off_map;
        values[i] =
            (number < TINY ? 0 : (float)number) + (float)(i % 2 ? map->shifted.y : map->shifted.x);
        *rest = after;
    }
    return nullptr;
}

static bool tolerate_segment(rm_reader *reader, const char *at, const char *detail) {
    return rm_tolerate(reader, RM_GUESS_SKIP_BAD_SEGMENT, at, RM_INVALID_SEGMENT, "%s", detail);
}

static bool read_segment(placer *map, rm_span rest) {
    rm_reader *reader = map->reader;
    const char *at = rest.start;
    float ends[4];
    const char *fault = take_coordinates(
        map, &rest, ends, 4, "write four finite numbers and a path: SEG x1 y1 x2 y2 path");
    if (!fault && rm_span_is_empty(rest))
        fault = "the path is missing; write SEG x1 y1 x2 y2 path";
    if (fault)
        return tolerate_segment(reader, rest.start, fault);
    rm_segment segment = {ends[0], ends[1], ends[2], ends[3], 0};
    if (segment.x1 == segment.x2 && segment.y1 == segment.y2)
        return tolerate_segment(reader, at, "it has no length; move one of its ends");
    map->reach += rm_segment_reach(&segment);
    if (map->reach > RM_MAX_SEGMENT_REACH)
        return rm_refuse(reader, at, RM_LIMIT_EXCEEDED,
                         "the segments cross too many cells; the limit is %d in all",
                         RM_MAX_SEGMENT_REACH);
    if (!rm_textures_name(reader, rest, &segment.material))
        return false;
    reader->scene->segments[reader->scene->segment_count++] = segment;
    return true;
}

static bool add_lamp(rm_reader *reader, const char *at, rm_lamp lamp, float x, float y) {
    rm_description *scene = reader->scene;
    int count = scene->lamp_count;
    if (count == RM_MAX_LAMPS)
        return rm_refuse(reader, at, RM_LIMIT_EXCEEDED, "too many lamps; the limit is %d",
                         RM_MAX_LAMPS);
    if (!(count & (count - 1))) { // the room doubles at each power of two
        rm_lamp *lamps = realloc(scene->lamps, (size_t)(count ? 2 * count : 1) * sizeof lamp);
        if (!lamps)
            return rm_fail_memory(reader->error, "lamps");
        scene->lamps = lamps;
    }
    lamp.x = x;
    lamp.y = y;
    scene->lamps[scene->lamp_count++] = lamp;
    return true;
}

#define LIGHT_FORMS "write LIGHT x y z R,G,B [STRENGTH] or LIGHT LETTER z R,G,B [STRENGTH]"

static bool tolerate_light(rm_reader *reader, const char *at, const char *detail) {
    return rm_tolerate(reader, RM_GUESS_SKIP_BAD_LIGHT, at, RM_INVALID_LIGHT, "%s", detail);
}

// Reads "z R,G,B [STRENGTH]". Returns nullptr, or what is wrong at rest->start.
static const char *take_lamp(rm_span *rest, rm_lamp *lamp) {
    double z, strength = 1;
    if (!rm_take_real_within(rest, 0, 1, &z))
        return "z is a number from 0, the floor, to 1, the ceiling; " LIGHT_FORMS;
    if (rm_take_color(rest, &lamp->color) != RM_OK)
        return "the color is R,G,B, each from 0 to 255; " LIGHT_FORMS;
    static_assert(RM_MAX_LAMP_STRENGTH == 1000, "the message names the limit");
    if (!rm_span_is_empty(*rest) && !rm_take_real_within(rest, 0, RM_MAX_LAMP_STRENGTH, &strength))
        return "the strength is a number from 0 to 1000";
    lamp->z = (float)z;
    lamp->strength = (float)strength;
    return rm_span_is_empty(*rest) ? nullptr : "nothing follows the strength; remove this";
}

// A digit may be a letter or an x. It is a letter if the colour starts at the third word.
static bool starts_with_letter(rm_span rest) {
    rm_span first = rm_take_word(&rest);
    if (rm_span_size(first) != 1 || !rm_is_digit(*first.start))
        return rm_span_size(first) == 1;
    rm_take_word(&rest);
    int red;
    return rm_take_whole(&rest, &red) && (rest = rm_span_trim(rest), rm_take_prefix(&rest, ","));
}

static bool read_light(placer *map, rm_span rest) {
    rm_reader *reader = map->reader;
    const char *at = rest.start;
    uint8_t letter = starts_with_letter(rest) ? (uint8_t)*rm_take_word(&rest).start : ' ';
    if (letter != ' ' && !(rm_is_letter(letter) && reader->scene->kinds[letter].role))
        return tolerate_light(reader, at,
                              "this letter is not a cell; declare it with WALL, SPRITE or DOOR");
    float place[2] = {};
    rm_lamp lamp = {};
    const char *fault =
        letter == ' ' ? take_coordinates(map, &rest, place, 2, LIGHT_FORMS) : nullptr;
    if (!fault)
        fault = take_lamp(&rest, &lamp);
    if (fault)
        return tolerate_light(reader, rest.start, fault);
    if (letter == ' ')
        return add_lamp(reader, at, lamp, place[0], place[1]);
    int index = ++map->rule_count, last = map->last_rule[letter];
    map->rules[index] = (lamp_rule){.lamp = lamp, .at = at};
    *(last ? &map->rules[last].next : &map->first_rule[letter]) = map->last_rule[letter] = index;
    return true;
}

static bool apply_rules(const placer *map, uint8_t letter, float x, float y) {
    for (int i = map->first_rule[letter]; i; i = map->rules[i].next)
        if (!add_lamp(map->reader, map->rules[i].at, map->rules[i].lamp, x, y))
            return false;
    return true;
}

static bool is_open(const rm_description *scene, int x, int y) {
    return rm_cell_is_on_map(&scene->info, x, y) &&
           !rm_role_is_solid(scene->kinds[*rm_description_cell(scene, x, y)].role);
}

static bool light_cell(const placer *map, uint8_t letter, int x, int y) {
    static const rm_cell sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const rm_description *scene = map->reader->scene;
    float middle_x = (float)x + .5f, middle_y = (float)y + .5f, out = .5f + WALL_LAMP_GAP;
    if (is_open(scene, x, y))
        return apply_rules(map, letter, middle_x, middle_y);
    for (int i = 0; i < 4; i++)
        if (is_open(scene, x + sides[i].x, y + sides[i].y) &&
            !apply_rules(map, letter, middle_x + out * (float)sides[i].x,
                         middle_y + out * (float)sides[i].y))
            return false;
    return true;
}

static bool light_cells(const placer *map, uint8_t spawn_letter) {
    const rm_description *scene = map->reader->scene;
    for (int y = 0; map->rule_count && y < scene->info.height; y++) {
        const uint8_t *row = rm_description_cell(scene, 0, y);
        for (int x = 0; x < scene->info.width; x++)
            if (map->first_rule[row[x]] && !light_cell(map, row[x], x, y))
                return false;
    }
    return apply_rules(map, spawn_letter, (float)scene->info.spawn.x, (float)scene->info.spawn.y);
}

bool rm_cub_read_placed(rm_header *header, const rm_grid *grid, rm_cell size_in_file,
                        uint8_t spawn_letter) {
    rm_reader *reader = header->reader;
    int segments = header->line_counts[RM_KEY_SEGMENT], lights = header->line_counts[RM_KEY_LIGHT];
    if (!segments && !lights)
        return true;
    placer map = {.reader = reader, .size_in_file = size_in_file, .shifted = grid->shifted};
    rm_append(map.off_map, sizeof map.off_map,
              "it leaves the map; keep x from 0 to %d and y from 0 to %d", size_in_file.x,
              size_in_file.y);
    if (segments)
        reader->scene->segments = rm_allocate((size_t)segments * sizeof(rm_segment));
    map.rules = calloc((size_t)lights + 1, sizeof *map.rules);
    bool valid = map.rules && (!segments || reader->scene->segments);
    if (!valid)
        rm_fail_memory(reader->error, "segments and lamps");
    rm_span rest = {header->first_placed_line, reader->text.end};
    for (rm_span line; valid && (segments || lights) && rm_take_line(&rest, &line);) {
        line = rm_span_trim(line);
        rm_span word = rm_take_word(&line);
        if (segments && rm_span_is(word, "SEG")) {
            segments--;
            valid = read_segment(&map, line);
        } else if (lights && rm_span_is(word, "LIGHT")) {
            lights--;
            valid = read_light(&map, line);
        }
    }
    valid = valid && light_cells(&map, spawn_letter);
    free(map.rules);
    return valid;
}
