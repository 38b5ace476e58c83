// raymark report: result files as one HTML page with plots.
#include <stdlib.h>

#include "base/error.h"
#include "report/pictures.h"
#include "support/options.h"
#include "support/output.h"
#include "support/status.h"

static bool write_page(const comparison *all, const report_pictures *pictures, const char *path,
                       rm_error *error) {
    char *page = nullptr;
    size_t size = 0;
    FILE *out = open_memstream(&page, &size);
    bool made = out && report_write(all, pictures, out) && !ferror(out);
    made = out && fclose(out) == 0 && made;
    const bool written =
        made ? rm_output_write(path, page, size, error) : rm_fail_memory(error, "the report");
    free(page);
    return written;
}

static bool make_report(cli_operands files, const char *path, rm_error *error) {
    if (!cli_check_not_input(path, nullptr, (const char *const *)files.items, files.count, error) ||
        !cli_check_writable(path, CLI_REPORT, error))
        return false;
    comparison *all = comparison_read(files.items, files.count, nullptr, error);
    report_pictures pictures = {};
    const bool written =
        all && pictures_draw(&pictures, all, error) && write_page(all, &pictures, path, error);
    pictures_free(&pictures);
    comparison_free(all);
    return written;
}

int main(int argc, char **argv) {
    const char *path = nullptr;
    const cli_option options[] = {cli_output("REPORT.html", &path, "the page to write"), {}};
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
