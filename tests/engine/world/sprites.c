// What moves: the view's sprites in great numbers, and actors in a .cub.
#include <math.h>
#include <pthread.h>

#include "base/hash.h"
#include "cast/cast.h"
#include "cast/gather.h"
#include "raymark/generate.h"
#include "support/guarded.h"
#include "support/isas.h"
#include "support/studio.h"
#include "support/test.h"
#include "world/world.h"

enum { SPRITES = 3003 };

static rm_sprite random_sprite(rm_random *random, rm_camera near, int texture) {
    static const float odd[] = {NAN, INFINITY, -INFINITY, -1, 1e30F, 17};
    double spread = 1 << rm_random_below(random, 9);
    rm_sprite sprite = {.texture = rm_random_below(random, 50) ? texture : 60000};
    sprite.x = near.x + rm_random_between(random, -spread, spread);
    sprite.y = near.y + rm_random_between(random, -spread, spread);
    sprite.size = rm_random_below(random, 3) ? exp2(rm_random_between(random, -6, 2)) : 0;
    if (!rm_random_below(random, 20))
        *(float *[]){&sprite.x, &sprite.y, &sprite.size}[rm_random_below(random, 3)] =
            odd[rm_random_below(random, COUNT(odd))];
    return sprite;
}

// Returns how many hits there are.
static int check_beam(const rm_cast_plan *plan, int first) {
    static rm_sight culled, all;
    rm_cast_beam(plan, first, 1, RM_BEAM_STRIPS, &culled);
    rm_cast_plan bare = *plan;
    bare.sprites.count = 0;
    rm_cast_beam(&bare, first, 1, RM_BEAM_STRIPS, &all);
    rm_gathering in;
    rm_gather_start(&in, plan, &all);
    for (int i = 0; i < plan->view.sprite_count; i++)
        if (rm_sprite_is_valid(plan->scene, &plan->view.sprites[i]))
            rm_gather_sprite(&in, RM_MAX_ACTORS + i);
    rm_gather_flush(&in);
    int hits = 0;
    for (int strip = 0; strip < RM_BEAM_STRIPS; strip++) {
        int count = all.layers[strip].count;
        assert_int_equal(culled.layers[strip].count, count);
        assert_memory_equal(culled.layers[strip].ranks, all.layers[strip].ranks,
                            count * sizeof(rm_hits));
        hits += count;
    }
    return hits;
}

static void culling_loses_no_sprite_that_shows(void **state) {
    rm_random random = {8};
    guarded memory = guarded_create(SPRITES * sizeof(rm_sprite), true);
    rm_sprite *sprites = memory.data;
    rm_cast_plan plan = {};
    int hits = 0;
    for (int kind = 0; kind < RM_MAP_KIND_COUNT; kind++) {
        rm_scene *scene = rm_scene_generate(
            &(rm_map_recipe){kind, kind == RM_MAP_PILLARS ? 4000 : 100, 1}, nullptr);
        int texture = rm_scene_add_textures(scene, &(rm_texture){(uint8_t[4]){}, 1, 1}, 1, nullptr);
        for (int pose = 0; pose < 6; pose++) {
            rm_view view = {.camera = scene->info.spawn,
                            .sprites = sprites,
                            .sprite_count = SPRITES,
                            .caster = pose == 5};
            view.camera.heading = rm_random_between(&random, 0, 360);
            view.camera.fov = (const double[]){0, RM_MIN_FOV, RM_MAX_FOV}[pose % 3];
            for (int i = 0; i < SPRITES; i++)
                sprites[i] = random_sprite(&random, view.camera, texture);
            int width = 1 + rm_random_below(&random, 700);
            FOR_EACH_ISA(isa) {
                assert_true(rm_cast_plan_frame(&plan, rm_kernels_for(isa), scene, &view, width, 200,
                                               nullptr));
                for (int first = 0; first < width; first += RM_BEAM_RAYS)
                    hits += check_beam(&plan, first);
            }
        }
        rm_scene_destroy(scene);
    }
    assert_true(hits > 1000);
    rm_cast_plan_destroy(&plan);
    guarded_destroy(memory);
}

static const rm_actor ENEMY = {2.5F, 1.5F, RM_LOOK_ENEMY};

typedef struct picture {
    const rm_scene *scene;
    rm_view view;
    uint64_t hash;
} picture;

static void *draw(void *context) {
    picture *job = context;
    rm_frame frame = studio_render(job->scene, job->view, 64, 48);
    job->hash = rm_frame_hash(&frame);
    rm_frame_destroy(&frame);
    return nullptr;
}

static void the_sky_is_no_texture_for_a_sprite(void **state) {
    rm_scene *scene = studio_scene(STUDIO_HEADER "SKY builtin:day@64\n", "11111/1E001/11111");
    rm_sprite sprite = {2.5F, 1.5F, .texture = scene->sky};
    rm_view view = {.camera = scene->info.spawn, .sprites = &sprite};
    for (view.trace = 0; view.trace < 2; view.trace++) {
        picture bare = {scene, view}, with_sprite = bare;
        with_sprite.view.sprite_count = 1;
        draw(&bare);
        draw(&with_sprite);
        assert_true(with_sprite.hash == bare.hash);
    }
    rm_scene_destroy(scene);
}

// Threads race to be the first with actors, while another draws without them.
static void an_actor_in_a_cub_looks_like_the_same_sprite_in_a_cell(void **state) {
    rm_scene *scene = studio_scene(STUDIO_HEADER, "11111/1E001/11111");
    rm_scene *in_cell = studio_scene(STUDIO_HEADER "SPRITE e builtin:enemy\n", "11111/1Ee01/11111");
    rm_view bare = {.camera = scene->info.spawn, .phase = 1}, acted = bare;
    acted.actors = &ENEMY;
    acted.actor_count = 1;
    picture pictures[] = {{in_cell, bare}, {scene, acted}, {scene, acted}, {scene, bare}};
    pthread_t threads[COUNT(pictures)];
    for (size_t i = 0; i < COUNT(pictures); i++)
        assert_int_equal(pthread_create(&threads[i], nullptr, draw, &pictures[i]), 0);
    for (size_t i = 0; i < COUNT(pictures); i++)
        pthread_join(threads[i], nullptr);
    assert_true(pictures[1].hash == pictures[0].hash && pictures[2].hash == pictures[0].hash);
    assert_int_not_equal(pictures[3].hash, pictures[0].hash);

    assert_true(rm_scene_add_textures(scene, &(rm_texture){(uint8_t[4]){}, 1, 1}, 1, nullptr));
    assert_int_equal(studio_hash_everywhere(scene, acted, 64, 48), pictures[0].hash);
    rm_scene_destroy(in_cell);
    rm_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(culling_loses_no_sprite_that_shows),
        cmocka_unit_test(the_sky_is_no_texture_for_a_sprite),
        cmocka_unit_test(an_actor_in_a_cub_looks_like_the_same_sprite_in_a_cell),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
