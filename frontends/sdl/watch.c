#include "sdl/watch.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "support/platform.h"

enum { LOOK_EVERY_NS = 150000000 };

// All zeros for a file that is not there.
static struct stat look_at(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){};
}

static bool is_same_version(const struct stat *a, const struct stat *b) {
    struct timespec first = platform_change_time(a), second = platform_change_time(b);
    return a->st_ino == b->st_ino && a->st_size == b->st_size && first.tv_sec == second.tv_sec &&
           first.tv_nsec == second.tv_nsec;
}

static bool is_being_built(const char *path) {
    char lock[PATH_MAX];
    snprintf(lock, sizeof lock, "%s.lock", path);
    return access(lock, F_OK) == 0;
}

play_watch play_watch_start(const char *path) {
    return (play_watch){.path = path, .seen = look_at(path)};
}

bool play_watch_poll(play_watch *watch, uint64_t now_ns) {
    if (now_ns < watch->next_look_ns)
        return false;
    watch->next_look_ns = now_ns + LOOK_EVERY_NS;
    struct stat status = look_at(watch->path);
    if (!is_same_version(&status, &watch->seen)) {
        watch->seen = status;
        watch->pending = status.st_size > 0;
        return false;
    }
    if (!watch->pending || is_being_built(watch->path))
        return false;
    watch->pending = false;
    return true;
}
