#include "suites/affinity.h"

#include "base/error.h"

#ifdef __linux__

#include <errno.h>
#include <sched.h>
#include <string.h>

#include "cli/numbers.h"
#include "format/text.h"
#include "host/machine.h"

static cpu_set_t all, fastest;

static bool fail(rm_error *error) {
    return rm_fail(error, RM_BENCHMARK_FAILED, "cannot choose CPUs: %s", strerror(errno));
}

static bool read_list(const char *list, cpu_set_t *cpus, rm_error *error) {
    CPU_ZERO(cpus);
    for (char end = ','; end == ',';) {
        int first = 0;
        end = list[strcspn(list, "-,")];
        bool valid = cli_take_int(&list, end, 0, CPU_SETSIZE - 1, &first);
        int last = first;
        if (valid && end == '-') {
            end = list[strcspn(list, ",")];
            valid = cli_take_int(&list, end, first, CPU_SETSIZE - 1, &last);
        }
        if (!valid)
            return rm_fail(error, RM_INVALID_ARGUMENT,
                           "a list of CPUs is such as 0-3,8, with none over %d", CPU_SETSIZE - 1);
        for (int cpu = first; cpu <= last; cpu++)
            CPU_SET((size_t)cpu, cpus);
    }
    return true;
}

static phrase write_list(const cpu_set_t *cpus) {
    phrase list = {0};
    for (size_t cpu = 0; cpu < CPU_SETSIZE; cpu++) {
        bool follows = cpu > 0 && CPU_ISSET(cpu - 1, cpus);
        if (CPU_ISSET(cpu, cpus) && !(follows && CPU_ISSET(cpu + 1, cpus)))
            phrase_append(&list, follows ? "-" : ",", phrase_of("%zu", cpu).text);
    }
    return list;
}

bool affinity_confine(const char *list, rm_error *error) {
    cpu_set_t wanted, usable, both;
    if (!read_list(list, &wanted, error))
        return false;
    if (sched_getaffinity(0, sizeof usable, &usable) != 0)
        return fail(error);
    CPU_AND(&both, &wanted, &usable);
    if (!CPU_EQUAL(&both, &wanted))
        return rm_fail(error, RM_INVALID_ARGUMENT,
                       "CPUs %s are not all usable here; choose from %s", list,
                       write_list(&usable).text);
    return sched_setaffinity(0, sizeof wanted, &wanted) == 0 || fail(error);
}

static bool survey(rm_error *error) {
    if (sched_getaffinity(0, sizeof all, &all) != 0)
        return fail(error);
    fastest = all;
    machine here;
    return machine_describe(&here, error) &&
           (!here.fastest_cpus[0] || read_list(here.fastest_cpus, &fastest, error));
}

static void take(cpu_set_t *chosen, const cpu_set_t *from, int count) {
    for (size_t cpu = 0; cpu < CPU_SETSIZE && CPU_COUNT(chosen) < count; cpu++)
        if (CPU_ISSET(cpu, from))
            CPU_SET(cpu, chosen);
}

bool affinity_is_supported(void) {
    return true;
}

bool affinity_use(int count, bool single, rm_error *error) {
    if (CPU_COUNT(&all) == 0 && !survey(error))
        return false;
    cpu_set_t chosen = single ? fastest : all;
    if (count) {
        CPU_ZERO(&chosen);
        take(&chosen, &fastest, count);
        take(&chosen, &all, count);
    }
    return sched_setaffinity(0, sizeof chosen, &chosen) == 0 || fail(error);
}

#else

bool affinity_is_supported(void) {
    return false;
}

bool affinity_confine(const char *list, rm_error *error) {
    (void)list;
    return rm_fail(error, RM_INVALID_ARGUMENT, "this system does not let a program choose CPUs");
}

bool affinity_use(int count, bool single, rm_error *error) {
    (void)count;
    (void)single;
    (void)error;
    return true;
}

#endif
