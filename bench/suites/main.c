#include <stdio.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/error.h"
#include "base/file.h"
#include "cli/game.h"
#include "cli/status.h"
#include "cli/view.h"
#include "host/affinity.h"
#include "result/file.h"
#include "result/filter.h"
#include "result/print.h"
#include "suites/destination.h"
#include "suites/server.h"
#include "suites/session.h"
#include "support/interrupt.h"

static const plan FULL = {.rounds = 20, .seconds = 0.02, .budget = 240};
static const plan QUICK = {.rounds = 12, .seconds = 0.005, .budget = 37};

typedef struct request {
    bool quick, list, lenient, serve;
    const char *filter, *scene, *label, *cpus, *output;
    double sample;
} request;

static catalogue benchmarks;

static bool check_scene(const request *asked, const char *output, rm_error *error) {
    rm_scene_options options = cli_scene_options(asked->lenient);
    rm_scene *scene = rm_scene_load(asked->scene, &options, error);
    if (!scene)
        return false;
    bool usable = cli_check_output(output, scene, NULL, 0, error);
    rm_scene_destroy(scene);
    return usable;
}

static bool has_samples(const result *run) {
    for (int i = 0; i < run->measurement_count; i++)
        if (run->measurements[i].ns.count > 0)
            return true;
    return false;
}

// The figures are shown even if the file cannot be written, so that a long run is not lost.
static int conclude(const result *run, char path[PATH_MAX]) {
    if (!has_samples(run))
        return cli_failf("Nothing was measured: %s", run->note_count && !cli_interrupt_signal()
                                                         ? run->notes[0]
                                                         : "interrupted");
    if (run->marks & MARK_PARTIAL)
        destination_mark_partial(path);
    rm_error error;
    bool saved = result_write(run, path, &error);
    FILE *out = rm_path_is_stdout(path) ? stderr : stdout;
    if (!result_print(run, out, MARKUP_TERMINAL))
        return cli_failf("Out of memory");
    if (!saved)
        return cli_fail(&error);
    fprintf(out, "Saved %s\n", path);
    return CLI_SUCCESS;
}

static int run_suite(const request *asked) {
    bool whole = !asked->filter && !asked->scene;
    plan effort = asked->quick ? QUICK : FULL;
    effort.scored = whole;
    catalogue_choose_baselines(&benchmarks);

    rm_error error;
    char path[PATH_MAX];
    result run = {0};
    bool ready = destination_choose(asked->output, path, &error) &&
                 (!asked->scene || check_scene(asked, path, &error)) &&
                 result_begin(&run, WORKLOAD_VERSION, &error);
    TEXT_COPY(run.label, asked->label ? asked->label : "");
    run.marks |= asked->quick ? MARK_QUICK : 0;
    bool done = ready && session_run(&benchmarks, effort, &run, &error);
    int status = done ? conclude(&run, path) : cli_fail(&error);
    result_free(&run);
    return status;
}

static int choose(const request *asked, const cli_command *command) {
    if (!asked->filter)
        return catalogue_choose(&benchmarks, NULL, asked->quick);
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

// glibc learns to keep large blocks for reuse. A parse would then skip the page faults that it
// meets in real use, and that `read` pays. Setting the threshold, to its usual start, stops that.
static void keep_memory_fresh(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
}

static int run_request(const request *asked, const cli_command *command, cli_operands names) {
    if (names.count > 0 && asked->sample == 0)
        cli_refuse(command, "to choose benchmarks use --filter, and to time a map, --scene");
    rm_error error;
    if (asked->cpus && !affinity_confine(asked->cpus, &error))
        return cli_fail(&error);
    catalogue_fill(&benchmarks, asked->scene);
    if (asked->serve || asked->sample > 0) {
        cli_interrupt_catch();
        return asked->serve ? server_run(&benchmarks)
                            : server_sample(&benchmarks, names.items, names.count, asked->sample);
    }

    int chosen = choose(asked, command);
    if (chosen == 0) {
        rm_fail(&error, RM_INVALID_ARGUMENT,
                "no benchmark matches '%s'; `raymark bench --list` gives their names",
                asked->filter);
        return cli_fail(&error);
    }
    if (asked->list)
        return list_chosen();
    cli_interrupt_catch();
    return run_suite(asked);
}

int main(int argc, char **argv) {
    request asked = {0};
    const cli_option options[] = {
        cli_flag("quick", &asked.quick, "fewer benchmarks and samples, in under 45 seconds"),
        cli_text("filter", "REGEX", &asked.filter, "only the names that match; gives no score"),
        cli_flag("list", &asked.list, "print the benchmarks' names and run nothing"),
        cli_text("scene", "FILE", &asked.scene, "time your own map in place of the suite"),
        cli_lenient(&asked.lenient),
        cli_text("label", "TEXT", &asked.label, "the run's name in tables and plots"),
        cli_text("cpus", "LIST", &asked.cpus, "run on these CPUs only, such as 0-3,8 (Linux)"),
        cli_output("RESULT.json", &asked.output, "the result file (default raymark-DATE.json)"),
        cli_flag("serve", &asked.serve, "for compare: take the samples that stdin asks for"),
        cli_real("sample", "SECONDS", &asked.sample, 1e-6, 60,
                 "for a profiler: one sample of each NAME, in this process"),
        {0},
    };
    const cli_command command = {
        .name = "bench",
        .usage = "[--quick] [--filter REGEX] [--list] [--scene FILE] [--label TEXT] [--cpus LIST] "
                 "[-o RESULT.json]",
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
    keep_memory_fresh();
    return cli_finish(run_request(&asked, &command, names));
}
