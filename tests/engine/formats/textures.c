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
    rm_description *scene = rm_read_scene_file(map, NULL, &error);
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
    rm_scene *scene = rm_scene_load("a.cub", NULL, NULL);
    assert_non_null(scene);
    assert_int_equal(scene->texture_count, 1);
    assert_true(rm_scene_uses_file(scene, "./a.cub") && rm_scene_uses_file(scene, "link.xpm"));
    assert_false(rm_scene_uses_file(scene, "unused.xpm") || rm_scene_uses_file(scene, "absent"));
    rm_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_nearest_of_five_parents_wins_then_the_working_directory),
        SCRATCH_TEST(a_linked_map_looks_in_its_real_folder),
        SCRATCH_TEST(text_looks_in_the_folder_of_its_path),
        SCRATCH_TEST(only_regular_files_that_decode_are_textures),
        SCRATCH_TEST(a_file_named_twice_is_loaded_once_and_known_as_an_input),
    };
    return cmocka_run_group_tests(tests, NULL, forget_reading);
}
