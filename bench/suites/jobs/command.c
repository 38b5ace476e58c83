#include "suites/jobs/command.h"

#include <assert.h>
#include <string.h>

#include "cli/sibling.h"
#include "protocol/child.h"
#include "suites/jobs/jobs.h"
#include "suites/temporary.h"

static const char FRAME_NAME[] = "frame.png";

static bool add_word(command_line *line, const char *word) {
    assert(line->count + 1 < MAX_WORDS);
    line->words[line->count++] = word;
    return word != NULL;
}

bool command_line_make(command_line *line, const benchmark *bench, world *place, rm_error *error) {
    *line = (command_line){0};
    if (!cli_sibling_path("raymark", line->program, error))
        return false;
    add_word(line, line->program);
    snprintf(line->arguments, sizeof line->arguments, "%s", bench->arguments);
    char *rest = line->arguments;
    while (rest) {
        const char *word = strsep(&rest, " ");
        if (strcmp(word, "SCENE") == 0)
            word = world_file(place, error);
        else if (strcmp(word, "FRAME") == 0)
            word = temporary_path(FRAME_NAME, error);
        if (!add_word(line, word))
            return false;
    }
    return true;
}

static bool run_command(trial *run, int step) {
    (void)step;
    command_line line;
    if (!command_line_make(&line, run->bench, run->world, run->error))
        return false;
    if (run->bench->job->has_frame) {
        add_word(&line, "--isa");
        add_word(&line, rm_isa_name(run->bench->isa ? run->bench->isa : rm_isa_widest()));
        add_word(&line, "-o");
        if (!add_word(&line, temporary_path(FRAME_NAME, run->error)))
            return false;
        remove(temporary_path(FRAME_NAME, NULL));
    }
    return child_run(&(child){.argv = line.words}, run->error);
}

static bool digest_frame_file(trial *run, uint64_t *hash) {
    *hash = 0;
    return !run->bench->job->has_frame ||
           digest_image_file(temporary_path(FRAME_NAME, NULL), hash, run->error);
}

#define PROCESS_JOB(name, draws)                                                                   \
    {                                                                                              \
        .family = (name), .steps = 1, .is_process = true, .has_frame = (draws),                    \
        .step = run_command, .digest = digest_frame_file                                           \
    }

const job COMMAND = PROCESS_JOB("process", false);
const job DRAWING_COMMAND = PROCESS_JOB("process", true);
const job MEMORY = PROCESS_JOB("memory", true);
