// Makes functions slower, for trials.sh. In a copy of the source, that puts one of the two macros
// at the top of each chosen function.
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SLOWED_FUNCTIONS = 128 };

// Reading the clock would itself slow a short function, so only about one call in this time is
// timed, and it stands for those that were skipped.
enum { SLOWED_INTERVAL_NS = 8000, SLOWED_MOST_SKIPPED = 250 };

typedef struct slowed_function {
    int calls_to_skip, calls_since_timed;
    double inside_ns;
} slowed_function;

// They are weak, so that all the files share one of each.
[[gnu::weak]] double slowed_fraction, slowed_clock_ns;
[[gnu::weak]] thread_local slowed_function slowed_functions[SLOWED_FUNCTIONS];

static inline int64_t slowed_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

[[gnu::constructor, gnu::weak]] void slowed_set_up(void) {
    if (slowed_clock_ns > 0)
        return;
    const char *text = getenv("SLOWED_FRACTION");
    slowed_fraction = text ? strtod(text, nullptr) : 0;
    slowed_clock_ns = 1000;
    for (int i = 0; i < 100; i++) {
        const int64_t start = slowed_now(), taken = slowed_now() - start;
        if (taken > 0 && (double)taken < slowed_clock_ns)
            slowed_clock_ns = (double)taken;
    }
}

typedef struct slowed_call {
    slowed_function *function;
    int64_t start; // 0 if it is not timed
} slowed_call;

static inline slowed_call slowed_enter(slowed_function *function) {
    const int is_timed = ++function->calls_since_timed > function->calls_to_skip;
    return (slowed_call){function, is_timed ? slowed_now() : 0};
}

[[gnu::noinline, gnu::weak]] void slowed_pay(slowed_function *function, int64_t start) {
    const int64_t end = slowed_now();
    const double one_ns = (double)(end - start) - slowed_clock_ns;
    const double all_ns = one_ns * function->calls_since_timed;
    function->inside_ns += all_ns;
    function->calls_since_timed = 0;
    function->calls_to_skip = one_ns * SLOWED_MOST_SKIPPED > SLOWED_INTERVAL_NS
                                  ? (int)(SLOWED_INTERVAL_NS / one_ns)
                                  : SLOWED_MOST_SKIPPED;
    while ((double)(slowed_now() - end) < slowed_fraction * all_ns)
        continue;
}

static inline void slowed_leave(const slowed_call *call) {
    if (call->start)
        slowed_pay(call->function, call->start);
}

// The function takes longer by SLOWED_FRACTION of its own time.
#define SLOWED(number)                                                                             \
    [[gnu::cleanup(slowed_leave)]] const slowed_call slowed_here =                                 \
        slowed_enter(&slowed_functions[number])

static inline int64_t slowed_begin_survey(void) {
    for (int i = 0; i < SLOWED_FUNCTIONS; i++)
        slowed_functions[i].inside_ns = 0;
    return slowed_now();
}

static inline void slowed_end_survey(const int64_t *start) {
    const double total_ns = (double)(slowed_now() - *start);
    for (int i = 0; i < SLOWED_FUNCTIONS; i++)
        if (slowed_functions[i].inside_ns > 0)
            printf("share %d %.4f\n", i, slowed_functions[i].inside_ns / total_ns);
}

// Prints the share of this function's time that went to each slowed one.
#define SLOWED_SURVEY                                                                              \
    [[gnu::cleanup(slowed_end_survey)]] const int64_t slowed_start = slowed_begin_survey()
