// One game from start to end: its scene, the replay that it follows and the one that it records.
#pragma once

#include "raymark/replay.h"
#include "sdl/module.h"
#include "sdl/options.h"

// Starts as all zeros.
typedef struct play_session {
    const char *name; // the scene's file, without its folder
    rm_scene *scene;
    rm_game *game;
    bool is_tile_game;
    bool over; // the ending has been shown, or the replay has run out

    rm_replay *replay;    // or NULL
    rm_replay *recording; // or NULL
    const char *recording_path;
    bool recording_is_cut; // it could take no more, and the game went on
} play_session;

// Completes options->view for the scene. play_session_close is due whether or not this succeeds.
bool play_session_open(play_session *session, play_options *options, rm_error *error);
void play_session_close(play_session *session);

// Runs a tick, with the replay's input if there is one, and prints what happened. Fails once if the
// recording can take no more; the game may go on.
bool play_session_tick(play_session *session, const play_module *module, rm_input input,
                       rm_error *error);

// Saves the recording, if there is one, and says so.
bool play_session_save(const play_session *session, rm_error *error);
