#include "suites/answer.h"

#include <stdlib.h>

#include "base/error.h"
#include "cli/status.h"
#include "format/text.h"
#include "protocol/interrupt.h"
#include "suites/measure.h"

static void say_hello(void) {
    build made = build_describe();
    unsigned marks = marks_of_this_process();
    sampler_say_hello(marks ? phrase_of("%s [%s]", made.commit, phrase_marks(marks).text).text
                            : made.commit);
}

int answer_describe(const catalogue *list) {
    say_hello();
    for (const benchmark *bench = list->items; bench < list->items + list->count; bench++) {
        const hashes *recorded = recorded_hashes(bench->key);
        if (bench->chosen && !bench->job->is_process)
            sampler_say_sample(bench->name, recorded ? recorded->work : 0, 0);
    }
    return CLI_SUCCESS;
}

static bool choose(catalogue *list, char *const *names, int count, rm_error *error) {
    for (int i = 0; i < count; i++) {
        benchmark *bench = catalogue_find(list, names[i]);
        if (!bench || bench->job->is_process)
            return rm_fail(error, RM_INVALID_ARGUMENT, "there is no benchmark %s to sample",
                           names[i]);
        bench->chosen = true;
    }
    return true;
}

static bool sample_chosen(catalogue *list, double seconds, rm_error *error) {
    benchmark *order[SAMPLER_MAX_SAMPLES];
    int count = catalogue_order(list, order);
    world place = {0};
    bool done = true;
    for (int i = 0; i < count && done && !interrupt_signal(); i++) {
        sampler_sample sample;
        done = measure_sample(order[i], &place, seconds, &sample, error);
        if (done)
            sampler_say_sample(sample.name, sample.work, sample.ns);
    }
    world_leave(&place);
    return done;
}

int answer_sample(catalogue *list, char *const *names, int count, double seconds) {
    say_hello();
    rm_error error;
    bool done = choose(list, names, count, &error) && sample_chosen(list, seconds, &error);
    if (interrupt_signal())
        exit(CLI_FAILURE); // without complaining that nobody is reading any more
    if (!done)
        sampler_say_failure(&error);
    return done ? CLI_SUCCESS : CLI_FAILURE;
}
