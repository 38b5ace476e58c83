#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "formats/grid.h"
#include "raymark/generate.h"
#include "support/scene_text.h"
#include "support/test.h"
#include "world/world.h"

static const reading *read_generated(rm_map_kind kind, int size, uint64_t seed) {
    size_t length;
    char *text = rm_map_generate(&(rm_map_recipe){kind, size, seed, TINY_HEADER}, &length, nullptr);
    assert_non_null(text);
    assert_int_equal(strlen(text), length);
    const reading *result = read_scene("a.cub", text, "", false);
    free(text);
    assert_opens(result);
    assert_true(result->scene->info.width == size && result->scene->info.height == size);
    return result;
}

static rm_description *generate(rm_map_kind kind, int size, uint64_t seed) {
    return read_generated(kind, size, seed)->scene;
}

static int count_floor(const rm_description *scene) {
    int count = 0;
    for (int i = 0; i < scene->info.width * scene->info.height; i++)
        count += scene->cells[i] == '0';
    return count;
}

// With a collectible on every floor cell, the tile game's path check says whether all are joined.
static bool is_all_joined(rm_description *scene) {
    for (int i = 0; i < scene->info.width * scene->info.height; i++)
        scene->cells[i] = scene->cells[i] == '0' ? 'C' : '1';
    scene->exit = (rm_cell){scene->info.spawn.x, scene->info.spawn.y};
    rm_reach reach;
    return rm_reach_from(scene, scene->exit, &reach, nullptr) && reach.all_collectibles;
}

static void every_size_opens_and_has_the_shape_of_its_kind(void **state) {
    for (int size = RM_MIN_GENERATED_SIZE; size < 120; size++) {
        int inside = (size - 2) * (size - 2), junctions = (size - 1) / 2 * ((size - 1) / 2);
        assert_int_equal(count_floor(generate(RM_MAP_OPEN, size, size)), inside);
        assert_int_equal(inside - count_floor(generate(RM_MAP_PILLARS, size, size)),
                         (inside + 50) / 100);
        assert_true(is_all_joined(generate(RM_MAP_ROOMS, size, size)));
        rm_description *maze = generate(RM_MAP_MAZE, size, size);
        assert_int_equal(count_floor(maze), 2 * junctions - 1); // a tree
        assert_true(is_all_joined(maze));
    }
}

// Benchmarks and users' scripts rely on a recipe meaning one map.
static void a_recipe_always_gives_the_same_map(void **state) {
    static const uint64_t hashes[] = {0x1967DD5C18EF5F8F, 0x7515588CFF17F79C, 0xA80BAB7BFC5EBF39,
                                      0x61B84BB4D4B31E48};
    for (int kind = 0; kind < RM_MAP_KIND_COUNT; kind++) {
        assert_int_equal(hash_of(read_generated(kind, 64, 1)), hashes[kind]);
        assert_int_equal(hash_of(read_generated(kind, 64, 2)) == hashes[kind], kind == RM_MAP_OPEN);
    }
}

static void the_default_header_needs_no_file(void **state) {
    rm_scene *scene = rm_scene_generate(&(rm_map_recipe){.size = 16}, nullptr);
    assert_non_null(scene);
    assert_int_equal(scene->texture_count, 4);
    rm_scene_destroy(scene);
}

static void bad_recipes_are_refused(void **state) {
    rm_error error;
    assert_null(rm_scene_generate(&(rm_map_recipe){.size = RM_MAX_GENERATED_SIZE + 1}, &error));
    assert_int_equal(error.reason, RM_LIMIT_EXCEEDED);
    assert_null(rm_scene_generate(&(rm_map_recipe){.size = RM_MIN_GENERATED_SIZE - 1}, &error));
    assert_int_equal(error.reason, RM_INVALID_ARGUMENT);
    assert_null(rm_scene_generate(&(rm_map_recipe){.kind = RM_MAP_KIND_COUNT, .size = 9}, nullptr));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_opens_and_has_the_shape_of_its_kind),
        cmocka_unit_test(a_recipe_always_gives_the_same_map),
        cmocka_unit_test(the_default_header_needs_no_file),
        cmocka_unit_test(bad_recipes_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, forget_reading);
}
