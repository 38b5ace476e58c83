#include "sdl/session.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "sdl/default_scene.h"

static bool open_scene(play_session *session, play_options *options, rm_error *error) {
    if (options->scene) {
        const char *slash = strrchr(options->scene, '/');
        session->name = slash ? slash + 1 : options->scene;
        session->scene = cli_view_open(&options->view, options->scene, error);
        return session->scene;
    }
    session->name = "showcase.cub";
    session->scene = rm_scene_parse((const char *)play_default_scene, play_default_scene_size,
                                    session->name, NULL, error);
    return session->scene && cli_view_enter(&options->view, session->scene, session->name, error);
}

static bool is_input(const play_session *session, const play_options *options, const char *path) {
    return rm_scene_uses_file(session->scene, path) ||
           (options->replay && rm_file_is_same(path, options->replay)) ||
           (options->reload && rm_file_is_same(path, options->reload));
}

static bool start_recording(play_session *session, const play_options *options,
                            const rm_camera *start, rm_error *error) {
    const char *path = session->recording_path = options->record;
    if (is_input(session, options, path)) {
        rm_fail(error, RM_CANNOT_WRITE_FILE, "it is also an input; record to another file");
        return rm_blame_file(error, path);
    }
    if (rm_output_probe(path, error))
        session->recording = rm_replay_create(session->scene, start, error);
    return session->recording;
}

bool play_session_open(play_session *session, play_options *options, rm_error *error) {
    if (!open_scene(session, options, error))
        return false;
    session->is_tile_game = rm_scene_describe(session->scene).format == RM_FORMAT_BER;
    rm_camera start = options->view.view.camera;
    if (options->replay) {
        session->replay = rm_replay_load(options->replay, session->scene, error);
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
    *session = (play_session){0};
}

static void print_events(const rm_game *game, unsigned events) {
    if (events & RM_EVENT_MOVED)
        printf("Moves: %d\n", rm_game_describe(game).moves);
    if (events & RM_EVENT_WON)
        puts("You Win!");
    if (events & RM_EVENT_LOST)
        puts("Game Over");
    if (events)
        fflush(stdout);
}

static bool record(play_session *session, rm_input input, rm_error *error) {
    if (!session->recording || session->recording_is_cut ||
        rm_replay_append(session->recording, input, error))
        return true;
    session->recording_is_cut = true;
    return rm_fail(error, error->reason, "the recording ends here: %s", error->detail);
}

bool play_session_tick(play_session *session, const play_module *module, rm_input input,
                       rm_error *error) {
    if (session->replay) {
        rm_game_status status = rm_game_describe(session->game);
        session->over =
            status.ticks >= rm_replay_length(session->replay) && status.outcome == RM_PLAYING;
        if (session->over)
            return true;
        input = rm_replay_input(session->replay, status.ticks);
    }
    unsigned events = module->game_tick(session->game, input);
    print_events(session->game, events);
    session->over = events & RM_EVENT_FINISHED;
    return record(session, input, error);
}

bool play_session_save(const play_session *session, rm_error *error) {
    if (!session->recording)
        return true;
    if (!rm_replay_save(session->recording, session->recording_path, error))
        return false;
    fprintf(stderr, "Recorded %" PRIu32 " ticks in %s\n", rm_replay_length(session->recording),
            session->recording_path);
    return true;
}
