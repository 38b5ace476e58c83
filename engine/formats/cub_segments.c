// SEG lines. They are read last, when their number and the map's size are known.
#include "formats/cub_header.h"

#include "base/error.h"
#include "base/memory.h"

// A coordinate nearer to 0 than this is 0, so that no length is too small to divide by.
static const double TINY = 1e-6;

typedef struct placement {
    rm_header *header;
    rm_cell size_in_file, shifted;
    int reach;
} placement;

static bool tolerate_segment(rm_reader *reader, const char *at, const char *detail) {
    return rm_tolerate(reader, RM_GUESS_SKIP_BAD_SEGMENT, at, RM_INVALID_SEGMENT, "%s", detail);
}

static bool add_segment(placement *map, const char *at, rm_segment segment, rm_span path) {
    rm_reader *reader = map->header->reader;
    if (rm_span_is_empty(path))
        return tolerate_segment(reader, path.start,
                                "the path is missing; write SEG x1 y1 x2 y2 path");
    if (segment.x1 == segment.x2 && segment.y1 == segment.y2)
        return tolerate_segment(reader, at, "it has no length; move one of its ends");
    map->reach += rm_segment_reach(&segment);
    if (map->reach > RM_MAX_SEGMENT_REACH)
        return rm_refuse(reader, at, RM_LIMIT_EXCEEDED,
                         "the segments cross too many cells; the limit is %d in all",
                         RM_MAX_SEGMENT_REACH);
    if (!rm_textures_name(map->header->textures, path, &segment.material))
        return false;
    reader->scene->segments[reader->scene->segment_count++] = segment;
    return true;
}

static bool read_segment(placement *map, rm_span rest) {
    rm_reader *reader = map->header->reader;
    const char *at = rest.start;
    float ends[4];
    for (int i = 0; i < 4; i++) {
        rm_span word = rm_take_word(&rest);
        double number;
        if (!rm_span_to_real(word, &number))
            return tolerate_segment(reader, word.start,
                                    "write four finite numbers and a path: SEG x1 y1 x2 y2 path");
        bool is_y = i % 2;
        if (number <= -TINY || number > (is_y ? map->size_in_file.y : map->size_in_file.x))
            return rm_tolerate(reader, RM_GUESS_SKIP_BAD_SEGMENT, word.start, RM_INVALID_SEGMENT,
                               "it leaves the map; keep x from 0 to %d and y from 0 to %d",
                               map->size_in_file.x, map->size_in_file.y);
        ends[i] =
            (number < TINY ? 0 : (float)number) + (float)(is_y ? map->shifted.y : map->shifted.x);
    }
    return add_segment(map, at, (rm_segment){ends[0], ends[1], ends[2], ends[3], 0}, rest);
}

bool rm_cub_read_segments(rm_header *header, const rm_grid *grid, rm_cell size_in_file) {
    rm_reader *reader = header->reader;
    int left = header->segment_line_count;
    if (!left)
        return true;
    reader->scene->segments = rm_allocate((size_t)left * sizeof(rm_segment));
    if (!reader->scene->segments)
        return rm_fail_memory(reader->error, "segments");
    placement map = {.header = header, .size_in_file = size_in_file, .shifted = grid->shifted};
    rm_span rest = {header->first_segment_line, reader->text.end};
    for (rm_span line; left && rm_take_line(&rest, &line);) {
        line = rm_span_trim(line);
        if (!rm_span_is(rm_take_word(&line), "SEG"))
            continue;
        if (!read_segment(&map, line))
            return false;
        left--;
    }
    return true;
}
