#include "sdl/loader.h"

#include <SDL.h>
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "raymark/base.h"

enum { TRIAL_SECONDS = 10, TRIAL_FAILED = 3 };

static bool write_copy(const void *bytes, size_t size, char *copy, rm_error *error) {
    int descriptor = mkstemp(copy);
    if (descriptor < 0)
        return rm_fail(error, RM_CANNOT_WRITE_FILE, "its folder must take a copy of it: %s",
                       strerror(errno));
    close(descriptor);
    if (rm_output_write(copy, bytes, size, error))
        return true;
    unlink(copy);
    return false;
}

// The copy stands beside the module, since code may be forbidden to run from the temporary folder.
// dlopen would search for a name without a slash.
static bool make_copy(const char *path, char copy[PATH_MAX], rm_error *error) {
    struct stat status;
    if (stat(path, &status) != 0)
        return rm_fail(error, RM_CANNOT_OPEN_FILE, "%s", strerror(errno));
    if (!S_ISREG(status.st_mode))
        return rm_fail(error, RM_CANNOT_OPEN_FILE, "it is not a regular file");
    size_t size;
    void *bytes = SDL_LoadFile(path, &size);
    if (!bytes)
        return rm_fail(error, RM_CANNOT_OPEN_FILE, "%s", SDL_GetError());
    snprintf(copy, PATH_MAX, "%s%s.XXXXXX", path[0] == '/' ? "" : "./", path);
    bool made = write_copy(bytes, size, copy, error);
    SDL_free(bytes);
    return made;
}

static bool check_module(const play_module *module, rm_error *error) {
    if (!module)
        return rm_fail(error, RM_CANNOT_OPEN_FILE,
                       "it is no raymark module; the target raymark-module builds one");
    if (memcmp(&module->layout, &rm_play_module.layout, sizeof module->layout) != 0 ||
        module->game_layout() != rm_game_layout())
        return rm_fail(error, RM_CANNOT_OPEN_FILE,
                       "its state has another layout; rebuild raymark-play too, and restart");
    return true;
}

static bool open_copy(play_library *library, const char *copy, rm_error *error) {
    void *handle = dlopen(copy, RTLD_NOW | RTLD_LOCAL);
    if (!handle)
        return rm_fail(error, RM_CANNOT_OPEN_FILE, "it does not load (%s)", dlerror());
    const play_module *module = dlsym(handle, PLAY_MODULE_SYMBOL);
    if (!check_module(module, error)) {
        dlclose(handle);
        return false;
    }
    *library = (play_library){handle, module};
    return true;
}

// A copy that is cleanly refused passes, so that the parent meets the refusal and has its cause.
[[noreturn]] static void run_trial(const char *copy, play_trial *trial, void *context) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){});
    alarm(TRIAL_SECONDS);
    play_library library = {};
    open_copy(&library, copy, nullptr);
    _exit(!library.module || trial(library.module, context) ? 0 : TRIAL_FAILED);
}

static bool survives_trial(const char *copy, play_trial *trial, void *context, rm_error *error) {
    pid_t child = fork();
    if (child == 0)
        run_trial(copy, trial, context);
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0)
        return rm_fail(error, RM_CANNOT_OPEN_FILE, "cannot try it: %s", strerror(errno));
    if (WIFEXITED(status) && WEXITSTATUS(status) == TRIAL_FAILED)
        return rm_fail(error, RM_CANNOT_OPEN_FILE, "it failed to draw a trial frame");
    if (status != 0)
        return rm_fail(error, RM_CANNOT_OPEN_FILE,
                       "it crashed or hung on trial (%s): it is half-written or has a bug",
                       WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it exited");
    return true;
}

bool play_library_load(play_library *library, const char *path, play_trial *trial, void *context,
                       rm_error *error) {
    char copy[PATH_MAX];
    if (!make_copy(path, copy, error))
        return rm_blame_file(error, path);
    bool loaded = survives_trial(copy, trial, context, error) && open_copy(library, copy, error);
    unlink(copy);
    return loaded || rm_blame_file(error, path);
}

void play_library_close(play_library library) {
    if (library.handle)
        dlclose(library.handle);
}
