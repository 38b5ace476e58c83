// What the engine needs that differs between Linux and macOS. platform.c also has the public
// rm_clock_ns and rm_cpu_count.
#pragma once

#include <pthread.h>
#include <sys/stat.h>

// When a file's contents or status last changed.
struct timespec rm_change_time(const struct stat *status);

// The tightest quota, in whole CPUs rounded up, on any control group that the file `membership`
// lists (as /proc/self/cgroup does) or on a parent, with the hierarchy mounted at `root`. INT_MAX
// if none.
int rm_cgroup_cpus(const char *membership, const char *root);

// In a virtual machine Linux often queues a woken thread behind its waker, though another CPU is
// idle, and leaves it there for tens of milliseconds: hundreds of frames. On macOS these do
// nothing.

// Bars a thread from the caller's CPU, if it has another. Returns that CPU, or -1.
int rm_thread_bar_from_my_cpu(pthread_t thread);

// Lifts such a bar from the calling thread. Accepts -1.
void rm_thread_lift_bar(int cpu);
