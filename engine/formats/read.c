#include "formats/read.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "formats/grid.h"
#include "formats/textures.h"

static bool check_name(const char *path, rm_error *error) {
    if (!path)
        return rm_fail_null(error, "path");
    if (rm_path_has_extension(path, ".cub") || rm_path_has_extension(path, ".ber"))
        return true;
    rm_fail(error, RM_INVALID_EXTENSION, "a scene's name must end in .cub or .ber");
    return rm_blame_file(error, path);
}

static rm_span without_byte_order_mark(const char *text, size_t size) {
    return (rm_span){size >= 3 && !memcmp(text, "\xEF\xBB\xBF", 3) ? text + 3 : text, text + size};
}

// A file in UTF-16, or with CR line ends, shows that in its first line. Any later refusal would
// name the wrong cause.
static bool check_text(rm_reader *reader) {
    rm_span rest = reader->text, line = rest;
    rm_take_line(&rest, &line);
    for (const char *at = line.start; at < line.end; at++)
        if (!*at || *at == '\r')
            return rm_refuse(reader, at, RM_INVALID_CHARACTER,
                             "save the file as UTF-8 text, with lines that end in LF or CRLF");
    return true;
}

static bool add_own_file(rm_reader *reader) {
    rm_description *scene = reader->scene;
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

static bool read_scene(rm_reader *reader) {
    reader->scene = rm_description_create(reader->error);
    rm_grid grid;
    if (!reader->scene || !rm_grid_create(&grid, reader))
        return false;
    bool is_ber = rm_path_has_extension(reader->path, ".ber");
    reader->scene->info.format = is_ber ? RM_FORMAT_BER : RM_FORMAT_CUB;
    bool valid = is_ber ? rm_ber_read(&grid) : rm_cub_read(&grid);
    free(grid.rows);
    rm_textures_destroy(reader);
    return valid && rm_key_out_black(reader) && add_own_file(reader);
}

static rm_description *read_text(const char *text, size_t size, const char *path,
                                 const rm_scene_options *options, bool skips_textures,
                                 rm_error *error) {
    if (!check_name(path, error))
        return nullptr;
    if (size > RM_MAX_SCENE_FILE) {
        rm_fail(error, RM_LIMIT_EXCEEDED, "the text is too long; the limit is %d MiB",
                RM_MAX_SCENE_FILE >> 20);
        rm_blame_file(error, path);
        return nullptr;
    }
    rm_reader reader = {.text = without_byte_order_mark(size ? text : "", size),
                        .path = path,
                        .options = options ? *options : (rm_scene_options){},
                        .skips_textures = skips_textures,
                        .error = error,
                        .budget = RM_TEXTURE_BUDGET};
    if (check_text(&reader) && read_scene(&reader))
        return reader.scene;
    rm_blame_file(error, path);
    rm_description_destroy(reader.scene);
    return nullptr;
}

static rm_description *read_file(const char *path, const rm_scene_options *options,
                                 bool skips_textures, rm_error *error) {
    rm_file file;
    if (!check_name(path, error) || !rm_file_read(&file, path, RM_MAX_SCENE_FILE, error))
        return nullptr;
    rm_description *scene = read_text(file.data, file.size, path, options, skips_textures, error);
    rm_file_release(&file);
    return scene;
}

rm_description *rm_read_scene_text(const char *text, size_t size, const char *path,
                                   const rm_scene_options *options, rm_error *error) {
    return read_text(text, size, path, options, false, error);
}

rm_description *rm_read_scene_file(const char *path, const rm_scene_options *options,
                                   rm_error *error) {
    return read_file(path, options, false, error);
}

rm_description *rm_read_scene_outline(const char *path, const rm_scene_options *options,
                                      rm_error *error) {
    return read_file(path, options, true, error);
}
