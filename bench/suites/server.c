#include "suites/server.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "format/text.h"
#include "host/affinity.h"
#include "suites/fingerprint.h"
#include "suites/measure.h"
#include "support/interrupt.h"
#include "support/status.h"

typedef struct server {
    catalogue *list;
    fingerprint at_start;
    world place;
    fixture *open; // or nullptr
    bool runs_programs;
    rm_error error;
} server;

static const benchmark *find(catalogue *list, const char *name, rm_error *error) {
    const benchmark *bench = catalogue_find(list, name);
    if (!bench)
        rm_fail(error, RM_INVALID_ARGUMENT,
                "there is no benchmark %s; `raymark bench --list` gives their names", name);
    return bench;
}

static bool reply_done(void) {
    puts("done");
    return true;
}

static bool list_rows(server *self, const char *) {
    catalogue_choose(self->list, nullptr, false);
    benchmark *order[SAMPLER_MAX_SAMPLES];
    int count = catalogue_order(self->list, order);
    for (int i = 0; i < count; i++)
        printf("row %d %s\n", benchmark_is_gated(order[i]), order[i]->name);
    return reply_done();
}

static bool pin(server *self, const char *arguments) {
    int cpu = (int)strtol(arguments, nullptr, 10);
    if (!fixture_pin(self->open, &cpu, &self->error))
        return false;
    printf("done %d\n", cpu);
    return true;
}

static bool open_benchmark(server *self, const char *arguments) {
    char *name = nullptr;
    bool checked = strtol(arguments, &name, 10) != 0;
    const benchmark *bench = find(self->list, name + strspn(name, " "), &self->error);
    if (bench)
        self->open = fixture_open(bench, &self->place, checked, &self->error);
    if (!bench || !self->open)
        return false;
    self->runs_programs = benchmark_is_process(bench);
    printf("done %016" PRIx64 " %d\n", benchmark_work(bench, &self->place), bench->steps);
    return true;
}

static bool reply_time(double ns) {
    if (ns > 0)
        printf("done %.9g\n", ns);
    return ns > 0;
}

static bool take_sample(server *self, const char *arguments) {
    const double ns = fixture_sample(self->open, strtod(arguments, nullptr), &self->error);
    const conditions beside = fixture_conditions(self->open);
    if (ns > 0)
        printf("done %.9g %.5g %.4f %.4g %.4g %.4g\n", ns, beside.ghz, beside.lost,
               beside.round_trip_ns, beside.issue_width, beside.top_issue_width);
    return ns > 0;
}

static bool time_steps(server *self, const char *arguments) {
    enum { MOST = 1000000 };
    long numbers[3];
    for (int i = 0; i < 3; i++) {
        char *end = nullptr;
        numbers[i] = strtol(arguments, &end, 10);
        arguments = end;
        if (numbers[i] < (i == 1) || numbers[i] > MOST)
            return rm_fail(&self->error, RM_INVALID_ARGUMENT, "a count of steps is out of range");
    }
    step_range range = {(int)numbers[0], (int)numbers[1], (int)numbers[2]};
    return reply_time(fixture_time_steps(self->open, range, &self->error));
}

static bool close_benchmark(server *self, const char *) {
    bool good = fixture_finish(self->open, &self->error);
    fixture_free(self->open);
    self->open = nullptr;

    // This process's own code cannot change, so the executables matter only if it ran one.
    fingerprint now = self->at_start;
    if (!affinity_use(0, false, &self->error) ||
        (self->runs_programs && !fingerprint_program(&now.program, &self->error)))
        return false;
    now.scene = fingerprint_scene(&self->list->users_scenario);
    now.cpus = fingerprint_cpus();
    // A changed scene also gives wrong output, and is the better explanation.
    return fingerprint_match(self->at_start, now, &self->error) && good && reply_done();
}

static const struct {
    const char *word;
    bool (*answer)(server *self, const char *arguments);
    bool while_open;
} REQUESTS[] = {
    {"list", list_rows, false},    {"pin", pin, true},          {"open", open_benchmark, false},
    {"sample", take_sample, true}, {"steps", time_steps, true}, {"close", close_benchmark, true},
};

static bool answer(server *self, char *line) {
    line[strcspn(line, "\n")] = '\0';
    const char *word = strsep(&line, " ");
    for (size_t i = 0; i < sizeof REQUESTS / sizeof *REQUESTS; i++)
        if (text_equals(word, REQUESTS[i].word) &&
            REQUESTS[i].while_open == (self->open != nullptr))
            return REQUESTS[i].answer(self, line ? line : "");
    return rm_fail(&self->error, RM_INVALID_ARGUMENT, "'%s' is not a request that can come now",
                   word);
}

static bool greet(server *self) {
    unsigned marks = marks_of_this_process();
    printf(SAMPLER_GREETING "%s%s\n", build_describe().commit,
           marks ? phrase_of(" [%s]", phrase_marks(marks).text).text : "");
    if (!fingerprint_take(&self->at_start, &self->list->users_scenario, &self->error))
        return false;
    printf("done %016" PRIx64 " %016" PRIx64 " %016" PRIx64 "\n", self->at_start.program,
           self->at_start.scene, self->at_start.cpus);
    return true;
}

int server_run(catalogue *list) {
    server self = {.list = list};
    bool going = greet(&self);
    char line[CHILD_LINE_SIZE];
    while (going && fflush(stdout) == 0 && !cli_interrupt_signal() &&
           fgets(line, sizeof line, stdin))
        going = answer(&self, line);
    fixture_free(self.open);
    world_leave(&self.place);
    if (cli_interrupt_signal())
        exit(CLI_FAILURE); // without complaining that nobody is reading any more
    if (!going)
        printf("failed %d %s%s%s\n", self.error.reason, self.error.file,
               self.error.file[0] ? ": " : "", self.error.detail);
    return going ? CLI_SUCCESS : CLI_FAILURE;
}

int server_sample(catalogue *list, char *const *names, int count, double seconds) {
    rm_error error;
    world place = {};
    bool going = true;
    for (int i = 0; i < count && going; i++) {
        const benchmark *bench = find(list, names[i], &error);
        sampler_sample sample;
        going = bench && measure_sample(bench, &place, seconds, &sample, &error);
        if (going)
            printf("sample %016" PRIx64 " %.9g %s\n", sample.work, sample.ns, bench->name);
    }
    world_leave(&place);
    return going ? CLI_SUCCESS : cli_interrupt_signal() ? CLI_FAILURE : cli_fail(&error);
}
