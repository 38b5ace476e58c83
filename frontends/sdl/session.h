// One game from start to end: its scene, the replay that it follows and the one that it records.
#pragma once

#include "raymark/replay.h"
#include "sdl/options.h"

// Starts as all zeros.
typedef struct play_session {
    char name[128]; // the scene's file, without its folder
    rm_scene *scene;
    rm_game *game;
    bool is_tile_game;

    rm_replay *replay;          // or nullptr
    rm_replay *recording;       // or nullptr
    const char *recording_path; // nullptr once it has been saved
    bool recording_is_cut;      // it could take no more, and the game went on
} play_session;

// Completes options->view for the scene. play_session_close is due whether or not this succeeds.
bool play_session_open(play_session *session, play_options *options, rm_error *error);
void play_session_close(play_session *session);

// Whether there is a replay with ticks still to play.
bool play_session_has_more(const play_session *session);

// Replaces the player's input with the replay's, if there is one. False once that has run out,
// unless an ending is still being shown.
bool play_session_next_input(const play_session *session, rm_input *input);

// Adds a tick to the recording, if there is one. Fails once if it can take no more; the game may go
// on.
bool play_session_record(play_session *session, rm_input input, rm_error *error);

// Saves the recording, if there is one, and says so. Any thread may call it, and only the first
// call saves.
bool play_session_save(play_session *session, rm_error *error);
