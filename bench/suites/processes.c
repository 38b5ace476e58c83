#include "suites/processes.h"

#include <jansson.h>
#include <stdlib.h>

#include "base/error.h"
#include "format/text.h"
#include "protocol/child.h"
#include "raymark/base.h"
#include "suites/jobs/command.h"
#include "suites/measure.h"
#include "suites/temporary.h"
#include "world/world.h"

enum { MEMORY_RUNS = 3 };

// It prints "hyperfine 1.15.0".
static void find_hyperfine(hyperfine *timer) {
    const char *argv[] = {"hyperfine", "--version", nullptr};
    child process = {.argv = argv, .joins_errors = true};
    timer->was_sought = true;
    timer->is_installed = child_run(&process, nullptr);
    if (!timer->is_installed)
        timer->fault = phrase_of("hyperfine is not installed");
    char *rest = process.line + strcspn(process.line, " ");
    const long major = strtol(rest, &rest, 10);
    timer->needs_shell = major == 1 && *rest == '.' && strtol(rest + 1, nullptr, 10) < 13;
}

// hyperfine takes a command as one text, and splits it as a shell would.
static char *quote(const command_line *line) {
    char *command = nullptr;
    size_t size = 0;
    FILE *text = open_memstream(&command, &size);
    if (!text)
        return nullptr;
    for (int i = 0; i < line->count; i++) {
        fputs(" '", text);
        for (const char *next = line->words[i]; *next; next++)
            *next == '\'' ? fputs("'\\''", text) : putc(*next, text);
        putc('\'', text);
    }
    if (fclose(text) == 0)
        return command;
    free(command);
    return nullptr;
}

// Up to version 1 a command has a list of "times". From 2.0 it has "measurements", with units.
static double seconds_of_run(const json_t *command, size_t run) {
    const json_t *measured = json_array_get(json_object_get(command, "measurements"), run);
    const json_t *wall = json_object_get(measured, "time_wall_clock");
    const char *unit = json_string_value(json_object_get(wall, "unit"));
    if (unit && text_equals(unit, "second"))
        return json_number_value(json_object_get(wall, "value"));
    return json_number_value(json_array_get(json_object_get(command, "times"), run));
}

static bool read_times(const char *path, int runs, samples *ns, rm_error *error) {
    json_t *root = json_load_file(path, 0, nullptr);
    const json_t *command = json_array_get(json_object_get(root, "results"), 0);
    for (size_t run = 0; run < (size_t)runs; run++)
        if (seconds_of_run(command, run) > 1e-9)
            samples_add(ns, seconds_of_run(command, run) * 1e9);
    json_decref(root);
    return ns->count > 0 || rm_fail(error, RM_BENCHMARK_FAILED, "hyperfine exported no times");
}

// With a shell, hyperfine times an empty command too, and subtracts that.
static bool time_command(const command_line *line, const hyperfine *timer, int runs, samples *ns,
                         rm_error *error) {
    const char *export = temporary_path("hyperfine.json", error);
    if (!export)
        return false;
    remove(export);
    char *command = quote(line);
    if (!command)
        return rm_fail_memory(error, "a command line");
    phrase count = phrase_of("%d", runs);
    const char *shell = timer->needs_shell ? "--shell=sh" : "--shell=none";
    const char *argv[] = {"hyperfine", shell,           "--style=none", "--warmup=1", "--runs",
                          count.text,  "--export-json", export,         command,      nullptr};
    bool done = child_run(&(child){.argv = argv, .joins_errors = true}, error);
    free(command);
    return done && read_times(export, runs, ns, error);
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
static void reset_own_peak(void) {
    FILE *file = fopen("/proc/self/clear_refs", "w");
    if (file) {
        putc('5', file);
        fclose(file);
    }
}

static bool measure_peak_memory(const command_line *line, measurement *into, rm_error *error) {
    reset_own_peak();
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

bool process_measure(const benchmark *bench, hyperfine *timer, int runs, measurement *into,
                     rm_error *error) {
    if (bench->role == ROLE_PROCESS && !timer->was_sought)
        find_hyperfine(timer);
    if (bench->role == ROLE_PROCESS && !timer->is_installed)
        return true;
    world place = {};
    sampler_sample checked;
    command_line line;
    bool ready = measure_sample(bench, &place, 0, &checked, error) &&
                 command_line_make(&line, bench, &place, error);
    if (ready && bench->role == ROLE_MEMORY)
        into->allowed_bytes = allowed_bytes(bench, place.scene);
    world_leave(&place);
    if (!ready)
        return false;
    into->work = checked.work;
    if (bench->role == ROLE_MEMORY)
        return measure_peak_memory(&line, into, error);
    rm_error fault;
    if (!time_command(&line, timer, runs, &into->ns, &fault))
        timer->fault = text_shorten(fault.detail, 100);
    return true;
}
