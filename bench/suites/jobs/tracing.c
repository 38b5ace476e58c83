#include "base/hash.h"
#include "suites/jobs/jobs.h"
#include "suites/jobs/recording.h"

// A scene's first traced frame builds its indexes, which first-frame/ times.
static bool open_traced(trial *run) {
    return trial_open_renderer(run) && trial_render(run, 0);
}

const job TRACE = {.family = "trace",
                   .has_frame = true,
                   .open = open_traced,
                   .step = trial_render,
                   .digest = trial_digest_frame};

// These fit a core's second-level cache, as rays do when the tracer has just made them.
enum { BOUNCE_BATCHES = 32, POSES = 16 };

typedef struct bounce_state {
    recording kept;
    float t[BOUNCE_BATCHES][RM_BATCH];
} bounce_state;

// Keeps the rays of every (tiles + 1)th tile. That is one tile of each pose after the first, each
// at another place in the frame.
static bool open_bounces(trial *run) {
    if (!trial_allocate(run, sizeof(bounce_state)) || !trial_open_frame(run))
        return false;
    recording *kept = &((bounce_state *)run->state)->kept;
    int tiles = run->frame.width * run->frame.height / RM_BATCH;
    bool ok = recording_open(kept, run->bench->isa, 3 * BOUNCE_BATCHES, tiles + 1, run->error);
    for (int pose = 0; ok && pose <= POSES; pose++) {
        rm_view view = {.camera = run->world->path[pose * (PATH_LENGTH - 1) / POSES], .trace = 1};
        ok = recording_trace(kept, run->world->scene, &view, &run->frame, true, run->error);
    }
    return ok;
}

static bool find_bounces(trial *run, int) {
    bounce_state *state = run->state;
    rm_trace_workspace *workspace = rm_tracer_workspace(state->kept.tracer);
    rm_find_hits_kernel *find_hits = rm_kernels_for(run->bench->isa)->find_hits;
    for (int i = 0, found = 0; i < state->kept.count && found < BOUNCE_BATCHES; i++) {
        if (state->kept.batches[i].kind != BOUNCE_RAYS)
            continue;
        rm_trace_query query = recording_query(&state->kept, &state->kept.batches[i]);
        find_hits(&query, &workspace->queues, &workspace->hits);
        memcpy(state->t[found++], workspace->hits.t, (size_t)query.count * sizeof(float));
    }
    return true;
}

static bool digest_bounces(trial *run, uint64_t *hash) {
    const bounce_state *state = run->state;
    *hash = rm_hash_bytes(0, state->t, sizeof state->t);
    return true;
}

static void close_bounces(trial *run) {
    if (run->state)
        recording_close(&((bounce_state *)run->state)->kept);
}

const job BOUNCES = {.family = "bounces",
                     .steps = 1,
                     .has_frame = true,
                     .open = open_bounces,
                     .step = find_bounces,
                     .digest = digest_bounces,
                     .close = close_bounces};
