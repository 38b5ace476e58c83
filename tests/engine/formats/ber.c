#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "formats/grid.h"
#include "support/scene_text.h"
#include "support/test.h"

static const reading *ber(const char *map) {
    return read_scene("a.ber", "", map, false);
}

static void a_level_has_its_things_and_its_art(void **state) {
    rm_description *scene = ber("111111/1CXP01/1X0CE1/111111")->scene;
    assert_non_null(scene);
    assert_int_equal(scene->info.format, RM_FORMAT_BER);
    assert_cells(scene, "111111/1C0001/100CE1/111111");
    assert_true(scene->info.spawn.x == 3.5 && scene->info.spawn.y == 1.5);
    assert_int_equal(scene->collectible_count, 2);
    assert_int_equal(scene->enemy_count, 2);
    assert_memory_equal(scene->enemies, ((rm_cell[]){{2, 1}, {1, 2}}), 2 * sizeof(rm_cell));
    assert_true(scene->exit.x == 4 && scene->exit.y == 2);

    assert_true(rm_ber_add_art(scene, nullptr));
    assert_true(scene->floor.material && scene->ceiling.material);
    assert_true(scene->materials[scene->kinds['C'].material].frames > 1);
    for (int look = 0; look < RM_LOOK_COUNT; look++)
        assert_true(scene->looks[look]);
    rm_cell_kind exit = scene->kinds['E'];
    assert_true(exit.material && exit.set_material && !scene->kinds['C'].set_material);
    assert_ptr_not_equal(picture_of(scene, exit.material), picture_of(scene, exit.set_material));
}

static void the_way_a_file_was_saved_makes_no_difference(void **state) {
    static const char *const saved[] = {"\uFEFF11111/1PCE1/11111",
                                        "\r/ /11111\r/1PCE1\r/11111\r/\r//",
                                        "  11111/1PCE1   / 11111\t/"};
    for (size_t i = 0; i < COUNT(saved); i++)
        assert_cells(assert_opens(read_scene("A.BER", "", saved[i], false)), "11111/10CE1/11111");
}

static void bad_levels_are_refused_at_the_fault(void **state) {
    assert_refused(ber(" /\r//"), RM_EMPTY_FILE, 1, 1);
    assert_refused(ber("11111\r1PCE1\r11111\r"), RM_INVALID_CHARACTER, 1, 6);
    assert_refused(ber("11111/1PCE11/11111"), RM_MAP_NOT_RECTANGULAR, 2, 6);
    assert_refused(ber("111111/  1P CE1/111111"), RM_INVALID_CHARACTER, 2, 5);
    assert_refused(ber("11111/1PCE1/1111X"), RM_MAP_NOT_CLOSED, 3, 5);
    assert_refused(ber("1111/1PCE/1111"), RM_MAP_NOT_CLOSED, 2, 4);
    assert_refused(ber("111111/1PC1E1/111111"), RM_NO_VALID_PATH, 2, 5);
    assert_refused(ber("11111/1EP11/111C1/11111"), RM_NO_VALID_PATH, 3, 4);
}

static void enemies_do_not_block_the_path(void **state) {
    assert_opens(ber("1111111/1PXCXE1/1111111"));
}

// The textbook search. It leaves '*' where it went, and stops at the exit.
static void flood_plainly(uint8_t *cells, int width, int start) {
    static int queue[50 * 50];
    int count = 0;
    cells[queue[count++] = start] = '*';
    for (int i = 0; i < count; i++) {
        int sides[] = {queue[i] - 1, queue[i] + 1, queue[i] - width, queue[i] + width};
        for (int side = 0; side < 4; side++) {
            if (cells[sides[side]] == '0' || cells[sides[side]] == 'C')
                queue[count++] = sides[side];
            if (cells[sides[side]] != '1')
                cells[sides[side]] = '*';
        }
    }
}

static rm_cell random_inside(rm_random *random, const rm_description *scene) {
    int x = 1 + rm_random_below(random, scene->info.width - 2);
    return (rm_cell){x, 1 + rm_random_below(random, scene->info.height - 2)};
}

static void put(rm_description *scene, rm_cell cell, uint8_t letter) {
    *rm_description_cell(scene, cell.x, cell.y) = letter;
}

static void the_path_check_agrees_with_a_plain_search(void **state) {
    rm_random random = {7};
    uint8_t cells[50 * 50];
    int winnable = 0, trials = 3000;
    for (int trial = 0; trial < trials; trial++) {
        rm_description scene = {.cells = cells};
        int width = scene.info.width = 4 + rm_random_below(&random, 46);
        int size = width * (scene.info.height = 3 + rm_random_below(&random, 47));
        memset(cells, '1', size);
        for (int i = 0; i < size; i++)
            put(&scene, random_inside(&random, &scene), i < 2 ? 'C' : '0');
        for (int i = 0; i < 2; i++)
            put(&scene, random_inside(&random, &scene), 'C');
        rm_cell start = random_inside(&random, &scene);
        do
            scene.exit = random_inside(&random, &scene);
        while (scene.exit.x == start.x && scene.exit.y == start.y);
        put(&scene, start, '0');
        put(&scene, scene.exit, 'E');

        scene.kinds['0'].role = RM_ROLE_FLOOR;
        scene.kinds['C'].role = RM_ROLE_COLLECTIBLE;
        rm_reach reach;
        assert_true(rm_reach_from(&scene, start, &reach, nullptr));
        flood_plainly(cells, width, start.y * width + start.x);
        assert_int_equal(reach.exit, !memchr(cells, 'E', size));
        assert_int_equal(reach.all_collectibles, !memchr(cells, 'C', size));
        assert_true(reach.all_collectibles ||
                    cells[reach.missed.y * width + reach.missed.x] == 'C');
        winnable += reach.exit && reach.all_collectibles;
    }
    assert_in_range(winnable, trials / 10, trials * 9 / 10);
}

// Half a million steps from start to exit, which would overflow a search that recursed.
static void a_winding_corridor_is_followed_to_its_end(void **state) {
    enum { SIDE = 1001 };
    static char map[SIDE * (SIDE + 1)];
    for (int y = 0; y < SIDE; y++) {
        char *row = map + y * (SIDE + 1);
        memset(row, '1', SIDE);
        for (int x = 1; y > 0 && y < SIDE - 1 && x < SIDE - 1; x++)
            row[x] = x % 2 || y == (x % 4 ? SIDE - 2 : 1) ? '0' : '1';
        row[SIDE] = y < SIDE - 1 ? '/' : '\0';
    }
    map[SIDE + 2] = 'P';
    map[2 * (SIDE + 1) + 1] = 'C';
    map[2 * (SIDE + 1) - 3] = 'E';
    assert_opens(ber(map));
    map[500 * (SIDE + 1) + 501] = '1';
    assert_refused(ber(map), RM_NO_VALID_PATH, 2, SIDE - 1);
}

// Blocks of a long row are passed over if they hold only letters that were met before.
static void a_stray_letter_is_found_anywhere_in_a_long_row(void **state) {
    enum { WIDTH = 300 };
    static char map[3 * (WIDTH + 1)];
    char *row = map + WIDTH + 1;
    for (int letters = 0; letters <= 4; letters++)
        for (int x = 5; x < WIDTH - 1; x++) {
            memset(map, '1', sizeof map - 1);
            row[-1] = row[WIDTH] = '/';
            memcpy(row + 1, "CPEX", letters);
            row[x] = '?';
            assert_refused(ber(map), RM_INVALID_CHARACTER, 2, x + 1);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_has_its_things_and_its_art),
        cmocka_unit_test(the_way_a_file_was_saved_makes_no_difference),
        cmocka_unit_test(bad_levels_are_refused_at_the_fault),
        cmocka_unit_test(enemies_do_not_block_the_path),
        cmocka_unit_test(the_path_check_agrees_with_a_plain_search),
        cmocka_unit_test(a_winding_corridor_is_followed_to_its_end),
        cmocka_unit_test(a_stray_letter_is_found_anywhere_in_a_long_row),
    };
    return cmocka_run_group_tests(tests, nullptr, forget_reading);
}
