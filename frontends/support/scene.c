#include "support/scene.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/output.h"
#include "support/sibling.h"
#include "support/status.h"

enum { LIST_SIZE = 768 };

typedef int entry_filter(const struct dirent *entry);

static int is_scene(const struct dirent *entry) {
    return cli_has_extension(entry->d_name, ".cub") || cli_has_extension(entry->d_name, ".ber");
}

static int is_replay(const struct dirent *entry) {
    return cli_has_extension(entry->d_name, ".replay");
}

// Looks for a shipped file by its name without the extension, and lists all such names.
static bool search_shipped(const char *name, entry_filter *filter, char path[PATH_MAX],
                           char list[LIST_SIZE]) {
    char folder[PATH_MAX];
    struct dirent **entries = nullptr;
    const int count =
        cli_data_path("maps", folder) ? scandir(folder, &entries, filter, alphasort) : 0;
    bool found = false;
    for (int i = 0; i < count; i++) {
        const char *file = entries[i]->d_name;
        const size_t length = strcspn(file, "."), used = strlen(list);
        if (length == strlen(name) && memcmp(file, name, length) == 0)
            found = snprintf(path, PATH_MAX, "%s/%s", folder, file) < PATH_MAX;
        snprintf(list + used, LIST_SIZE - used, "%s%.*s", i ? ", " : "", (int)length, file);
        free(entries[i]);
    }
    free((void *)entries);
    return found;
}

// A missing "vault.ber" is not taken for the shipped one: it may be the user's, in another folder.
static bool find(const char *given, const char *kind, entry_filter *filter, char path[PATH_MAX],
                 rm_error *error) {
    struct stat status;
    char name[NAME_MAX + 1], list[LIST_SIZE] = "";
    snprintf(name, sizeof name, "%.*s", (int)strcspn(given, "."), given);
    const bool is_file =
        strchr(given, '/') || (stat(given, &status) == 0 && !S_ISDIR(status.st_mode));
    const bool is_bare = !strchr(given, '.');
    const bool is_shipped = !is_file && search_shipped(name, filter, path, list);
    if (is_shipped && is_bare)
        return true;
    if (is_shipped)
        rm_fail(error, RM_CANNOT_OPEN_FILE,
                "there is no such file here; for the shipped %s, name it '%s'", kind, name);
    else if (!is_file && is_bare)
        rm_fail(error, RM_CANNOT_OPEN_FILE,
                "no file or shipped %s has this name; the shipped ones are %s", kind,
                *list ? list : "not installed with this program");
    else if (snprintf(path, PATH_MAX, "%s", given) >= PATH_MAX)
        rm_fail(error, RM_CANNOT_OPEN_FILE, "its path is too long");
    else
        return true;
    return rm_blame_file(error, given);
}

bool cli_find_scene(const char *given, char path[PATH_MAX], rm_error *error) {
    return find(given, "scene", is_scene, path, error);
}

bool cli_find_replay(const char *given, char path[PATH_MAX], rm_error *error) {
    return find(given, "replay", is_replay, path, error);
}

// The library checks its options before the text, so an empty text is enough to try one.
static bool is_valid_cell(const char *text) {
    rm_error fault;
    const rm_scene_options options = {.cells = &text, .cell_count = 1};
    return rm_scene_parse("", 0, ".cub", &options, &fault) || fault.reason != RM_INVALID_ARGUMENT;
}

static bool read_cell(const cli_option *option, const char *text, rm_error *why) {
    cli_cells *cells = option->target;
    const int most = sizeof cells->items / sizeof *cells->items;
    if (cells->count == most)
        return rm_fail(why, RM_INVALID_ARGUMENT, "given at most %d times", most);
    cells->items[cells->count++] = text;
    return is_valid_cell(text) ||
           rm_fail(why, RM_INVALID_ARGUMENT, "LETTER=wall|floor|door|sprite|enemy[:PATH]");
}

cli_option cli_cell(cli_cells *target) {
    return (cli_option){.name = "cell",
                        .value = "LETTER=KIND[:PATH]",
                        .help = "make a letter of the map a wall, floor, door, sprite\n"
                                "or enemy, with this texture; repeatable",
                        .read = read_cell,
                        .target = target};
}

cli_option cli_lenient(bool *target) {
    return cli_flag("lenient", target, "guess where a scene breaks the rules, and say so");
}

static void report_guess(void *, const rm_error *guess) {
    cli_warn(guess);
}

rm_scene_options cli_scene_options(bool lenient, const cli_cells *cells) {
    return (rm_scene_options){.lenient = lenient,
                              .cells = cells->items,
                              .cell_count = cells->count,
                              .on_guess = report_guess};
}
