// Draws a scene from its spawn, saves the picture and prints its hash.
#include <inttypes.h>
#include <stdio.h>

#include <raymark/raymark.h>

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("Usage: render_frame SCENE OUT.png\n", stderr);
        return 2;
    }
    rm_error error;
    rm_frame frame = {};
    rm_scene *scene = rm_scene_load(argv[1], nullptr, &error);
    rm_renderer *renderer = scene ? rm_renderer_create(nullptr, &error) : nullptr;
    bool ok = renderer && rm_frame_create(&frame, 1024, 768, &error);
    if (ok) {
        const rm_view view = {.camera = rm_scene_describe(scene).spawn};
        ok = rm_render(renderer, scene, &view, &frame, &error) &&
             rm_frame_save(&frame, argv[2], &error);
    }
    if (ok)
        printf("%016" PRIx64 "\n", rm_frame_hash(&frame));
    else
        fputs(rm_error_format(&error, "Error").text, stderr);
    rm_frame_destroy(&frame);
    rm_renderer_destroy(renderer);
    rm_scene_destroy(scene);
    return ok ? 0 : 1;
}
