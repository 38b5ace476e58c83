// The XPM and PNG readers. What decodes is drawn as wall, floor, door and sprite.
#include "fuzz.h"
#include "image/load.h"
#include "scene/read.h"
#include "scene/scene.h"

static const char room[] = "NO builtin:wood\nSO builtin:wood\nWE builtin:wood\nEA builtin:wood\n"
                           "F builtin:wood\nC 0,0,0\nD builtin:wood\nS builtin:wood\n"
                           "111111\n1E2D01\n111111\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    rm_image image;
    rm_error error;
    size_t budget = 1 << 20;
    if (!rm_image_decode(&image, data, size, &budget, NULL, &error)) {
        fuzz_check_error(&error);
        return 0;
    }
    rm_scene *scene = rm_scene_read_text(room, sizeof room - 1, "room.cub", NULL, NULL);
    REQUIRE(scene && scene->texture_count == 1);
    rm_image_destroy(&scene->textures[0]);
    scene->textures[0] = image;
    REQUIRE(rm_scene_prepare(scene, NULL));
    fuzz_play(scene, NULL);
    rm_scene_destroy(scene);
    return 0;
}
