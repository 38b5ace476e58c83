// Where a scene's textures are looked for, and which files a scene is made of.
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/scene_text.h"
#include "support/scratch.h"
#include "support/test.h"
#include "world/world.h"

#define MAP "0/1/2/3/4/5/6/a.cub"
#define REST "SO builtin:brick@2\nWE builtin:brick@2\nEA builtin:brick@2\nF 1,1,1\nC 1,1,1\n"
#define ROOM "111\n1N1\n111\n"

static void write_texture(const char *path, int blue) {
    char text[128];
    snprintf(text, sizeof text, "/* XPM */\n{\"1 1 1 1\",\n\"a c #0000%02X\",\n\"a\"};\n", blue);
    scratch_write_text(path, text);
}

// The blue of the north wall, or -1 if its texture cannot be opened.
static int north_blue(const char *map) {
    rm_error error;
    rm_description *scene = rm_read_scene_file(map, nullptr, &error);
    if (!scene) {
        assert_int_equal(error.reason, RM_CANNOT_OPEN_TEXTURE);
        return -1;
    }
    int blue = picture_of(scene, scene->walls[RM_NORTH])->pixels[0] & 0xFF;
    rm_description_destroy(scene);
    return blue;
}

static void the_nearest_of_five_parents_wins_then_the_working_directory(void **state) {
    scratch_write_text(MAP, "NO ./art/mur é.xpm \n" REST ROOM);
    write_texture("0/art/mur é.xpm", 99);
    assert_int_equal(north_blue(MAP), -1);
    write_texture("art/mur é.xpm", 50);
    assert_int_equal(north_blue(MAP), 50);
    for (int depth = 2; depth <= 7; depth++) {
        char path[64];
        snprintf(path, sizeof path, "%.*sart/mur é.xpm", 2 * depth, MAP);
        write_texture(path, depth);
        assert_int_equal(north_blue(MAP), depth);
    }
}

static void a_linked_map_looks_in_its_real_folder(void **state) {
    scratch_write_text(MAP, "NO wall.xpm\n" REST ROOM);
    write_texture("0/1/2/wall.xpm", 1);
    write_texture("wall.xpm", 2);
    assert_int_equal(symlink(MAP, "link.cub"), 0);
    assert_int_equal(north_blue("link.cub"), 1);
}

static void text_looks_in_the_folder_of_its_path(void **state) {
    write_texture("folder/wall.xpm", 1);
    assert_opens(read_scene("folder/unsaved.cub", "NO wall.xpm\n" REST, ROOM, false));
    assert_opens(read_scene("absent/unsaved.cub", "NO folder/wall.xpm\n" REST, ROOM, false));
}

static void only_regular_files_that_decode_are_textures(void **state) {
    scratch_write_text("a.cub", "NO wall.xpm\n" REST ROOM);
    assert_int_equal(mkfifo("wall.xpm", 0600), 0);
    assert_int_equal(north_blue("a.cub"), -1);
    unlink("wall.xpm");
    scratch_write_text("wall.xpm", "/* XPM */\n{\"1 2 1 1\",\n\"a c red\",\n\"a\"};\n");
    assert_int_equal(north_blue("a.cub"), -1);
    assert_refused(read_scene("a.cub", TINY_HEADER "SPRITE u wall.xpm\n", ROOM, false),
                   RM_CANNOT_OPEN_TEXTURE, 7, 10);
    assert_refused(read_scene("a.cub", "NO /dev/zero\n" REST, ROOM, false), RM_CANNOT_OPEN_TEXTURE,
                   1, 4);
}

static void a_file_named_twice_is_loaded_once_and_known_as_an_input(void **state) {
    write_texture("wall.xpm", 1);
    write_texture("unused.xpm", 1);
    assert_int_equal(symlink("wall.xpm", "link.xpm"), 0);
    scratch_write_text("a.cub", "NO wall.xpm\nSO ./wall.xpm\nWE link.xpm\nEA wall.xpm\n"
                                "F wall.xpm\nC 1,1,1\n" ROOM);
    rm_scene *scene = rm_scene_load("a.cub", nullptr, nullptr);
    assert_non_null(scene);
    assert_int_equal(scene->texture_count, 1);
    assert_true(rm_scene_uses_file(scene, "./a.cub") && rm_scene_uses_file(scene, "link.xpm"));
    assert_false(rm_scene_uses_file(scene, "unused.xpm") || rm_scene_uses_file(scene, "absent"));
    rm_scene_destroy(scene);
}

static int blue_of_path(const char *path) {
    char text[512];
    snprintf(text, sizeof text, "NO %s\n" REST ROOM, path);
    scratch_write_text("maps/a.cub", text);
    return north_blue("maps/a.cub");
}

static void a_path_may_be_spelled_as_on_another_system(void **state) {
    write_texture("Art/my wall.xpm", 7);
    static const char *const paths[] = {".\\Art\\my wall.xpm", "\"Art/my wall.xpm\"",
                                        "'Art/my wall.xpm'",   "Art/my\\ wall.xpm",
                                        "art/My Wall.XPM",     "\"..\\\\ART\\\\MY WALL.XPM\""};
    for (size_t i = 0; i < COUNT(paths); i++)
        assert_int_equal(blue_of_path(paths[i]), 7);
    assert_int_equal(blue_of_path("art/my wall.xp"), -1);
    assert_int_not_equal(blue_of_path("\"builtin:brick@1\""), -1);
}

static void the_path_as_written_wins_and_a_match_must_be_the_only_one(void **state) {
    write_texture("maps/wall.xpm", 1);
    if (access("maps/WALL.xpm", F_OK) == 0)
        skip(); // the file system ignores letter case itself
    write_texture("Wall.xpm", 2);
    write_texture("a\\b.xpm", 3);
    write_texture("maps/a/b.xpm", 4);
    assert_int_equal(blue_of_path("Wall.xpm"), 2);
    assert_int_equal(blue_of_path("a\\b.xpm"), 3);
    assert_int_equal(blue_of_path("WALL.xpm"), 1);
    write_texture("maps/wall.XPM", 5);
    assert_int_equal(blue_of_path("WALL.xpm"), -1);
}

static void lenient_reading_ignores_words_after_a_path(void **state) {
    write_texture("my red.xpm", 9);
    const char *header = "NO my red.xpm 1,1 5\nF my red.xpm # tiles\nCT builtin:brick@3 x\n" REST;
    assert_refused(read_scene("a.cub", "NO my red.xpm 1,1 5\n" REST, ROOM, false),
                   RM_CANNOT_OPEN_TEXTURE, 1, 15);
    const rm_description *scene = assert_opens(read_scene("a.cub", header, ROOM, true));
    assert_int_equal(picture_of(scene, scene->walls[RM_NORTH])->pixels[0], 0xFF000009);
    assert_int_equal(picture_of(scene, scene->floor.material)->pixels[0], 0xFF000009);
    assert_int_equal(picture_of(scene, scene->ceiling.material)->width, 3);
}

static void lenient_reading_guesses_only_the_unknown_color(void **state) {
    scratch_write_text("a.xpm", "\"2 1 2 1\", \"a c blue\", \"b c bluish\", \"ab\"");
    assert_refused(read_scene("a.cub", "NO a.xpm\n" REST, ROOM, false), RM_CANNOT_OPEN_TEXTURE, 1,
                   4);
    const reading *result = read_scene("a.cub", "NO a.xpm\n" REST, ROOM, true);
    const rm_description *scene = assert_opens(result);
    assert_int_equal(picture_of(scene, scene->walls[RM_NORTH])->pixels[0], 0xFF0000FF);
    assert_int_equal(result->guess_count, 1);
}

// Three by three: '.' is black, 'r' red, 'k' nearly black and ' ' see-through.
static void write_sprite(const char *path, const char *texels) {
    char text[256];
    snprintf(text, sizeof text,
             "\"3 3 4 1\", \". c black\", \"r c red\", \"k c #000001\", \"  c None\", "
             "\"%.3s\", \"%.3s\", \"%.3s\"",
             texels, texels + 3, texels + 6);
    scratch_write_text(path, text);
}

static int count_clear(const rm_description *scene, rm_material_id material, int frame) {
    const rm_image *image =
        &scene->textures[scene->frames[scene->materials[material].first + frame]];
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++)
        count += image->pixels[i] == 0;
    return count;
}

static void black_is_see_through_in_a_sprite_that_is_drawn_on_black(void **state) {
    static const struct {
        const char *texels;
        int clear;
    } cases[] = {{"....r....", 8}, {".r.r.r.r.", 5}, {"rr.r.r.r.", 0},
                 {".... ....", 1}, {"kkkkrkkkk", 0}, {"....k....", 8}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        write_sprite("s.xpm", cases[i].texels);
        const rm_description *scene =
            assert_opens(read_scene("a.cub", TINY_HEADER "S s.xpm\n", "1111/1N21/1111", false));
        assert_int_equal(count_clear(scene, scene->kinds['2'].material, 0), cases[i].clear);
        assert_int_equal(scene->texture_count, 2);
    }
}

static void the_same_file_stays_whole_where_it_is_no_sprite(void **state) {
    write_sprite("s.xpm", "....r....");
    write_sprite("t.xpm", "rrrr.rrrr");
    static const char *const uses[] = {"WALL u s.xpm", "DOOR u ./s.xpm", "FT s.xpm",
                                       "SEG 1 1 2 2 anim:a"};
    for (size_t i = 0; i < COUNT(uses); i++) {
        char header[512];
        snprintf(header, sizeof header,
                 TINY_HEADER "S s.xpm\nSPRITE 3 anim:a\nFRAME a s.xpm\nFRAME a t.xpm\n%s\n",
                 uses[i]);
        const rm_description *scene =
            assert_opens(read_scene("a.cub", header, "11111/1N231/11111", 0));
        rm_material_id other = i < 2   ? scene->kinds['u'].material
                               : i < 3 ? scene->floor.material
                                       : scene->segments[0].material;
        assert_int_equal(count_clear(scene, other, 0), 0);
        assert_int_equal(count_clear(scene, scene->kinds['2'].material, 0), 8);
        assert_int_equal(count_clear(scene, scene->kinds['3'].material, 0), 8);
        assert_int_equal(count_clear(scene, scene->kinds['3'].material, 1), 0);
        assert_int_equal(scene->texture_count, 4);
    }
}

static void an_outline_has_the_map_and_no_texture(void **state) {
    scratch_write_text("a.cub", "NO absent.xpm\n" REST ROOM);
    rm_description *scene = rm_read_scene_outline("a.cub", nullptr, nullptr);
    assert_non_null(scene);
    assert_cells(scene, "111/101/111");
    assert_int_equal(scene->texture_count, 0);
    rm_description_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_nearest_of_five_parents_wins_then_the_working_directory),
        SCRATCH_TEST(a_linked_map_looks_in_its_real_folder),
        SCRATCH_TEST(text_looks_in_the_folder_of_its_path),
        SCRATCH_TEST(only_regular_files_that_decode_are_textures),
        SCRATCH_TEST(a_file_named_twice_is_loaded_once_and_known_as_an_input),
        SCRATCH_TEST(a_path_may_be_spelled_as_on_another_system),
        SCRATCH_TEST(the_path_as_written_wins_and_a_match_must_be_the_only_one),
        SCRATCH_TEST(lenient_reading_ignores_words_after_a_path),
        SCRATCH_TEST(lenient_reading_guesses_only_the_unknown_color),
        SCRATCH_TEST(black_is_see_through_in_a_sprite_that_is_drawn_on_black),
        SCRATCH_TEST(the_same_file_stays_whole_where_it_is_no_sprite),
        SCRATCH_TEST(an_outline_has_the_map_and_no_texture),
    };
    return cmocka_run_group_tests(tests, nullptr, forget_reading);
}
