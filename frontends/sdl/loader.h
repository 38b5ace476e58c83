// Loading a module that may be half-written or may crash.
#pragma once

#include "sdl/module.h"

typedef struct play_library {
    void *handle; // nullptr for the built-in module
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
