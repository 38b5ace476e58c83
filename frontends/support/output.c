#include "support/output.h"

#include <errno.h>
#include <fcntl.h>
#include <regex.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HEAD_SIZE = 1 << 14, NEW_FILE_MODE = 0666 };

// Each pattern is matched against the head of a file, as far as its first NUL.
static const struct {
    const char *name, *pattern;
} KINDS[] = {
    [CLI_PICTURE] = {"a PNG or PPM picture", "^(\x89PNG\r\n|P[36][[:space:]])"},
    [CLI_SCENE] = {"a .cub scene",
                   "(^|\n|\r|\xEF\xBB\xBF)[ \t]*(NO|SO|WE|EA)[ \t]+[^ \t\r\n]*[./:]"},
    [CLI_REPLAY] = {"a raymark replay", "^rmreplay"},
    [CLI_RESULT] = {"a raymark result",
                    "^[^[:alnum:]]*[{].*\"schema\" *: *[0-9].*\"workload\" *: *[0-9]"},
    [CLI_REPORT] = {"a raymark report", "^<!DOCTYPE html>.*<title>raymark"},
};

// Bytes are matched as bytes: no program here calls setlocale.
static bool is_of_kind(const char *head, size_t kind) {
    regex_t pattern;
    if (regcomp(&pattern, KINDS[kind].pattern, REG_EXTENDED | REG_NOSUB) != 0)
        return false;
    const bool matches = regexec(&pattern, head, 0, nullptr, 0) == 0;
    regfree(&pattern);
    return matches;
}

static bool fail_other_kind(const char *head, cli_file_kind kind, rm_error *error) {
    const char *found = "another kind of file";
    for (size_t other = 0; other < sizeof KINDS / sizeof *KINDS; other++)
        if (is_of_kind(head, other))
            found = KINDS[other].name;
    return rm_fail(error, RM_CANNOT_WRITE_FILE,
                   "it holds %s, which would be lost to %s; choose another name, or remove it",
                   found, KINDS[kind].name);
}

static bool check_older_file(const char *path, cli_file_kind kind, rm_error *error) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno == ENOENT || rm_fail(error, RM_CANNOT_WRITE_FILE,
                                          "cannot tell what it holds: %s", strerror(errno));
    char head[HEAD_SIZE] = "";
    const bool is_empty = fread(head, 1, sizeof head - 1, file) == 0 && !ferror(file);
    fclose(file);
    return is_empty || is_of_kind(head, kind) || fail_other_kind(head, kind, error);
}

bool cli_check_writable(const char *path, cli_file_kind kind, rm_error *error) {
    return rm_output_probe(path, error) &&
           (rm_output_is_direct(path) || check_older_file(path, kind, error) ||
            rm_blame_file(error, path));
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool cli_check_not_input(const char *path, const rm_scene *scene, const char *const *inputs,
                         int count, rm_error *error) {
    bool is_input = scene && rm_scene_uses_file(scene, path);
    for (int i = 0; i < count; i++)
        is_input |= inputs[i] && is_same_file(inputs[i], path);
    if (!is_input)
        return true;
    rm_fail(error, RM_CANNOT_WRITE_FILE, "it is also an input; choose another name");
    return rm_blame_file(error, path);
}

// Creating the file reserves its name, which another program may be about to choose too. If that
// fails for any other cause, so does the saving, which says why.
bool cli_save_new_picture(const rm_frame *frame, char name[CLI_PICTURE_NAME_SIZE],
                          rm_error *error) {
    int reserved;
    unsigned number = 0;
    do {
        snprintf(name, CLI_PICTURE_NAME_SIZE, "raymark-%03u.png", ++number);
        reserved = open(name, O_WRONLY | O_CREAT | O_EXCL, NEW_FILE_MODE);
    } while (reserved < 0 && errno == EEXIST);
    if (reserved >= 0)
        close(reserved);
    const bool saved = rm_frame_save(frame, name, error);
    if (!saved && reserved >= 0)
        unlink(name);
    return saved;
}

bool cli_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}
