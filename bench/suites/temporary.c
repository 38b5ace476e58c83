#include "suites/temporary.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h> // where macOS declares mkdtemp

#include "base/error.h"

enum { MAX_FILES = 8, MAX_NAME = 32 };

static char folder[PATH_MAX - MAX_NAME];
static struct {
    const char *name;
    char path[PATH_MAX];
} files[MAX_FILES];
static int file_count;

static void remove_all(void) {
    for (int i = 0; i < file_count; i++)
        remove(files[i].path);
    remove(folder);
}

const char *temporary_parent(void) {
    const char *parent = getenv("TMPDIR");
    return parent && parent[0] ? parent : "/tmp";
}

static bool make_folder(rm_error *error) {
    const char *parent = temporary_parent();
    snprintf(folder, sizeof folder, "%s/raymark-XXXXXX", parent);
    if (!mkdtemp(folder)) {
        rm_fail(error, RM_CANNOT_WRITE_FILE, "%s; set TMPDIR to a folder for temporary files",
                strerror(errno));
        return rm_blame_file(error, parent);
    }
    atexit(remove_all);
    return true;
}

const char *temporary_path(const char *name, rm_error *error) {
    for (int i = 0; i < file_count; i++)
        if (strcmp(files[i].name, name) == 0)
            return files[i].path;
    if (file_count == MAX_FILES) {
        rm_fail(error, RM_LIMIT_EXCEEDED, "more than %d temporary files", MAX_FILES);
        return nullptr;
    }
    if (file_count == 0 && !make_folder(error))
        return nullptr;
    files[file_count].name = name;
    snprintf(files[file_count].path, PATH_MAX, "%s/%s", folder, name);
    return files[file_count++].path;
}

// Not through rm_output_write, whose flush to the disk would go on during the timing.
const char *temporary_write(const char *name, const void *data, size_t size, rm_error *error) {
    const char *path = temporary_path(name, error);
    if (!path)
        return nullptr;
    remove(path); // ext4 flushes a file that replaces another's contents, too
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(data, 1, size, file) == size;
    if (file && fclose(file) == 0 && written)
        return path;
    rm_fail(error, RM_CANNOT_WRITE_FILE, "%s", strerror(errno));
    rm_blame_file(error, path);
    return nullptr;
}
