// What render and timedemo both set up: a scene, perhaps a game in it, a renderer and a frame.
#pragma once

#include <stdio.h>

#include "cli/progress.h"
#include "raymark/replay.h"
#include "support/view.h"

// Starts as all zeros.
typedef struct headless {
    // From the command line.
    cli_view options;
    const char *replay_path, *output_path; // or nullptr

    rm_scene *scene;
    rm_replay *replay; // or nullptr
    rm_game *game;     // or nullptr, where nothing moves
    rm_renderer *renderer;
    rm_accumulator *accumulator; // or nullptr, if a frame takes one pass
    rm_frame frame;

    progress progress;
} headless;

// Reads a command line and returns its scene, or nullptr if it has none. Exits as cli_parse does.
const char *headless_parse(headless *run, cli_command *command, int argc, char **argv);

// Leaves options.view at the start. Call headless_close whether or not it succeeds.
bool headless_open(headless *run, const char *scene_path, rm_error *error);

// Plays ticks of the replay until `ticks` have been played, and shows the last in options.view.
void headless_play_to(headless *run, uint32_t ticks);

// Draws frame `index` of `count`, which are for showing progress. A traced frame of many samples is
// drawn in passes, and left unfinished once cli_interrupt_signal has one.
bool headless_draw(headless *run, int index, int count, rm_error *error);

// Saves the frame if that was asked for, and says on stderr how a replay of the tile game stands.
bool headless_finish(const headless *run, rm_error *error);

// Where to print: stdout, unless the picture goes there.
FILE *headless_report_stream(const headless *run);

void headless_close(headless *run);
