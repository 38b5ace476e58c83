// The machine that a run is made on. Nothing here names the host or its user.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "raymark/error.h"

enum { MAX_CORE_KINDS = 8 };

// Zero or empty means unknown, here and in `machine`.
typedef struct core_kind {
    char name[64]; // such as "IntelAtom" or "Cortex-A76"
    int cpus;
    int max_mhz;
} core_kind;

typedef struct machine {
    char cpu[128];
    char architecture[32];
    char os[128];
    char governor[32];
    int cores, cpus;                 // physical and logical
    int smt;                         // the most CPUs in one core
    int usable_cpus;                 // by this process's affinity and quota
    core_kind kinds[MAX_CORE_KINDS]; // fastest first
    int kind_count;
    int64_t l1d_bytes, l2_bytes, l3_bytes; // of one cache, as seen from the fastest core
    int64_t memory_bytes;
    // On a hybrid CPU, the usable ones of the fastest kind, as "0-3,8". It is not saved.
    char fastest_cpus[256];
} machine;

bool machine_describe(machine *description, rm_error *error);

// The same for a topology that hwloc saved as XML, with all of its CPUs usable.
bool machine_describe_xml(machine *description, const char *path, rm_error *error);
