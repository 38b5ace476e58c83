// raymark render: one frame, saved, and its hash.
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/headless.h"
#include "support/output.h"
#include "support/status.h"

static bool save_under_new_name(const rm_frame *frame, rm_error *error) {
    char name[CLI_PICTURE_NAME_SIZE];
    if (!cli_save_new_picture(frame, name, error))
        return false;
    fprintf(stderr, "Saved %s\n", name);
    return true;
}

static bool render(headless *run, const char *scene_path, rm_error *error) {
    if (!run->output_path && !rm_output_probe("raymark-000.png", error))
        return false;
    if (!headless_open(run, scene_path, error))
        return false;
    if (run->replay)
        headless_play_to(run, rm_replay_length(run->replay));
    if (!headless_draw(run, 0, 1, error))
        return false;
    progress_end(&run->progress);
    if (!headless_finish(run, error) ||
        (!run->output_path && !save_under_new_name(&run->frame, error)))
        return false;
    fprintf(headless_report_stream(run), "%016" PRIx64 "\n", rm_frame_hash(&run->frame));
    return true;
}

int render_main(int argc, char **argv) {
    headless run = {};
    const cli_option options[] = {
        cli_output("OUT.png|OUT.ppm", &run.output_path,
                   "the picture to write (default: raymark-001.png,\n"
                   "or the next number that is free)"),
        cli_text("replay", "FILE", &run.replay_path, "draw the last frame of this recording"),
        {},
    };
    cli_command command = {
        .name = "render",
        .usage = "[SCENE] [VIEW] [--replay FILE] [-o OUT.png|OUT.ppm]",
        .description = "Draws one frame, saves it and prints its hash. SCENE is a .cub or .ber\n"
                       "file, or the name of a shipped scene (default: the showcase).\n"
                       "The hash is the same on every CPU, instruction set and thread count.",
        .example = "raymark render --trace 256 -o showcase.png\n"
                   "raymark render maze.cub --size 1280x720 --minimap -o maze.png",
        .options = options,
    };
    const char *scene_path = headless_parse(&run, &command, argc, argv);

    rm_error error;
    const bool done = render(&run, scene_path, &error);
    headless_close(&run);
    return done ? CLI_SUCCESS : cli_fail(&error);
}
