// The machine that a run is made on. Nothing here names the host or its user.
#pragma once

#include <stdint.h>

#include "host/topology.h"

enum { MAX_CACHE_GROUPS = 12 };

// The data or unified caches of one level and size.
typedef struct cache_group {
    int level;
    int64_t bytes; // of each
    int count;
} cache_group;

// Zero or empty means unknown.
typedef struct machine {
    char cpu[128];
    char architecture[32];
    char os[128];
    char governor[32];
    int sockets;
    int cores, cpus;                 // physical and logical
    int smt;                         // the most CPUs in one core
    int usable_cpus;                 // by this process's affinity and quota
    char cpu_list[256];              // those in its affinity, as "0-3,8"
    core_kind kinds[MAX_CORE_KINDS]; // fastest first
    int kind_count;
    cache_group caches[MAX_CACHE_GROUPS]; // by level
    int cache_count;
    int64_t l1d_bytes, l2_bytes, l3_bytes; // of the caches that the fastest usable core has
    int64_t memory_bytes;
} machine;

machine machine_describe(const topology *shape);

// "L1 2 × 48 KiB, L2 2 × 1 MiB, L3 96 MiB + 32 MiB"
phrase machine_caches(const machine *host);
