#include "host/machine.h"

#include <errno.h>
#include <hwloc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

#include "base/error.h"
#include "base/math.h"
#include "cli/numbers.h"
#include "format/text.h"
#include "host/arm_names.h"
#include "raymark/cpu.h"

typedef struct survey {
    hwloc_topology_t topology;
    hwloc_bitmap_t usable;
    hwloc_bitmap_t scratch;
    bool live; // of the running machine
} survey;

static void survey_close(survey *view) {
    hwloc_bitmap_free(view->usable);
    hwloc_bitmap_free(view->scratch);
    hwloc_topology_destroy(view->topology);
}

static bool survey_open(survey *view, const char *xml, rm_error *error) {
    *view = (survey){.live = !xml};
    setenv("HWLOC_HIDE_ERRORS", "2", 0); // with no /sys, it would complain in every process
    if (hwloc_topology_init(&view->topology) != 0)
        return rm_fail_memory(error, "the machine's description");
    view->usable = hwloc_bitmap_alloc();
    view->scratch = hwloc_bitmap_alloc();
    if (!view->usable || !view->scratch ||
        hwloc_topology_set_flags(view->topology, HWLOC_TOPOLOGY_FLAG_INCLUDE_DISALLOWED) != 0 ||
        (xml && hwloc_topology_set_xml(view->topology, xml) != 0) ||
        hwloc_topology_load(view->topology) != 0) {
        rm_fail(error, RM_CANNOT_OPEN_FILE, "hwloc cannot describe the machine: %s",
                strerror(errno));
        survey_close(view);
        return false;
    }
    if (xml || hwloc_get_cpubind(view->topology, view->usable, HWLOC_CPUBIND_PROCESS) != 0)
        hwloc_bitmap_copy(view->usable, hwloc_topology_get_allowed_cpuset(view->topology));
    return true;
}

// One line of what Linux says about a CPU. Empty on other systems.
static phrase cpu_attribute(int cpu, const char *name) {
    phrase line = {0};
    FILE *file = fopen(phrase_of("/sys/devices/system/cpu/cpu%d/%s", cpu, name).text, "r");
    if (file) {
        if (fgets(line.text, sizeof line.text, file))
            line.text[strcspn(line.text, "\n")] = '\0';
        fclose(file);
    }
    return line;
}

// hwloc hangs the CPU's description on its package, or on the root where it knows of none.
static const char *cpu_info(const survey *view, const char *name) {
    hwloc_obj_t package = hwloc_get_obj_by_type(view->topology, HWLOC_OBJ_PACKAGE, 0);
    const char *value = package ? hwloc_obj_get_info_by_name(package, name) : NULL;
    return value ? value : hwloc_obj_get_info_by_name(hwloc_get_root_obj(view->topology), name);
}

static phrase arm_name_of_cpu(const survey *view, int cpu) {
    const phrase id = cpu_attribute(cpu, "regs/identification/midr_el1");
    const unsigned long bits = strtoul(id.text, NULL, 16);
    return view->live && bits ? arm_core_name(bits >> 24 & 0xFF, bits >> 4 & 0xFFF) : (phrase){0};
}

// Leaves the kind's CPUs in view->scratch.
static core_kind describe_kind(const survey *view, int index, bool *ranked) {
    unsigned info_count = 0;
    struct hwloc_info_s *infos = NULL;
    int efficiency = -1;
    hwloc_cpukinds_get_info(view->topology, (unsigned)index, view->scratch, &efficiency,
                            &info_count, &infos, 0);
    *ranked = efficiency >= 0;
    core_kind kind = {.cpus = hwloc_bitmap_weight(view->scratch)};
    TEXT_COPY(kind.name, arm_name_of_cpu(view, hwloc_bitmap_first(view->scratch)).text);
    for (unsigned i = 0; i < info_count; i++) {
        const char *name = infos[i].name, *value = infos[i].value;
        if (strcmp(name, "CoreType") == 0 || strcmp(name, "DarwinCompatible") == 0)
            TEXT_COPY(kind.name, value);
        else if (strcmp(name, "FrequencyMaxMHz") == 0)
            cli_take_int(&value, '\0', 0, 1000000, &kind.max_mhz);
    }
    return kind;
}

// Returns a usable CPU of the fastest kind. hwloc lists the kinds slowest first.
static int describe_kinds(machine *host, const survey *view) {
    const int count = hwloc_cpukinds_get_nr(view->topology, 0);
    int fastest = -1;
    for (int index = count - 1; index >= 0; index--) {
        bool ranked;
        const core_kind kind = describe_kind(view, index, &ranked);
        if (host->kind_count < MAX_CORE_KINDS)
            host->kinds[host->kind_count++] = kind;
        hwloc_bitmap_and(view->scratch, view->scratch, view->usable);
        if (!ranked || fastest >= 0)
            continue;
        fastest = hwloc_bitmap_first(view->scratch);
        if (count > 1)
            hwloc_bitmap_list_snprintf(host->fastest_cpus, sizeof host->fastest_cpus,
                                       view->scratch);
    }
    if (count <= 0)
        host->kinds[host->kind_count++] = (core_kind){.cpus = host->cpus};
    return fastest >= 0 ? fastest : hwloc_bitmap_first(view->usable);
}

// An ARM CPU is named by its cores, since a package's own numbers are only those of its first.
static phrase name_cpu(const machine *host, const survey *view) {
    const char *implementer = cpu_info(view, "CPUImplementer"), *part = cpu_info(view, "CPUPart");
    if (!implementer || !part) {
        const char *model = cpu_info(view, "CPUModel");
        return model && *model ? phrase_of("%s", model)
                               : phrase_of("Unnamed %s CPU", host->architecture);
    }
    phrase cores = {0};
    for (int i = 0; i < host->kind_count; i++)
        if (!strstr(cores.text, host->kinds[i].name))
            phrase_append(&cores, " + ", host->kinds[i].name);
    if (cores.text[0])
        return cores;
    return arm_core_name(strtoul(implementer, NULL, 16), strtoul(part, NULL, 16));
}

static void count_cores(machine *host, const survey *view) {
    host->cpus = hwloc_get_nbobjs_by_type(view->topology, HWLOC_OBJ_PU);
    host->usable_cpus = view->live ? rm_cpu_count() : hwloc_bitmap_weight(view->usable);
    hwloc_obj_t core = NULL;
    while ((core = hwloc_get_next_obj_by_type(view->topology, HWLOC_OBJ_CORE, core))) {
        host->cores++;
        host->smt = rm_max(host->smt, hwloc_bitmap_weight(core->cpuset));
    }
}

static void measure_caches(machine *host, const survey *view, int cpu) {
    hwloc_obj_t above = hwloc_get_pu_obj_by_os_index(view->topology, (unsigned)cpu);
    for (; above; above = above->parent) {
        if (above->type == HWLOC_OBJ_L1CACHE)
            host->l1d_bytes = (int64_t)above->attr->cache.size;
        else if (above->type == HWLOC_OBJ_L2CACHE)
            host->l2_bytes = (int64_t)above->attr->cache.size;
        else if (above->type == HWLOC_OBJ_L3CACHE)
            host->l3_bytes = (int64_t)above->attr->cache.size;
    }
    host->memory_bytes = (int64_t)hwloc_get_root_obj(view->topology)->total_memory;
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

static bool describe(machine *host, const char *xml, rm_error *error) {
    survey view;
    if (!survey_open(&view, xml, error))
        return false;
    *host = (machine){0};
    if (view.live)
        describe_system(host);
    count_cores(host, &view);
    const int fastest = describe_kinds(host, &view);
    measure_caches(host, &view, fastest);
    TEXT_COPY(host->cpu, name_cpu(host, &view).text);
    if (view.live)
        TEXT_COPY(host->governor, cpu_attribute(fastest, "cpufreq/scaling_governor").text);
    survey_close(&view);
    return true;
}

bool machine_describe(machine *description, rm_error *error) {
    return describe(description, NULL, error);
}

bool machine_describe_xml(machine *description, const char *path, rm_error *error) {
    return describe(description, path, error);
}
