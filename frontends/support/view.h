// The VIEW options, which play, render and timedemo share, and opening a scene with them.
#pragma once

#include "raymark/render.h"
#include "raymark/replay.h"
#include "support/scene.h"

enum { CLI_DEFAULT_WIDTH = 1024, CLI_DEFAULT_HEIGHT = 768, CLI_VIEW_OPTION_COUNT = 16 };

// Starts as all zeros.
typedef struct cli_view {
    int width, height; // 0 unless --size was given
    rm_view view;      // cli_view_open completes the camera and the projection
    rm_renderer_config renderer;
    bool has_pose, has_projection;
    int phase; // or -1
    bool minimap, lenient;
    cli_cells cells;
    cli_option options[CLI_VIEW_OPTION_COUNT + 1];
} cli_view;

// The table for cli_command's view_options. It lives in the view, and fills it in.
const cli_option *cli_view_options(cli_view *view);

// Exits if options were given that cannot go together, or with a replay, which may be nullptr.
void cli_view_check_usage(const cli_command *command, const cli_view *view, const char *replay);

// Loads the scene that cli_find_scene finds, or the default one for nullptr. The caller owns it.
// The view starts at its spawn and in its format's projection, unless the options gave others.
// Fails if the pose is in a wall or off the map.
rm_scene *cli_view_open(cli_view *view, const char *given, rm_error *error);

// Loads the replay that cli_find_replay finds. The caller owns it.
rm_replay *cli_replay_open(const char *given, const rm_scene *scene, rm_error *error);

// Puts the options' phase, if they gave one, in place of the game's.
void cli_view_hold_phase(const cli_view *options, rm_view *view);

// "You Win!" or "Game Over", for a game that has ended.
const char *cli_ending(rm_outcome outcome);
