#include "suites/jobs/command.h"

#include <assert.h>
#include <string.h>

#include "protocol/child.h"
#include "suites/jobs/jobs.h"
#include "suites/temporary.h"
#include "support/sibling.h"

static const char FRAME_NAME[] = "frame.png";

static bool add_word(command_line *line, const char *word) {
    assert(line->count + 1 < MAX_WORDS);
    line->words[line->count++] = word;
    return word != nullptr;
}

bool command_line_make(command_line *line, const benchmark *bench, world *place, rm_error *error) {
    *line = (command_line){};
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

static bool run_command(trial *run, int) {
    command_line line;
    return command_line_make(&line, run->bench, run->world, run->error) &&
           child_run(&(child){.argv = line.words}, run->error);
}

// Runs the command again, and has it save its last frame.
static bool digest_last_frame(trial *run, uint64_t *hash) {
    *hash = 0;
    if (!run->bench->job->has_frame)
        return true;
    command_line line;
    const char *frame = temporary_path(FRAME_NAME, run->error);
    if (!frame || !command_line_make(&line, run->bench, run->world, run->error))
        return false;
    add_word(&line, "--isa");
    add_word(&line, rm_isa_name(run->bench->isa ? run->bench->isa : rm_isa_widest()));
    add_word(&line, "-o");
    add_word(&line, frame);
    remove(frame);
    return child_run(&(child){.argv = line.words}, run->error) &&
           digest_image_file(frame, hash, run->error);
}

#define PROCESS_JOB(name, purpose, draws)                                                          \
    {.family = (name),                                                                             \
     .steps = 1,                                                                                   \
     .role = (purpose),                                                                            \
     .has_frame = (draws),                                                                         \
     .step = run_command,                                                                          \
     .digest = digest_last_frame}

const job COMMAND = PROCESS_JOB("process", ROLE_PROCESS, false);
const job DRAWING_COMMAND = PROCESS_JOB("process", ROLE_PROCESS, true);
const job MEMORY = PROCESS_JOB("memory", ROLE_MEMORY, true);
