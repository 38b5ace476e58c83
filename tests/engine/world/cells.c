// Changing cells, against loading the changed map afresh.
#include <limits.h>
#include <string.h>

#include "base/hash.h"
#include "raymark/game.h"
#include "support/studio.h"
#include "support/test.h"

enum { WIDTH = 70, HEIGHT = 40 };

#define HEADER STUDIO_HEADER "D builtin:door@16\nWALL A builtin:tech@16\nSPRITE B builtin:moss@8\n"

static uint64_t draw(rm_renderer *renderer, const rm_scene *scene, rm_view view) {
    rm_frame frame;
    assert_true(rm_frame_create(&frame, 96, 64, nullptr));
    assert_true(rm_render(renderer, scene, &view, &frame, nullptr));
    uint64_t hash = rm_frame_hash(&frame);
    rm_frame_destroy(&frame);
    return hash;
}

// One renderer draws the changing scene throughout, so that anything it keeps would show.
static void every_view_of_a_changed_scene_equals_that_of_its_file(void **state) {
    char grid[(WIDTH + 1) * HEIGHT + 1] = "";
    for (int y = 0; y < HEIGHT; y++) {
        memset(grid + y * (WIDTH + 1), '1', WIDTH);
        memset(grid + y * (WIDTH + 1) + 1, y % (HEIGHT - 1) ? '0' : '1', WIDTH - 2);
        grid[y * (WIDTH + 1) + WIDTH] = '/';
    }
    grid[WIDTH + 2] = 'E';
    const char *header = *state;
    rm_scene *scene = studio_scene(header, grid);
    rm_renderer *kept = rm_renderer_create(nullptr, nullptr);
    rm_random random = {5};
    static const char *const brushes[] = {"1", "2", "0A", "Do", "012ABDo", "0", "0"};
    for (size_t round = 0; round < COUNT(brushes); round++) {
        for (int i = 0; i < (round < 5 ? 60 : 30000); i++) {
            int x = 2 + rm_random_below(&random, WIDTH - 3),
                y = 1 + rm_random_below(&random, HEIGHT - 2);
            char letter = brushes[round][rm_random_below(&random, strlen(brushes[round]))];
            assert_true(rm_scene_set_cell(scene, x, y, letter, nullptr));
            assert_int_equal(rm_scene_cell(scene, x, y), letter);
            grid[y * (WIDTH + 1) + x] = letter;
        }
        rm_scene *loaded = studio_scene(header, grid);
        assert_int_equal(rm_scene_hash(scene), rm_scene_hash(loaded));
        rm_renderer *fresh = rm_renderer_create(nullptr, nullptr);
        rm_actor enemy = {3.5F, 2.5F, RM_LOOK_ENEMY};
        rm_view views[] = {{.caster = RM_CASTER_DDA},
                           {.caster = RM_CASTER_SEGMENTS},
                           {.projection = RM_TOP_DOWN},
                           {.trace = 1},
                           {.actors = &enemy, .actor_count = 1}};
        for (size_t i = 0; i < COUNT(views); i++) {
            views[i].camera = (rm_camera){1.5, 1.5, 30};
            assert_int_equal(draw(kept, scene, views[i]), draw(fresh, loaded, views[i]));
        }
        rm_renderer_destroy(fresh);
        rm_scene_destroy(loaded);
    }
    rm_renderer_destroy(kept);
    rm_scene_destroy(scene);
}

static void assert_change_refused(rm_scene *scene, int x, int y, char letter, rm_reason reason) {
    rm_error error;
    uint64_t before = rm_scene_hash(scene);
    assert_false(rm_scene_set_cell(scene, x, y, letter, &error));
    assert_int_equal(error.reason, reason);
    assert_int_equal(rm_scene_hash(scene), before);
}

static void a_change_cannot_break_the_map(void **state) {
    rm_scene *scene = studio_scene(STUDIO_HEADER, "111111/1E01 1/111111");
    assert_change_refused(scene, 0, 1, '0', RM_MAP_NOT_CLOSED);
    assert_change_refused(scene, 3, 1, '2', RM_MAP_NOT_CLOSED);
    assert_change_refused(scene, 2, 1, ' ', RM_INVALID_CHARACTER);
    assert_change_refused(scene, 2, 1, 'D', RM_INVALID_CHARACTER); // it has no door's texture
    assert_change_refused(scene, 2, 1, (char)0xFF, RM_INVALID_CHARACTER);
    assert_change_refused(scene, 6, 1, '1', RM_INVALID_ARGUMENT);
    assert_change_refused(scene, 1, INT_MIN, '1', RM_INVALID_ARGUMENT);
    assert_true(rm_scene_cell(scene, -1, 0) == ' ' && rm_scene_cell(scene, 0, INT_MAX) == ' ');
    assert_true(rm_scene_set_cell(scene, 4, 1, '1', nullptr) &&
                rm_scene_set_cell(scene, 3, 1, '0', nullptr));
    rm_scene_destroy(scene);

    scene = studio_scene(nullptr, "111111/1P0CE1/111111");
    assert_change_refused(scene, 4, 1, '0', RM_INVALID_ARGUMENT);
    assert_change_refused(scene, 2, 1, 'E', RM_INVALID_ARGUMENT);
    assert_true(rm_scene_set_cell(scene, 2, 1, 'C', nullptr));
    rm_game *game = rm_game_create(scene, nullptr, nullptr);
    assert_int_equal(rm_game_describe(game).collectibles_left, 2);
    rm_game_destroy(game);
    rm_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_view_of_a_changed_scene_equals_that_of_its_file, HEADER),
        cmocka_unit_test_prestate(every_view_of_a_changed_scene_equals_that_of_its_file, HEADER
                                  "SEG 3 2 60 30 builtin:glass@8\nSEG 9 2 20 30 builtin:wood@8\n"),
        cmocka_unit_test(a_change_cannot_break_the_map),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
