// Which CPUs a benchmark runs on. macOS does not let a process choose, and there every call but
// affinity_confine succeeds and does nothing.
#pragma once

#include "format/phrase.h"
#include "raymark/error.h"

bool affinity_is_supported(void);

// Confines this process, and those that it starts, to a list such as "0-3,8". Fails if the list is
// malformed or names a CPU that the process may not use. Call it before starting any thread.
bool affinity_confine(const char *list, rm_error *error);

// Confines the calling thread, and those that it starts, to `count` of the process's CPUs: one of
// each core before the second of any, and the fastest kind of core first. With a count of 0 it gets
// the fastest kind if `single`, and otherwise all of them.
bool affinity_use(int count, bool single, rm_error *error);

// The same for the usable CPUs of one kind of core, by its index in topology.kinds.
bool affinity_use_kind(int kind, rm_error *error);

// Pins the calling thread to the CPU at this place in the order of affinity_use. Under a quota of
// fewer CPUs than it may run on it does nothing, since every container would choose the same ones.
bool affinity_pin(int place, rm_error *error);

// Pins the calling thread to the CPU with this number, whatever the quota.
bool affinity_use_cpu(int cpu, rm_error *error);

// The CPUs that the calling thread may use now, as a list; empty if the system does not say.
phrase affinity_list(void);

// The CPU that the calling thread is on, or -1.
int affinity_current_cpu(void);

// Takes this CPU out of the calling thread's affinity. False if there is no other to run on.
bool affinity_avoid(int cpu);

// A core runs at about two thirds of its speed while its other hardware thread is busy, which in a
// virtual machine may be another guest's. This tries the next CPU that the thread may use, and
// stays there if it is clearly the faster. The thread's affinity is left as it was.
void affinity_prefer_idle_core(void);
