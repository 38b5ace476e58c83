// Keeping a thread off the CPU of the one that wakes it.
//
// In a virtual machine Linux often queues a woken thread behind its waker, though another CPU is
// idle, and leaves it there for tens of milliseconds: hundreds of frames. Elsewhere these do
// nothing.
#pragma once

#include <pthread.h>

// Bars a thread from the caller's CPU, if it has another. Returns that CPU, or -1.
int rm_thread_bar_from_my_cpu(pthread_t thread);

// Lifts such a bar from the calling thread. Accepts -1.
void rm_thread_lift_bar(int cpu);
