// raymark report: result files as one HTML page with plots.
#include "base/error.h"
#include "base/file.h"
#include "cli/game.h"
#include "cli/options.h"
#include "cli/status.h"
#include "report/page.h"

static bool write_page(const comparison *all, const char *path, rm_error *error) {
    rm_output output;
    if (!rm_output_open(&output, path, error))
        return false;
    if (report_write(all, output.stream))
        return rm_output_commit(&output, error);
    rm_output_abort(&output);
    return rm_fail_memory(error, "the report");
}

static bool make_report(cli_operands files, const char *path, rm_error *error) {
    if (!cli_check_output(path, NULL, (const char *const *)files.items, files.count, error))
        return false;
    comparison *all = comparison_read(files.items, files.count, error);
    const bool written = all && write_page(all, path, error);
    comparison_free(all);
    return written;
}

int main(int argc, char **argv) {
    const char *path = NULL;
    const cli_option options[] = {cli_output("REPORT.html", &path, "the page to write"), {0}};
    const cli_command command = {
        .name = "report",
        .usage = "RESULT.json... -o REPORT.html",
        .description = "Writes one HTML page of plots and tables, which needs no network.\n"
                       "Speeds are against the first result.",
        .example = "raymark report laptop.json server.json -o report.html",
        .options = options,
        .operand = "RESULT.json",
        .min_operands = 1,
        .max_operands = MAX_RUNS,
    };
    const cli_operands files = cli_parse(&command, argc, argv);
    if (!path)
        cli_refuse(&command, "say where the page goes, with -o REPORT.html");
    rm_error error;
    return cli_finish(make_report(files, path, &error) ? CLI_SUCCESS : cli_fail(&error));
}
