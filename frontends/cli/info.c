// raymark info: what this build can use on this machine.
#include <stdio.h>

#include "cli/commands.h"
#include "raymark/render.h"
#include "support/options.h"
#include "support/status.h"
#include "support/version.h"

static void print_isas(const char *quote, const char *separator) {
    for (rm_isa isa = RM_ISA_SCALAR; isa < RM_ISA_COUNT; isa++)
        if (rm_isa_is_usable(isa))
            printf("%s%s%s%s", isa == RM_ISA_SCALAR ? "" : separator, quote, rm_isa_name(isa),
                   quote);
}

int info_main(int argc, char **argv) {
    bool json = false;
    const cli_command command = {
        .name = "info",
        .usage = "[--json]",
        .description =
            "Shows the version, the instruction sets that are usable here, widest last,\n"
            "and the default number of threads.",
        .example = "raymark info --json",
        .options = (const cli_option[]){cli_flag("json", &json, "print JSON"), {}},
    };
    cli_parse(&command, argc, argv);

    const int cpus = rm_cpu_count();
    const int threads = cpus < RM_MAX_THREADS ? cpus : RM_MAX_THREADS;
    if (json) {
        printf("{\"version\": \"%s\", \"commit\": \"%s\", \"isas\": [", cli_version, cli_commit);
        print_isas("\"", ", ");
        printf("], \"threads\": %d}\n", threads);
    } else {
        printf("version  %s\ncommit   %s\nisas     ", cli_version, cli_commit);
        print_isas("", " ");
        printf("\nthreads  %d\n", threads);
    }
    return CLI_SUCCESS;
}
