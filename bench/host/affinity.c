#include "host/affinity.h"

#include <errno.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "host/probes.h"
#include "host/topology.h"
#include "raymark/cpu.h"

// hwloc allocates a bit for every CPU up to the largest in a list, so numbers have at most 6
// digits.
#define CPU_RANGE "[0-9]{1,6}(-[0-9]{1,6})?"

bool affinity_is_supported(void) {
    const topology *shape = topology_of_this_machine(nullptr);
    return shape && hwloc_topology_get_support(shape->hwloc)->cpubind->set_thisthread_cpubind;
}

// Frees the set, which may be nullptr after a failed allocation.
static bool bind_thread(const topology *shape, hwloc_bitmap_t cpus, rm_error *error) {
    const bool bound = cpus && (!affinity_is_supported() ||
                                hwloc_set_cpubind(shape->hwloc, cpus, HWLOC_CPUBIND_THREAD) == 0);
    if (!bound)
        rm_fail(error, RM_BENCHMARK_FAILED, "cannot choose CPUs: %s", strerror(errno));
    hwloc_bitmap_free(cpus);
    return bound;
}

// hwloc's own parser also takes "0x1", "0-" and "1-0", and reads "010" as 8.
static bool read_list(const char *list, hwloc_bitmap_t cpus) {
    regex_t syntax;
    if (regcomp(&syntax, "^" CPU_RANGE "(," CPU_RANGE ")*$", REG_EXTENDED | REG_NOSUB) != 0)
        return false;
    bool valid = regexec(&syntax, list, 0, nullptr, 0) == 0;
    regfree(&syntax);
    for (char *end = nullptr; valid && *list; list = end + (*end == ',')) {
        const long first = strtol(list, &end, 10);
        const long last = *end == '-' ? strtol(end + 1, &end, 10) : first;
        valid = first <= last && hwloc_bitmap_set_range(cpus, (unsigned)first, (int)last) == 0;
    }
    return valid;
}

bool affinity_confine(const char *list, rm_error *error) {
    topology *shape = topology_of_this_machine(error);
    if (!shape)
        return false;
    if (!affinity_is_supported())
        return rm_fail(error, RM_INVALID_ARGUMENT,
                       "this system does not let a program choose CPUs");
    hwloc_bitmap_t wanted = hwloc_bitmap_alloc();
    if (!wanted)
        return rm_fail_memory(error, "a list of CPUs");
    bool usable = read_list(list, wanted) ||
                  rm_fail(error, RM_INVALID_ARGUMENT, "a list of CPUs is such as 0-3,8");
    if (usable && !hwloc_bitmap_isincluded(wanted, shape->usable))
        usable =
            rm_fail(error, RM_INVALID_ARGUMENT, "CPUs %s are not all usable here; choose from %s",
                    list, topology_list(shape->usable).text);
    if (!usable) {
        hwloc_bitmap_free(wanted);
        return false;
    }
    hwloc_bitmap_copy(shape->usable, wanted);
    return bind_thread(shape, wanted, error);
}

bool affinity_use_kind(int kind, rm_error *error) {
    const topology *shape = topology_of_this_machine(error);
    if (!shape)
        return false;
    hwloc_bitmap_t cpus = hwloc_bitmap_dup(shape->usable);
    if (cpus && hwloc_bitmap_intersects(cpus, shape->kind_cpus[kind]))
        hwloc_bitmap_and(cpus, cpus, shape->kind_cpus[kind]);
    return bind_thread(shape, cpus, error);
}

bool affinity_use(int count, bool single, rm_error *error) {
    const topology *shape = topology_of_this_machine(error);
    if (!shape)
        return false;
    if (count == 0 && single)
        return affinity_use_kind(topology_fastest_kind(shape), error);
    return bind_thread(
        shape, count ? topology_choose(shape, 0, count) : hwloc_bitmap_dup(shape->usable), error);
}

bool affinity_pin(int place, rm_error *error) {
    const topology *shape = topology_of_this_machine(error);
    return shape && (rm_cpu_count() < hwloc_bitmap_weight(shape->usable) ||
                     bind_thread(shape, topology_choose(shape, place, place + 1), error));
}

// The calling thread's CPUs, by hwloc_get_cpubind or hwloc_get_last_cpu_location; or nullptr.
static hwloc_bitmap_t own_cpus(int (*get)(hwloc_topology_t, hwloc_cpuset_t, int)) {
    hwloc_bitmap_t cpus = affinity_is_supported() ? hwloc_bitmap_alloc() : nullptr;
    if (cpus && get(topology_of_this_machine(nullptr)->hwloc, cpus, HWLOC_CPUBIND_THREAD) == 0)
        return cpus;
    hwloc_bitmap_free(cpus);
    return nullptr;
}

bool affinity_use_cpu(int cpu, rm_error *error) {
    const topology *shape = topology_of_this_machine(error);
    hwloc_bitmap_t only = shape ? hwloc_bitmap_alloc() : nullptr;
    if (only)
        hwloc_bitmap_only(only, (unsigned)cpu);
    return shape && bind_thread(shape, only, error);
}

phrase affinity_list(void) {
    hwloc_bitmap_t cpus = own_cpus(hwloc_get_cpubind);
    const phrase list = cpus ? topology_list(cpus) : (phrase){};
    hwloc_bitmap_free(cpus);
    return list;
}

int affinity_current_cpu(void) {
    hwloc_bitmap_t here = own_cpus(hwloc_get_last_cpu_location);
    const int cpu = here ? hwloc_bitmap_first(here) : -1;
    hwloc_bitmap_free(here);
    return cpu;
}

bool affinity_avoid(int cpu) {
    if (cpu < 0)
        return !affinity_is_supported();
    hwloc_bitmap_t others = own_cpus(hwloc_get_cpubind);
    if (others)
        hwloc_bitmap_clr(others, (unsigned)cpu);
    return bind_thread(topology_of_this_machine(nullptr), others, nullptr);
}

void affinity_prefer_idle_core(void) {
    const double clearly_faster = 1.1;
    const int here = affinity_current_cpu();
    hwloc_bitmap_t allowed = own_cpus(hwloc_get_cpubind);
    if (!allowed)
        return;
    if (here >= 0 && hwloc_bitmap_weight(allowed) > 1) {
        const int next = hwloc_bitmap_next(allowed, here);
        const double rate_here = probe_issue_rate();
        affinity_use_cpu(next >= 0 ? next : hwloc_bitmap_first(allowed), nullptr);
        if (probe_issue_rate() < clearly_faster * rate_here)
            affinity_use_cpu(here, nullptr);
    }
    bind_thread(topology_of_this_machine(nullptr), allowed, nullptr);
}
