#include "suites/processes.h"

#include <jansson.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/error.h"
#include "format/text.h"
#include "protocol/child.h"
#include "suites/jobs/command.h"
#include "suites/jobs/jobs.h"
#include "suites/measure.h"
#include "suites/temporary.h"
#include "world/world.h"

enum { MEMORY_RUNS = 3 };

bool hyperfine_is_installed(void) {
    const char *argv[] = {"hyperfine", "--version", NULL};
    return child_run(&(child){.argv = argv, .joins_errors = true}, NULL);
}

// hyperfine takes a command as one text, and splits it as a shell would.
static char *quote(const command_line *line) {
    char *command = NULL;
    size_t size = 0;
    FILE *text = open_memstream(&command, &size);
    if (!text)
        return NULL;
    for (int i = 0; i < line->count; i++) {
        fputs(" '", text);
        for (const char *next = line->words[i]; *next; next++)
            *next == '\'' ? fputs("'\\''", text) : putc(*next, text);
        putc('\'', text);
    }
    if (fclose(text) == 0)
        return command;
    free(command);
    return NULL;
}

static bool read_times(const char *path, samples *ns, rm_error *error) {
    json_t *root = json_load_file(path, 0, NULL);
    const json_t *times =
        json_object_get(json_array_get(json_object_get(root, "results"), 0), "times");
    for (size_t i = 0; i < json_array_size(times); i++) {
        double seconds = json_number_value(json_array_get(times, i));
        if (seconds > 0)
            samples_add(ns, seconds * 1e9);
    }
    json_decref(root);
    return ns->count > 0 || rm_fail(error, RM_BENCHMARK_FAILED, "hyperfine exported no times");
}

static bool time_command(const command_line *line, int runs, samples *ns, rm_error *error) {
    const char *export = temporary_path("hyperfine.json", error);
    if (!export)
        return false;
    char *command = quote(line);
    if (!command)
        return rm_fail_memory(error, "a command line");
    phrase count = phrase_of("%d", runs);
    const char *argv[] = {"hyperfine", "--shell=none",  "--style=none", "--warmup=1", "--runs",
                          count.text,  "--export-json", export,         command,      NULL};
    bool done = child_run(&(child){.argv = argv, .joins_errors = true}, error);
    free(command);
    return done && read_times(export, ns, error);
}

// 4 bytes a cell, 64 an object, the frame and 8 MiB. Textures would add to it, but these are small.
static int64_t allowed_bytes(const benchmark *bench, const rm_scene *scene) {
    int64_t cells = (int64_t)scene->info.width * scene->info.height;
    int64_t objects = scene->segment_count + scene->collectible_count;
    for (int64_t i = 0; i < cells; i++)
        objects += scene->kinds[scene->cells[i]].role == RM_ROLE_SPRITE;
    return 4 * cells + 64 * objects + 4 * (int64_t)bench->width * bench->height + (8 << 20);
}

// On Linux a process starts with the peak of the one that spawned it, and this resets ours.
static void forget_own_peak(void) {
    FILE *file = fopen("/proc/self/clear_refs", "w");
    if (file) {
        putc('5', file);
        fclose(file);
    }
}

static bool weigh_command(const command_line *line, measurement *into, rm_error *error) {
    forget_own_peak();
    for (int i = 0; i < MEMORY_RUNS; i++) {
        child process = {.argv = line->words};
        uint64_t start = rm_clock_ns();
        if (!child_run(&process, error))
            return false;
        samples_add(&into->ns, (double)(rm_clock_ns() - start));
        if (process.peak_bytes > into->peak_bytes)
            into->peak_bytes = process.peak_bytes;
    }
    return true;
}

bool process_measure(const benchmark *bench, int runs, measurement *into, rm_error *error) {
    world place = {0};
    sampler_sample checked;
    command_line line;
    bool ready = measure_sample(bench, &place, 0, &checked, error) &&
                 command_line_make(&line, bench, &place, error);
    if (ready && bench->job == &MEMORY)
        into->allowed_bytes = allowed_bytes(bench, place.scene);
    world_leave(&place);
    if (!ready)
        return false;
    into->work = checked.work;
    return bench->job == &MEMORY ? weigh_command(&line, into, error)
                                 : time_command(&line, runs, &into->ns, error);
}
