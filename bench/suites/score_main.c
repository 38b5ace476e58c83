// raymark score: the machine's points, and what explains them.
#include "suites/options.h"
#include "support/status.h"

static catalogue benchmarks;

int main(int argc, char **argv) {
    // The other ISAs, thread counts and kinds of core get the first part of the time.
    suite_options given = {
        .run = {.effort = {.everything = {5, 6, 0.015}, .scores = {MAX_SAMPLES, 14.5, 0.03}},
                .print = summary_print_score}};
    const cli_option options[] = {
        SUITE_OPTIONS(given),
        cli_int("duration", "SECONDS", &given.run.effort.duration, 1, RESULT_MAX_SECONDS,
                "then keep every thread busy this long, for the sustained score"),
        {},
    };
    const cli_command command = {
        .name = "score",
        .usage = "[--isa NAME] [--threads N] [--cpus LIST] [--duration SECONDS] [--label TEXT] "
                 "[-o RESULT.json]",
        .description = "Scores this CPU in about 15 seconds, on one thread and on all, and saves "
                       "the result.\nEvery scored workload fits a core's own cache, and has its "
                       "output checked.",
        .example = "raymark score --label laptop -o laptop.json\n"
                   "raymark score --duration 600",
        .options = options,
    };
    cli_parse(&command, argc, argv);
    rm_error error;
    if (!suite_options_apply(&given, &benchmarks, &error))
        return cli_finish(cli_fail(&error));
    for (int i = 0; i < benchmarks.count; i++)
        benchmarks.items[i].chosen = benchmarks.items[i].role == ROLE_SCORE;
    return cli_finish(run_and_save(&benchmarks, &given.run));
}
