#include "suites/saving.h"

#include <errno.h>
#include <fcntl.h>
#include <time.h>
#include <unistd.h>

#include "format/text.h"
#include "result/file.h"
#include "suites/temporary.h"
#include "summary/installed.h"
#include "support/interrupt.h"
#include "support/output.h"
#include "support/status.h"

#define EXTENSION ".json"

enum { SUFFIX_ROOM = 32 };

static bool name_by_time(char path[PATH_MAX], const char *folder, rm_error *error) {
    const time_t now = time(nullptr);
    struct tm local;
    char name[64];
    strftime(name, sizeof name, "raymark-%Y%m%d-%H%M%S" EXTENSION, localtime_r(&now, &local));
    snprintf(path, PATH_MAX, "%s/%s", folder, name);
    return rm_output_probe(path, error);
}

static bool choose_path(const char *asked, char path[PATH_MAX], rm_error *error) {
    if (!asked)
        return name_by_time(path, ".", nullptr) || name_by_time(path, temporary_parent(), error);
    snprintf(path, PATH_MAX, "%s", asked);
    return cli_check_writable(asked, CLI_RESULT, error);
}

// Puts a suffix before the extension, and a number too if that name is taken. Creating the file
// claims the name, so two runs cannot both get it. Returns whether it was created.
static bool claim_new_name(char path[PATH_MAX], const char *suffix) {
    if (cli_has_extension(path, EXTENSION))
        path[strlen(path) - strlen(EXTENSION)] = '\0';
    char *end = path + strnlen(path, PATH_MAX - SUFFIX_ROOM);
    snprintf(end, SUFFIX_ROOM, "%s" EXTENSION, suffix);
    int file;
    for (int copy = 2;
         (file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666)) < 0 && errno == EEXIST; copy++)
        snprintf(end, SUFFIX_ROOM, "%s-%d" EXTENSION, suffix, copy);
    return file >= 0 && close(file) == 0;
}

// Only a whole run replaces the file that was asked for.
static bool save(const result *run, bool is_named, char path[PATH_MAX], rm_error *error) {
    const bool partial = run->marks & MARK_PARTIAL;
    if (partial && rm_output_is_direct(path))
        choose_path(nullptr, path, nullptr);
    const bool claimed = (partial || !is_named) && claim_new_name(path, partial ? ".partial" : "");
    const bool saved = result_write(run, path, error);
    if (claimed && !saved)
        remove(path);
    return saved;
}

static bool has_samples(const result *run) {
    for (int i = 0; i < run->measurement_count; i++)
        if (run->measurements[i].ns.count > 0)
            return true;
    return false;
}

// The figures are shown even if the file cannot be written, so that a long run is not lost.
static int save_and_show(const result *run, const run_request *asked, char path[PATH_MAX]) {
    peers installed = installed_results_read(); // before this run can become one of them
    rm_error error;
    const bool saved = save(run, asked->output, path, &error);
    FILE *out = rm_path_is_stdout(path) ? stderr : stdout;
    const bool shown = asked->print(run, installed, out, MARKUP_TERMINAL);
    installed_results_free(&installed);
    if (!saved)
        return cli_fail(&error);
    fprintf(out, "Saved %s\n", path);
    return shown ? CLI_SUCCESS : cli_failf("Out of memory");
}

int run_and_save(catalogue *list, const run_request *asked) {
    rm_error error;
    char path[PATH_MAX];
    result run;
    if (!choose_path(asked->output, path, &error) || !result_begin(&run, WORKLOAD_VERSION, &error))
        return cli_fail(&error);
    TEXT_COPY(run.label, asked->label ? asked->label : "");
    run.marks |= asked->marks;
    cli_interrupt_catch();
    const bool done = session_run(list, asked->effort, &run, &error);
    int status = CLI_FAILURE;
    if (has_samples(&run))
        status = save_and_show(&run, asked, path);
    else if (done)
        cli_failf("Nothing was measured: %s",
                  run.note_count && !cli_interrupt_signal() ? run.notes[0] : "interrupted");
    fflush(stdout);
    result_free(&run);
    return done ? status : cli_fail(&error);
}
