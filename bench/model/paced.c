// paced-frames SCENE: times frames back to back and after a pause, on one thread, in rows 4,096
// bytes apart as in a window. docs/performance.md reads the output.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "raymark/base.h"
#include "raymark/render.h"
#include "support/status.h"

enum { WIDTH = 1024, HEIGHT = 768, POSES = 120, PAUSE_NS = 16000000, UNTIMED_FRAMES = 4 };

typedef enum pacing { BACK_TO_BACK, PAUSED, PAUSED_AND_WOKEN, PACINGS } pacing;

// The camera turns a degree between frames. The untimed ones lead up to the pose.
static uint64_t time_frame(rm_renderer *renderer, const rm_scene *scene, const rm_frame *frame,
                           int pose, pacing kind) {
    rm_view view = {.camera = rm_scene_describe(scene).spawn};
    view.camera.heading += 360.0 * pose / POSES;
    for (int i = 0; i < UNTIMED_FRAMES; i++) {
        rm_render(renderer, scene, &view, frame, nullptr);
        view.camera.heading++;
    }
    if (kind != BACK_TO_BACK)
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, nullptr);
    if (kind == PAUSED_AND_WOKEN)
        rm_renderer_wake(renderer);
    uint64_t start = rm_clock_ns();
    rm_render(renderer, scene, &view, frame, nullptr);
    return rm_clock_ns() - start;
}

static void print_means(rm_renderer *renderer, const rm_scene *scene, const rm_frame *frame) {
    double mean_us[PACINGS] = {};
    for (int pose = 0; pose < POSES; pose++)
        for (int kind = 0; kind < PACINGS; kind++)
            mean_us[kind] +=
                (double)time_frame(renderer, scene, frame, pose, (pacing)kind) / (1000 * POSES);
    printf("Back to back %.0f µs, after 16 ms %.0f µs, with rm_renderer_wake %.0f µs\n",
           mean_us[BACK_TO_BACK], mean_us[PAUSED], mean_us[PAUSED_AND_WOKEN]);
}

int main(int argc, char **argv) {
    if (argc != 2)
        return cli_failf("usage: paced-frames SCENE");
    rm_error error;
    rm_scene *scene = rm_scene_load(argv[1], nullptr, &error);
    rm_renderer *renderer =
        scene ? rm_renderer_create(&(rm_renderer_config){.threads = 1}, &error) : nullptr;
    const ptrdiff_t pitch = WIDTH * sizeof(uint32_t);
    rm_frame frame = rm_frame_wrap(rm_allocate(pitch * HEIGHT), WIDTH, HEIGHT, pitch);
    bool draws =
        renderer && rm_render(renderer, scene, &(rm_view){.camera = rm_scene_describe(scene).spawn},
                              &frame, &error);
    if (draws)
        print_means(renderer, scene, &frame);
    free(frame.pixels);
    rm_renderer_destroy(renderer);
    rm_scene_destroy(scene);
    return draws ? 0 : cli_fail(&error);
}
