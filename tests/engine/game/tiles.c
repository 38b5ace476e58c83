#include "base/hash.h"
#include "playing.h"

enum { BEAT = RM_TICKS_PER_SECOND / 2 };
static const rm_input WAIT = {};

// Plays a script as a replay. A letter of "ESWN" is a tick with that step, and '.' waits until the
// next tick is one on which the enemies move.
static playing play(const char *map, const char *script) {
    rm_scene *scene = parse_ber(map);
    rm_replay *replay = rm_replay_create(scene, nullptr, nullptr);
    for (const char *compass = "ESWN"; *script; script++) {
        const char *way = strchr(compass, *script);
        rm_input input = {.step = way ? RM_COMPASS_EAST + (way - compass) : RM_COMPASS_NONE};
        do
            assert_true(rm_replay_append(replay, input, nullptr));
        while (!way && rm_replay_length(replay) % BEAT != BEAT - 1);
    }
    playing p = play_replay(scene, replay);
    rm_replay_destroy(replay);
    return p;
}

static void assert_ends(const char *map, const char *script, rm_outcome outcome, int moves) {
    playing p = play(map, script);
    assert_int_equal(rm_game_describe(p.game).outcome, outcome);
    assert_int_equal(rm_game_describe(p.game).moves, moves);
    finish(p);
}

static void collecting_all_and_leaving_wins(void **state) {
    assert_ends("111111/1PCCE1/111111", "NEWSEEE", RM_WON, 5);
}

static void the_closed_exit_blocks(void **state) {
    assert_ends("111111/1CCPE1/111111", "EEWEEWEE", RM_PLAYING, 4);
}

static void walking_into_an_enemy_loses(void **state) {
    assert_ends("1111111/1P0XCE1/1111111", "EEEE", RM_LOST, 2);
}

static void being_caught_loses(void **state) {
    assert_ends("111111/1ECPX1/111111", "W.", RM_PLAYING, 1);
    assert_ends("111111/1ECPX1/111111", "W...", RM_LOST, 1);
}

static void swapping_tiles_with_an_enemy_loses(void **state) {
    assert_ends("11111111/10XP0CE1/11111111", ".W", RM_LOST, 1);
}

static void following_an_enemy_is_safe(void **state) {
    assert_ends("11111111/1PX00CE1/11111111", ".E.E", RM_PLAYING, 2);
}

static void an_enemy_on_the_exit_beats_the_exit(void **state) {
    assert_ends("11111/1PC11/1XE01/11111", "E.S", RM_LOST, 2);
}

static void enemies_go_east_first_and_turn_at_walls(void **state) {
    playing p = play("11111111/1P011111/10CXE1X1/11111111", "");
    const int columns[] = {3, 4, 3, 2, 1, 2, 3, 4};
    hold(p, WAIT, BEAT - 1);
    for (size_t i = 0; i < COUNT(columns); i++, hold(p, WAIT, BEAT)) {
        rm_view view = view_at(p, 1);
        assert_int_equal(view.actor_count, 2);
        assert_true(view.actors[0].x == columns[i] + 0.5 && view.actors[0].y == 2.5);
        assert_true(view.actors[1].x == 6.5);
        assert_int_equal(state_at(p, 1, 2, 2) + state_at(p, 1, 4, 2), 0);
    }
    finish(p);
}

static rm_look player_look(playing p) {
    rm_view view = {.projection = RM_TOP_DOWN};
    rm_game_view(p.game, 1, &view);
    assert_int_equal(view.actor_count, view_at(p, 1).actor_count + 1);
    return view.actors[view.actor_count - 1].look;
}

static void an_ending_changes_the_look_stops_input_and_finishes(void **state) {
    const char *maps[] = {"11111/1PCE1/11111", "111111/1PCXE1/111111"};
    for (int lost = 0; lost < 2; lost++) {
        playing p = play(maps[lost], "");
        assert_int_equal(hold(p, (rm_input){.step = RM_COMPASS_EAST}, 1), RM_EVENT_MOVED);
        assert_true(state_at(p, 1, 2, 1) && state_at(p, 1, 3 + lost, 1));
        assert_int_equal(player_look(p), RM_LOOK_PLAYER);
        assert_int_equal(hold(p, (rm_input){.step = RM_COMPASS_EAST}, 1),
                         RM_EVENT_MOVED | (lost ? RM_EVENT_LOST : RM_EVENT_WON));
        assert_int_equal(player_look(p), lost ? RM_LOOK_PLAYER_LOST : RM_LOOK_PLAYER_WON);
        assert_int_equal(hold(p, (rm_input){.step = RM_COMPASS_WEST}, 179), 0);
        assert_int_equal(hold(p, WAIT, 1), RM_EVENT_FINISHED);
        assert_int_equal(hold(p, WAIT, 300), 0);
        finish(p);
    }
}

static void steps_and_turns_glide_and_a_turn_is_no_move(void **state) {
    playing p = begin(parse_ber("111111/1P0CE1/111111"), &(rm_camera){1.2, 1.9, -20, 0});
    assert_int_equal(hold(p, (rm_input){.face = RM_COMPASS_NORTH}, 1), 0);
    hold(p, WAIT, 3);
    assert_true(camera_of(p).heading == 315);
    hold(p, (rm_input){.step = RM_COMPASS_EAST}, 1);
    hold(p, WAIT, 3);
    assert_true(camera_of(p).heading == 270 && camera_of(p).x == 2 && camera_of(p).y == 1.5);
    assert_int_equal(rm_game_describe(p.game).moves, 1);
    finish(p);
}

static void the_camera_stays_out_of_walls_at_any_pace(void **state) {
    playing p = play("1111111/1P000C1/1010101/1000001/1110111/1E0C011/1111111", "");
    rm_random random = {2};
    for (int tick = 0; tick < 2000; tick++) {
        hold(p, (rm_input){.step = rm_random_below(&random, 9)}, 1);
        rm_camera camera = view_at(p, tick % 5 / 4.0).camera;
        assert_true(rm_scene_is_open(p.scene, camera.x, camera.y));
    }
    assert_true(rm_game_describe(p.game).moves > 50);
    finish(p);
}

static void a_lenient_level_with_nothing_to_collect_can_be_won(void **state) {
    const char text[] = "1111\n1PE1\n1111";
    const rm_scene_options lenient = {.lenient = true};
    playing p = begin(rm_scene_parse(text, strlen(text), "test.ber", &lenient, nullptr), nullptr);
    assert_true(hold(p, (rm_input){.step = RM_COMPASS_EAST}, 1) & RM_EVENT_WON);
    finish(p);
}

enum { SIDE = 101, MIDDLE = SIDE / 2 };

static int squared_distance(int x, int y) {
    return (x - MIDDLE) * (x - MIDDLE) + (y - MIDDLE) * (y - MIDDLE);
}

// A level full of enemies, with the player in the middle, in rows of width + 1 bytes.
static const char *write_crowd(char *map, int width, int height) {
    char *row = map;
    for (int y = 0; y < height; y++, row += width + 1) {
        memset(row, '1', width);
        if (y > 0 && y < height - 1)
            memset(row + 1, 'X', width - 2);
        row[width] = y < height - 1 ? '/' : '\0';
    }
    map[height / 2 * (width + 1) + width / 2] = 'P';
    map[width + 2] = 'E';
    map[width + 6] = 'C';
    return map;
}

static void a_crowd_shows_its_nearest(void **state) {
    static char map[SIDE][SIDE + 1];
    playing p = play(write_crowd((char *)map, SIDE, SIDE), "");
    rm_view view = view_at(p, 1);
    assert_int_equal(view.actor_count, 1023);
    int furthest = 0;
    for (int i = 0; i < view.actor_count; i++) {
        int x = view.actors[i].x, y = view.actors[i].y;
        assert_int_equal(map[y][x], 'X');
        map[y][x] = '0';
        furthest = fmax(furthest, squared_distance(x, y));
    }
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            assert_true(map[y][x] != 'X' || squared_distance(x, y) >= furthest);
    finish(p);
}

// 96x54 tiles are the most that a screen of 1920x1080 shows.
static void from_above_a_screenful_of_enemies_is_whole(void **state) {
    enum { WIDTH = 96, HEIGHT = 54 };
    static char map[HEIGHT][WIDTH + 1];
    playing p = play(write_crowd((char *)map, WIDTH, HEIGHT), "");
    for (int round = 0; round < 2; round++) {
        rm_view view = {.projection = RM_TOP_DOWN};
        rm_game_view(p.game, 1, &view);
        assert_int_equal(view.actor_count, (WIDTH - 2) * (HEIGHT - 2) - 2);
        assert_int_equal(view_at(p, 1).actor_count, 1023);
    }
    finish(p);
}

static void a_running_game_follows_changed_collectibles(void **state) {
    const rm_input east = {.step = RM_COMPASS_EAST};
    playing p = play("1111111/1PC0E01/1C00001/1111111", "E");
    assert_true(rm_scene_set_cell(p.scene, 1, 2, '0', nullptr)); // the last one left
    assert_true(rm_scene_set_cell(p.scene, 2, 1, '0', nullptr)); // the one that was collected
    hold(p, WAIT, 1);
    assert_int_equal(rm_game_describe(p.game).collectibles_left, 0);
    assert_true(state_at(p, 1, 4, 1));

    assert_true(rm_scene_set_cell(p.scene, 3, 1, 'C', nullptr));
    hold(p, WAIT, 1);
    assert_int_equal(rm_game_describe(p.game).collectibles_left, 1);
    assert_false(state_at(p, 1, 4, 1));
    assert_true(hold(p, east, 2) & RM_EVENT_WON);
    assert_int_equal(rm_game_describe(p.game).collectibles_left, 0);
    finish(p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(collecting_all_and_leaving_wins),
        cmocka_unit_test(the_closed_exit_blocks),
        cmocka_unit_test(walking_into_an_enemy_loses),
        cmocka_unit_test(being_caught_loses),
        cmocka_unit_test(swapping_tiles_with_an_enemy_loses),
        cmocka_unit_test(following_an_enemy_is_safe),
        cmocka_unit_test(an_enemy_on_the_exit_beats_the_exit),
        cmocka_unit_test(enemies_go_east_first_and_turn_at_walls),
        cmocka_unit_test(an_ending_changes_the_look_stops_input_and_finishes),
        cmocka_unit_test(steps_and_turns_glide_and_a_turn_is_no_move),
        cmocka_unit_test(the_camera_stays_out_of_walls_at_any_pace),
        cmocka_unit_test(a_lenient_level_with_nothing_to_collect_can_be_won),
        cmocka_unit_test(a_running_game_follows_changed_collectibles),
        cmocka_unit_test(a_crowd_shows_its_nearest),
        cmocka_unit_test(from_above_a_screenful_of_enemies_is_whole),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
