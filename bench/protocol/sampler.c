#include "protocol/sampler.h"

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "protocol/running.h"
#include "support/interrupt.h"

bool fingerprint_match(fingerprint before, fingerprint now, rm_error *error) {
    const char *change = before.program != now.program ? "the program was rebuilt or replaced"
                         : before.scene != now.scene   ? "the scene or one of its textures changed"
                         : before.cpus != now.cpus     ? "the usable CPUs changed"
                                                       : nullptr;
    return !change || rm_fail(error, RM_BENCHMARK_FAILED,
                              "%s during the run, so later samples would not belong with the "
                              "earlier ones",
                              change);
}

// The rest of a line that starts with `word`, or nullptr.
static char *after(char *line, const char *word) {
    return strncmp(line, word, strlen(word)) == 0 ? line + strlen(word) : nullptr;
}

void sampler_stop(sampler *self) {
    if (self->is_running)
        child_stop(&self->process);
    self->is_running = false;
}

// These three end the process, and return false.
static bool fail_as_told(sampler *self, const char *text, rm_error *error) {
    char *detail = nullptr;
    long reason = strtol(text, &detail, 10);
    bool known = reason > RM_OK && reason <= RM_NO_VALID_PATH;
    rm_fail(error, known ? (rm_reason)reason : RM_BENCHMARK_FAILED, "%s",
            detail + (*detail == ' '));
    sampler_stop(self);
    return false;
}

static bool fail_garbled(sampler *self, rm_error *error) {
    rm_fail(error, RM_BENCHMARK_FAILED, "%s gave a reply that makes no sense: %s", self->argv[0],
            self->process.line);
    sampler_stop(self);
    return false;
}

static bool fail_silent(sampler *self, rm_error *error) {
    self->is_running = false;
    self->process.line[0] = '\0';
    return child_finish(&self->process, error) &&
           rm_fail(error, RM_BENCHMARK_FAILED, "%s ended without a reply", self->argv[0]);
}

// What follows "done" or "row" in the next such line, or nullptr on failure. Any other line is from
// the process's stderr, such as a sanitizer's report, and is passed on.
static char *read_reply(sampler *self, rm_error *error) {
    char *line = self->process.line;
    while (child_read_line(&self->process)) {
        if (after(line, "done") || after(line, "row "))
            return line + strcspn(line, " ");
        if (after(line, "failed ")) {
            fail_as_told(self, after(line, "failed "), error);
            return nullptr;
        }
        fprintf(stderr, "%s\n", line);
    }
    fail_silent(self, error);
    return nullptr;
}

[[gnu::format(printf, 3, 4)]] static char *ask(sampler *self, rm_error *error, const char *format,
                                               ...) {
    assert(self->is_running);
    char request[CHILD_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(request, sizeof request, format, arguments);
    va_end(arguments);
    child_write_line(&self->process, request);
    return read_reply(self, error);
}

static bool read_greeting(sampler *self, sampler_source *source, rm_error *error) {
    while (child_read_line(&self->process)) {
        const char *commit = after(self->process.line, SAMPLER_GREETING);
        if (commit) {
            snprintf(source->commit, sizeof source->commit, "%.95s", commit);
            return true;
        }
    }
    self->is_running = false;
    if (child_finish(&self->process, error))
        rm_fail(error, RM_BENCHMARK_FAILED, "%s did not answer", source->raymark);
    self->is_foreign = self->process.has_exited && !cli_interrupt_signal();
    return false;
}

static bool check_fingerprint(sampler *self, sampler_source *source, rm_error *error) {
    char *reply = read_reply(self, error);
    if (!reply)
        return false;
    fingerprint found;
    found.program = strtoull(reply, &reply, 16);
    found.scene = strtoull(reply, &reply, 16);
    found.cpus = strtoull(reply, &reply, 16);
    if (!source->held.program)
        source->held = found;
    if (fingerprint_match(source->held, found, error))
        return true;
    sampler_stop(self);
    return false;
}

bool sampler_start(sampler *self, sampler_source *source, uint64_t deadline_ns, rm_error *error) {
    *self = (sampler){.argv = {source->raymark, "bench", "--serve"}};
    size_t count = 3;
    if (source->scene) {
        self->argv[count++] = "--scene";
        self->argv[count++] = source->scene;
    }
    for (int i = 0; source->cells && i < source->cells->count; i++) {
        self->argv[count++] = "--cell";
        self->argv[count++] = source->cells->items[i];
    }
    for (const char *const *option = source->options; option && *option; option++) {
        assert(count + 1 < sizeof self->argv / sizeof *self->argv);
        self->argv[count++] = *option;
    }
    self->process = (child){
        .argv = self->argv, .deadline_ns = deadline_ns, .joins_errors = true, .has_input = true};
    self->is_running = child_start(&self->process, error);
    return self->is_running && read_greeting(self, source, error) &&
           check_fingerprint(self, source, error);
}

bool sampler_list(sampler *self, sampler_row rows[SAMPLER_MAX_SAMPLES], int *count,
                  rm_error *error) {
    *count = 0;
    for (char *reply = ask(self, error, "list"); reply; reply = read_reply(self, error)) {
        if (after(self->process.line, "done"))
            return true;
        bool gated = strtol(reply, &reply, 10) != 0;
        reply += strspn(reply, " ");
        size_t length = strcspn(reply, " ");
        if (*count == SAMPLER_MAX_SAMPLES || length == 0 || length >= SAMPLER_NAME_SIZE)
            return fail_garbled(self, error);
        rows[*count] = (sampler_row){.gated = gated};
        memcpy(rows[(*count)++].name, reply, length);
    }
    return false;
}

bool sampler_pin(sampler *self, int *cpu, rm_error *error) {
    const char *reply = ask(self, error, "pin %d", *cpu);
    *cpu = reply ? (int)strtol(reply, nullptr, 10) : -1;
    return reply;
}

void sampler_begin_open(sampler *self, const char *name, bool checked) {
    char request[16 + SAMPLER_NAME_SIZE];
    snprintf(request, sizeof request, "open %d %s", checked, name);
    child_write_line(&self->process, request);
}

bool sampler_end_open(sampler *self, sampler_opened *opened, rm_error *error) {
    char *reply = read_reply(self, error);
    if (!reply)
        return false;
    opened->work = strtoull(reply, &reply, 16);
    long steps = strtol(reply, nullptr, 10);
    opened->steps = (int)steps;
    return (steps > 0 && steps <= INT_MAX) || fail_garbled(self, error);
}

// Gives what follows the time in the reply, or nullptr on failure.
static char *ask_for_time(sampler *self, const char *request, double *ns, rm_error *error) {
    char *reply;
    int stops;
    do {
        stops = running_stops();
        reply = ask(self, error, "%s", request);
    } while (reply && stops != running_stops());
    if (!reply)
        return nullptr;
    *ns = strtod(reply, &reply);
    return (isfinite(*ns) && *ns > 0) || fail_garbled(self, error) ? reply : nullptr;
}

bool sampler_time_steps(sampler *self, step_range range, double *ns, rm_error *error) {
    char request[64];
    snprintf(request, sizeof request, "steps %d %d %d", range.warm, range.count, range.first);
    return ask_for_time(self, request, ns, error);
}

bool sampler_close(sampler *self, rm_error *error) {
    return ask(self, error, "close");
}

bool sampler_take_sample(sampler *self, const char *name, double seconds, sampler_sample *sample,
                         rm_error *error) {
    sampler_opened opened;
    sampler_begin_open(self, name, true);
    if (!sampler_end_open(self, &opened, error))
        return false;
    *sample = (sampler_sample){.work = opened.work};
    char request[64];
    snprintf(request, sizeof request, "sample %.6f", seconds);
    char *rest = ask_for_time(self, request, &sample->ns, error);
    if (!rest)
        return false;
    sample->beside.ghz = strtod(rest, &rest);
    sample->beside.lost = strtod(rest, &rest);
    sample->beside.round_trip_ns = strtod(rest, &rest);
    sample->beside.issue_width = strtod(rest, &rest);
    sample->beside.top_issue_width = strtod(rest, nullptr);
    return sampler_close(self, error);
}
