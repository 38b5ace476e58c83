#include "protocol/sampler.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "protocol/child.h"

#define HELLO "raymark-samples 1 "
#define SAMPLE "sample "
#define FAILED "failed "

enum { LINE_SIZE = 2048, MAX_OPTIONS = 8 };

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

static bool read_line(FILE *stream, char line[LINE_SIZE]) {
    if (!fgets(line, LINE_SIZE, stream))
        return false;
    line[strcspn(line, "\n")] = '\0';
    return true;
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

static bool read_answer(FILE *stream, const sampler_request *request, sampler_answer *answer,
                        rm_error *error) {
    char line[LINE_SIZE];
    const char *rest = read_line(stream, line) ? after(line, HELLO) : NULL;
    if (!rest)
        return fail_foreign(request->raymark, error);
    snprintf(answer->commit, sizeof answer->commit, "%.63s", rest);

    while (read_line(stream, line)) {
        if (after(line, FAILED))
            return relay_failure(after(line, FAILED), error);
        rest = after(line, SAMPLE);
        sampler_sample *sample = answer->samples + answer->count;
        if (!rest || answer->count == SAMPLER_MAX_SAMPLES ||
            !parse_sample(rest, request->seconds > 0, sample))
            return fail_foreign(request->raymark, error);
        answer->count++;
        if (request->on_sample)
            request->on_sample(request->context, sample);
    }
    return true;
}

static bool ask(const char *const *argv, const sampler_request *request, sampler_answer *answer,
                rm_error *error) {
    child process;
    if (!child_start(&process, argv, CHILD_RAYMARK, error))
        return false;
    // What the program said was wrong tells more than its exit status.
    bool understood = read_answer(process.output, request, answer, error);
    return child_finish(&process, understood ? error : NULL) && understood;
}

bool sampler_describe(const char *raymark, const char *filter, sampler_answer *answer,
                      rm_error *error) {
    answer->count = 0;
    const char *argv[] = {raymark, "bench", "--describe", filter ? "--filter" : NULL, filter, NULL};
    return ask(argv, &(sampler_request){.raymark = raymark}, answer, error);
}

bool sampler_run(const sampler_request *request, sampler_answer *answer, rm_error *error) {
    answer->count = 0;
    if (request->name_count > SAMPLER_MAX_SAMPLES)
        return rm_fail(error, RM_LIMIT_EXCEEDED, "more than %d benchmarks", SAMPLER_MAX_SAMPLES);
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
