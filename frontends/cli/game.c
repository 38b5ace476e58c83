#include "cli/game.h"

#include "base/error.h"
#include "base/file.h"

void cli_check_replay_usage(const cli_command *command, const cli_view *view, const char *replay) {
    if (replay && view->has_pose)
        cli_refuse(command, "--pose cannot go with --replay, which has its own start");
}

bool cli_check_output(const char *output, const rm_scene *scene, const char *const *inputs,
                      int count, rm_error *error) {
    bool is_input = scene && rm_scene_uses_file(scene, output);
    for (int i = 0; i < count; i++)
        is_input |= inputs[i] && rm_file_is_same(inputs[i], output);
    if (!is_input)
        return true;
    rm_fail(error, RM_CANNOT_WRITE_FILE, "it is also an input; choose another name");
    return rm_blame_file(error, output);
}

const char *cli_ending(rm_outcome outcome) {
    return outcome == RM_WON ? "You Win!" : "Game Over";
}
