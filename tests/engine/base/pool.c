#include <stdatomic.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/pool.c" // to start near the last round
#include "raymark/cpu.h"
#include "support/test.h"

typedef struct tally {
    int *runs, *workers; // by item
} tally;

static void count_run(const void *context, int item, int thread) {
    const tally *counts = context;
    counts->runs[item]++;
    counts->workers[item] = thread;
}

static void each_item_runs_once_on_a_worker_that_was_asked(void **state) {
    enum { THREADS = 9, MOST = 70 };
    rm_pool *pool = rm_pool_create(THREADS, nullptr);
    assert_int_equal(rm_pool_threads(pool), THREADS);
    rm_random random = {1};
    pool->round = LAST_ROUND - 1500;
    for (int round = 0; round < 3000; round++) {
        int runs[MOST] = {}, by[MOST] = {};
        int workers = 1 + (int)rm_random_below(&random, THREADS);
        int count = (int)rm_random_below(&random, MOST);
        if (round % 500 == 0)
            usleep(3000); // long enough for all to fall asleep
        if (round % 7 == 0)
            rm_pool_wake(pool, 1 + (int)rm_random_below(&random, THREADS));
        rm_pool_set_sticky(pool, round % 3 == 0);
        rm_pool_run(pool, workers, count, count_run, &(tally){runs, by});
        for (int item = 0; item < MOST; item++) {
            assert_int_equal(runs[item], item < count);
            assert_in_range(by[item], 0, workers - 1);
        }
    }
    assert_true(pool->round < 3000);
    rm_pool_destroy(pool);
}

static void a_child_of_fork_can_use_and_destroy_the_pool(void **state) {
    rm_pool *pool = rm_pool_create(3, nullptr);
    usleep(3000);
    pid_t child = fork();
    if (child == 0) {
        alarm(20);
        int runs[3] = {}, by[3];
        rm_pool_run(pool, 3, 3, count_run, &(tally){runs, by});
        rm_pool_destroy(pool);
        _exit(runs[0] == 1 && runs[1] == 1 && runs[2] == 1 ? 0 : 1);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    rm_pool_destroy(pool);
}

typedef struct meeting {
    atomic_int *arrived;
    int expected;
} meeting;

static void wait_for_all(const void *context, int item, int thread) {
    const meeting *all = context;
    for ((*all->arrived)++; *all->arrived < all->expected;)
        usleep(100);
}

// Each item blocks its worker until all have begun, so this ends only if every sleeper is woken.
static void every_worker_wakes(void **state) {
    enum { THREADS = 12 };
    rm_pool *pool = rm_pool_create(THREADS, nullptr);
    for (int round = 0; round < 3; round++) {
        usleep(3000);
        atomic_int arrived = 0;
        rm_pool_run(pool, THREADS, THREADS, wait_for_all, &(meeting){&arrived, THREADS});
        assert_int_equal(arrived, THREADS);
    }
    rm_pool_destroy(pool);
}

#ifdef __linux__
static void count_own_cpus(const void *context, int item, int thread) {
    static atomic_int arrived;
    wait_for_all(&(meeting){&arrived, (arrived / 2 + 1) * 2}, item, thread);
    ((const tally *)context)->runs[thread] = rm_cpu_count();
}

static void a_woken_worker_may_use_every_cpu_again(void **state) {
    rm_pool *pool = rm_pool_create(2, nullptr);
    for (int round = 0; round < 5; round++, usleep(2000)) {
        int cpus[2] = {};
        rm_pool_run(pool, 2, 2, count_own_cpus, &(tally){.runs = cpus});
        assert_int_equal(cpus[1], cpus[0]);
    }
    rm_pool_destroy(pool);
}
#endif

enum { ITEMS = 40 };

// A helper that takes an item keeps it until all the others are done.
static void stall_unless_caller(const void *context, int item, int thread) {
    const meeting *all = context;
    if (thread == 0) {
        (*all->arrived)++;
        usleep(100);
    }
    while (thread != 0 && *all->arrived < all->expected)
        usleep(100);
}

static void a_stalled_worker_holds_up_only_its_one_item(void **state) {
    rm_pool *pool = rm_pool_create(2, nullptr);
    atomic_int by_caller = 0;
    rm_pool_run(pool, 2, ITEMS, stall_unless_caller, &(meeting){&by_caller, ITEMS - 1});
    assert_in_range(by_caller, ITEMS - 1, ITEMS);
    rm_pool_destroy(pool);
}

int main(void) {
    alarm(120); // the faults that these look for are hangs
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_item_runs_once_on_a_worker_that_was_asked),
        cmocka_unit_test(a_child_of_fork_can_use_and_destroy_the_pool),
        cmocka_unit_test(every_worker_wakes),
#ifdef __linux__
        cmocka_unit_test(a_woken_worker_may_use_every_cpu_again),
#endif
        cmocka_unit_test(a_stalled_worker_holds_up_only_its_one_item),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
