// Prints the blocks of code that each benchmark's steps run, for reach.sh. Everything but this file
// is compiled with -fsanitize-coverage=trace-pc, which calls the function below in every block.
//
// A line is: NAME GATED ADDRESS SHARE, where SHARE is that block's part of all the blocks run.
#include <stdio.h>
#include <string.h>

#include "suites/catalogue.h"
#include "suites/measure.h"
#include "support/status.h"

// The program is linked at a fixed address, below this.
enum { CODE_END = 1 << 23 };

// Threads may lose a count to each other, which leaves it above zero.
static volatile uint64_t counts[CODE_END / 4];

void __sanitizer_cov_trace_pc(void) {
    counts[(uintptr_t)__builtin_return_address(0) / 4]++;
}

static bool count_blocks(const benchmark *bench, world *place, rm_error *error) {
    fixture *open = fixture_open(bench, place, false, error);
    bool done = open && fixture_time_steps(open, (step_range){.warm = 1, .count = 1}, error) > 0;
    memset((void *)counts, 0, sizeof counts);
    done = done && fixture_time_steps(open, (step_range){.count = bench->steps}, error) > 0;

    static uint64_t timed[CODE_END / 4];
    double total = 0;
    for (size_t i = 0; i < CODE_END / 4; i++)
        total += (double)(timed[i] = counts[i]);
    for (size_t i = 0; done && i < CODE_END / 4; i++)
        if (timed[i])
            printf("%s %d 0x%016zx %.3g\n", bench->name, benchmark_is_gated(bench), 4 * i - 1,
                   (double)timed[i] / total);
    fixture_free(open);
    return done;
}

int main(void) {
    static catalogue list;
    catalogue_fill(&list, nullptr);
    catalogue_choose(&list, nullptr, false);
    benchmark *order[SAMPLER_MAX_SAMPLES];
    int count = catalogue_order(&list, order);
    world place = {};
    rm_error error;
    for (int i = 0; i < count; i++)
        if (order[i]->role != ROLE_BASELINE && !benchmark_is_process(order[i]) &&
            !count_blocks(order[i], &place, &error))
            return cli_fail(&error);
    world_leave(&place);
    return CLI_SUCCESS;
}
