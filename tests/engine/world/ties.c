// Of two faces on one line, the earlier in the scene is in front, from anywhere.
#include <math.h>
#include <stdlib.h>

#include "base/hash.h"
#include "support/studio.h"
#include "support/test.h"

enum { WIDTH = 160, RED = 1, GREEN = 2, CLEAR = 3 };

static rm_scene *make_scene(int side, const rm_segment_def *segments, int count) {
    static const uint8_t colors[][4] = {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 0, 0}};
    rm_texture textures[] = {{colors[0], 1, 1}, {colors[1], 1, 1}, {colors[2], 1, 1}};
    char *cells = malloc((size_t)side * 8);
    assert_non_null(cells);
    for (int i = 0; i < side * 8; i++)
        cells[i] = "01"[i < side || i >= side * 7 || i % side == 0 || i % side == side - 1];
    rm_scene *scene = rm_scene_create(&(rm_scene_def){side, 8, cells, textures,
                                                      &(rm_letter_def){'1', RM_LETTER_WALL, CLEAR},
                                                      segments, 3, 1, count, .spawn = {1.5, 1.5}},
                                      nullptr);
    free(cells);
    assert_non_null(scene);
    return scene;
}

// The red columns must be the same as when the red segment stands alone.
static void check_red_is_in_front(int side, const rm_segment_def *segments, int count) {
    rm_scene *alone = make_scene(side, segments, 1), *all = make_scene(side, segments, count);
    rm_random random = {count};
    int red_columns = 0;
    for (int pose = 0; pose < 120; pose++) {
        rm_view view = {};
        view.camera.x = side - rm_random_between(&random, 1, 7);
        view.camera.y = rm_random_between(&random, 1, 7);
        double x = (segments->x1 + segments->x2) / 2 - view.camera.x,
               y = (segments->y1 + segments->y2) / 2 - view.camera.y;
        view.camera.heading = pose % 4 ? atan2(y, x) * 180 / M_PI : pose * 11.25;
        rm_frame expected = studio_render(alone, view, WIDTH, 121),
                 frame = studio_render(all, view, WIDTH, 121);
        for (int column = 0; column < WIDTH; column++) {
            bool red = *rm_frame_at(&expected, column, 60) & 0xFF0000;
            assert_int_equal(red, (*rm_frame_at(&frame, column, 60) & 0xFF0000) != 0);
            red_columns += red;
        }
        rm_ray_hit hit;
        assert_true(rm_scene_cast_ray(all, &view, 0, &hit, nullptr));
        assert_true(pose % 4 == 0 || count > 3 || hit.index == 0);
        rm_frame_destroy(&expected);
        rm_frame_destroy(&frame);
    }
    assert_true(red_columns > 1000);
    rm_scene_destroy(alone);
    rm_scene_destroy(all);
}

static void a_banner_covers_its_thin_wall(void **state) {
    check_red_is_in_front(8, (rm_segment_def[]){{4.3F, 2.3F, 5.2F, 3.2F, RED}, {3, 1, 6, 4, GREEN}},
                          2);
}

static void a_wall_covers_later_segments_that_it_partly_overlaps(void **state) {
    check_red_is_in_front(8,
                          (rm_segment_def[]){{2, 2, 5, 3, RED},
                                             {6.2F, 3.4F, 4.1F, 2.7F, GREEN},
                                             {1.1F, 1.7F, 2.9F, 2.3F, GREEN}},
                          3);
}

static void the_rule_holds_where_floats_are_coarse(void **state) {
    check_red_is_in_front(
        16008,
        (rm_segment_def[]){{16003.1F, 2.7F, 16004.3F, 3.1F, RED}, {16001, 2, 16007, 4, GREEN}}, 2);
}

static void the_rule_holds_in_a_crowded_cell(void **state) {
    rm_segment_def segments[102] = {{4.3F, 2.1F, 4.9F, 2.3F, RED}};
    rm_random random = {1};
    for (int i = 1; i < 101; i++) {
        float *ends[] = {&segments[i].x1, &segments[i].y1, &segments[i].x2, &segments[i].y2};
        for (int k = 0; k < 4; k++)
            *ends[k] = (k % 2 ? 2 : 4) + rm_random_between(&random, 0, 1);
        segments[i].texture = CLEAR;
    }
    segments[101] = (rm_segment_def){4, 2, 7, 3, GREEN};
    check_red_is_in_front(8, segments, COUNT(segments));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_banner_covers_its_thin_wall),
        cmocka_unit_test(a_wall_covers_later_segments_that_it_partly_overlaps),
        cmocka_unit_test(the_rule_holds_where_floats_are_coarse),
        cmocka_unit_test(the_rule_holds_in_a_crowded_cell),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
