#include "base/file.h"
#include "base/hash.h"
#include "playing.h"
#include "support/guarded.h"
#include "support/scratch.h"

#define MAP "1111111/1E0D001/1000001/1111111"

// Offsets in the file.
enum { VERSION_AT = 8, TICKS_AT = 12, START_AT = 28, TILT_AT = 52, RUNS_AT = 60 };

static rm_file saved(const rm_replay *replay) {
    rm_file file = {};
    assert_true(rm_replay_save(replay, "a", nullptr) && rm_file_read(&file, "a", 1 << 24, nullptr));
    return file;
}

static rm_file short_replay(const rm_scene *scene) {
    rm_replay *replay = rm_replay_create(scene, nullptr, nullptr);
    for (int tick = 0; tick < 9; tick++)
        assert_true(rm_replay_append(replay, (rm_input){.turn = tick / 3}, nullptr));
    rm_file file = saved(replay);
    rm_replay_destroy(replay);
    return file;
}

static void assert_replay_refused(const void *bytes, size_t size, const rm_scene *scene,
                                  const char *cause) {
    guarded copy = guarded_create(size ? size : 1, true);
    memcpy(copy.data, bytes, size);
    rm_error error;
    assert_null(rm_replay_parse(copy.data, size, "a.replay", scene, &error));
    assert_string_equal(error.file, "a.replay");
    if (!strstr(error.detail, cause))
        fail_msg("\"%s\" does not say \"%s\"", error.detail, cause);
    guarded_destroy(copy);
}

static void a_saved_replay_plays_to_the_same_bits(void **state) {
    rm_camera start = {1.3, 2.7, -33.3, .tilt = 7.3};
    playing live = begin(parse_cub(MAP), &start);
    rm_replay *recording = rm_replay_create(live.scene, &start, nullptr);
    rm_random random = {3};
    for (int tick = 0; tick < 2000; tick++) {
        rm_input input = {(int)rm_random_below(&random, 9) - 2,
                          (int)rm_random_below(&random, 5) - 2,
                          ((int)rm_random_below(&random, 80001) - 40000) / (1 << tick % 16),
                          tick % 50 == 0,
                          rm_random_below(&random, 20),
                          rm_random_below(&random, 20),
                          ((int)rm_random_below(&random, 80001) - 40000) / (1 << tick % 13)};
        hold(live, input, 1);
        assert_true(rm_replay_append(recording, input, nullptr));
    }
    rm_file file = saved(recording);
    rm_replay *replay = rm_replay_parse(file.data, file.size, "a", live.scene, nullptr);
    assert_non_null(replay);
    playing again = play_replay(parse_cub(MAP), replay);
    rm_view expected = view_at(live, 1), view = view_at(again, 1);
    assert_memory_equal(&view.camera, &expected.camera, sizeof view.camera);
    assert_memory_equal(view.cell_states, expected.cell_states, 7 * 4);
    assert_int_equal(view.phase, expected.phase);
    rm_file_release(&file);
    rm_replay_destroy(replay);
    rm_replay_destroy(recording);
    finish(again);
    finish(live);
}

static void the_longest_and_the_empty_replay_are_small_and_load(void **state) {
    rm_scene *scene = parse_cub(MAP);
    const uint32_t lengths[] = {0, RM_MAX_REPLAY_TICKS};
    for (size_t i = 0; i < COUNT(lengths); i++) {
        rm_replay *recording = rm_replay_create(scene, nullptr, nullptr);
        for (uint32_t tick = 0; tick < lengths[i]; tick++)
            rm_replay_append(recording, (rm_input){.forward = 1}, nullptr);
        rm_error error = {};
        if (lengths[i]) {
            assert_false(rm_replay_append(recording, (rm_input){}, &error));
            assert_int_equal(error.reason, RM_LIMIT_EXCEEDED);
        }
        rm_file file = saved(recording);
        assert_in_range(file.size, 68, 300);
        rm_replay *replay = rm_replay_parse(file.data, file.size, "a", scene, nullptr);
        assert_int_equal(rm_replay_length(replay), lengths[i]);
        assert_int_equal(rm_replay_input(replay, lengths[i]).forward, 0);
        rm_file_release(&file);
        rm_replay_destroy(replay);
        rm_replay_destroy(recording);
    }
    rm_scene_destroy(scene);
}

static void cut_changed_and_foreign_files_are_refused(void **state) {
    rm_scene *scene = parse_cub(MAP), *other = parse_cub("1111111/1E0o001/1000001/1111111");
    rm_file file = short_replay(scene);
    assert_replay_refused(file.data, file.size, other, "another scene");
    assert_replay_refused(file.data, file.size + 1, scene, "follow its end");
    assert_replay_refused("NO a.xpm", 8, scene, "not a raymark replay");
    for (size_t i = 0; i < file.size; i++) {
        assert_replay_refused(file.data, i, scene, "cut short");
        file.data[i] ^= 4;
        assert_replay_refused(file.data, file.size, scene,
                              i == VERSION_AT ? "version 6"
                              : i >= RUNS_AT  ? "damaged"
                                              : "");
        file.data[i] ^= 4;
    }
    rm_file_release(&file);
    rm_scene_destroy(scene);
    rm_scene_destroy(other);
}

static void wrong_fields_are_refused_despite_a_right_checksum(void **state) {
    rm_scene *scene = parse_cub(MAP);
    const struct {
        int at;
        char byte;
        const char *cause;
    } forgeries[] = {{TICKS_AT, 8, "more ticks"},
                     {TICKS_AT, 10, "fewer ticks"},
                     {TICKS_AT + 3, 127, "6 hours"},
                     {START_AT + 7, 127, "off the map"},
                     {TILT_AT + 7, 127, "starting tilt"}};
    for (size_t i = 0; i < COUNT(forgeries); i++) {
        rm_file file = short_replay(scene);
        file.data[forgeries[i].at] = forgeries[i].byte;
        uint64_t sum = rm_hash_bytes(0, file.data, file.size - sizeof sum);
        memcpy(file.data + file.size - sizeof sum, &sum, sizeof sum);
        assert_replay_refused(file.data, file.size, scene, forgeries[i].cause);
        rm_file_release(&file);
    }
    rm_scene_destroy(scene);
}

static void null_is_refused_or_ignored(void **state) {
    playing p = begin(parse_cub(MAP), nullptr);
    rm_replay *replay = rm_replay_create(p.scene, nullptr, nullptr);
    assert_true(rm_replay_save(replay, "a", nullptr));
    rm_error errors[8];
    assert_false(
        rm_game_create(nullptr, nullptr, errors) ||
        rm_replay_create(nullptr, nullptr, errors + 1) ||
        rm_replay_load(nullptr, p.scene, errors + 2) || rm_replay_load("a", nullptr, errors + 3) ||
        rm_replay_parse(nullptr, 99, nullptr, p.scene, errors + 4) ||
        rm_replay_append(nullptr, (rm_input){}, errors + 5) ||
        rm_replay_save(nullptr, "b", errors + 6) || rm_replay_save(replay, nullptr, errors + 7));
    for (size_t i = 0; i < COUNT(errors); i++)
        assert_non_null(strstr(errors[i].detail, "is NULL"));
    assert_null(rm_replay_parse(nullptr, 0, nullptr, p.scene, errors));
    assert_false(rm_replay_length(nullptr) || rm_replay_input(nullptr, 0).turn ||
                 rm_replay_start(nullptr).x);
    assert_false(rm_game_tick(nullptr, (rm_input){}) || rm_game_describe(nullptr).ticks);
    rm_game_view(nullptr, 1, &(rm_view){});
    rm_game_view(p.game, 1, nullptr);
    rm_replay_destroy(replay);
    finish(p);
}

static void tilt_adds_up_as_far_as_its_limit(void **state) {
    playing p = begin(parse_cub(MAP), &(rm_camera){1.5, 1.5, .tilt = -10});
    hold(p, (rm_input){.tilt = RM_TURNS_PER_DEGREE}, 30);
    assert_true(camera_of(p).tilt == 20 && view_at(p, 0.5).camera.tilt == 19.5);
    hold(p, (rm_input){.tilt = INT32_MAX}, 2);
    assert_true(camera_of(p).tilt == RM_MAX_TILT);
    hold(p, (rm_input){.tilt = INT32_MIN}, 3);
    assert_true(camera_of(p).tilt == -RM_MAX_TILT);
    assert_null(rm_game_create(p.scene, &(rm_camera){1.5, 1.5, .tilt = NAN}, nullptr));
    finish(p);
}

static void a_restart_plays_like_a_new_game_and_is_recorded(void **state) {
    static const char level[] = "11111111/1PC000X1/1000E001/11111111";
    playing live = begin(parse_ber(level), nullptr), fresh = begin(parse_ber(level), nullptr);
    rm_replay *recording = rm_replay_create(live.scene, nullptr, nullptr);
    unsigned events = 0;
    for (int tick = 0; !(events & RM_EVENT_RESTARTED); tick++) {
        rm_input input = {.step = tick % 7 ? 0 : RM_COMPASS_EAST, .tilt = 5, .restart = true};
        events |= hold(live, input, 1);
        assert_true(rm_replay_append(recording, input, nullptr));
    }
    assert_int_equal(events, RM_EVENT_MOVED | RM_EVENT_LOST | RM_EVENT_RESTARTED);
    rm_file file = saved(recording);
    rm_replay *replay = rm_replay_load("a", live.scene, nullptr);
    playing again = play_replay(parse_ber(level), replay);
    for (int tick = 0; tick < 100; tick++) {
        rm_view view = view_at(again, 1), expected = view_at(fresh, 1);
        assert_memory_equal(&view.camera, &expected.camera, sizeof view.camera);
        assert_memory_equal(view.cell_states, expected.cell_states, 8 * 4);
        assert_true(view.actors[0].x == expected.actors[0].x);
        assert_int_equal(rm_game_describe(again.game).moves, rm_game_describe(fresh.game).moves);
        assert_int_equal(rm_game_describe(again.game).collectibles_left, tick <= 9);
        rm_input input = {.step = tick == 9 ? RM_COMPASS_EAST : 0};
        assert_int_equal(hold(again, input, 1), hold(fresh, input, 1));
    }
    rm_file_release(&file);
    rm_replay_destroy(replay);
    rm_replay_destroy(recording);
    finish(again);
    finish(fresh);
    finish(live);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_saved_replay_plays_to_the_same_bits),
        SCRATCH_TEST(the_longest_and_the_empty_replay_are_small_and_load),
        SCRATCH_TEST(cut_changed_and_foreign_files_are_refused),
        SCRATCH_TEST(wrong_fields_are_refused_despite_a_right_checksum),
        SCRATCH_TEST(null_is_refused_or_ignored),
        SCRATCH_TEST(tilt_adds_up_as_far_as_its_limit),
        SCRATCH_TEST(a_restart_plays_like_a_new_game_and_is_recorded),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
