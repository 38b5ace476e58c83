#include "base/pool.h"

#include <assert.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/math.h"
#include "base/memory.h"
#include "base/platform.h"
#include "raymark/base.h"

// How long a worker spins before it sleeps, after a run and after rm_pool_wake; and how long any
// thread spins before it starts to offer its CPU to others.
enum { LINGER_NS = 200000, STAND_BY_NS = 2000000, YIELD_AFTER_NS = 30000 };

// A round's number and two small counts, which change together in one atomic word.
typedef struct stamp {
    uint64_t round;
    int a, b;
} stamp;

constexpr uint64_t LAST_ROUND = ((uint64_t)1 << 40) - 1;

static uint64_t pack(stamp value) {
    return value.round << 24 | (uint64_t)value.a << 12 | (uint64_t)value.b;
}

static stamp unpack(uint64_t word) {
    return (stamp){word >> 24, (int)(word >> 12 & 0xFFF), (int)(word & 0xFFF)};
}

typedef struct job {
    uint64_t round;
    int count, workers;
} job;

typedef struct worker {
    // The items taken from the front and from the back of this worker's run. Another round's number
    // means none, so nobody has to reset it between rounds.
    alignas(RM_CACHE_LINE) _Atomic uint64_t taken;
    // The items that this thread has ever finished. Storing it publishes what they wrote.
    _Atomic uint64_t finished;

    // Set by the worker and cleared by whoever wakes it, both under `lock`.
    alignas(RM_CACHE_LINE) atomic_bool asleep;
    int barred_cpu; // by whoever woke or started it, under `lock`; or -1
    pthread_mutex_t lock;
    pthread_cond_t woken;
    pthread_t thread;
    rm_pool *pool;
    int index;
} worker;

struct rm_pool {
    // The current job. Storing it publishes `task` and `context`, which a worker may read only
    // while it holds an item of that round.
    alignas(RM_CACHE_LINE) _Atomic uint64_t posted;
    rm_task *task;
    const void *context;
    atomic_bool stopping, sticky;
    pid_t process; // a child of fork has the pool but not its threads

    // The caller's alone.
    alignas(RM_CACHE_LINE) uint64_t round;
    uint64_t issued; // the items of all rounds so far
    int threads;
    int most_workers; // of any round so far

    worker workers[];
};

static job current_job(rm_pool *pool) {
    stamp posted = unpack(atomic_load(&pool->posted));
    return (job){posted.round, posted.a, posted.b};
}

// One turn of a spin loop that began at *since, or begins now if that is 0. Returns its age.
static uint64_t spin(uint64_t *since) {
#ifdef __x86_64__
    __asm__ volatile("pause");
#else
    __asm__ volatile("isb");
#endif
    uint64_t now = rm_clock_ns();
    if (!*since)
        *since = now;
    if (now - *since > YIELD_AFTER_NS)
        sched_yield();
    return now - *since;
}

// Returns an item from the owner's run, or -1 if it is empty.
static int take(rm_pool *pool, int index, job work, bool from_back) {
    int first = work.count * index / work.workers, end = work.count * (index + 1) / work.workers;
    worker *owner = &pool->workers[index];
    uint64_t word = atomic_load(&owner->taken);
    for (;;) {
        stamp taken = unpack(word);
        if (taken.round != work.round) {
            // Either nobody has begun this run, or the round is over and this thread is late.
            if (current_job(pool).round != work.round)
                return -1;
            taken = (stamp){work.round, 0, 0};
        }
        if (taken.a + taken.b == end - first)
            return -1;
        bool owner_keeps_up = 2 * taken.a >= end - first;
        if (from_back && owner_keeps_up &&
            atomic_load_explicit(&pool->sticky, memory_order_relaxed))
            return -1;
        int item = from_back ? end - ++taken.b : first + taken.a++;
        if (atomic_compare_exchange_weak(&owner->taken, &word, pack(taken)))
            return item;
    }
}

static void drain(rm_pool *pool, job work, int self, int owner) {
    uint64_t done = 0;
    for (int item; (item = take(pool, owner, work, owner != self)) >= 0; done++)
        pool->task(pool->context, item, self);
    if (done) {
        _Atomic uint64_t *finished = &pool->workers[self].finished;
        done += atomic_load_explicit(finished, memory_order_relaxed);
        atomic_store_explicit(finished, done, memory_order_release);
    }
}

static void wake(worker *sleeper) {
    if (!atomic_load(&sleeper->asleep) || getpid() != sleeper->pool->process)
        return;
    pthread_mutex_lock(&sleeper->lock);
    if (atomic_exchange(&sleeper->asleep, false))
        sleeper->barred_cpu = rm_thread_bar_from_my_cpu(sleeper->thread);
    pthread_mutex_unlock(&sleeper->lock);
    pthread_cond_signal(&sleeper->woken);
}

static void take_part(rm_pool *pool, job work, int self) {
    // Waking is a system call, so it spreads down a tree and nobody makes more than two.
    for (int child = 2 * self + 1; child <= 2 * self + 2 && child < work.workers; child++)
        wake(&pool->workers[child]);
    int runs = self == 0 ? work.workers : rm_min(work.workers, 1 + RM_POOL_NEIGHBOURS);
    for (int i = 0; i < runs; i++)
        drain(pool, work, self, (self + i) % work.workers);
}

static bool is_wanted(const worker *self, job work, uint64_t last_round) {
    return work.round != last_round && self->index < work.workers;
}

static void lift_bar(worker *self) {
    rm_thread_lift_bar(self->barred_cpu);
    self->barred_cpu = -1;
}

// The flag is set before the job is read, and a waker reads it after the job is posted, so one of
// the two sees the other.
static void sleep_until_woken(worker *self, uint64_t last_round) {
    pthread_mutex_lock(&self->lock);
    lift_bar(self);
    atomic_store(&self->asleep, true);
    if (is_wanted(self, current_job(self->pool), last_round) || atomic_load(&self->pool->stopping))
        atomic_store(&self->asleep, false);
    while (atomic_load(&self->asleep))
        pthread_cond_wait(&self->woken, &self->lock);
    lift_bar(self);
    pthread_mutex_unlock(&self->lock);
}

static void *serve(void *argument) {
    worker *self = argument;
    uint64_t last_round = 0, idle_since = 0, patience = 0;
    sleep_until_woken(self, last_round);
    while (!atomic_load(&self->pool->stopping)) {
        job work = current_job(self->pool);
        if (is_wanted(self, work, last_round)) {
            take_part(self->pool, work, self->index);
            last_round = work.round;
            patience = work.count ? LINGER_NS : STAND_BY_NS;
            idle_since = 0;
        } else if (spin(&idle_since) >= patience) {
            sleep_until_woken(self, last_round);
        }
    }
    return nullptr;
}

static bool start(rm_pool *pool, int index) {
    worker *self = &pool->workers[index];
    self->pool = pool;
    self->index = index;
    self->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    self->woken = (pthread_cond_t)PTHREAD_COND_INITIALIZER;

    // Tasks need little stack, and 256 of the default size would not fit under a memory cap.
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes))
        return false;
    pthread_attr_setstacksize(&attributes, (size_t)1 << 20);
    pthread_mutex_lock(&self->lock);
    bool started = pthread_create(&self->thread, &attributes, serve, self) == 0;
    if (started)
        self->barred_cpu = rm_thread_bar_from_my_cpu(self->thread);
    pthread_mutex_unlock(&self->lock);
    pthread_attr_destroy(&attributes);
    return started;
}

rm_pool *rm_pool_create(int threads, rm_error *error) {
    size_t size = sizeof(rm_pool) + (size_t)threads * sizeof(worker);
    rm_pool *pool = rm_allocate(size);
    if (!pool) {
        rm_fail_memory(error, "the worker pool");
        return nullptr;
    }
    memset(pool, 0, size);
    pool->process = getpid();
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    for (pool->threads = 1; pool->threads < threads && start(pool, pool->threads);)
        pool->threads++;
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return pool;
}

void rm_pool_destroy(rm_pool *pool) {
    if (!pool)
        return;
    if (getpid() != pool->process)
        pool->threads = 1;
    atomic_store(&pool->stopping, true);
    for (int i = 1; i < pool->threads; i++)
        wake(&pool->workers[i]);
    // Parents go first, since they may still be waking their children.
    for (int i = 1; i < pool->threads; i++) {
        pthread_join(pool->workers[i].thread, nullptr);
        pthread_cond_destroy(&pool->workers[i].woken);
        pthread_mutex_destroy(&pool->workers[i].lock);
    }
    free(pool);
}

int rm_pool_threads(const rm_pool *pool) {
    return pool->threads;
}

static job post(rm_pool *pool, int workers, int count) {
    assert(workers >= 1 && workers <= pool->threads && count <= RM_POOL_MAX_ITEMS);
    if (pool->round == LAST_ROUND) {
        // Numbers start again. An empty round 0 first takes the place of every number that is left.
        pool->round = 0;
        atomic_store(&pool->posted, pack((stamp){0, 0, 1}));
        for (int i = 0; i < pool->threads; i++)
            atomic_store(&pool->workers[i].taken, 0);
    }
    atomic_store(&pool->posted, pack((stamp){++pool->round, count, workers}));
    return (job){pool->round, count, workers};
}

static uint64_t count_finished(rm_pool *pool) {
    uint64_t sum = 0;
    for (int i = 0; i < pool->most_workers; i++)
        sum += atomic_load_explicit(&pool->workers[i].finished, memory_order_acquire);
    return sum;
}

void rm_pool_run(rm_pool *pool, int workers, int count, rm_task *task, const void *context) {
    if (workers == 1) {
        for (int item = 0; item < count; item++)
            task(context, item, 0);
        return;
    }
    pool->task = task;
    pool->context = context;
    pool->issued += (uint64_t)count;
    pool->most_workers = rm_max(pool->most_workers, workers);
    take_part(pool, post(pool, workers, count), 0);
    for (uint64_t since = 0; count_finished(pool) != pool->issued;)
        spin(&since);
}

void rm_pool_set_sticky(rm_pool *pool, bool sticky) {
    if (atomic_load_explicit(&pool->sticky, memory_order_relaxed) != sticky)
        atomic_store(&pool->sticky, sticky);
}

void rm_pool_wake(rm_pool *pool, int workers) {
    take_part(pool, post(pool, workers, 0), 0);
}
