#include "host/machine.h"

#include <string.h>
#include <sys/utsname.h>

#include "base/math.h"
#include "format/text.h"
#include "raymark/cpu.h"

// Empty but on Linux.
static phrase governor_of(unsigned cpu) {
    phrase line = {};
    FILE *file =
        fopen(phrase_of("/sys/devices/system/cpu/cpu%u/cpufreq/scaling_governor", cpu).text, "r");
    if (file) {
        if (fgets(line.text, sizeof line.text, file))
            line.text[strcspn(line.text, "\n")] = '\0';
        fclose(file);
    }
    return line;
}

// hwloc hangs the CPU's model on its package, or on the root where it knows of none. Linux gives
// ARM CPUs no model, so they are named by their kinds of core.
static phrase name_cpu(const topology *shape, const char *architecture) {
    hwloc_obj_t package = hwloc_get_obj_by_type(shape->hwloc, HWLOC_OBJ_PACKAGE, 0);
    const char *model = package ? hwloc_obj_get_info_by_name(package, "CPUModel") : nullptr;
    if (!model)
        model = hwloc_obj_get_info_by_name(hwloc_get_root_obj(shape->hwloc), "CPUModel");
    if (model && model[0] && !text_starts_with(model, "ARMv"))
        return phrase_of("%s", model);
    phrase cores = {};
    for (int i = 0; i < shape->kind_count; i++)
        if (shape->kinds[i].name[0] &&
            (i == 0 || !text_equals(shape->kinds[i].name, shape->kinds[i - 1].name)))
            phrase_append(&cores, " + ", shape->kinds[i].name);
    return cores.text[0] ? cores : phrase_of("Unnamed %s CPU", architecture);
}

static void count_cores(machine *host, const topology *shape) {
    host->sockets = hwloc_get_nbobjs_by_type(shape->hwloc, HWLOC_OBJ_PACKAGE);
    host->cpus = hwloc_get_nbobjs_by_type(shape->hwloc, HWLOC_OBJ_PU);
    host->usable_cpus = shape->is_live ? rm_cpu_count() : hwloc_bitmap_weight(shape->usable);
    TEXT_COPY(host->cpu_list, topology_list(shape->usable).text);
    hwloc_obj_t core = nullptr;
    while ((core = hwloc_get_next_obj_by_type(shape->hwloc, HWLOC_OBJ_CORE, core))) {
        host->cores++;
        host->smt = rm_max(host->smt, hwloc_bitmap_weight(core->cpuset));
    }
}

static void count_cache(machine *host, int level, int64_t bytes) {
    cache_group *group = host->caches, *end = group + host->cache_count;
    while (group < end && (group->level != level || group->bytes != bytes))
        group++;
    if (group == host->caches + MAX_CACHE_GROUPS)
        return;
    host->cache_count += group == end;
    *group = (cache_group){level, bytes, group->count + 1};
}

static void list_caches(machine *host, const topology *shape, unsigned fastest_cpu) {
    const hwloc_obj_type_t types[] = {HWLOC_OBJ_L1CACHE, HWLOC_OBJ_L2CACHE, HWLOC_OBJ_L3CACHE};
    int64_t *const own[] = {&host->l1d_bytes, &host->l2_bytes, &host->l3_bytes};
    for (int i = 0; i < 3; i++) {
        hwloc_obj_t cache = nullptr;
        while ((cache = hwloc_get_next_obj_by_type(shape->hwloc, types[i], cache))) {
            count_cache(host, i + 1, (int64_t)cache->attr->cache.size);
            if (hwloc_bitmap_isset(cache->cpuset, fastest_cpu))
                *own[i] = (int64_t)cache->attr->cache.size;
        }
    }
}

static void describe_system(machine *host) {
    struct utsname system;
    if (uname(&system) != 0)
        return;
    // What follows a kernel's version is its builder's own text, which may hold their name.
    const int digits = (int)strspn(system.release, "0123456789.");
    TEXT_COPY(host->os, phrase_of("%s %.*s", system.sysname, digits, system.release).text);
    TEXT_COPY(host->architecture, system.machine);
}

static unsigned fastest_usable_cpu(const topology *shape) {
    hwloc_const_bitmap_t cpus = shape->kind_cpus[topology_fastest_kind(shape)];
    int cpu = hwloc_bitmap_first(cpus);
    while (cpu >= 0 && !hwloc_bitmap_isset(shape->usable, (unsigned)cpu))
        cpu = hwloc_bitmap_next(cpus, cpu);
    return (unsigned)rm_max(cpu, 0);
}

machine machine_describe(const topology *shape) {
    machine host = {.kind_count = shape->kind_count,
                    .memory_bytes = (int64_t)hwloc_get_root_obj(shape->hwloc)->total_memory};
    memcpy(host.kinds, shape->kinds, sizeof host.kinds);
    const unsigned fastest = fastest_usable_cpu(shape);
    if (shape->is_live) {
        describe_system(&host);
        TEXT_COPY(host.governor, governor_of(fastest).text);
    }
    count_cores(&host, shape);
    list_caches(&host, shape, fastest);
    TEXT_COPY(host.cpu, name_cpu(shape, host.architecture).text);
    return host;
}

phrase machine_caches(const machine *host) {
    phrase list = {};
    for (int i = 0; i < host->cache_count; i++) {
        const cache_group *group = &host->caches[i];
        if (i == 0 || group[-1].level != group->level)
            phrase_append(&list, ", ", phrase_of("L%d", group->level).text);
        else
            phrase_append(&list, " ", "+");
        if (group->count > 1)
            phrase_append(&list, " ", phrase_of("%d ×", group->count).text);
        const bool large = group->bytes >= 1 << 20;
        const double size = (double)group->bytes / (large ? 1 << 20 : 1 << 10);
        phrase_append(&list, " ", phrase_of("%.4g %s", size, large ? "MiB" : "KiB").text);
    }
    return list;
}
