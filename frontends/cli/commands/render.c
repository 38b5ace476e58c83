// raymark render: one frame, saved, and its hash.
#include <inttypes.h>

#include "cli/commands/commands.h"
#include "cli/commands/stage.h"
#include "cli/status.h"

static bool render(stage *stage, const char *scene_path, rm_error *error) {
    if (!stage_open(stage, scene_path, error))
        return false;
    if (stage->replay)
        stage_play_to(stage, rm_replay_length(stage->replay));
    if (!stage_draw(stage, error) || !stage_finish(stage, error))
        return false;
    fprintf(stage_report_stream(stage), "%016" PRIx64 "\n", rm_frame_hash(&stage->frame));
    return true;
}

int render_main(int argc, char **argv) {
    stage stage = {0};
    const cli_option options[] = {
        cli_output("OUT.png|OUT.ppm", &stage.output_path, "the picture to write"),
        cli_text("replay", "FILE", &stage.replay_path, "draw the last frame of this recording"),
        {0},
    };
    cli_command command = {
        .name = "render",
        .usage = "SCENE [VIEW] [--replay FILE] -o OUT.png|OUT.ppm",
        .description = "Draws one frame of a .cub or .ber scene, saves it and prints its hash.\n"
                       "The hash is the same on every CPU, instruction set and thread count.",
        .example = "raymark render maze.cub --size 1280x720 --minimap -o maze.png",
        .options = options,
    };
    const char *scene_path = stage_parse(&stage, &command, argc, argv);
    if (!stage.output_path)
        cli_refuse(&command, "-o OUT.png is missing");

    rm_error error;
    const bool done = render(&stage, scene_path, &error);
    stage_close(&stage);
    return done ? CLI_SUCCESS : cli_fail(&error);
}
