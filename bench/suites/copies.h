// Timing a scored workload, of which each thread runs a copy of its own.
//
// No thread waits for another, and all keep working until the last is done, so each is timed with
// the whole machine under load. A thread times short laps and reads its clock between them. Laps
// are in the thread's own CPU time, so what other programs take from it is reported as lost and is
// not blamed on the CPU.
#pragma once

#include "host/conditions.h"
#include "raymark/error.h"

// Runs one copy once along its path. False stops the timing.
typedef bool copy_pass(void *context, int copy);

// Runs `count` copies for about `seconds`: one on the calling thread, or each of several on a
// thread that is pinned to a CPU of its own. Gives the time in which they complete one pass between
// them, from each thread's median lap; or 0 if a pass failed, or with an error if a thread did not
// start.
double copies_time(copy_pass *pass, void *context, int count, double seconds, conditions *beside,
                   rm_error *error);
