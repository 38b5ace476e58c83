#include "gate/gate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/file.h"
#include "cli/status.h"
#include "format/text.h"
#include "gate/findings.h"
#include "gate/rule.h"
#include "protocol/interrupt.h"
#include "protocol/sampler.h"

// Short, so that the two processes of a pair meet the machine in the same state. Most noise
// lies between processes, so more pairs tell more than longer ones.
static const double sample_seconds = 0.005;

// Where setting up is slow, pairs are few and a longer sample is nearly free. It takes this share
// of the time that the benchmark's first pair took, within limits.
static const double sample_share = 0.15, longest_sample_seconds = 0.06;

// One sample takes a second at most, so a build that is silent for this long has hung.
static const double patience_seconds = 60;

enum { BASE, HEAD, SIDE_COUNT };
static const char *const side_names[SIDE_COUNT] = {"base", "head"};

typedef struct contest {
    const gate_settings *settings;
    phrase commands[SIDE_COUNT];
    sampler_answer offers[SIDE_COUNT], answer;
    gate_row rows[SAMPLER_MAX_SAMPLES];
    double first_pair[SAMPLER_MAX_SAMPLES]; // for each row, in seconds; 0 until it is taken
    uint64_t start_ns;
    double longest_pair; // in seconds
    phrase cut_short;    // which process was still running when time ran out, if any
    rm_error error;
} contest;

static double elapsed(const contest *match) {
    return (double)(rm_clock_ns() - match->start_ns) / 1e9;
}

static uint64_t clock_at(const contest *match, double seconds) {
    return match->start_ns + (uint64_t)(seconds * 1e9);
}

static bool blame_side(contest *match, int side) {
    return rm_fail(&match->error, match->error.reason, "in the %s build, %s", side_names[side],
                   match->error.detail);
}

static pair_outcome take_sample(contest *match, int side, const char *name, double seconds,
                                double *ns) {
    const double start = elapsed(match), limit = match->settings->max_seconds;
    const sampler_request request = {.raymark = match->commands[side].text,
                                     .deadline_ns =
                                         clock_at(match, fmin(limit, start + patience_seconds)),
                                     .names = &name,
                                     .name_count = 1,
                                     .seconds = seconds};
    if (sampler_run(&request, &match->answer, &match->error)) {
        *ns = sampler_find(&match->answer, name)->ns;
        return PAIR_TAKEN;
    }
    if (match->answer.overdue && limit < start + patience_seconds) {
        match->cut_short = phrase_of("Time ran out while the %s build had spent %.1f s on %s.",
                                     side_names[side], limit - start, name);
        return PAIR_OUT_OF_TIME;
    }
    if (match->answer.overdue)
        rm_fail(&match->error, RM_BENCHMARK_FAILED, "%s hung: it gave no sample in %g s", name,
                patience_seconds);
    blame_side(match, side);
    return PAIR_FAILED;
}

static pair_outcome take_pair(void *context, const gate_row *row, bool head_first, double *ratio) {
    contest *match = context;
    const double start = elapsed(match);
    if (start + match->longest_pair > match->settings->max_seconds)
        return PAIR_OUT_OF_TIME;
    double *first_pair = &match->first_pair[row - match->rows];
    const double seconds =
        fmax(sample_seconds, fmin(sample_share * *first_pair, longest_sample_seconds));
    double ns[SIDE_COUNT] = {0};
    for (int turn = 0; turn < SIDE_COUNT; turn++) {
        const int side = turn ^ head_first;
        const pair_outcome outcome = take_sample(match, side, row->name, seconds, &ns[side]);
        if (outcome != PAIR_TAKEN)
            return outcome;
    }
    const double took = elapsed(match) - start;
    match->longest_pair = fmax(took, match->longest_pair);
    if (*first_pair == 0)
        *first_pair = took;
    *ratio = ns[HEAD] / ns[BASE];
    return PAIR_TAKEN;
}

static void show_stage(void *context, int open_rows, int pairs) {
    fprintf(stderr, "%5.1f s: %d undecided, going to %d pairs each\n", elapsed(context), open_rows,
            pairs);
}

static bool is_gated(const sampler_sample *benchmark) {
    return !text_starts_with(benchmark->name, "baseline/");
}

static bool ask_for_offers(contest *match) {
    const char *filter = match->settings->filter;
    const double limit = fmin(match->settings->max_seconds, patience_seconds);
    bool any = false;
    for (int side = 0; side < SIDE_COUNT; side++) {
        sampler_answer *offer = &match->offers[side];
        const sampler_request request = {.raymark = match->commands[side].text,
                                         .deadline_ns = clock_at(match, limit)};
        if (!sampler_describe(&request, filter, offer, &match->error))
            return blame_side(match, side);
        for (int i = 0; i < offer->count; i++)
            any |= is_gated(&offer->samples[i]);
    }
    return any ||
           rm_fail(&match->error, RM_INVALID_ARGUMENT,
                   "the filter '%s' matches no benchmark that the gate times; `raymark bench "
                   "--list` names them, and baselines and whole processes are left out",
                   filter ? filter : "");
}

static int choose_rows(contest *match) {
    int count = 0;
    for (int i = 0; i < match->offers[HEAD].count; i++) {
        const sampler_sample *head = &match->offers[HEAD].samples[i];
        const sampler_sample *base = sampler_find(&match->offers[BASE], head->name);
        if (is_gated(head) && base && base->work == head->work)
            match->rows[count++].name = head->name;
    }
    return count;
}

static bool print_builds(const contest *match) {
    table grid = {.text_columns = 3};
    table_add_headings(&grid, "Build|Commit|Command");
    for (int side = 0; side < SIDE_COUNT; side++) {
        table_add(&grid, "%s", side_names[side]);
        table_add(&grid, "%s", match->offers[side].commit);
        table_add(&grid, "%s", match->commands[side].text);
    }
    return table_finish(&grid, stdout, match->settings->style);
}

static bool print_left_out(const contest *match) {
    table grid = {.text_columns = 1};
    table_add_headings(&grid, "Not compared");
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (int i = 0; i < match->offers[side].count; i++) {
            const sampler_sample *own = &match->offers[side].samples[i];
            const sampler_sample *other = sampler_find(&match->offers[!side], own->name);
            if (!is_gated(own) || (other && (side == BASE || other->work == own->work)))
                continue;
            if (other)
                table_add(&grid, "  %s: its work changed", own->name);
            else
                table_add(&grid, "  %s: only in the %s", own->name, side_names[side]);
        }
    }
    return table_finish(&grid, stdout, match->settings->style);
}

static int fail(const contest *match) {
    return interrupt_signal() ? CLI_FAILURE : cli_fail(&match->error);
}

static int hold_contest(contest *match) {
    if (!ask_for_offers(match))
        return fail(match);
    const gate trial = {.rows = match->rows,
                        .row_count = choose_rows(match),
                        .threshold = 1 + match->settings->threshold_percent / 100,
                        .take_pair = take_pair,
                        .on_stage = show_stage,
                        .context = match};
    if (!gate_decide(&trial))
        return fail(match);
    const markup style = match->settings->style;
    if (!print_builds(match) || !gate_print_rows(&trial, stdout, style) || !print_left_out(match))
        return cli_failf("not enough memory for the findings");
    if (match->cut_short.text[0])
        markup_paragraph(stdout, style, match->cut_short.text);
    gate_print_verdict(&trial, elapsed(match), stdout, style);
    return gate_verdict(&trial) == VERDICT_REGRESSION ? CLI_FAILURE : CLI_SUCCESS;
}

// A bare name is that of a file in the working folder, or else of a command in PATH.
static phrase command_named(const char *name) {
    rm_file_id unused;
    return phrase_of("%s%s", !strchr(name, '/') && rm_file_identify(name, &unused) ? "./" : "",
                     name);
}

int gate_run(const gate_settings *settings) {
    contest *match = calloc(1, sizeof *match);
    if (!match)
        return cli_failf("not enough memory for the gate");
    match->settings = settings;
    match->commands[BASE] = command_named(settings->base);
    match->commands[HEAD] = command_named(settings->head);
    interrupt_catch();
    match->start_ns = rm_clock_ns();
    const int status = hold_contest(match);
    free(match);
    return status;
}
