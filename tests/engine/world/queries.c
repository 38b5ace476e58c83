// A single ray, and the depths of a frame.
#include <math.h>

#include "base/hash.h"
#include "support/studio.h"
#include "support/test.h"

static rm_ray_hit shoot(const rm_scene *scene, const rm_view *view, unsigned ignored) {
    rm_ray_hit hit;
    assert_true(rm_scene_cast_ray(scene, view, ignored, &hit, nullptr));
    return hit;
}

static void assert_hit(rm_ray_hit hit, rm_hit_type type, double x, int index, double u) {
    assert_int_equal(hit.type, type);
    assert_int_equal(hit.index, index);
    assert_true(fabs(hit.x - x) < 1e-9 && hit.y == 1.75 && fabs(hit.distance - (x - 1.5)) < 1e-9);
    assert_true(hit.cell_x == (int)x && hit.cell_y == 1 && fabs(hit.u - u) < 1e-9);
}

static void a_ray_says_what_it_hit_and_where(void **state) {
    rm_scene *scene = studio_scene(
        STUDIO_HEADER "SEG 8 1 8 2 builtin:glass@4\nSEG 5.25 1 5.25 2 builtin:glass@4\n",
        "111111111/1E0020D01/111111111");
    uint8_t states[27] = {};
    uint16_t texture =
        rm_scene_add_textures(scene, &(rm_texture){(uint8_t[4]){}, 1, 1}, 1, nullptr);
    // The shooter's own, a hidden one, one that is too small to reach the ray, and one that is hit.
    rm_sprite sprites[] = {{1.5F, 1.75F, 1, texture},
                           {2, 1.75F},
                           {2, 1.5F, 0.4F, texture},
                           {2.5F, 1.625F, 0.5F, texture}};
    rm_view view = {.camera = {1.5, 1.75},
                    .cell_states = states,
                    .sprites = sprites,
                    .sprite_count = 4,
                    .actors = &(rm_actor){3.25F, 1.75F},
                    .actor_count = 1};
    unsigned ignored = 0;
    assert_hit(shoot(scene, &view, ignored), RM_HIT_SPRITE, 2.5, 3, 0.75);
    assert_hit(shoot(scene, &view, ignored |= RM_HIT_SPRITE), RM_HIT_ACTOR, 3.25, 0, 0.5);
    assert_hit(shoot(scene, &view, ignored |= RM_HIT_ACTOR), RM_HIT_CELL_SPRITE, 4.5, -1, 0.75);
    assert_hit(shoot(scene, &view, ignored |= RM_HIT_CELL_SPRITE), RM_HIT_SEGMENT, 5.25, 1, 0.75);
    assert_hit(shoot(scene, &view, ignored |= RM_HIT_SEGMENT), RM_HIT_DOOR, 6.5, -1, 0.75);
    states[9 + 6] = 51;
    assert_hit(shoot(scene, &view, ignored), RM_HIT_DOOR, 6.5, -1, 0.95);
    states[9 + 6] = 70;
    assert_hit(shoot(scene, &view, ignored | RM_HIT_WALL), RM_HIT_WALL, 8, -1, 0.75);
    view.camera.x = 7.5;
    assert_int_equal(shoot(scene, &view, 0).type, RM_HIT_SEGMENT); // on the wall

    rm_ray_hit hit;
    assert_false(rm_scene_cast_ray(nullptr, &view, 0, &hit, nullptr) ||
                 rm_scene_cast_ray(scene, nullptr, 0, &hit, nullptr) ||
                 rm_scene_cast_ray(scene, &view, 0, nullptr, nullptr));
    const rm_view bad[] = {{.camera = {0.5, 0.5}},
                           {.camera = {1.5, 1.5, NAN}},
                           {.camera = {1.5, 1.5}, .sprite_count = 1},
                           {.camera = {1.5, 1.5}, .sprites = sprites, .sprite_count = -1}};
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_false(rm_scene_cast_ray(scene, &bad[i], 0, &hit, nullptr));
    rm_scene_destroy(scene);
}

// The two share no code. All textures are opaque, so that whatever is hit gives the depth.
static void each_column_has_the_depth_of_a_ray_through_it(void **state) {
    enum { WIDTH = 203 };
    rm_scene *scene =
        studio_scene(STUDIO_HEADER "D builtin:wood@4\nSEG 1.2 4.1 5.7 2.3 builtin:moss@4\n",
                     "111111111/1E0010001/1000D0001/100010001/1o11100o1/100000001/111111111");
    rm_renderer *renderer = rm_renderer_create(nullptr, nullptr);
    rm_frame frame;
    assert_true(rm_frame_create(&frame, WIDTH, 50, nullptr));
    rm_random random = {3};
    uint8_t states[9 * 7];
    unsigned types = 0;
    for (int pose = 0; pose < 200; pose++) {
        for (size_t i = 0; i < sizeof states; i++)
            states[i] = rm_random_below(&random, 256);
        rm_view view = {.camera = {.fov = 90}, .cell_states = states};
        while (!rm_scene_is_open(scene, view.camera.x, view.camera.y)) {
            view.camera.x = rm_random_between(&random, 1, 8);
            view.camera.y = rm_random_between(&random, 1, 6);
        }
        double heading = view.camera.heading = rm_random_between(&random, 0, 360);
        float depths[WIDTH + 1];
        assert_true(rm_render(renderer, scene, &view, &frame, nullptr));
        assert_int_equal(rm_renderer_depths(renderer, depths, WIDTH + 1), WIDTH);
        for (int x = 0; x < WIDTH; x++) {
            double angle = atan((2.0 * x + 1) / WIDTH - 1);
            view.camera.heading = heading + angle * 180 / M_PI;
            rm_ray_hit hit = shoot(scene, &view, 0);
            assert_true(fabs(hit.distance * cos(angle) - depths[x]) < 1e-3);
            types |= hit.type;
        }
    }
    assert_int_equal(types, RM_HIT_WALL | RM_HIT_DOOR | RM_HIT_SEGMENT);
    rm_frame_destroy(&frame);
    rm_renderer_destroy(renderer);
    rm_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_says_what_it_hit_and_where),
        cmocka_unit_test(each_column_has_the_depth_of_a_ray_through_it),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
