#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"
#include "formats/read.h"
#include "suites/jobs/jobs.h"

// Each step releases what the one before it made, so that the last one's output can be checked.
typedef struct file_state {
    const char *path;
    rm_description *description;
    rm_scene *scene;
    char *bytes;
    size_t size;
} file_state;

static bool open_file(trial *run) {
    if (!trial_allocate(run, sizeof(file_state)))
        return false;
    file_state *state = run->state;
    state->path = world_file(run->world, run->error);
    return state->path != nullptr;
}

static void release(trial *run) {
    file_state *state = run->state;
    if (!state)
        return;
    rm_description_destroy(state->description);
    rm_scene_destroy(state->scene);
    free(state->bytes);
    *state = (file_state){.path = state->path};
}

static bool parse(trial *run, int) {
    file_state *state = run->state;
    release(run);
    state->description = rm_read_scene_outline(state->path, &run->world->options, run->error);
    return state->description != nullptr;
}

static bool digest_cells(trial *run, uint64_t *hash) {
    const rm_description *scene = ((file_state *)run->state)->description;
    *hash = rm_hash_bytes(0, scene->cells, (size_t)scene->info.width * (size_t)scene->info.height);
    return true;
}

const job PARSE = {.family = "parse",
                   .revision = 1,
                   .baseline = &READ,
                   .steps = 1,
                   .open = open_file,
                   .step = parse,
                   .digest = digest_cells,
                   .close = release};

static bool draw_first_frame(trial *run, int step) {
    file_state *state = run->state;
    release(run);
    trial_close_renderer(run);
    state->scene = rm_scene_load(state->path, &run->world->options, run->error);
    rm_view view = trial_view(run, step);
    return state->scene && trial_open_renderer(run) &&
           rm_render(run->renderer, state->scene, &view, &run->frame, run->error);
}

const job FIRST_FRAME = {.family = "first-frame",
                         .baseline = &READ,
                         .steps = 1,
                         .has_frame = true,
                         .open = open_file,
                         .step = draw_first_frame,
                         .digest = trial_digest_frame,
                         .close = release};

// The memory comes from where the parser gets its own, so both have the same size of page.
static bool read_into_new_memory(file_state *state, int file) {
    struct stat status;
    if (fstat(file, &status) != 0)
        return false;
    state->size = (size_t)status.st_size;
    state->bytes = rm_allocate(state->size + 1);
    return state->bytes && read(file, state->bytes, state->size) == (ssize_t)state->size;
}

static bool read_file(trial *run, int) {
    file_state *state = run->state;
    release(run);
    int file = open(state->path, O_RDONLY | O_CLOEXEC);
    bool done = file >= 0 && read_into_new_memory(state, file);
    if (!done) {
        rm_fail(run->error, RM_CANNOT_OPEN_FILE, "%s", strerror(errno));
        rm_blame_file(run->error, state->path);
    }
    if (file >= 0)
        close(file);
    return done;
}

static bool digest_bytes(trial *run, uint64_t *hash) {
    const file_state *state = run->state;
    *hash = rm_hash_bytes(0, state->bytes, state->size);
    return true;
}

const job READ = {.family = "read",
                  .steps = 1,
                  .role = ROLE_BASELINE,
                  .revision = 1,
                  .open = open_file,
                  .step = read_file,
                  .digest = digest_bytes,
                  .close = release};
