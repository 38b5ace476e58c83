#include "sdl/options.h"

#include <stddef.h>

void play_options_parse(play_options *options, int argc, char **argv) {
    const cli_option table[] = {
        cli_text("record", "FILE", &options->record, "save what you play as a replay"),
        cli_text("replay", "FILE", &options->replay, "watch a replay, and quit at its end"),
        cli_text("reload", "MODULE", &options->reload,
                 "take the game and drawing code from this library,\n"
                 "and load it again whenever it is rebuilt"),
        cli_flag("vsync", &options->vsync, "present each frame on the display's refresh"),
        cli_flag("uncapped", &options->uncapped, "draw as many frames as possible"),
        cli_flag("no-hud", &options->no_hud, "start with the HUD hidden"),
        cli_int("frames", "N", &options->frames, 1, INT32_MAX,
                "quit after N frames, and print their rate"),
        {},
    };
    const cli_command command = {
        .name = "play",
        .usage = "[SCENE] [VIEW] [--record FILE] [--replay FILE] [--reload MODULE]",
        .description = "Opens a scene in a window: a .cub or .ber file, or the name of a shipped\n"
                       "scene (default: the showcase).\n"
                       "W, A, S and D move, L turns light on, T switches threads off and on,\n"
                       "H lists every key, and Esc quits.",
        .example = "raymark play vault\n"
                   "raymark play level.ber --record level.replay",
        .options = table,
        .view_options = cli_view_options(&options->view),
        .operand = "SCENE",
        .max_operands = 1,
    };
    cli_operands scenes = cli_parse(&command, argc, argv);
    options->scene = scenes.count ? scenes.items[0] : nullptr;
    if (options->vsync && options->uncapped)
        cli_refuse(&command, "--vsync caps the frame rate, so give it or --uncapped, not both");
    cli_view_check_usage(&command, &options->view, options->replay);
}
