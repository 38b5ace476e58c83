// What letters mean: DOOR, options.cells, and guesses for unknown ones.
#include <string.h>

#include "support/scene_text.h"
#include "support/test.h"

#define ROOM "111/1N1/111"

static void assert_says(const rm_error *error, const char *text) {
    if (!strstr(error->detail, text))
        fail_msg("no \"%s\" in: %s", text, error->detail);
}

static const rm_cell_kind *kind_at(const rm_description *scene, int x, int y) {
    return &scene->kinds[*rm_description_cell(scene, x, y)];
}

static int width_at(const rm_description *scene, int x, int y) {
    return picture_of(scene, kind_at(scene, x, y)->material)->width;
}

static void door_declares_a_kind_of_door(void **state) {
    const char *header = TINY_HEADER "DOOR g builtin:gate@3\nD builtin:door@4\n";
    const rm_description *scene = assert_opens(read_scene("a.cub", header, "11111/1NgD1/11111", 0));
    assert_int_equal(kind_at(scene, 2, 1)->role, RM_ROLE_DOOR);
    assert_true(width_at(scene, 2, 1) == 3 && width_at(scene, 3, 1) == 4);
    assert_refused(read_scene("a.cub", TINY_HEADER "DOOR D builtin:gate\n", ROOM, false),
                   RM_INVALID_CHARACTER, 7, 6);
}

static void options_give_a_cub_its_letters(void **state) {
    const rm_description *scene = assert_opens(read_scene_with(
        "#=wall .=floor x=door y=sprite:builtin:tree@5 E=enemy c=Sprite B=door", "a.cub",
        TINY_HEADER "# a comment\nD builtin:door@3\nWALL B builtin:gate@4\n",
        "#########/#N.xyEcB#/#########", false));
    static const rm_role roles[] = {RM_ROLE_OWN_WALL, RM_ROLE_FLOOR,  RM_ROLE_FLOOR,  RM_ROLE_DOOR,
                                    RM_ROLE_SPRITE,   RM_ROLE_SPRITE, RM_ROLE_SPRITE, RM_ROLE_DOOR};
    for (int x = 0; x < (int)COUNT(roles); x++) {
        assert_int_equal(kind_at(scene, x, 1)->role, roles[x]);
        assert_int_equal(kind_at(scene, x, 1)->material != 0, roles[x] != RM_ROLE_FLOOR);
    }
    assert_true(width_at(scene, 3, 1) == 3 && width_at(scene, 4, 1) == 5);
    assert_int_equal(width_at(scene, 7, 1), 4);
    assert_true(scene->materials[kind_at(scene, 5, 1)->material].frames > 1);
}

static void an_option_plays_as_the_same_declaration_would(void **state) {
    const char *map = "1111A/1Nx21/11111";
    uint64_t declared = hash_of(read_scene(
        "a.cub", TINY_HEADER "DOOR x builtin:gate@2\nWALL A builtin:gate@2\nS builtin:gate@2\n",
        map, false));
    assert_int_equal(declared, hash_of(read_scene_with("A=sprite x=door A=wall 2=sprite", "a.cub",
                                                       TINY_HEADER, map, false)));
}

static void options_give_a_ber_its_letters(void **state) {
    const char *map = "11111111w/1PtMX.CE1/111111111";
    const rm_description *scene = assert_opens(read_scene_with(
        "w=wall t=sprite M=enemy:builtin:tree@3 .=floor q=door", "a.ber", "", map, false));
    assert_cells(scene, "11111111w/10t00.CE1/111111111");
    assert_int_equal(scene->enemy_count, 2);
    assert_int_equal(picture_of(scene, scene->looks[RM_LOOK_ENEMY])->width, 3);
    assert_true(kind_at(scene, 8, 0)->material && kind_at(scene, 2, 1)->material);

    scene = assert_opens(
        read_scene_with("X=sprite M=enemy", "a.ber", "", "1111111/1PXMCE1/1111111", 0));
    assert_true(scene->enemy_count == 1 && scene->enemies[0].x == 3);
    assert_refused(read_scene_with("w=wall t=wall M=enemy .=floor", "a.ber", "", map, false),
                   RM_NO_VALID_PATH, 2, 7);
    assert_refused(read_scene_with("w=wall t=door M=enemy .=floor", "a.ber", "", map, false),
                   RM_INVALID_CHARACTER, 2, 3);
}

static void bad_options_are_named(void **state) {
    static const char *const options[] = {"x",      "x=",     "xy=wall",   "x=walls",
                                          "é=wall", "1=door", "x=floor:a", "x=wall:"};
    for (size_t i = 0; i < COUNT(options); i++) {
        const reading *result = read_scene_with(options[i], "a.cub", TINY_HEADER, ROOM, true);
        assert_refused(result, RM_INVALID_ARGUMENT, 0, 0);
        assert_says(&result->error, options[i]);
    }
    const reading *result = read_scene_with("x=wall:absent.png", "a.cub", TINY_HEADER, ROOM, false);
    assert_refused(result, RM_CANNOT_OPEN_TEXTURE, 0, 0);
    assert_says(&result->error, "absent.png");

    rm_error error;
    rm_scene_options lacking = {.cells = (const char *[]){nullptr}, .cell_count = 1};
    assert_null(rm_read_scene_text("", 0, "a.cub", &lacking, &error));
    assert_string_equal(error.detail, "the entry of options->cells is NULL");
}

static void the_refusal_of_a_letter_shows_the_option(void **state) {
    assert_says(&read_scene("a.cub", TINY_HEADER, "1111/1Nk1/1111", 0)->error, "--cell k=KIND");
    assert_says(&read_scene("a.ber", "", "111111/1P*CE1/111111", 0)->error, "--cell '*=KIND'");
}

static void the_warning_lists_every_letter_and_suggests_without_guessing(void **state) {
    const char *map = "1111A1111/1Nxk0A0é1/1010000x1/1g0k00y01/1B1111B11";
    const reading *result = read_scene("a.cub", TINY_HEADER, map, true);
    assert_int_equal(kind_at(assert_opens(result), 2, 1)->role, RM_ROLE_SPRITE);
    assert_int_equal(result->guess_count, 1);
    assert_says(result->guesses,
                "a sprite of each 'A' 'x' 'k' 'é' 'g' 'y', and a wall of each 'A' 'B'");
    assert_says(result->guesses, "a wall: --cell A=wall (");
    assert_null(strstr(result->guesses->detail, "=door"));

    result = read_scene("a.cub", TINY_HEADER, "1111A11/1N0x0k1/1x11001/1011111/111", true);
    assert_int_equal(kind_at(assert_opens(result), 3, 1)->role, RM_ROLE_SPRITE);
    assert_says(result->guesses, "a door: --cell x=door (");
}

static void different_unknown_letters_look_different(void **state) {
    const rm_description *scene = assert_opens(
        read_scene("a.cub", TINY_HEADER,
                   "1ABFG11111111111111111/1abfghijklmpqrtuvxyzN1/1111111111111111111111", true));
    for (int y = 0; y < 2; y++)
        for (int a = 1; a < (y ? 20 : 5); a++)
            for (int b = 1; b < a; b++)
                assert_memory_not_equal(picture_of(scene, kind_at(scene, a, y)->material)->pixels,
                                        picture_of(scene, kind_at(scene, b, y)->material)->pixels,
                                        sizeof(uint32_t) * 128 * 128);
}

// Replays that the first release recorded on these maps hold these hashes.
static void guessed_letters_keep_their_released_hashes(void **state) {
    static const struct {
        const char *map;
        uint64_t hash;
    } cases[] = {
        {"111111/1Nké21/111111", 0xA73E0BEE085EDC9A},
        {"22322/2N0k2/22222", 0x9E16D550C4169996},
        {"11A1111/1N0A0 1/1111111", 0x97B537F67A42D999},
        {"11111111/1NabfghijklmqrtuvxyzABFG1/1111111111111111111111111", 0x47051F04C4EF3CF1},
        {"111A11/1PMCE1/111111", 0xEB2F8A682DA470E1},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *path = strchr(cases[i].map, 'P') ? "a.ber" : "a.cub";
        assert_int_equal(hash_of(read_scene(path, "", cases[i].map, true)), cases[i].hash);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(door_declares_a_kind_of_door),
        cmocka_unit_test(options_give_a_cub_its_letters),
        cmocka_unit_test(an_option_plays_as_the_same_declaration_would),
        cmocka_unit_test(options_give_a_ber_its_letters),
        cmocka_unit_test(bad_options_are_named),
        cmocka_unit_test(the_refusal_of_a_letter_shows_the_option),
        cmocka_unit_test(the_warning_lists_every_letter_and_suggests_without_guessing),
        cmocka_unit_test(different_unknown_letters_look_different),
        cmocka_unit_test(guessed_letters_keep_their_released_hashes),
    };
    return cmocka_run_group_tests(tests, nullptr, forget_reading);
}
