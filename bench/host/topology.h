// A machine's CPUs and caches as hwloc sees them, with its cores sorted into kinds.
#pragma once

#include <hwloc.h>

#include "format/phrase.h"
#include "raymark/error.h"

enum { MAX_CORE_KINDS = 8 };

// Zero or empty means unknown.
typedef struct core_kind {
    char name[64]; // such as "IntelAtom" or "Arm Cortex-A76"
    int cpus;
    int max_mhz;
} core_kind;

typedef struct topology {
    hwloc_topology_t hwloc;
    const char *cpuinfo; // the path of /proc/cpuinfo, or of a copy
    bool is_live;        // of the running machine
    hwloc_bitmap_t usable;
    core_kind kinds[MAX_CORE_KINDS]; // fastest first; at least one
    hwloc_bitmap_t kind_cpus[MAX_CORE_KINDS];
    int kind_count;
} topology;

// This machine's, found on the first call and kept, for the programs that this one starts too.
// `usable` is the process's affinity at that call. Only one thread may make the first call. nullptr
// on failure.
topology *topology_of_this_machine(rm_error *error);

// One that hwloc saved as XML, with all of its CPUs usable. `cpuinfo` must outlive it.
bool topology_load(topology *shape, const char *xml, const char *cpuinfo, rm_error *error);
void topology_free(topology *shape);

// The first kind that has a usable CPU.
int topology_fastest_kind(const topology *shape);

// The usable CPUs at places `first` up to `end` when they are ordered for threads to take: one of
// each core before the second of any, and the fastest kind first. The caller frees the set, which
// is nullptr if memory ran out.
hwloc_bitmap_t topology_choose(const topology *shape, int first, int end);

// Such as "0-3,8".
phrase topology_list(hwloc_const_bitmap_t cpus);
