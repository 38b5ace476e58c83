// The VIEW options, which play, render and timedemo share, and opening a scene with them.
#pragma once

#include <stdbool.h>

#include "raymark/game.h"
#include "raymark/render.h"
#include "support/options.h"

enum { CLI_DEFAULT_WIDTH = 1024, CLI_DEFAULT_HEIGHT = 768, CLI_VIEW_OPTION_COUNT = 12 };

// Starts as all zeros.
typedef struct cli_view {
    int width, height; // 0 unless --size was given
    rm_view view;      // cli_view_open completes the camera and the projection
    rm_renderer_config renderer;
    bool has_pose, has_projection;
    bool minimap, lenient;
    cli_option options[CLI_VIEW_OPTION_COUNT + 1];
} cli_view;

// The table for cli_command's view_options. It lives in the view, and fills it in.
const cli_option *cli_view_options(cli_view *view);

// Exits if the options give both a replay, which may be NULL, and a pose.
void cli_check_replay_usage(const cli_command *command, const cli_view *view, const char *replay);

// --lenient, for a command that takes a scene but no view.
cli_option cli_lenient(bool *target);

// Options for loading a scene, with which each kind of guess is reported on stderr.
rm_scene_options cli_scene_options(bool lenient);

// Starts the view at the scene's spawn and in its format's projection, unless the options gave
// others. Fails if the pose is in a wall or off the map. `path` names the scene in that error.
bool cli_view_enter(cli_view *view, const rm_scene *scene, const char *path, rm_error *error);

// Loads a scene, which the caller owns, and enters it.
rm_scene *cli_view_open(cli_view *view, const char *path, rm_error *error);

// "You Win!" or "Game Over", for a game that has ended.
const char *cli_ending(rm_outcome outcome);
