// raymark bench: the whole suite, a part of it, or a sample process for another command.
#include <stdio.h>

#include "result/filter.h"
#include "suites/options.h"
#include "suites/server.h"
#include "support/interrupt.h"
#include "support/output.h"
#include "support/scene.h"
#include "support/status.h"

static const plan FULL = {.everything = {20, 215, 0.015}, .scores = {MAX_SAMPLES, 240, 0.03}};
static const plan QUICK = {.everything = {12, 34, 0.005}, .scores = {48, 37, 0.015}};

typedef struct request {
    suite_options shared;
    bool quick, list, lenient, verbose, serve;
    const char *filter;
    double sample;
} request;

static catalogue benchmarks;

static bool check_scene(const request *asked, rm_error *error) {
    rm_scene_options options = cli_scene_options(asked->lenient, &asked->shared.settings.cells);
    rm_scene *scene = rm_scene_load(asked->shared.scene, &options, error);
    const char *output = asked->shared.run.output;
    const bool usable = scene && (!output || cli_check_not_input(output, scene, nullptr, 0, error));
    rm_scene_destroy(scene);
    return usable;
}

static int run_suite(request *asked) {
    const catalogue_settings *settings = &asked->shared.settings;
    rm_error error;
    if (asked->shared.scene && !check_scene(asked, &error))
        return cli_fail(&error);
    catalogue_choose_baselines(&benchmarks);
    run_request *run = &asked->shared.run;
    run->effort = asked->quick ? QUICK : FULL;
    if (asked->filter || asked->shared.scene || settings->two_threads)
        run->effort.scores = (phase){};
    run->marks = asked->quick ? MARK_QUICK : 0;
    run->print =
        asked->verbose || settings->two_threads ? summary_print_verbose : summary_print_short;
    return run_and_save(&benchmarks, run);
}

static int choose(const request *asked, const cli_command *command) {
    if (!asked->filter)
        return catalogue_choose(&benchmarks, nullptr, asked->quick);
    regex_t filter;
    filter_compile(&filter, asked->filter, command);
    int count = catalogue_choose(&benchmarks, &filter, asked->quick);
    regfree(&filter);
    return count;
}

static int list_chosen(void) {
    for (int i = 0; i < benchmarks.count; i++)
        if (benchmarks.items[i].chosen)
            puts(benchmarks.items[i].name);
    return CLI_SUCCESS;
}

static int run_command(request *asked, const cli_command *command, cli_operands names) {
    if (names.count > 0 && asked->sample == 0)
        cli_refuse(command, "to choose benchmarks use --filter, and to time a map, --scene");
    if (asked->shared.settings.cells.count && !asked->shared.scene)
        cli_refuse(command, "--cell needs --scene");
    rm_error error;
    if (!suite_options_apply(&asked->shared, &benchmarks, &error))
        return cli_fail(&error);
    if (asked->shared.settings.two_threads && rm_cpu_count() < 2)
        return cli_failf("--two-threads needs two CPUs, and one is usable here");
    if (asked->serve || asked->sample > 0) {
        cli_interrupt_catch();
        return asked->serve ? server_run(&benchmarks)
                            : server_sample(&benchmarks, names.items, names.count, asked->sample);
    }
    if (choose(asked, command) == 0) {
        rm_fail(&error, RM_INVALID_ARGUMENT,
                "no benchmark matches '%s'; `raymark bench --list` gives their names",
                asked->filter);
        return cli_fail(&error);
    }
    return asked->list ? list_chosen() : run_suite(asked);
}

int main(int argc, char **argv) {
    request asked = {};
    const cli_option options[] = {
        cli_flag("quick", &asked.quick, "fewer benchmarks and samples, in under 45 seconds"),
        cli_text("filter", "REGEX", &asked.filter, "only the names that match"),
        cli_flag("list", &asked.list, "print the benchmarks' names and run nothing"),
        cli_flag("verbose", &asked.verbose, "print every benchmark, and the speed targets"),
        cli_flag("two-threads", &asked.shared.settings.two_threads,
                 "time every frame on one thread and on two, and nothing else"),
        cli_text("scene", "FILE", &asked.shared.scene, "time your own map in place of the suite"),
        cli_lenient(&asked.lenient),
        cli_cell(&asked.shared.settings.cells),
        SUITE_OPTIONS(asked.shared),
        cli_flag("serve", &asked.serve, "for compare: take the samples that stdin asks for"),
        cli_real("sample", "SECONDS", &asked.sample, 1e-6, 60,
                 "for a profiler: one sample of each NAME, in this process"),
        {},
    };
    const cli_command command = {
        .name = "bench",
        .usage = "[--quick] [--filter REGEX] [--verbose] [--scene FILE] [OPTIONS] [-o RESULT.json]",
        .description = "Times parsing, casting and whole frames beside their baselines, checks "
                       "every output,\nscores the machine and saves the result. The whole suite "
                       "takes about 4 minutes.",
        .example = "raymark bench --quick --label laptop -o laptop.json\n"
                   "raymark bench --filter 'frame/(isa|threads)'",
        .options = options,
        .operand = "NAME",
        .max_operands = CLI_ANY_NUMBER,
    };
    cli_operands names = cli_parse(&command, argc, argv);
    return cli_finish(run_command(&asked, &command, names));
}
