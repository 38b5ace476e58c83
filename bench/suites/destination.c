#include "suites/destination.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "suites/temporary.h"

#define EXTENSION ".json"

enum { SUFFIX_ROOM = 32 };

// Appends to a stem the suffix, a number if one is needed, and the extension.
static void make_unused(char path[PATH_MAX], const char *suffix) {
    char *end = path + strnlen(path, PATH_MAX - SUFFIX_ROOM);
    snprintf(end, SUFFIX_ROOM, "%s" EXTENSION, suffix);
    for (int copy = 2; access(path, F_OK) == 0; copy++)
        snprintf(end, SUFFIX_ROOM, "%s-%d" EXTENSION, suffix, copy);
}

static void name_by_time(char path[PATH_MAX], const char *folder) {
    time_t now = time(NULL);
    struct tm local;
    char name[64];
    strftime(name, sizeof name, "raymark-%Y%m%d-%H%M%S", localtime_r(&now, &local));
    snprintf(path, PATH_MAX, "%s/%s", folder, name);
    make_unused(path, "");
}

bool destination_choose(const char *asked, char path[PATH_MAX], rm_error *error) {
    if (asked) {
        snprintf(path, PATH_MAX, "%s", asked);
        return rm_output_probe(asked, error);
    }
    name_by_time(path, ".");
    if (rm_output_probe(path, NULL))
        return true;
    name_by_time(path, temporary_parent());
    return rm_output_probe(path, error);
}

void destination_mark_partial(char path[PATH_MAX]) {
    if (rm_output_is_direct(path))
        destination_choose(NULL, path, NULL);
    if (rm_path_has_extension(path, EXTENSION))
        path[strlen(path) - strlen(EXTENSION)] = '\0';
    make_unused(path, ".partial");
}
