#include "host/topology.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "host/arm_names.h"

void topology_free(topology *shape) {
    hwloc_bitmap_free(shape->usable);
    for (int i = 0; i < MAX_CORE_KINDS; i++)
        hwloc_bitmap_free(shape->kind_cpus[i]);
    if (shape->hwloc)
        hwloc_topology_destroy(shape->hwloc);
    *shape = (topology){};
}

// Fills in `cpus` too.
static core_kind describe_kind(const topology *shape, int index, hwloc_bitmap_t cpus) {
    unsigned info_count = 0;
    struct hwloc_info_s *infos = nullptr;
    hwloc_cpukinds_get_info(shape->hwloc, (unsigned)index, cpus, nullptr, &info_count, &infos, 0);
    core_kind kind = {.cpus = hwloc_bitmap_weight(cpus)};
    TEXT_COPY(kind.name, arm_cpu_names(shape->cpuinfo, cpus).text);
    for (unsigned i = 0; i < info_count; i++) {
        const char *name = infos[i].name, *value = infos[i].value;
        if (text_equals(name, "CoreType") || text_equals(name, "DarwinCompatible"))
            TEXT_COPY(kind.name, value);
        else if (text_equals(name, "FrequencyMaxMHz"))
            kind.max_mhz = abs((int)(strtol(value, nullptr, 10) % 1000000));
    }
    return kind;
}

// Many CPUs let their best cores turbo a little higher, and hwloc lists those as a kind.
static bool is_same_design(const core_kind *faster, const core_kind *slower) {
    return text_equals(faster->name, slower->name) && slower->max_mhz > 0.9 * faster->max_mhz &&
           faster->max_mhz > 0;
}

// hwloc lists the kinds slowest first.
static void sort_into_kinds(topology *shape, hwloc_bitmap_t cpus) {
    for (int index = hwloc_cpukinds_get_nr(shape->hwloc, 0) - 1; index >= 0; index--) {
        const core_kind kind = describe_kind(shape, index, cpus);
        const int count = shape->kind_count;
        if (count == MAX_CORE_KINDS || (count && is_same_design(&shape->kinds[count - 1], &kind)))
            shape->kinds[count - 1].cpus += kind.cpus;
        else
            shape->kinds[shape->kind_count++] = kind;
        hwloc_bitmap_t members = shape->kind_cpus[shape->kind_count - 1];
        hwloc_bitmap_or(members, members, cpus);
    }
    if (shape->kind_count > 0)
        return;
    hwloc_bitmap_copy(shape->kind_cpus[0], hwloc_topology_get_topology_cpuset(shape->hwloc));
    core_kind *only = &shape->kinds[shape->kind_count++];
    only->cpus = hwloc_bitmap_weight(shape->kind_cpus[0]);
    TEXT_COPY(only->name, arm_cpu_names(shape->cpuinfo, shape->kind_cpus[0]).text);
}

// Discovery takes 60 ms on a large machine, and a run starts hundreds of processes. So the first
// leaves its topology as XML in an unnamed file, whose descriptor this variable gives to the rest.
static const char SHARED_VARIABLE[] = "RAYMARK_TOPOLOGY_FD";

static void share(const topology *shape) {
    char *xml = nullptr;
    int size = 0;
    if (getenv(SHARED_VARIABLE) || !hwloc_topology_is_thissystem(shape->hwloc) ||
        hwloc_topology_export_xmlbuffer(shape->hwloc, &xml, &size, 0) != 0)
        return;
    static FILE *file; // open until the program ends
    file = tmpfile();
    if (file && fwrite(xml, (size_t)size, 1, file) == 1 && fflush(file) == 0)
        setenv(SHARED_VARIABLE, phrase_of("%d", fileno(file)).text, 1);
    hwloc_free_xmlbuffer(shape->hwloc, xml);
}

// False if there is none, as when a wrapper script has closed it.
static bool use_shared(topology *shape) {
    const char *number = getenv(SHARED_VARIABLE);
    const int file = number ? (int)strtol(number, nullptr, 10) : -1;
    struct stat status;
    char *xml = file >= 0 && fstat(file, &status) == 0 && status.st_nlink == 0 && status.st_size > 0
                    ? malloc((size_t)status.st_size)
                    : nullptr;
    const bool used = xml && pread(file, xml, (size_t)status.st_size, 0) == status.st_size &&
                      hwloc_topology_set_xmlbuffer(shape->hwloc, xml, (int)status.st_size) == 0;
    free(xml);
    return used;
}

static bool discover(topology *shape, const char *xml) {
    bool allocated = hwloc_topology_init(&shape->hwloc) == 0;
    allocated &= (shape->usable = hwloc_bitmap_alloc()) != nullptr;
    for (int i = 0; i < MAX_CORE_KINDS; i++)
        allocated &= (shape->kind_cpus[i] = hwloc_bitmap_alloc()) != nullptr;
    unsigned long flags = HWLOC_TOPOLOGY_FLAG_INCLUDE_DISALLOWED;
    if (allocated && !xml && use_shared(shape))
        flags |= HWLOC_TOPOLOGY_FLAG_IS_THISSYSTEM;
    return allocated && hwloc_topology_set_flags(shape->hwloc, flags) == 0 &&
           (!xml || hwloc_topology_set_xml(shape->hwloc, xml) == 0) &&
           hwloc_topology_load(shape->hwloc) == 0;
}

bool topology_load(topology *shape, const char *xml, const char *cpuinfo, rm_error *error) {
    *shape = (topology){.cpuinfo = cpuinfo, .is_live = !xml};
    setenv("HWLOC_HIDE_ERRORS", "2", 0); // with no /sys, it would complain in every process
    if (!discover(shape, xml)) {
        rm_fail(error, RM_CANNOT_OPEN_FILE, "hwloc cannot describe the machine: %s",
                strerror(errno));
        topology_free(shape);
        return false;
    }
    sort_into_kinds(shape, shape->usable);
    if (xml || hwloc_get_cpubind(shape->hwloc, shape->usable, HWLOC_CPUBIND_PROCESS) != 0)
        hwloc_bitmap_copy(shape->usable, hwloc_topology_get_allowed_cpuset(shape->hwloc));
    return true;
}

topology *topology_of_this_machine(rm_error *error) {
    static topology here;
    if (!here.hwloc && topology_load(&here, nullptr, "/proc/cpuinfo", error))
        share(&here);
    return here.hwloc ? &here : nullptr;
}

int topology_fastest_kind(const topology *shape) {
    for (int kind = 0; kind < shape->kind_count; kind++)
        if (hwloc_bitmap_intersects(shape->kind_cpus[kind], shape->usable))
            return kind;
    return 0;
}

// How many usable CPUs come before this one in its core.
static int rank_in_core(const topology *shape, hwloc_obj_t cpu) {
    int rank = 0;
    for (hwloc_obj_t before = cpu->prev_sibling; before; before = before->prev_sibling)
        rank += hwloc_bitmap_isset(shape->usable, before->os_index);
    return cpu->parent->type == HWLOC_OBJ_CORE ? rank : 0;
}

static int kind_of(const topology *shape, unsigned cpu) {
    int kind = 0;
    while (kind < shape->kind_count - 1 && !hwloc_bitmap_isset(shape->kind_cpus[kind], cpu))
        kind++;
    return kind;
}

hwloc_bitmap_t topology_choose(const topology *shape, int first, int end) {
    enum { MAX_SMT = 8 };
    hwloc_bitmap_t chosen = hwloc_bitmap_alloc();
    int place = 0;
    for (int group = 0; chosen && place < end && group < MAX_SMT * shape->kind_count; group++) {
        hwloc_obj_t cpu = nullptr;
        while (place < end && (cpu = hwloc_get_next_obj_by_type(shape->hwloc, HWLOC_OBJ_PU, cpu))) {
            const int own_group =
                rank_in_core(shape, cpu) * shape->kind_count + kind_of(shape, cpu->os_index);
            if (own_group == group && hwloc_bitmap_isset(shape->usable, cpu->os_index) &&
                place++ >= first)
                hwloc_bitmap_set(chosen, cpu->os_index);
        }
    }
    return chosen;
}

phrase topology_list(hwloc_const_bitmap_t cpus) {
    phrase list = {};
    hwloc_bitmap_list_snprintf(list.text, sizeof list.text, cpus);
    return list;
}
