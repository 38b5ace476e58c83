// SKY, LIGHT and GLOSS.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/scene_text.h"
#include "support/test.h"

#define KINDS "WALL T builtin:torch@2\nSPRITE 7 builtin:lamp@2\n"
#define HALL "11T111/1N07T1/107001/111111"

static const reading *read_with(const char *lines, bool lenient) {
    char header[1024];
    snprintf(header, sizeof header, TINY_HEADER "%s\n" KINDS, lines);
    return read_scene("a.cub", header, HALL, lenient);
}

static void assert_lamps(const char *lines, const rm_lamp *lamps, int count) {
    const rm_description *scene = assert_opens(read_with(lines, false));
    assert_int_equal(scene->lamp_count, count);
    assert_memory_equal(scene->lamps, lamps, count * sizeof *lamps);
}

static void a_lamp_stands_at_a_point(void **state) {
    const rm_lamp lamps[] = {{1.5F, 2, .25F, 0xFF8000, 1}, {6, 1, 1, 0x010203, 2.5F}};
    assert_lamps("LIGHT 1.5 2 .25 255,128,0\nlight\t6 1 1 1 , 2 , 3  2.5", lamps, 2);
}

static void a_letter_has_a_lamp_in_each_cell_or_before_each_open_face(void **state) {
    const rm_lamp sprites[] = {{3.5F, 1.5F, 1, 0x090807, 3}, {2.5F, 2.5F, 1, 0x090807, 3}};
    assert_lamps("LIGHT 7 1 9 ,8,7 3", sprites, 2);
    const rm_lamp walls[] = {
        {2.5F, 1.25F, .5F, 1, 1}, {4.5F, 2.25F, .5F, 1, 1}, {3.75F, 1.5F, .5F, 1, 1}};
    assert_lamps("LIGHT T 0.5 0,0,1\nLIGHT D 0 1,1,1", walls, 3);
    const rm_lamp start[] = {{1.5F, 1.5F, 0, 1, 1}, {1.5F, 1.5F, 1, 2, 1}};
    assert_lamps("LIGHT N 0 0,0,1\nLIGHT N 1 0,0,2\nLIGHT S 1 0,0,3", start, 2);
}

static void lamps_move_with_a_map_that_gets_a_margin(void **state) {
    const rm_description *scene = assert_opens(
        read_scene("a.cub", TINY_HEADER "LIGHT 1.5 1.5 1 1,1,1\n", "111/E01/111", true));
    assert_true(scene->lamps[0].x == 2.5F && scene->lamps[0].y == 1.5F);
}

static void a_sky_stands_in_for_the_ceiling(void **state) {
    const rm_description *scene = assert_opens(read_scene(
        "a.cub", TINY_WALLS "F 1,2,3\nSKY builtin:night@16\nGLOSS .25\n", "111/1N1/111", false));
    assert_int_equal(picture_of(scene, scene->sky)->height, 4);
    assert_true(scene->gloss == .25F);
    assert_int_equal(assert_opens(read_with("SKY absent.png", true))->sky, 0);
}

static void bad_lines_are_refused_at_the_fault_or_skipped(void **state) {
    static const struct {
        const char *line;
        rm_reason reason;
        int column;
    } cases[] = {
        {"LIGHT", RM_INVALID_LIGHT, 6},
        {"LIGHT 1.5 x 1 1,1,1", RM_INVALID_LIGHT, 11},
        {"LIGHT 1,5 1,5 0,5 1,1,1", RM_INVALID_LIGHT, 7},
        {"LIGHT 6.1 1 1 1,1,1", RM_INVALID_LIGHT, 7},
        {"LIGHT 1 -1 1 1,1,1", RM_INVALID_LIGHT, 9},
        {"LIGHT 1 1e999 1 1,1,1", RM_INVALID_LIGHT, 9},
        {"LIGHT 1 1 1.01 1,1,1", RM_INVALID_LIGHT, 11},
        {"LIGHT 1 1 1", RM_INVALID_LIGHT, 12},
        {"LIGHT 1 1 1 1,256,1", RM_INVALID_LIGHT, 15},
        {"LIGHT 1 1 1 1,1,1.5", RM_INVALID_LIGHT, 18},
        {"LIGHT 1 1 1 1,1,1 -1", RM_INVALID_LIGHT, 19},
        {"LIGHT 1 1 1 1,1,1 1001", RM_INVALID_LIGHT, 19},
        {"LIGHT 1 1 1 1,1,1 1 1", RM_INVALID_LIGHT, 21},
        {"LIGHT q 1 1,1,1", RM_INVALID_LIGHT, 7},
        {"LIGHT T nan 1,1,1", RM_INVALID_LIGHT, 9},
        {"GLOSS", RM_INVALID_GLOSS, 6},
        {"GLOSS 1.5", RM_INVALID_GLOSS, 7},
        {"GLOSS 0,5", RM_INVALID_GLOSS, 7},
        {"GLOSS 1 1", RM_INVALID_GLOSS, 9},
        {"SKY", RM_CANNOT_OPEN_TEXTURE, 4},
        {"SKY absent.png", RM_CANNOT_OPEN_TEXTURE, 5},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_refused(read_with(cases[i].line, false), cases[i].reason, 7, cases[i].column);
        const rm_description *scene = assert_opens(read_with(cases[i].line, true));
        assert_true(!scene->lamp_count && scene->gloss == 0 && !scene->sky);
    }
    assert_refused(read_with("GLOSS 0\nGLOSS 1", false), RM_INVALID_GLOSS, 8, 1);
    assert_refused(read_with("SKY builtin:day\nSKY builtin:day", false), RM_DUPLICATE_TEXTURE, 8,
                   1);
}

static void the_number_of_lamps_is_limited(void **state) {
    enum { SIDE = 256 + 2, ROW = SIDE + 1 };
    char *map = calloc(ROW * SIDE + 1, 1);
    for (int i = 0; i < ROW * SIDE; i++) {
        int x = i % ROW, y = i / ROW;
        map[i] = x == SIDE ? '/' : x % (SIDE - 1) && y % (SIDE - 1) ? '0' : '1';
    }
    map[ROW + 1] = 'N';
    const reading *result = read_scene("a.cub", TINY_HEADER "LIGHT 0 1 1,1,1\n", map, false);
    assert_int_equal(assert_opens(result)->lamp_count, RM_MAX_LAMPS);
    result = read_scene("a.cub", TINY_HEADER "LIGHT 0 1 1,1,1\nLIGHT 2 2 1 1,1,1\n", map, true);
    assert_refused(result, RM_LIMIT_EXCEEDED, 7, 7);
    free(map);
}

static void light_does_not_change_the_hash(void **state) {
    uint64_t dark = hash_of(read_with("", false));
    assert_int_equal(dark, hash_of(read_with("SKY anim:a\nFRAME a builtin:day@4\nGLOSS 1\n"
                                             "LIGHT T 1 1,1,1\nLIGHT 1 1 1 1,1,1",
                                             false)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lamp_stands_at_a_point),
        cmocka_unit_test(a_letter_has_a_lamp_in_each_cell_or_before_each_open_face),
        cmocka_unit_test(lamps_move_with_a_map_that_gets_a_margin),
        cmocka_unit_test(a_sky_stands_in_for_the_ceiling),
        cmocka_unit_test(bad_lines_are_refused_at_the_fault_or_skipped),
        cmocka_unit_test(the_number_of_lamps_is_limited),
        cmocka_unit_test(light_does_not_change_the_hash),
    };
    return cmocka_run_group_tests(tests, nullptr, forget_reading);
}
