// Replays recorded by released versions end where they did on release, to the last bit.
#include "engine/game/playing.h"

#define RELEASED SOURCE_DIR "/tests/released/"

typedef struct ending {
    const char *scene, *replay;
    uint64_t scene_hash;
    uint32_t ticks;
    double x, y, heading;
    rm_outcome outcome;
    int moves, changed_cells;
} ending;

static const ending ENDINGS[] = {
    {RELEASED "3308bee/showcase.cub", RELEASED "3308bee/showcase.replay", 0xf7519fc9f50043a5, 1203,
     0x1.2fd01b4438c7dp+3, 0x1.2b728f182a72bp+4, 90, RM_PLAYING, 0, 4},
    {RELEASED "3308bee/gauntlet.ber", RELEASED "3308bee/gauntlet.replay", 0xceb3d70334fa5199, 2160,
     1.75, 10.5, 180, RM_WON, 125, 12},
};

static int count_changed_cells(const rm_scene *scene, const rm_view *view) {
    rm_scene_info info = rm_scene_describe(scene);
    int changed = 0;
    for (int cell = 0; cell < info.width * info.height; cell++)
        changed += view->cell_states[cell] != 0;
    return changed;
}

static void each_replay_ends_where_it_did(void **state) {
    for (const ending *end = ENDINGS; end < ENDINGS + sizeof ENDINGS / sizeof *ENDINGS; end++) {
        rm_error error;
        rm_scene *scene = rm_scene_load(end->scene, nullptr, &error);
        rm_replay *replay = scene ? rm_replay_load(end->replay, scene, &error) : nullptr;
        if (!replay)
            fail_msg("%s: %s", error.file, error.detail);
        assert_int_equal(rm_scene_hash(scene), end->scene_hash);

        playing played = play_replay(scene, replay);
        rm_game_status status = rm_game_describe(played.game);
        rm_view view = view_at(played, 1);
        assert_int_equal(status.ticks, end->ticks);
        assert_int_equal(status.outcome, end->outcome);
        assert_int_equal(status.moves, end->moves);
        assert_true(view.camera.x == end->x && view.camera.y == end->y);
        assert_true(view.camera.heading == end->heading);
        assert_int_equal(count_changed_cells(scene, &view), end->changed_cells);
        rm_replay_destroy(replay);
        finish(played);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_replay_ends_where_it_did)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
