// Watching a module's file, and loading it without trusting it.
#pragma once

#include <sys/stat.h>

#include "sdl/module.h"

typedef struct play_library {
    void *handle; // NULL for the built-in module
    const play_module *module;
} play_library;

// Uses a module as the host is about to, and says whether that worked.
typedef bool play_trial(const play_module *module, void *context);

// Loads a private copy of the file, so that the file may be rebuilt. The module first has its
// trial in a child process, where a crash or a hang does no harm.
bool play_library_load(play_library *library, const char *path, play_trial *trial, void *context,
                       rm_error *error);

// Accepts the built-in one.
void play_library_close(play_library library);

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
