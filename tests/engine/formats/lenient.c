#include <string.h>

#include "support/scene_text.h"
#include "support/test.h"

#define ROOM "111/1N1/111"
#define REASONS(...) ((const rm_reason[]){__VA_ARGS__, RM_OK})

// Strict reading must refuse for the first guess, and lenient reading report exactly these.
static const rm_description *guessed(const char *path, const char *header, const char *map,
                                     const rm_reason *reasons) {
    assert_int_equal(read_scene(path, header, map, false)->error.reason, reasons[0]);
    const reading *result = read_scene(path, header, map, true);
    assert_opens(result);
    for (int i = 0; i < result->guess_count; i++)
        assert_string_equal(rm_reason_name(result->guesses[i].reason), rm_reason_name(reasons[i]));
    assert_int_equal(reasons[result->guess_count], RM_OK);
    return result->scene;
}

static void a_valid_file_needs_no_guess(void **state) {
    const reading *result = read_scene("a.cub", TINY_HEADER "#####\n", " 111/11N1/ 111", true);
    assert_cells(assert_opens(result), " 111/1101/ 111");
    assert_int_equal(result->guess_count, 0);
}

static void keys_are_skipped_kept_or_read_late(void **state) {
    const rm_description *scene = guessed(
        "a.cub", TINY_WALLS "MOON a.png\nF 1,2,3\nF 7,7,7\nNO 1,1,1\nQ 1,1,1\nR 0 0\n",
        ROOM "//C 4,5,6/MUSIC a.ogg/# the end/",
        REASONS(RM_UNKNOWN_KEY, RM_DUPLICATE_COLOR, RM_INVALID_RESOLUTION, RM_MAP_MUST_COME_LAST));
    assert_int_equal(scene->floor.color, 0xFF010203);
    assert_int_equal(scene->ceiling.color, 0xFF040506);
    assert_int_equal(scene->info.window_width, 0);
    assert_cells(scene, "111/101/111");
}

static void missing_and_unreadable_elements_are_built_in(void **state) {
    const rm_description *scene = guessed("a.cub", "", ROOM, REASONS(RM_MISSING_ELEMENT));
    assert_int_equal(scene->texture_count, 4);
    assert_int_not_equal(scene->floor.color, scene->ceiling.color);

    scene = guessed("a.cub",
                    TINY_WALLS "F absent.xpm\nC red\nS absent.xpm\nD absent.png\nWALL a\n"
                               "SEG 1 1 2 2 absent.png\nSEG 1 1 9 9 absent.png\n",
                    "11111a/1N2D0a/11111a",
                    REASONS(RM_INVALID_COLOR, RM_CANNOT_OPEN_TEXTURE, RM_INVALID_SEGMENT));
    assert_true(scene->floor.material && !scene->ceiling.material);
    assert_true(scene->kinds['2'].material && scene->kinds['D'].material &&
                scene->kinds['a'].material);
    assert_int_equal(scene->segment_count, 1);
    assert_int_equal(scene->texture_count, 6);
}

static void cub_maps_are_mended(void **state) {
    static const struct {
        const char *map, *cells;
        rm_reason refusal;
    } cases[] = {
        {"\t111/    1N1/\t111", "    111/    101/    111", RM_INVALID_CHARACTER},
        {"11011/1N000/11111", "11111/10001/11111", RM_MAP_NOT_CLOSED},
        {"11111/1N 01/11111", "11111/10101/11111", RM_MAP_NOT_CLOSED},
        {"111/1N1//101/111", "111/101/ 1 /101/111", RM_EMPTY_LINE_IN_MAP},
        {"11111/1NSN1/11111", "11111/10001/11111", RM_MULTIPLE_PLAYER},
        {"AAAAA/1N0B1/AAA A", "\177\177\177\177\177/100\2001/\177\177\177 \177", RM_UNKNOWN_KEY},
        {"111111/1Né2k1/111111", "111111/10\177\200\2011/111111", RM_INVALID_CHARACTER},
        {"11111/A kNA/11111", "11111/\177 \2000\177/11111", RM_INVALID_CHARACTER},
        {"1 1 1 1/1 N 0 1/1 1 1 1", "1111/1001/1111", RM_MAP_NOT_CLOSED},
        {"   1 1 1/ 1 1 N k 1/ 1 1 1 1", " 111 /110\1771/1111 ", RM_INVALID_CHARACTER},
        {" 11111/1  N 1/1   11/ 111", " 11111/100001/100011/ 111  ", RM_MAP_NOT_CLOSED},
        {"11111/1N S1/11111", "11111/10001/11111", RM_MULTIPLE_PLAYER},
        {"N1/10", "111/101/111", RM_MAP_NOT_CLOSED},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_int_equal(read_scene("a.cub", TINY_HEADER, cases[i].map, false)->error.reason,
                         cases[i].refusal);
        const reading *result = read_scene("a.cub", TINY_HEADER, cases[i].map, true);
        const rm_description *scene = assert_opens(result);
        assert_cells(scene, cases[i].cells);
        assert_true(result->guess_count >= 1);
        assert_int_equal(*rm_description_cell(scene, scene->info.spawn.x, scene->info.spawn.y),
                         '0');
    }
}

static void unknown_cells_inside_are_floor_with_a_marker(void **state) {
    const rm_description *scene =
        guessed("a.cub", TINY_HEADER, "11111/1Nkk1/11111", REASONS(RM_INVALID_CHARACTER));
    assert_int_equal(scene->kinds[*rm_description_cell(scene, 2, 1)].role, RM_ROLE_SPRITE);
    assert_true(scene->kinds[*rm_description_cell(scene, 2, 1)].material);
}

static void faults_in_a_spaced_map_point_at_its_text(void **state) {
    const reading *result = read_scene("a.cub", TINY_HEADER, " 1 1 1 1/ 1 N k 1/ 1 1 1 1", true);
    assert_int_equal(result->guess_count, 2);
    assert_int_equal(result->guesses[0].column, 6);
    assert_int_equal(result->guesses[1].column, 4);
}

static void a_spawn_on_the_edge_moves_the_map_and_its_segments(void **state) {
    const rm_description *scene = guessed("a.cub", TINY_HEADER "SEG 1 1 1 2 builtin:brick@2\n",
                                          "111/E01/111", REASONS(RM_MAP_NOT_CLOSED));
    assert_cells(scene, "1111/1001/1111");
    assert_true(scene->info.spawn.x == 1.5 && scene->segments[0].x1 == 2);
}

static void ber_maps_are_mended(void **state) {
    const rm_description *scene =
        guessed("a.ber", "", "11111111//1PMCEPE1/1N0/111#1111",
                REASONS(RM_EMPTY_LINE_IN_MAP, RM_INVALID_CHARACTER, RM_MAP_NOT_RECTANGULAR,
                        RM_MULTIPLE_PLAYER, RM_MULTIPLE_EXIT));
    assert_cells(scene, "11111111/100CE001/10011111/11111111");
    assert_int_equal(scene->enemy_count, 2);

    scene = guessed("a.ber", "", "1E1/1C1/1P1/1C1", REASONS(RM_MAP_NOT_CLOSED));
    assert_cells(scene, "111/1E1/1C1/101/111");
    assert_true(scene->exit.y == 1 && scene->info.spawn.y == 3.5 && scene->collectible_count == 1);
}

static void a_level_that_cannot_be_won_opens_and_says_so(void **state) {
    static const char *const maps[] = {"11111/1PEC1/11111", "1111/1PC1/1111"};
    for (size_t i = 0; i < COUNT(maps); i++) {
        const reading *result = read_scene("a.ber", "", maps[i], true);
        assert_opens(result);
        assert_int_equal(result->guess_count, 1);
        assert_non_null(strstr(result->guesses[0].detail, "cannot be won"));
    }
}

static void a_key_that_starts_with_a_digit_is_no_row(void **state) {
    static const char *const maps[] = {"2_NAME lobby//11111/100E1/11111", "3D on/11111/100E1/11111",
                                       "2_X 5/11111/100E1/11111",
                                       "11111/100E1/11111//2_NAME lobby"};
    for (size_t i = 0; i < COUNT(maps); i++) {
        const rm_description *scene = assert_opens(read_scene("a.cub", TINY_HEADER, maps[i], true));
        assert_cells(scene, "11111/10001/11111");
        assert_true(scene->info.spawn.x == 3.5 && scene->info.spawn.y == 1.5);
    }
    assert_refused(read_scene("a.cub", TINY_HEADER, maps[0], false), RM_UNKNOWN_KEY, 7, 1);
}

static void a_lone_small_letter_is_the_start(void **state) {
    const rm_description *scene =
        guessed("a.cub", TINY_HEADER, "1111/10w1/1111", REASONS(RM_INVALID_CHARACTER));
    assert_true(scene->info.spawn.x == 2.5 && scene->info.spawn.heading == 180);
    guessed("a.ber", "", "11111/1pCE1/11111", REASONS(RM_INVALID_CHARACTER));
    scene = guessed("a.cub", TINY_HEADER, "1111/1Nw1/1111", REASONS(RM_INVALID_CHARACTER));
    assert_true(scene->info.spawn.x == 1.5);
    assert_int_equal(read_scene("a.cub", TINY_HEADER, "1111/1ew1/1111", true)->error.reason,
                     RM_NO_PLAYER);
    assert_int_equal(
        read_scene("a.cub", TINY_HEADER "SPRITE e builtin:tree@2\n", "111/1e1/111", true)
            ->error.reason,
        RM_NO_PLAYER);
}

static void other_programs_keys_are_read_as_ours(void **state) {
    const rm_description *scene = guessed(
        "a.cub", TINY_WALLS "FLOOR builtin:grass@3\nSKYBOX builtin:day@4\nDOOR builtin:gate@5\n",
        "1111/1ND1/1111", REASONS(RM_UNKNOWN_KEY));
    assert_int_equal(picture_of(scene, scene->floor.material)->width, 3);
    assert_int_equal(picture_of(scene, scene->sky)->width, 4);
    assert_int_equal(picture_of(scene, scene->kinds['D'].material)->width, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_valid_file_needs_no_guess),
        cmocka_unit_test(keys_are_skipped_kept_or_read_late),
        cmocka_unit_test(missing_and_unreadable_elements_are_built_in),
        cmocka_unit_test(cub_maps_are_mended),
        cmocka_unit_test(unknown_cells_inside_are_floor_with_a_marker),
        cmocka_unit_test(faults_in_a_spaced_map_point_at_its_text),
        cmocka_unit_test(a_spawn_on_the_edge_moves_the_map_and_its_segments),
        cmocka_unit_test(ber_maps_are_mended),
        cmocka_unit_test(a_level_that_cannot_be_won_opens_and_says_so),
        cmocka_unit_test(a_key_that_starts_with_a_digit_is_no_row),
        cmocka_unit_test(a_lone_small_letter_is_the_start),
        cmocka_unit_test(other_programs_keys_are_read_as_ours),
    };
    return cmocka_run_group_tests(tests, nullptr, forget_reading);
}
