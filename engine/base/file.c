#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/platform.h"

static bool fail_read(rm_error *error) {
    return rm_fail(error, RM_CANNOT_OPEN_FILE, "%s", strerror(errno));
}

static bool is_readable(const struct stat *status, size_t limit, rm_error *error) {
    if (!S_ISREG(status->st_mode)) {
        const char *kind = S_ISDIR(status->st_mode)    ? "directory"
                           : S_ISFIFO(status->st_mode) ? "pipe"
                           : S_ISSOCK(status->st_mode) ? "socket"
                                                       : "device";
        return rm_fail(error, RM_CANNOT_OPEN_FILE, "it is a %s; name a regular file", kind);
    }
    if ((uint64_t)status->st_size <= limit)
        return true;
    bool in_mebibytes = limit % (1 << 20) == 0;
    return rm_fail(error, RM_LIMIT_EXCEEDED, "the file has %lld bytes, and the limit is %zu %s",
                   (long long)status->st_size, in_mebibytes ? limit >> 20 : limit,
                   in_mebibytes ? "MiB" : "bytes");
}

static bool read_all(rm_file *file, int descriptor, size_t limit, rm_error *error) {
    struct stat status;
    if (fstat(descriptor, &status))
        return fail_read(error);
    if (!is_readable(&status, limit, error))
        return false;
    size_t size = (size_t)status.st_size;
    file->data = rm_allocate(size + 1);
    if (!file->data)
        return rm_fail_memory(error, "the file");
    while (file->size < size) {
        ssize_t count = read(descriptor, file->data + file->size, size - file->size);
        if (count == 0)
            break;
        if (count > 0)
            file->size += (size_t)count;
        else if (errno != EINTR)
            return fail_read(error);
    }
    file->data[file->size] = '\0';
    return true;
}

static bool open_and_read(rm_file *file, const char *path, size_t limit, rm_error *error) {
    // Look before opening, because merely opening a device or pipe can disturb it.
    struct stat status;
    if (stat(path, &status))
        return fail_read(error);
    if (!is_readable(&status, limit, error))
        return false;
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return fail_read(error);
    bool done = read_all(file, descriptor, limit, error);
    close(descriptor);
    return done;
}

bool rm_file_read(rm_file *file, const char *path, size_t limit, rm_error *error) {
    *file = (rm_file){};
    if (!path)
        return rm_fail_null(error, "path");
    if (open_and_read(file, path, limit, error))
        return true;
    rm_file_release(file);
    return rm_blame_file(error, path);
}

void rm_file_release(rm_file *file) {
    free(file->data);
    *file = (rm_file){};
}

bool rm_file_identify(const char *path, rm_file_id *id) {
    struct stat status;
    if (stat(path, &status) || !S_ISREG(status.st_mode))
        return false;
    const struct timespec changed = rm_change_time(&status);
    *id = (rm_file_id){(uint64_t)status.st_dev, status.st_ino,
                       changed.tv_sec * INT64_C(1000000000) + changed.tv_nsec};
    return true;
}

bool rm_path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && !strcasecmp(dot, extension);
}
