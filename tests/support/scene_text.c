#include "support/scene_text.h"

#include <stdio.h>
#include <string.h>

#include "support/guarded.h"
#include "support/test.h"
#include "world/compile.h"

static reading last;

static void keep_guess(void *context, const rm_error *guess) {
    reading *result = context;
    assert_true(result->guess_count < (int)COUNT(result->guesses));
    result->guesses[result->guess_count++] = *guess;
}

int forget_reading(void **state) {
    rm_description_destroy(last.scene);
    last = (reading){};
    return 0;
}

const reading *read_scene(const char *path, const char *header, const char *map, bool lenient) {
    return read_scene_with("", path, header, map, lenient);
}

const reading *read_scene_with(const char *cells, const char *path, const char *header,
                               const char *map, bool lenient) {
    forget_reading(nullptr);
    size_t header_size = strlen(header), size = header_size + strlen(map);
    guarded buffer = guarded_create(size + 1, true);
    char *text = (char *)buffer.data + 1; // so that even no text ends at the guard
    for (size_t i = 0; i < size; i++)
        text[i] = i < header_size ? header[i] : *map++ == '/' ? '\n' : map[-1];
    rm_scene_options options = {lenient, keep_guess, &last};
    char words[256], *rest;
    const char *entries[sizeof words];
    snprintf(words, sizeof words, "%s", cells);
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(nullptr, " ", &rest))
        entries[options.cell_count++] = word;
    options.cells = entries;
    last.scene = rm_read_scene_text(text, size, path, &options, &last.error);
    guarded_destroy(buffer);
    return &last;
}

const rm_description *assert_opens(const reading *result) {
    if (!result->scene)
        fail_msg("%s", rm_error_format(&result->error, "Refused").text);
    return result->scene;
}

uint64_t hash_of(const reading *result) {
    assert_opens(result);
    rm_scene *scene = rm_world_compile(result->scene, nullptr);
    last.scene = nullptr;
    assert_non_null(scene);
    uint64_t hash = rm_scene_hash(scene);
    rm_scene_destroy(scene);
    return hash;
}

void assert_refused(const reading *result, rm_reason reason, int line, int column) {
    const rm_error *error = &result->error;
    if (result->scene || error->reason != reason || error->line != line || error->column != column)
        fail_msg("wanted %d:%d: %s %s", line, column, rm_reason_name(reason),
                 rm_error_format(error, "but got").text);
}

void assert_cells(const rm_description *scene, const char *map) {
    char cells[1024] = "";
    size_t used = 0, width = scene->info.width;
    assert_true((width + 1) * scene->info.height <= sizeof cells);
    for (int y = 0; y < scene->info.height; y++, used += width + 1) {
        memcpy(cells + used, scene->cells + y * width, width);
        cells[used + width] = y + 1 < scene->info.height ? '/' : '\0';
    }
    assert_string_equal(cells, map);
}
