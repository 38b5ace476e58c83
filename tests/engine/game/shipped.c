// The replays in maps/. After a change to a map, record its replay again:
//     raymark play maps/NAME.ber --record maps/NAME.replay
#include <glob.h>
#include <limits.h>

#include "playing.h"

static playing play_shipped(const char *map) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s.replay", (int)(strrchr(map, '.') - map), map);
    rm_error error;
    rm_scene *scene = rm_scene_load(map, nullptr, &error);
    rm_replay *replay = scene ? rm_replay_load(path, scene, &error) : nullptr;
    if (!replay)
        fail_msg("%s: %s", error.file, error.detail);
    playing p = play_replay(scene, replay);
    rm_replay_destroy(replay);
    return p;
}

static void every_level_has_a_winning_replay(void **state) {
    glob_t maps;
    assert_int_equal(glob(SOURCE_DIR "/maps/*.ber", 0, nullptr, &maps), 0);
    assert_true(maps.gl_pathc >= 5);
    for (size_t i = 0; i < maps.gl_pathc; i++) {
        playing p = play_shipped(maps.gl_pathv[i]);
        if (rm_game_describe(p.game).outcome != RM_WON)
            fail_msg("the replay of %s does not win", maps.gl_pathv[i]);
        finish(p);
    }
    globfree(&maps);
}

static void the_tour_of_the_showcase_opens_its_doors(void **state) {
    playing p = play_shipped(SOURCE_DIR "/maps/showcase.cub");
    rm_scene_info info = rm_scene_describe(p.scene);
    int opened = 0;
    for (int cell = 0; cell < info.width * info.height; cell++)
        opened += view_at(p, 1).cell_states[cell] == 255;
    assert_true(opened >= 3);
    finish(p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_has_a_winning_replay),
        cmocka_unit_test(the_tour_of_the_showcase_opens_its_doors),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
