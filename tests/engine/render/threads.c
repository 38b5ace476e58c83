// Many small frames while the threads and the size keep changing. An argument sets how many.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "support/studio.h"
#include "support/test.h"

enum { PICTURES = 24, FRAMES_A_RENDERER = 250 };

static long frame_count = 3000;

typedef struct picture {
    rm_view view;
    int width, height;
    uint64_t hash;
} picture;

typedef struct gallery {
    rm_scene *scene;
    picture pictures[PICTURES];
} gallery;

static int open_gallery(void **state) {
    gallery *all = *state = malloc(sizeof *all);
    all->scene = studio_scene(STUDIO_HEADER, "1111111/1000201/10E0D01/1200001/1111111");
    rm_random random = {5};
    for (int i = 0; i < PICTURES; i++) {
        picture *one = &all->pictures[i];
        one->view =
            (rm_view){{2.5, 2.5, i * 15}, .retro = i % 5 ? 1 : 2, .supersample = i % 7 ? 1 : 2};
        one->width = 1 + (int)rm_random_below(&random, 200);
        one->height = 1 + (int)rm_random_below(&random, 16);
        rm_frame frame = studio_render(all->scene, one->view, one->width, one->height);
        one->hash = rm_frame_hash(&frame);
        rm_frame_destroy(&frame);
    }
    return 0;
}

static int close_gallery(void **state) {
    rm_scene_destroy(((gallery *)*state)->scene);
    free(*state);
    return 0;
}

typedef struct painter {
    const gallery *all;
    rm_random random;
    long frames, right;
} painter;

static bool draws_right(rm_renderer *renderer, const rm_scene *scene, const picture *one) {
    rm_frame frame;
    if (!rm_frame_create(&frame, one->width, one->height, nullptr))
        return false;
    for (int x = 0; x < one->width; x += RM_STRIP)
        *rm_frame_at(&frame, x, 0) = 0; // so that a tile that nobody drew shows
    bool right = rm_render(renderer, scene, &one->view, &frame, nullptr) &&
                 rm_frame_hash(&frame) == one->hash;
    rm_frame_destroy(&frame);
    return right;
}

// Narrow tiles and a claim of many CPUs put every thread to work, however small the frame.
static void *paint(void *argument) {
    painter *self = argument;
    for (long done = 0; done < self->frames;) {
        rm_renderer_config config = {.threads = 1 + (int)rm_random_below(&self->random, 9),
                                     .cpus = RM_MAX_THREADS,
                                     .tile_width = RM_STRIP,
                                     .profile = rm_random_below(&self->random, 2)};
        rm_renderer *renderer = rm_renderer_create(&config, nullptr);
        for (int i = 0; i < FRAMES_A_RENDERER && done < self->frames; i++, done++) {
            const picture *one = &self->all->pictures[rm_random_below(&self->random, PICTURES)];
            self->right += renderer && draws_right(renderer, self->all->scene, one);
        }
        rm_renderer_destroy(renderer);
    }
    return nullptr;
}

static void every_frame_is_right_while_threads_and_size_change(void **state) {
    painter one = {*state, {1}, frame_count, 0};
    paint(&one);
    assert_int_equal(one.right, frame_count);
}

static void two_renderers_on_two_threads_do_not_disturb_each_other(void **state) {
    painter first = {*state, {2}, frame_count / 3, 0}, second = {*state, {3}, frame_count / 3, 0};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, nullptr, paint, &second), 0);
    paint(&first);
    assert_int_equal(pthread_join(thread, nullptr), 0);
    assert_int_equal(first.right, first.frames);
    assert_int_equal(second.right, second.frames);
}

int main(int count, char **arguments) {
    if (count > 1)
        frame_count = strtol(arguments[1], nullptr, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_is_right_while_threads_and_size_change),
        cmocka_unit_test(two_renderers_on_two_threads_do_not_disturb_each_other),
    };
    return cmocka_run_group_tests(tests, open_gallery, close_gallery);
}
