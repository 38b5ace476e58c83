#include "sdl/session.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "support/output.h"

// Guards the recording, which another thread saves if the main one is stuck in the display's code.
static pthread_mutex_t recording_lock = PTHREAD_MUTEX_INITIALIZER;

static bool start_recording(play_session *session, const play_options *options,
                            const rm_camera *start, rm_error *error) {
    const char *path = session->recording_path = options->record;
    const char *inputs[] = {options->replay, options->reload};
    if (cli_check_not_input(path, session->scene, inputs, 2, error) &&
        cli_check_writable(path, CLI_REPLAY, error))
        session->recording = rm_replay_create(session->scene, start, error);
    return session->recording;
}

bool play_session_open(play_session *session, play_options *options, rm_error *error) {
    const char *given = options->scene ? options->scene : CLI_DEFAULT_SCENE;
    const char *slash = strrchr(given, '/');
    rm_escape(session->name, sizeof session->name, slash ? slash + 1 : given);
    session->scene = cli_view_open(&options->view, options->scene, error);
    if (!session->scene)
        return false;
    session->is_tile_game = rm_scene_describe(session->scene).format == RM_FORMAT_BER;
    rm_camera start = options->view.view.camera;
    if (options->replay) {
        session->replay = cli_replay_open(options->replay, session->scene, error);
        if (!session->replay)
            return false;
        start = rm_replay_start(session->replay);
    }
    if (options->record && !start_recording(session, options, &start, error))
        return false;
    session->game = rm_game_create(session->scene, &start, error);
    return session->game;
}

void play_session_close(play_session *session) {
    rm_replay_destroy(session->recording);
    rm_replay_destroy(session->replay);
    rm_game_destroy(session->game);
    rm_scene_destroy(session->scene);
}

bool play_session_has_more(const play_session *session) {
    return rm_game_describe(session->game).ticks < rm_replay_length(session->replay);
}

bool play_session_next_input(const play_session *session, rm_input *input) {
    if (!session->replay)
        return true;
    rm_game_status status = rm_game_describe(session->game);
    *input = rm_replay_input(session->replay, status.ticks);
    return play_session_has_more(session) || status.outcome != RM_PLAYING;
}

bool play_session_record(play_session *session, rm_input input, rm_error *error) {
    if (!session->recording || session->recording_is_cut)
        return true;
    pthread_mutex_lock(&recording_lock);
    bool added = rm_replay_append(session->recording, input, error);
    pthread_mutex_unlock(&recording_lock);
    if (added)
        return true;
    session->recording_is_cut = true;
    return rm_fail(error, error->reason, "the recording ends here: %s", error->detail);
}

static bool save(const play_session *session, rm_error *error) {
    if (!rm_replay_save(session->recording, session->recording_path, error))
        return false;
    fprintf(stderr, "Recorded %" PRIu32 " ticks in %s\n", rm_replay_length(session->recording),
            session->recording_path);
    return true;
}

bool play_session_save(play_session *session, rm_error *error) {
    pthread_mutex_lock(&recording_lock);
    bool saved = !session->recording_path || save(session, error);
    session->recording_path = nullptr;
    pthread_mutex_unlock(&recording_lock);
    return saved;
}
