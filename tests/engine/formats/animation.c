// FRAME, anim:NAME and repeated keys. A test tells pictures apart by their widths.
#include <stdio.h>
#include <string.h>

#include "support/scene_text.h"
#include "support/test.h"

#define ROOM "111/1N1/111"

// One digit for each frame.
static void assert_widths(const rm_description *scene, rm_material_id material, const char *want) {
    char widths[64] = "";
    rm_material run = scene->materials[material];
    for (int i = 0; i < run.frames; i++)
        widths[i] = (char)('0' + scene->textures[scene->frames[run.first + i]].width);
    assert_string_equal(widths, want);
}

static void an_animation_stands_wherever_a_path_may(void **state) {
    const rm_description *scene = assert_opens(read_scene(
        "a.cub",
        "FRAME a builtin:brick@1\nNO anim:a\nSO anim:a\nWE anim:a\nEA ANIM:a\nF anim:a\nCT anim:a\n"
        "D anim:a\nS anim:a\nWALL w anim:a\nDOOR g anim:a\nSEG 1 1 2 2 anim:a\n"
        "frame a builtin:brick@2\nFRAME a builtin:brick@1\n",
        "1111w11/1N2Dg01/1111111", false));
    const rm_material_id materials[] = {
        scene->walls[RM_EAST],      scene->walls[RM_NORTH],     scene->floor.material,
        scene->ceiling.material,    scene->kinds['D'].material, scene->kinds['2'].material,
        scene->kinds['w'].material, scene->kinds['g'].material, scene->segments[0].material};
    for (size_t i = 0; i < COUNT(materials); i++)
        assert_widths(scene, materials[i], "121");
    assert_int_equal(scene->texture_count, 2);
}

static void a_frame_may_be_an_animation(void **state) {
    const rm_description *scene = assert_opens(read_scene(
        "a.cub",
        TINY_HEADER "FT anim:a\nFRAME a builtin:brick@1\nFRAME a anim:b\nFRAME a anim:b\n"
                    "FRAME b builtin:brick@3\nFRAME b builtin:enemy@4\n",
        ROOM, false));
    assert_widths(scene, scene->floor.material, "134444443444444");
}

static void faults_are_refused_or_left_out(void **state) {
    static const struct {
        const char *lines, *widths;
        int line, column;
    } cases[] = {
        {"FT anim:a\n", "", 7, 9},
        {"FT anim:a\nFRAME a\n", "", 8, 8},
        {"FT anim:a\nFRAME a absent.xpm\nFRAME a builtin:brick@3\n", "3", 8, 9},
        {"FT anim:a\nFRAME a anim:b\nFRAME b anim:a\nFRAME b builtin:brick@3\n", "3", 7, 9},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char header[512];
        snprintf(header, sizeof header, TINY_HEADER "%s", cases[i].lines);
        assert_refused(read_scene("a.cub", header, ROOM, false), RM_CANNOT_OPEN_TEXTURE,
                       cases[i].line, cases[i].column);
        const rm_description *scene = assert_opens(read_scene("a.cub", header, ROOM, true));
        assert_widths(scene, scene->floor.material, cases[i].widths);
    }
}

static void animations_that_double_meet_the_limit(void **state) {
    char header[4096] = TINY_HEADER "FRAME 0 builtin:brick@1\n";
    for (int i = 2; i < 2 * 40; i++)
        snprintf(header + strlen(header), 32, "FRAME %d anim:%d\n", i / 2, i / 2 - 1);
    assert_int_equal(read_scene("a.cub", header, ROOM, false)->error.reason, RM_LIMIT_EXCEEDED);
}

static void lenient_reading_takes_a_repeated_key_for_frames(void **state) {
    const char *header = TINY_HEADER "NO builtin:brick@3\nNO builtin:brick@4\nS builtin:tree@5\n"
                                     "S builtin:tree@6\nWALL 2 builtin:tree@7\n";
    assert_refused(read_scene("a.cub", header, ROOM, false), RM_DUPLICATE_TEXTURE, 7, 1);
    const rm_description *scene = assert_opens(read_scene("a.cub", header, "1111/1N21/1111", true));
    assert_widths(scene, scene->walls[RM_NORTH], "234");
    assert_widths(scene, scene->walls[RM_SOUTH], "2");
    assert_widths(scene, scene->kinds['2'].material, "56");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_animation_stands_wherever_a_path_may),
        cmocka_unit_test(a_frame_may_be_an_animation),
        cmocka_unit_test(faults_are_refused_or_left_out),
        cmocka_unit_test(animations_that_double_meet_the_limit),
        cmocka_unit_test(lenient_reading_takes_a_repeated_key_for_frames),
    };
    return cmocka_run_group_tests(tests, nullptr, forget_reading);
}
