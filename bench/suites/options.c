#include "suites/options.h"

#include "format/phrase.h"
#include "host/affinity.h"
#include "support/platform.h"
#include "support/scene.h"

static bool check_isa(rm_isa isa, rm_error *error) {
    if (rm_isa_is_usable(isa))
        return true;
    phrase usable = {};
    for (rm_isa each = RM_ISA_SCALAR; each < RM_ISA_COUNT; each++)
        if (rm_isa_is_usable(each))
            phrase_append(&usable, ", ", rm_isa_name(each));
    return rm_fail(error, RM_INVALID_ARGUMENT, "this CPU or build lacks %s; it has %s",
                   rm_isa_name(isa), usable.text);
}

bool suite_options_apply(suite_options *given, catalogue *list, rm_error *error) {
    platform_keep_memory_fresh(); // or a parse would skip the page faults of real use
    if ((given->settings.score_isa && !check_isa(given->settings.score_isa, error)) ||
        (given->cpus && !affinity_confine(given->cpus, error)))
        return false;
    if (given->settings.score_threads > rm_cpu_count())
        return rm_fail(error, RM_INVALID_ARGUMENT,
                       "a score gives each thread a CPU, and %d are usable here; lower --threads",
                       rm_cpu_count());
    if (given->scene && !cli_find_scene(given->scene, given->scene_path, error))
        return false;
    given->scene = given->scene ? given->scene_path : nullptr;
    list->settings = given->settings;
    catalogue_fill(list, given->scene);
    return true;
}
