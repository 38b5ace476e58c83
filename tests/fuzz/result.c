// The result reader. What opens is compared with itself, and written in every format.
#include <stdlib.h>

#include "compare/export.h"
#include "compare/print.h"
#include "fuzz.h"
#include "report/page.h"
#include "result/file.h"
#include "summary/summary.h"

static void write_everything(const comparison *all) {
    FILE *out = fopen("/dev/null", "w");
    REQUIRE(out);
    REQUIRE(report_write(all, &(report_pictures){}, out) && export_csv(all, out) &&
            export_json(all, out) && export_action_benchmark(all, out) && export_gbench(all, out));
    for (markup style = MARKUP_TERMINAL; style <= MARKUP_HTML; style++)
        REQUIRE(compare_print_short(all, out, style) && compare_print_verbose(all, out, style) &&
                summary_print_short(all->runs, (peers){.runs = (result *)all->runs, .count = 2},
                                    out, style) &&
                summary_print_verbose(all->runs, (peers){}, out, style));
    fclose(out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    comparison *all = calloc(1, sizeof *all);
    REQUIRE(all);
    rm_error error;
    while (all->run_count < 2 &&
           result_parse(&all->runs[all->run_count], (const char *)data, size, "fuzz.json", &error))
        all->run_count++;
    if (all->run_count && comparison_pair(all, &error))
        write_everything(all);
    else
        fuzz_check_error(&error);
    comparison_free(all);
    return 0;
}
