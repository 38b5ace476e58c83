#include "formats/paths.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/error.h"
#include "formats/text.h"

// In rising order of preference.
typedef enum match { NOTHING, NOT_A_FILE, SEVERAL, ONE_FILE, NO_MEMORY } match;

// Cuts the last name off a path. False if there is none.
static bool go_up(char *path) {
    char *slash = strrchr(path, '/');
    if (slash)
        *slash = '\0';
    return slash;
}

// Leaves the root as "", and a folder that does not exist as ".". False if memory ran out.
static bool find_scene_folder(char folder[PATH_MAX], const char *scene) {
    errno = 0;
    if (realpath(scene, folder))
        return go_up(folder);
    char parent[PATH_MAX];
    const char *slash = strrchr(scene, '/');
    snprintf(parent, sizeof parent, "%.*s.", slash ? (int)(slash - scene) + 1 : 0, scene);
    if (errno == ENOMEM || !realpath(parent, folder))
        memcpy(folder, ".", sizeof ".");
    return errno != ENOMEM;
}

// Gives `name`, the last part of `path`, the letter case of the one entry that it matches.
static match correct_name(char *path, char *name) {
    char first = *name;
    *name = '\0';
    DIR *folder = opendir(name == path ? "." : path);
    *name = first;
    if (!folder)
        return errno == ENOMEM ? NO_MEMORY : NOTHING;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcasecmp(entry->d_name, name) == 0 && !count++)
            memcpy(name, entry->d_name, strlen(name));
    closedir(folder);
    return count > 1 ? SEVERAL : count ? ONE_FILE : NOTHING;
}

// Does so for each part of a path, from `name` on, that does not exist as written.
static match correct_case(char *path, char *name) {
    for (char end = '/'; end; name++) {
        size_t size = strcspn(name, "/");
        end = name[size];
        name[size] = '\0';
        match result = size && access(path, F_OK) ? correct_name(path, name) : ONE_FILE;
        name += size;
        *name = end;
        if (result != ONE_FILE)
            return result;
    }
    return ONE_FILE;
}

// `folder` is nullptr for the working directory.
static match look_in(const char *folder, const char *name, bool any_case, char path[PATH_MAX]) {
    int length = snprintf(path, PATH_MAX, "%s%s%s", folder ? folder : "", folder ? "/" : "", name);
    if (length >= PATH_MAX)
        return NOTHING;
    match result = any_case ? correct_case(path, path + length - strlen(name)) : ONE_FILE;
    rm_file_id id;
    if (result != ONE_FILE || rm_file_identify(path, &id))
        return result;
    return access(path, F_OK) ? NOTHING : NOT_A_FILE;
}

// The nearest folder with a match decides. Something that is not a file is kept as a last resort,
// so that the refusal can say what it is.
static match look_everywhere(const rm_search *search, const char *name, bool any_case,
                             char found[PATH_MAX]) {
    char folder[PATH_MAX], path[PATH_MAX];
    memcpy(folder, search->folder, sizeof folder);
    match best = NOTHING;
    bool in_folder = name[0] != '/';
    for (int parents = 0;; parents++) {
        match result = look_in(in_folder ? folder : nullptr, name, any_case, path);
        if (result > best) {
            best = result;
            memcpy(found, path, PATH_MAX);
        }
        if (best > NOT_A_FILE || !in_folder)
            return best;
        in_folder = parents < RM_MAX_TEXTURE_PARENTS && go_up(folder);
    }
}

// Drops a shell's quotes and its backslash before a space, and makes slashes of other backslashes.
static void respell(const char *name, char plain[PATH_MAX]) {
    for (rm_span rest = rm_span_unquote(rm_span_of(name)); rest.start < rest.end; rest.start++) {
        if (*rest.start != '\\')
            *plain++ = *rest.start;
        else if (rest.start[1] != ' ')
            *plain++ = '/';
    }
    *plain = '\0';
}

bool rm_search_find(rm_search *search, const char *name, char found[PATH_MAX], rm_error *error) {
    if (!search->has_folder && !find_scene_folder(search->folder, search->scene))
        return rm_fail_memory(error, "a path");
    search->has_folder = true;
    char plain[PATH_MAX];
    respell(name, plain);
    match result = look_everywhere(search, name, false, found);
    if (result == NOTHING && strcmp(plain, name) != 0)
        result = look_everywhere(search, plain, false, found);
    if (result == NOTHING)
        result = look_everywhere(search, plain, true, found);
    if (result == NO_MEMORY)
        return rm_fail_memory(error, "a path");
    if (result == SEVERAL)
        return rm_fail(error, RM_CANNOT_OPEN_TEXTURE,
                       "no such file, and several differ from it only in letter case; spell it as "
                       "one of them");
    return result != NOTHING ||
           rm_fail(error, RM_CANNOT_OPEN_TEXTURE, "no such file%s; correct the path",
                   plain[0] == '/'
                       ? ""
                       : " in the map's folder, the five above it or the working directory");
}
