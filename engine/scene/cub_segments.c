// SEG lines: read with the header, and held against the map once its size is known.
#include "scene/cub_header.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"

// A coordinate nearer to 0 than this is 0, so that no length is too small to divide by.
static const double TINY = 1e-6;

static bool make_room(rm_header *header, const char *at) {
    rm_scene *scene = header->reader->scene;
    if (scene->segment_count == RM_MAX_SEGMENTS)
        return rm_refuse(header->reader, at, RM_LIMIT_EXCEEDED,
                         "too many segments; the limit is %d", RM_MAX_SEGMENTS);
    if (scene->segment_count < header->segment_capacity)
        return true;
    size_t capacity = header->segment_capacity ? 2 * (size_t)header->segment_capacity : 16;
    rm_segment *segments = realloc(scene->segments, capacity * sizeof *segments);
    if (!segments)
        return rm_fail_memory(header->reader->error, "segments");
    scene->segments = segments;
    const char **texts = realloc((void *)header->segment_texts, capacity * sizeof *texts);
    if (!texts)
        return rm_fail_memory(header->reader->error, "segments");
    header->segment_texts = texts;
    header->segment_capacity = (int)capacity;
    return true;
}

static bool tolerate_segment(rm_header *header, const char *at, const char *detail) {
    return rm_tolerate(header->reader, RM_GUESS_SKIP_BAD_SEGMENT, at, RM_INVALID_SEGMENT, "%s",
                       detail);
}

bool rm_segments_read_line(rm_header *header, rm_span value) {
    const char *at = value.start;
    float ends[4];
    for (int i = 0; i < 4; i++) {
        rm_span word = rm_take_word(&value);
        double number;
        if (!rm_span_to_real(word, &number))
            return tolerate_segment(header, word.start,
                                    "write four finite numbers and a path: SEG x1 y1 x2 y2 path");
        // Far off any map, and still finite as a float.
        ends[i] = fabs(number) < TINY ? 0 : fabs(number) > 1e9 ? -1 : (float)number;
    }
    if (rm_span_is_empty(value))
        return tolerate_segment(header, value.start,
                                "the path is missing; write SEG x1 y1 x2 y2 path");
    rm_texture_name name;
    if (!make_room(header, at) || !rm_header_name_texture(header, value, &name))
        return false;
    rm_scene *scene = header->reader->scene;
    header->segment_texts[scene->segment_count] = at;
    scene->segments[scene->segment_count++] =
        (rm_segment){ends[0], ends[1], ends[2], ends[3], name};
    return true;
}

static bool is_on_map(float x, float y, rm_cell size) {
    return x >= 0 && y >= 0 && x <= (float)size.x && y <= (float)size.y;
}

static rm_segment shifted(rm_segment segment, rm_cell by) {
    float x = (float)by.x, y = (float)by.y;
    return (rm_segment){segment.x1 + x, segment.y1 + y, segment.x2 + x, segment.y2 + y,
                        segment.texture};
}

bool rm_segments_place(rm_header *header, const rm_grid *grid, rm_cell size_in_file) {
    rm_reader *reader = header->reader;
    rm_scene *scene = reader->scene;
    int kept = 0, reach = 0;
    for (int i = 0; i < scene->segment_count; i++) {
        const char *at = header->segment_texts[i];
        rm_segment given = scene->segments[i], segment = shifted(given, grid->shifted);
        if (!is_on_map(given.x1, given.y1, size_in_file) ||
            !is_on_map(given.x2, given.y2, size_in_file)) {
            if (!rm_tolerate(reader, RM_GUESS_SKIP_BAD_SEGMENT, at, RM_INVALID_SEGMENT,
                             "it leaves the map; keep x from 0 to %d and y from 0 to %d",
                             size_in_file.x, size_in_file.y))
                return false;
        } else if (segment.x1 == segment.x2 && segment.y1 == segment.y2) {
            if (!tolerate_segment(header, at, "it has no length; move one of its ends"))
                return false;
        } else {
            scene->segments[kept++] = segment;
            reach += rm_segment_reach(&segment);
        }
        if (reach > RM_MAX_SEGMENT_REACH)
            return rm_refuse(reader, at, RM_LIMIT_EXCEEDED,
                             "the segments cross too many cells; the limit is %d in all",
                             RM_MAX_SEGMENT_REACH);
    }
    scene->segment_count = kept;
    return true;
}

bool rm_segments_apply_textures(rm_header *header) {
    rm_scene *scene = header->reader->scene;
    for (int i = 0; i < scene->segment_count; i++) {
        rm_art art;
        if (!rm_textures_art(header->textures, (rm_texture_name)scene->segments[i].texture,
                             "builtin:glass", &art))
            return false;
        scene->segments[i].texture = art.first;
    }
    return true;
}
