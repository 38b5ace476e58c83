// What play, render and timedemo have in common round a game and its replay.
#pragma once

#include "cli/view.h"
#include "raymark/game.h"

// Exits if the options give both a replay, which may be NULL, and a pose.
void cli_check_replay_usage(const cli_command *command, const cli_view *view, const char *replay);

// Refuses an output that is one of the scene's files or of the other inputs. Any may be NULL.
bool cli_check_output(const char *output, const rm_scene *scene, const char *const *inputs,
                      int count, rm_error *error);

// "You Win!" or "Game Over", for a game that has ended.
const char *cli_ending(rm_outcome outcome);
