#include "support/sibling.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/platform.h"

static bool find_own_folder(char folder[PATH_MAX], rm_error *error) {
    if (!platform_own_path(folder))
        return rm_fail(error, RM_CANNOT_OPEN_FILE, "cannot find the running program: %s",
                       strerror(errno));
    *strrchr(folder, '/') = '\0';
    return true;
}

bool cli_data_path(const char *name, char path[PATH_MAX]) {
    // From where programs are installed, from a build's bin and from the tarball's libexec/raymark.
    static const char *const ways[] = {BIN_TO_DATA, "../share", "../../share"};
    char folder[PATH_MAX], tried[2 * PATH_MAX];
    if (!find_own_folder(folder, nullptr))
        return false;
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        snprintf(tried, sizeof tried, "%s/%s/raymark/%s", folder, ways[i], name);
        if (realpath(tried, path))
            return true;
    }
    return false;
}

bool cli_sibling_path(const char *name, char path[PATH_MAX], rm_error *error) {
    char folder[PATH_MAX];
    if (!find_own_folder(folder, error))
        return false;
    if (snprintf(path, PATH_MAX, "%s/%s", folder, name) >= PATH_MAX || access(path, X_OK) != 0)
        return rm_fail(error, RM_CANNOT_OPEN_FILE, "there is no program %s in %s", name, folder);
    return true;
}
