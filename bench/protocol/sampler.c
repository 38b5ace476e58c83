#include "protocol/sampler.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "protocol/child.h"

#define HELLO "raymark-samples 1 "
#define SAMPLE "sample "
#define FAILED "failed "

enum { MAX_OPTIONS = 8 };

void sampler_say_hello(const char *commit) {
    printf(HELLO "%s\n", commit);
    fflush(stdout);
}

void sampler_say_sample(const char *name, uint64_t work, double ns) {
    printf(SAMPLE "%016" PRIx64 " %.9g %s\n", work, ns, name);
    fflush(stdout);
}

void sampler_say_failure(const rm_error *error) {
    printf(FAILED "%d %s%s%s\n", error->reason, error->file, error->file[0] ? ": " : "",
           error->detail);
}

// The rest of a line that starts with `word`, or NULL.
static const char *after(const char *line, const char *word) {
    return strncmp(line, word, strlen(word)) == 0 ? line + strlen(word) : NULL;
}

static bool parse_sample(const char *text, bool timed, sampler_sample *sample) {
    char *end = NULL;
    sample->work = strtoull(text, &end, 16);
    sample->ns = strtod(end, &end);
    if (*end != ' ' || !isfinite(sample->ns) || (timed && sample->ns <= 0))
        return false;
    return snprintf(sample->name, sizeof sample->name, "%s", end + 1) < (int)sizeof sample->name;
}

static bool relay_failure(const char *text, rm_error *error) {
    char *end = NULL;
    rm_reason reason = (rm_reason)strtol(text, &end, 10);
    bool known = reason > RM_OK && reason <= RM_NO_VALID_PATH;
    return rm_fail(error, known ? reason : RM_BENCHMARK_FAILED, "%s", end + (*end == ' '));
}

static bool fail_foreign(const char *program, rm_error *error) {
    return rm_fail(error, RM_BENCHMARK_FAILED,
                   "%s did not answer as `raymark bench` does; give the path of a raymark "
                   "command that was built with its suite",
                   program);
}

static bool take_line(const char *line, const sampler_request *request, sampler_answer *answer,
                      rm_error *error) {
    if (!answer->commit[0]) {
        const char *commit = after(line, HELLO);
        if (!commit || !commit[0])
            return fail_foreign(request->raymark, error);
        snprintf(answer->commit, sizeof answer->commit, "%.63s", commit);
        return true;
    }
    if (after(line, FAILED))
        return relay_failure(after(line, FAILED), error);
    sampler_sample *sample = answer->samples + answer->count;
    if (!after(line, SAMPLE) || answer->count == SAMPLER_MAX_SAMPLES ||
        !parse_sample(after(line, SAMPLE), request->seconds > 0, sample))
        return fail_foreign(request->raymark, error);
    answer->count++;
    if (request->on_sample)
        request->on_sample(request->context, sample);
    return true;
}

static bool ask(const char *const *argv, const sampler_request *request, sampler_answer *answer,
                rm_error *error) {
    answer->count = 0;
    answer->commit[0] = '\0';
    answer->overdue = false;
    child process = {.argv = argv, .deadline_ns = request->deadline_ns};
    if (!child_start(&process, error))
        return false;
    while (child_read_line(&process)) {
        if (!take_line(process.line, request, answer, error)) {
            child_stop(&process);
            return false;
        }
    }
    bool finished = child_finish(&process, error);
    answer->overdue = process.overdue;
    return answer->commit[0] || process.overdue ? finished : fail_foreign(request->raymark, error);
}

bool sampler_describe(const sampler_request *request, const char *filter, sampler_answer *answer,
                      rm_error *error) {
    const char *argv[] = {request->raymark,           "bench", "--describe",
                          filter ? "--filter" : NULL, filter,  NULL};
    return ask(argv, request, answer, error);
}

bool sampler_run(const sampler_request *request, sampler_answer *answer, rm_error *error) {
    assert(request->name_count <= SAMPLER_MAX_SAMPLES);
    char seconds[32];
    snprintf(seconds, sizeof seconds, "%.6f", request->seconds);
    const char *argv[MAX_OPTIONS + SAMPLER_MAX_SAMPLES] = {request->raymark, "bench", "--sample",
                                                           seconds};
    int count = 4;
    if (request->scene) {
        argv[count++] = "--scene";
        argv[count++] = request->scene;
    }
    argv[count++] = "--";
    for (int i = 0; i < request->name_count; i++)
        argv[count++] = request->names[i];
    if (!ask(argv, request, answer, error))
        return false;

    for (int i = 0; i < request->name_count; i++)
        if (!sampler_find(answer, request->names[i]))
            return rm_fail(error, RM_BENCHMARK_FAILED, "%s gave no sample of %s", request->raymark,
                           request->names[i]);
    return true;
}

const sampler_sample *sampler_find(const sampler_answer *answer, const char *name) {
    for (int i = 0; i < answer->count; i++)
        if (strcmp(answer->samples[i].name, name) == 0)
            return &answer->samples[i];
    return NULL;
}
