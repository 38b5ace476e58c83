#include "base/cgroup.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/math.h"

// The first or second number in a file, or 0 where there is none, as for a quota of "max".
static long read_number(const char *folder, const char *name, bool second) {
    char path[2 * PATH_MAX], line[64] = "";
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (!file)
        return 0;
    char *rest = fgets(line, sizeof line, file);
    fclose(file);
    long first = rest ? strtol(line, &rest, 10) : 0;
    return second && rest ? strtol(rest, NULL, 10) : first;
}

static int folder_cpus(const char *folder, bool unified) {
    long quota = read_number(folder, unified ? "cpu.max" : "cpu.cfs_quota_us", false);
    if (quota <= 0)
        return INT_MAX;
    long period = read_number(folder, unified ? "cpu.max" : "cpu.cfs_period_us", unified);
    return period > 0 && quota / period < INT_MAX ? (int)((quota + period - 1) / period) : INT_MAX;
}

// A container sees its own group at the root, so the levels below it may not exist.
static int group_cpus(const char *root, bool unified, char *group) {
    int cpus = INT_MAX;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%s%s%s", root, unified ? "" : "/cpu", group);
        cpus = rm_min(cpus, folder_cpus(folder, unified));
    }
    return cpus;
}

static bool lists_cpu(char *controllers) {
    for (char *name; (name = strsep(&controllers, ","));)
        if (strcmp(name, "cpu") == 0)
            return true;
    return false;
}

int rm_cgroup_cpus(const char *membership, const char *root) {
    int cpus = INT_MAX;
    FILE *file = fopen(membership, "re");
    if (!file)
        return cpus;
    char line[PATH_MAX]; // NUMBER:CONTROLLERS:GROUP
    while (fgets(line, sizeof line, file)) {
        char *rest = line;
        strsep(&rest, ":");
        char *controllers = strsep(&rest, ":");
        char *group = strsep(&rest, "\n");
        bool unified = group && !*controllers;
        if (unified || (group && lists_cpu(controllers)))
            cpus = rm_min(cpus, group_cpus(root, unified, group));
    }
    fclose(file);
    return cpus;
}
