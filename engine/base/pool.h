// A persistent pool of threads with one operation, a parallel for. The caller is worker 0.
//
// The items are dealt out in runs, so a worker gets the same ones every time and finds their
// memory in its own cache. One that runs out takes items from the far end of another's run, so a
// slow or absent worker holds up nothing but the item that it has begun.
#pragma once

#include "raymark/error.h"

enum { RM_POOL_MAX_ITEMS = 4095 };

// The runs that a worker tries once its own is empty. Only the caller tries them all: if everyone
// did, cache traffic would grow with the square of the workers.
enum { RM_POOL_NEIGHBOURS = 8 };

typedef struct rm_pool rm_pool;
typedef void rm_task(const void *context, int item, int worker);

// Starts `threads` - 1 threads, or as many as the system allows. They block every signal. In a
// child of fork, the caller does all the work.
rm_pool *rm_pool_create(int threads, rm_error *error);
void rm_pool_destroy(rm_pool *pool);

// The caller included.
int rm_pool_threads(const rm_pool *pool);

// Runs the task once for each of `count` items on the first `workers` workers, and returns when
// all are done. One thread at a time may call this and rm_pool_wake.
void rm_pool_run(rm_pool *pool, int workers, int count, rm_task *task, const void *context);

// While this is set, a worker that has begun half of its run keeps the rest. That suits items whose
// memory takes longer to move to another core than they take to do.
void rm_pool_set_sticky(rm_pool *pool, bool sticky);

// Has the first `workers` workers spin for a while, ready for the next run.
void rm_pool_wake(rm_pool *pool, int workers);
