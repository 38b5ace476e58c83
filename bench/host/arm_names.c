#include "host/arm_names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct numbered {
    unsigned long number;
    const char *name;
} numbered;

static const numbered implementers[] = {
    {0x41, "Arm"},       {0x42, "Broadcom"},  {0x43, "Cavium"},   {0x46, "Fujitsu"},
    {0x48, "HiSilicon"}, {0x4e, "NVIDIA"},    {0x51, "Qualcomm"}, {0x53, "Samsung"},
    {0x61, "Apple"},     {0x6d, "Microsoft"}, {0xc0, "Ampere"},   {},
};

// The implementer's two hex digits, then the part's three.
static const numbered parts[] = {
    {0x41d03, "Cortex-A53"},    {0x41d04, "Cortex-A35"},
    {0x41d05, "Cortex-A55"},    {0x41d07, "Cortex-A57"},
    {0x41d08, "Cortex-A72"},    {0x41d09, "Cortex-A73"},
    {0x41d0a, "Cortex-A75"},    {0x41d0b, "Cortex-A76"},
    {0x41d0c, "Neoverse-N1"},   {0x41d0d, "Cortex-A77"},
    {0x41d40, "Neoverse-V1"},   {0x41d41, "Cortex-A78"},
    {0x41d42, "Cortex-A78AE"},  {0x41d44, "Cortex-X1"},
    {0x41d46, "Cortex-A510"},   {0x41d47, "Cortex-A710"},
    {0x41d48, "Cortex-X2"},     {0x41d49, "Neoverse-N2"},
    {0x41d4d, "Cortex-A715"},   {0x41d4e, "Cortex-X3"},
    {0x41d4f, "Neoverse-V2"},   {0x41d80, "Cortex-A520"},
    {0x41d81, "Cortex-A720"},   {0x41d82, "Cortex-X4"},
    {0x41d84, "Neoverse-V3"},   {0x41d85, "Cortex-X925"},
    {0x41d87, "Cortex-A725"},   {0x41d8e, "Neoverse-N3"},
    {0x430af, "ThunderX2"},     {0x46001, "A64FX"},
    {0x61022, "Icestorm (M1)"}, {0x61023, "Firestorm (M1)"},
    {0xc0ac3, "AmpereOne"},     {},
};

static const char *look_up(const numbered *names, unsigned long number) {
    while (names->name && names->number != number)
        names++;
    return names->name;
}

phrase arm_core_name(unsigned long implementer, unsigned long part) {
    const char *maker = look_up(implementers, implementer);
    const char *core = look_up(parts, implementer << 12 | part);
    if (!maker)
        return phrase_of("ARM implementer 0x%02lx part 0x%03lx", implementer, part);
    return core ? phrase_of("%s %s", maker, core) : phrase_of("%s part 0x%03lx", maker, part);
}

// The number in a line such as "CPU part\t: 0xd0c", if the line has this key.
static bool take_value(const char *line, const char *key, unsigned long *value) {
    if (!text_starts_with(line, key))
        return false;
    const char *colon = line + strlen(key) + strspn(line + strlen(key), " \t");
    if (*colon == ':')
        *value = strtoul(colon + 1, nullptr, 0);
    return *colon == ':';
}

phrase arm_cpu_names(const char *cpuinfo, hwloc_const_bitmap_t cpus) {
    phrase names = {}, seen = {};
    FILE *file = fopen(cpuinfo, "r");
    if (!file)
        return names;
    unsigned long cpu = 0, implementer = 0, part = 0;
    for (char line[1024]; fgets(line, sizeof line, file);) {
        take_value(line, "processor", &cpu);
        take_value(line, "CPU implementer", &implementer);
        if (!take_value(line, "CPU part", &part) || !hwloc_bitmap_isset(cpus, (unsigned)cpu))
            continue;
        const phrase id = phrase_of("<%lx %lx>", implementer, part);
        if (!strstr(seen.text, id.text)) {
            phrase_append(&seen, "", id.text);
            phrase_append(&names, " + ", arm_core_name(implementer, part).text);
        }
    }
    fclose(file);
    return names;
}
