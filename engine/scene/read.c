#include "scene/read.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "scene/reader.h"

static bool find_format(const char *path, rm_format *format, rm_error *error) {
    *format = rm_path_has_extension(path, ".ber") ? RM_FORMAT_BER : RM_FORMAT_CUB;
    if (*format == RM_FORMAT_BER || rm_path_has_extension(path, ".cub"))
        return true;
    rm_fail(error, RM_INVALID_EXTENSION, "a scene's name must end in .cub or .ber");
    return rm_blame_file(error, path);
}

static bool starts_with(rm_span text, const char *mark) {
    return rm_span_size(text) >= strlen(mark) && !memcmp(text.start, mark, strlen(mark));
}

// Refuses text that cannot be split into lines, and skips a byte order mark.
static bool check_text(rm_reader *reader) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (rm_span_size(reader->text) > RM_MAX_SCENE_FILE)
        return rm_fail(reader->error, RM_LIMIT_EXCEEDED,
                       "the text is too long; the limit is %d MiB", RM_MAX_SCENE_FILE >> 20);
    if (starts_with(reader->text, "\xFF\xFE") || starts_with(reader->text, "\xFE\xFF"))
        return rm_refuse(reader, reader->text.start, RM_INVALID_CHARACTER,
                         "the file is in UTF-16; save it as UTF-8");
    if (starts_with(reader->text, byte_order_mark))
        reader->text.start += strlen(byte_order_mark);
    rm_span rest = reader->text, line;
    bool one_line = rm_take_line(&rest, &line) && rm_span_is_empty(rest);
    const char *lone = one_line ? memchr(line.start, '\r', rm_span_size(line)) : NULL;
    return !lone || rm_refuse(reader, lone, RM_INVALID_CHARACTER,
                              "lines end in CR alone; save the file with LF or CRLF");
}

static bool add_own_file(rm_reader *reader) {
    rm_scene *scene = reader->scene;
    rm_file_id id;
    if (!rm_file_identify(reader->path, &id))
        return true;
    rm_file_id *sources = realloc(scene->sources, (size_t)(scene->source_count + 1) * sizeof id);
    if (!sources)
        return rm_fail_memory(reader->error, "the scene");
    scene->sources = sources;
    sources[scene->source_count++] = id;
    return true;
}

static bool read_scene(rm_reader *reader, rm_format format) {
    reader->scene = calloc(1, sizeof *reader->scene);
    if (!reader->scene)
        return rm_fail_memory(reader->error, "the scene");
    reader->scene->info.format = format;
    return (format == RM_FORMAT_BER ? rm_ber_read(reader) : rm_cub_read(reader)) &&
           add_own_file(reader);
}

rm_scene *rm_scene_read_text(const char *text, size_t size, const char *path,
                             const rm_scene_options *options, rm_error *error) {
    rm_format format;
    if (!find_format(path, &format, error))
        return NULL;
    text = size ? text : "";
    rm_reader reader = {.text = {text, text + size}, .path = path, .error = error};
    if (options)
        reader.options = *options;
    if (check_text(&reader) && read_scene(&reader, format))
        return reader.scene;
    rm_blame_file(error, path);
    rm_scene_destroy(reader.scene);
    return NULL;
}

rm_scene *rm_scene_read_file(const char *path, const rm_scene_options *options, rm_error *error) {
    rm_format format;
    rm_file file;
    if (!find_format(path, &format, error) || !rm_file_read(&file, path, RM_MAX_SCENE_FILE, error))
        return NULL;
    rm_scene *scene = rm_scene_read_text(file.data, file.size, path, options, error);
    rm_file_release(&file);
    return scene;
}
