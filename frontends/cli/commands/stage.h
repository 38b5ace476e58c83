// What render and timedemo both set up: a scene, perhaps a game in it, a renderer and a frame.
#pragma once

#include <stdio.h>

#include "cli/view.h"
#include "raymark/replay.h"

// Starts as all zeros.
typedef struct stage {
    // From the command line.
    cli_view options;
    const char *replay_path, *output_path; // or NULL

    rm_scene *scene;
    rm_replay *replay; // or NULL
    rm_game *game;     // or NULL, where nothing moves
    rm_renderer *renderer;
    rm_frame frame;
} stage;

// Reads a command line with one scene, whose path it returns. Exits as cli_parse does.
const char *stage_parse(stage *stage, cli_command *command, int argc, char **argv);

// Leaves options.view at the start. Call stage_close whether or not it succeeds.
bool stage_open(stage *stage, const char *scene_path, rm_error *error);

// Plays ticks of the replay until `ticks` have been played, and shows the last in options.view.
void stage_play_to(stage *stage, uint32_t ticks);

bool stage_draw(stage *stage, rm_error *error);

// Saves the frame if that was asked for, and says on stderr how a replay of the tile game stands.
bool stage_finish(const stage *stage, rm_error *error);

// Where to print: stdout, unless the picture goes there.
FILE *stage_report_stream(const stage *stage);

void stage_close(stage *stage);
