// Noticing that a file has been rebuilt.
#pragma once

#include <stdint.h>
#include <sys/stat.h>

typedef struct play_watch {
    const char *path;
    struct stat seen;
    uint64_t next_look_ns;
    bool pending; // it has changed since it was last reported
} play_watch;

play_watch play_watch_start(const char *path);

// True once for each new version of the file, when it has stopped changing and PATH.lock, which a
// build holds while it links, is gone.
bool play_watch_poll(play_watch *watch, uint64_t now_ns);
