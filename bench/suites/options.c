#include "suites/options.h"

#include "format/text.h"
#include "host/affinity.h"
#include "support/platform.h"
#include "support/scene.h"

static bool find_isa(const char *name, const cli_command *command, rm_isa *isa, rm_error *error) {
    phrase usable = {0};
    for (rm_isa each = RM_ISA_SCALAR; each < RM_ISA_COUNT; each++) {
        *isa = text_equals(name, rm_isa_name(each)) ? each : *isa;
        if (rm_isa_is_usable(each))
            phrase_append(&usable, ", ", rm_isa_name(each));
    }
    if (!*isa)
        cli_refuse(command, "--isa takes one of %s", usable.text);
    return rm_isa_is_usable(*isa) ||
           rm_fail(error, RM_INVALID_ARGUMENT, "this CPU or build lacks %s; it has %s", name,
                   usable.text);
}

bool suite_options_apply(suite_options *given, const cli_command *command, catalogue *list,
                         rm_error *error) {
    platform_keep_memory_fresh(); // or a parse would skip the page faults of real use
    if ((given->isa && !find_isa(given->isa, command, &given->settings.score_isa, error)) ||
        (given->cpus && !affinity_confine(given->cpus, error)))
        return false;
    if (given->settings.score_threads > rm_cpu_count())
        return rm_fail(error, RM_INVALID_ARGUMENT,
                       "a score gives each thread a CPU, and %d are usable here; lower --threads",
                       rm_cpu_count());
    if (given->scene && !cli_find_scene(given->scene, given->scene_path, error))
        return false;
    given->scene = given->scene ? given->scene_path : NULL;
    list->settings = given->settings;
    catalogue_fill(list, given->scene);
    return true;
}
