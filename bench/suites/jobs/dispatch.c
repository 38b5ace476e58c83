#include <sched.h>
#include <stdatomic.h>

#include "base/pool.h"
#include "suites/jobs/jobs.h"

enum { SPINS_BEFORE_YIELDING = 1 << 16 };

typedef struct dispatch_state {
    rm_pool *pool;
    int threads;
    atomic_int arrived;
} dispatch_state;

static bool open_pool(trial *run) {
    if (!trial_allocate(run, sizeof(dispatch_state)))
        return false;
    dispatch_state *state = run->state;
    state->threads = run->bench->threads;
    state->pool = trial_open_pool(state->threads, run->error);
    return state->pool != nullptr;
}

// Without the wait, the caller would take every item before another thread had seen one.
static void meet(const void *context, int, int) {
    dispatch_state *state = ((const trial *)context)->state;
    atomic_fetch_add(&state->arrived, 1);
    for (uint64_t spins = 0; atomic_load(&state->arrived) < state->threads; spins++)
        if (spins > SPINS_BEFORE_YIELDING)
            sched_yield();
}

static bool dispatch(trial *run, int) {
    dispatch_state *state = run->state;
    atomic_store_explicit(&state->arrived, 0, memory_order_relaxed);
    rm_pool_run(state->pool, state->threads, state->threads, meet, run);
    return true;
}

static bool digest_arrivals(trial *run, uint64_t *hash) {
    dispatch_state *state = run->state;
    *hash = atomic_load(&state->arrived) == state->threads;
    return true;
}

static void close_pool(trial *run) {
    if (run->state)
        rm_pool_destroy(((dispatch_state *)run->state)->pool);
}

const job DISPATCH = {.family = "pool",
                      .steps = 100,
                      .open = open_pool,
                      .step = dispatch,
                      .digest = digest_arrivals,
                      .close = close_pool};
