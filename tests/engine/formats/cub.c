#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "support/scene_text.h"
#include "support/test.h"

#define ROOM "111/1N1/111"

static const reading *cub(const char *header, const char *map) {
    return read_scene("a.cub", header, map, false);
}

static int side_of(const rm_description *scene, rm_material_id material) {
    return picture_of(scene, material)->width;
}

static void each_key_reaches_its_place(void **state) {
    const rm_description *scene = assert_opens(
        cub("# comment\n\t c\t4 , 5,\t006 \nea builtin:wood@1\n\nSo BUILTIN:wood@2\n"
            "  we builtin:wood@3\nNO\tbuiltin:wood@4\nF 255,0,128\nR 640 99999999999999999999\n"
            "dr builtin:wood@5\nSP builtin:wood@6\nWALL A builtin:wood@7\n"
            "sprite * builtin:wood@8\nSEG 1 1.5 +2.25e0 .5e1 builtin:wood@9\n",
            "AAAAAAAA/1WDdco21/1*000001/11111111/11"));
    for (int facing = 0; facing < 4; facing++)
        assert_int_equal(side_of(scene, scene->walls[facing]), facing + 1);
    assert_int_equal(scene->floor.color, 0xFFFF0080);
    assert_int_equal(scene->ceiling.color, 0xFF040506);
    assert_int_equal(scene->floor.material + scene->ceiling.material, 0);
    assert_int_equal(scene->info.window_width, 640);
    assert_int_equal(scene->info.window_height, 1000000);
    static const struct {
        uint8_t letter;
        rm_role role;
        int side;
    } kinds[] = {{'D', RM_ROLE_DOOR, 5},      {'d', RM_ROLE_DOOR, 5},   {'c', RM_ROLE_DOOR, 5},
                 {'o', RM_ROLE_OPEN_DOOR, 5}, {'2', RM_ROLE_SPRITE, 6}, {'A', RM_ROLE_OWN_WALL, 7},
                 {'*', RM_ROLE_SPRITE, 8}};
    for (size_t i = 0; i < COUNT(kinds); i++) {
        assert_int_equal(scene->kinds[kinds[i].letter].role, kinds[i].role);
        assert_int_equal(side_of(scene, scene->kinds[kinds[i].letter].material), kinds[i].side);
    }
    assert_int_equal(scene->segment_count, 1);
    assert_memory_equal(scene->segments, ((float[]){1, 1.5F, 2.25F, 5}), 4 * sizeof(float));
    assert_int_equal(side_of(scene, scene->segments[0].material), 9);
    assert_cells(scene, "AAAAAAAA/10Ddco21/1*000001/11111111/11      ");
}

static void the_spawn_is_its_cells_centre_and_floor(void **state) {
    for (int i = 0; i < 4; i++) {
        char map[] = " 111/ 1?1/ 111";
        map[7] = "ESWN"[i];
        const rm_description *scene = assert_opens(cub(TINY_HEADER, map));
        rm_camera spawn = scene->info.spawn;
        assert_true(spawn.x == 2.5 && spawn.y == 1.5 && spawn.heading == 90 * i);
        assert_cells(scene, " 111/ 101/ 111");
    }
}

static void floor_textures_win_and_may_stand_in(void **state) {
    const rm_description *scene = assert_opens(
        cub(TINY_WALLS "FT builtin:wood@3\nF builtin:wood@4\nCT builtin:wood@5\n", ROOM));
    assert_int_equal(side_of(scene, scene->floor.material), 3);
    assert_int_equal(side_of(scene, scene->ceiling.material), 5);
    scene = assert_opens(cub(TINY_WALLS "F 1,1,1\nC builtin:wood@4\n", ROOM));
    assert_int_equal(side_of(scene, scene->ceiling.material), 4);
}

static void what_no_cell_uses_is_not_in_the_scene(void **state) {
    const rm_description *scene = assert_opens(cub(TINY_HEADER, ROOM));
    assert_int_equal(scene->texture_count, 1);
    for (int letter = 0; letter < 256; letter++)
        assert_int_equal(scene->used[letter], letter == '0' || letter == '1');
    assert_int_equal(assert_opens(cub(TINY_HEADER, "11111/1NDo1/11111"))->texture_count, 2);
}

static void bad_header_lines_are_refused_at_the_fault(void **state) {
    static const struct {
        const char *line;
        rm_reason reason;
        int column;
    } cases[] = {
        {"F", RM_INVALID_COLOR, 2},
        {"F 1,2", RM_INVALID_COLOR, 6},
        {"F 1,2,", RM_INVALID_COLOR, 7},
        {"F 1,2,3,", RM_INVALID_COLOR, 8},
        {"F 1,,2,3", RM_INVALID_COLOR, 5},
        {"F 1 2 3", RM_INVALID_COLOR, 5},
        {"F 1,2.5,3", RM_INVALID_COLOR, 6},
        {"F 0x1,2,3", RM_INVALID_COLOR, 4},
        {"F floor.bmp", RM_INVALID_COLOR, 3},
        {"F 1,-2,3", RM_COLOR_OUT_OF_RANGE, 5},
        {"F 1,2,4294967296", RM_COLOR_OUT_OF_RANGE, 7},
        {"F absent.PNG", RM_CANNOT_OPEN_TEXTURE, 3},
        {"FT", RM_CANNOT_OPEN_TEXTURE, 3},
        {"FT builtin:absent", RM_CANNOT_OPEN_TEXTURE, 4},
        {"F100,100,100", RM_UNKNOWN_KEY, 1},
        {" Q 100,100,100", RM_UNKNOWN_KEY, 2},
        {"X 1000 1000", RM_UNKNOWN_KEY, 1},
        {"2 lamp.xpm", RM_UNKNOWN_KEY, 1},
        {"SPRITES a b", RM_UNKNOWN_KEY, 1},
        {"hello", RM_UNKNOWN_KEY, 1},
        {"R 1", RM_INVALID_RESOLUTION, 4},
        {"R -1 1", RM_INVALID_RESOLUTION, 3},
        {"R 1 1px", RM_INVALID_RESOLUTION, 5},
        {"R 1 1 1", RM_INVALID_RESOLUTION, 7},
        {"WALL", RM_INVALID_CHARACTER, 5},
        {"WALL N a.png", RM_INVALID_CHARACTER, 6},
        {"WALL # a.png", RM_INVALID_CHARACTER, 6},
        {"SPRITE ab a.png", RM_INVALID_CHARACTER, 8},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char header[256];
        snprintf(header, sizeof header, TINY_WALLS "C 1,1,1\n%s\n", cases[i].line);
        assert_refused(cub(header, ROOM), cases[i].reason, 6, cases[i].column);
    }
}

static void bad_segments_are_refused_at_the_fault(void **state) {
    static const struct {
        const char *value;
        int column;
    } cases[] = {
        {"0 0 1 nan a.png", 11}, {"0 inf 1 1 a.png", 7},    {"0 0 1e 1 a.png", 9},
        {"0 0 1 1", 12},         {"0 0 1 1e999 a.png", 11}, {"-0.1 0 1 1 a.png", 5},
        {"0 0 3.01 3 a.png", 9}, {"1 2 1.0 2.0 a.png", 5},  {"0 0 0 1e-30 a.png", 5},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char header[256];
        snprintf(header, sizeof header, "seg 0 0 3 3 a.png\n" TINY_HEADER "\nSEG %s\n",
                 cases[i].value);
        assert_refused(cub(header, ROOM), RM_INVALID_SEGMENT, 9, cases[i].column);
    }
}

static void a_key_is_repeated_under_any_spelling(void **state) {
    assert_refused(cub("D a.png\ndo a.png\n", ROOM), RM_DUPLICATE_TEXTURE, 2, 1);
    assert_refused(cub("S a.png\nSPRITE 2 a.png\n", ROOM), RM_DUPLICATE_TEXTURE, 2, 8);
    assert_refused(cub("WALL a a.png\nSPRITE a a.png\n", ROOM), RM_DUPLICATE_TEXTURE, 2, 8);
    assert_refused(cub("F a.png\nf 1,1,1\n", ROOM), RM_DUPLICATE_COLOR, 2, 1);
    assert_refused(cub("R 1 1\nR 1 1\n", ROOM), RM_INVALID_RESOLUTION, 2, 1);
}

static void irregular_maps_open(void **state) {
    static const char *const maps[] = {
        " 1/1N1/ 1",                              // no corners
        "1111111/1N01 1/1111111",                 // a walled-in void, and ragged rows
        "111  111/1N1  101/111  111",             // a room that cannot be reached
        "111/1N1/111//  \t/111/101/111",          // blank rows between closed parts
        "  1111 1/111001/1N0Do1/111111/1/ 1 1 1", // stray walls
    };
    for (size_t i = 0; i < COUNT(maps); i++)
        assert_opens(cub(TINY_HEADER, maps[i]));
    assert_opens(cub(TINY_HEADER "WALL F builtin:wood@2\n", "F FFF/F FNF/F FFF"));
}

static void bad_maps_are_refused_at_the_fault(void **state) {
    assert_refused(cub(TINY_HEADER, "101/1N1/111"), RM_MAP_NOT_CLOSED, 7, 2);
    assert_refused(cub(TINY_HEADER, "N11/101/111"), RM_MAP_NOT_CLOSED, 7, 1);
    assert_refused(cub(TINY_HEADER, "111/1ND/111"), RM_MAP_NOT_CLOSED, 8, 3);
    assert_refused(cub(TINY_HEADER, "1111/1N01/11"), RM_MAP_NOT_CLOSED, 8, 3);
    assert_refused(cub(TINY_HEADER, "111/  /1N1/111"), RM_EMPTY_LINE_IN_MAP, 8, 1);
    assert_refused(cub(TINY_HEADER, "\t111/\t1N1/\t111"), RM_INVALID_CHARACTER, 7, 1);
    assert_refused(cub(TINY_HEADER, "1111/1N21/1111"), RM_INVALID_CHARACTER, 8, 3);
    assert_non_null(strstr(cub(TINY_HEADER, "1111/1N21/1111")->error.detail, "'S builtin:"));
    assert_refused(cub(TINY_HEADER, "1111/1Né1/1111"), RM_INVALID_CHARACTER, 8, 3);
    assert_refused(cub(TINY_HEADER, "1x1/1N1/111"), RM_INVALID_CHARACTER, 7, 2);
    assert_refused(cub(TINY_HEADER, ROOM "//the end"), RM_INVALID_CHARACTER, 11, 1);
    assert_refused(cub("", ROOM "/NO a.png"), RM_MAP_MUST_COME_LAST, 4, 1);
    assert_refused(cub("", ""), RM_NO_MAP, 1, 1);
    assert_refused(cub("R 1 1\rF 1,1,1\r", ""), RM_INVALID_CHARACTER, 1, 6);
    assert_refused(read_scene("a.cub.txt", TINY_HEADER, ROOM, true), RM_INVALID_EXTENSION, 0, 0);
}

// Rows long enough for the checks that take a block of cells at a time.
static void one_fault_is_found_wherever_it_is(void **state) {
    enum { WIDTH = 200 };
    char map[5 * (WIDTH + 1)];
    for (int x = 3; x < WIDTH - 1; x++) {
        for (int y = 0; y < 5; y++) {
            char *row = map + y * (WIDTH + 1);
            memset(row, y % 4 ? '0' : '1', WIDTH);
            row[0] = row[WIDTH - 1] = '1';
            row[WIDTH] = y < 4 ? '/' : '\0';
        }
        map[WIDTH + 2] = 'N';
        char *cell = map + 2 * (WIDTH + 1) + x;
        *cell = ' ';
        assert_refused(cub(TINY_HEADER, map), RM_MAP_NOT_CLOSED, 8, x + 1);
        *cell = '3';
        assert_refused(cub(TINY_HEADER, map), RM_INVALID_CHARACTER, 9, x + 1);
        *cell = 'E';
        assert_refused(cub(TINY_HEADER, map), RM_MULTIPLE_PLAYER, 9, x + 1);
    }
}

static void the_way_a_file_was_saved_makes_no_difference(void **state) {
    uint64_t clean = hash_of(cub(TINY_HEADER, ROOM "/"));
    static const char *const saved[][2] = {
        {"\xEF\xBB\xBF" TINY_HEADER, ROOM},
        {"\n \n" TINY_HEADER "\n\t\n", ROOM "//  /\t/"},
        {TINY_WALLS "F 1,2,3 \r\n\r\nC 4,5,6\r\n", "111\r/1N1\r/111\r/\r/"},
        {TINY_HEADER, "111      /1N1 \r/111  "},
    };
    for (size_t i = 0; i < COUNT(saved); i++) {
        const reading *result = read_scene("A.CuB", saved[i][0], saved[i][1], false);
        assert_cells(assert_opens(result), "111/101/111");
        assert_int_equal(hash_of(result), clean);
    }
}

static void the_hash_follows_play_and_not_looks(void **state) {
    static const char *const scenes[][2] = {
        {TINY_HEADER, "1111/1N01/1111"},
        {TINY_HEADER, "1111/1S01/1111"},
        {TINY_HEADER, "1111/10N1/1111"},
        {TINY_HEADER, "1111/1No1/1111"},
        {TINY_HEADER "WALL a builtin:wood@2\n", "1111/1Na1/1111"},
        {TINY_HEADER "SPRITE a builtin:wood@2\n", "1111/1Na1/1111"},
        {TINY_HEADER "SEG 2 1 2 2 builtin:wood@2\n", "1111/1N01/1111"},
        {TINY_HEADER "SEG 2 1 2 3 builtin:wood@2\n", "1111/1N01/1111"},
    };
    uint64_t hashes[COUNT(scenes)];
    for (size_t i = 0; i < COUNT(scenes); i++) {
        hashes[i] = hash_of(cub(scenes[i][0], scenes[i][1]));
        for (size_t j = 0; j < i; j++)
            assert_int_not_equal(hashes[i], hashes[j]);
    }
    const reading *repainted = cub(TINY_WALLS "F builtin:wood@4\nC 9,9,9\n", scenes[0][1]);
    assert_int_equal(hash_of(repainted), hashes[0]);
}

static void segment_ends_survive_being_printed(void **state) {
    rm_random random = {1};
    for (int i = 0; i < 500; i++) {
        float x = rm_random_between(&random, 0.001, 3);
        char header[256];
        snprintf(header, sizeof header, TINY_HEADER "SEG %.9g %.20f %.8e 0 builtin:brick@2\n", x, x,
                 x);
        const rm_segment *segment = assert_opens(cub(header, ROOM))->segments;
        assert_true(segment->x1 == x && segment->y1 == x && segment->x2 == x);
    }
}

static void an_invisible_character_is_named(void **state) {
    static const struct {
        const char *lines, *name;
        int line, column;
    } cases[] = {
        {"\u00A0\u00A0111/1N1/111", "U+00A0, a non-breaking space", 7, 1},
        {"111/\u00A01N1/111", "U+00A0, a non-breaking space", 8, 1},
        {"\xA0\xA0\xA0\xA0"
         "111/1N1/111",
         "U+00A0", 7, 1},
        {"FT\u00A0builtin:grass/111/1N1/111", "U+00A0", 7, 3},
        {"R 640\u3000480/111/1N1/111", "U+3000", 7, 6},
        {"\u200B/111/1N1/111", "U+200B", 7, 1},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const reading *result = read_scene("a.cub", TINY_HEADER, cases[i].lines, false);
        assert_refused(result, RM_INVALID_CHARACTER, cases[i].line, cases[i].column);
        assert_non_null(strstr(result->error.detail, cases[i].name));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_reaches_its_place),
        cmocka_unit_test(the_spawn_is_its_cells_centre_and_floor),
        cmocka_unit_test(floor_textures_win_and_may_stand_in),
        cmocka_unit_test(what_no_cell_uses_is_not_in_the_scene),
        cmocka_unit_test(bad_header_lines_are_refused_at_the_fault),
        cmocka_unit_test(bad_segments_are_refused_at_the_fault),
        cmocka_unit_test(a_key_is_repeated_under_any_spelling),
        cmocka_unit_test(irregular_maps_open),
        cmocka_unit_test(bad_maps_are_refused_at_the_fault),
        cmocka_unit_test(one_fault_is_found_wherever_it_is),
        cmocka_unit_test(the_way_a_file_was_saved_makes_no_difference),
        cmocka_unit_test(the_hash_follows_play_and_not_looks),
        cmocka_unit_test(segment_ends_survive_being_printed),
        cmocka_unit_test(an_invisible_character_is_named),
    };
    return cmocka_run_group_tests(tests, nullptr, forget_reading);
}
