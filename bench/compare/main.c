// raymark compare: result files side by side, or the gate between two builds.
#include "compare/export.h"
#include "compare/print.h"
#include "gate/gate.h"
#include "result/filter.h"
#include "support/options.h"
#include "support/scene.h"
#include "support/status.h"

enum { FORMAT_TABLE, FORMAT_MARKDOWN, FORMAT_CSV, FORMAT_JSON, FORMAT_ACTION, FORMAT_GBENCH };

static markup markup_for(int format) {
    return format == FORMAT_MARKDOWN ? MARKUP_MARKDOWN : MARKUP_TERMINAL;
}

static bool print_comparison(const comparison *all, int format, bool verbose) {
    const markup style = markup_for(format);
    switch (format) {
    case FORMAT_CSV:
        compare_print_differences(all, stderr, style);
        return export_csv(all, stdout);
    case FORMAT_JSON:
        return export_json(all, stdout);
    case FORMAT_ACTION:
        return export_action_benchmark(all, stdout);
    case FORMAT_GBENCH:
        return export_gbench(all, stdout);
    default:
        return (verbose ? compare_print_verbose : compare_print_short)(all, stdout, style);
    }
}

static int compare_files(const cli_command *command, cli_operands files, int format,
                         const char *filter, bool verbose) {
    if (files.count == 0)
        cli_refuse(command, "give result files, or both --base and --head");
    if (format >= FORMAT_ACTION && files.count > 1)
        cli_refuse(command, "--format %s takes one result file",
                   format == FORMAT_ACTION ? "action" : "gbench");
    regex_t names;
    if (filter)
        filter_compile(&names, filter, command);
    rm_error error;
    comparison *all = comparison_read(files.items, files.count, filter ? &names : nullptr, &error);
    int status = CLI_SUCCESS;
    if (!all)
        status = cli_fail(&error);
    else if (filter && all->row_count == 0 && !comparison_shows(all, "score/single_thread") &&
             !comparison_shows(all, "score/all_threads"))
        status = cli_failf("No benchmark in these results matches --filter");
    else if (!print_comparison(all, format, verbose))
        status = cli_failf("Not enough memory for the comparison");
    comparison_free(all);
    if (filter)
        regfree(&names);
    return status;
}

static int compare_builds(const cli_command *command, cli_operands files, int format,
                          const char *filter, gate_settings gate) {
    if (files.count > 0)
        cli_refuse(command, "the gate's options do not go with result files: it times two builds");
    if (!gate.base || !gate.head)
        cli_refuse(command, "the gate needs both --base and --head");
    if (gate.cells.count && !gate.scene)
        cli_refuse(command, "--cell needs --scene");
    if (format > FORMAT_MARKDOWN && format != FORMAT_JSON)
        cli_refuse(command, "the gate's --format is table, markdown or json");
    regex_t names;
    if (filter) {
        filter_compile(&names, filter, command);
        gate.filter = &names;
    }
    gate.style = markup_for(format);
    gate.as_json = format == FORMAT_JSON;
    const int status = gate_run(gate);
    if (filter)
        regfree(&names);
    return status;
}

int main(int argc, char **argv) {
    int format = FORMAT_TABLE;
    const char *filter = nullptr;
    gate_settings gate = {};
    const cli_option options[] = {
        cli_choice("format", "table|markdown|csv|json|action|gbench", &format,
                   "the last two are for github-action-benchmark and Google Benchmark's tools"),
        cli_text("base", "RAYMARK", &gate.base, "the `raymark` command to measure against"),
        cli_text("head", "RAYMARK", &gate.head, "the `raymark` command to judge"),
        cli_text("filter", "REGEX", &filter, "show or gate only the benchmarks that match"),
        cli_flag("verbose", &gate.verbose, "print every row"),
        cli_text("scene", "FILE", &gate.scene, "gate your own map in place of the suite"),
        cli_lenient(&gate.lenient),
        cli_cell(&gate.cells),
        cli_flag("accept-changed-work", &gate.accepts_changed_work,
                 "leave out benchmarks that the head changes or removes"),
        cli_real("threshold", "PERCENT", &gate.threshold_percent, 0.1, 1000,
                 "the slowdown that fails the gate (default 5)"),
        cli_real("max-time", "SECONDS", &gate.max_seconds, 0.1, 86400,
                 "stop sampling after this long (default 285)"),
        {},
    };
    const cli_command command = {
        .name = "compare",
        .usage = "RESULT.json... [--filter REGEX] [--verbose] [--format FORMAT]\n--base RAYMARK "
                 "--head RAYMARK [OPTIONS]",
        .description =
            "Prints one result's figures, or several results' speeds against the first.\n"
            "With --base and --head it is a gate: it times two builds in turn, and exits with 1 "
            "if\n"
            "the head is slower by more than the threshold, or with 3 if it cannot rule out three\n"
            "times the threshold.",
        .example = "raymark compare laptop.json server.json\n"
                   "raymark compare --base old/bin/raymark --head build/bin/raymark",
        .options = options,
        .operand = "RESULT.json",
        .max_operands = MAX_RUNS,
    };
    const cli_operands files = cli_parse(&command, argc, argv);
    const bool is_gate = gate.base || gate.head || gate.scene || gate.lenient || gate.cells.count ||
                         gate.accepts_changed_work || gate.threshold_percent > 0 ||
                         gate.max_seconds > 0;
    return cli_finish(is_gate ? compare_builds(&command, files, format, filter, gate)
                              : compare_files(&command, files, format, filter, gate.verbose));
}
