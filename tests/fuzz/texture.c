// The XPM and PNG readers. What decodes is drawn as wall, floor, door and sprite.
#include "formats/read.h"
#include "fuzz.h"
#include "image/load.h"
#include "world/compile.h"

static const char room[] = "NO builtin:wood\nSO builtin:wood\nWE builtin:wood\nEA builtin:wood\n"
                           "F builtin:wood\nC 0,0,0\nD builtin:wood\nS builtin:wood\n"
                           "111111\n1E2D01\n111111\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    rm_image image;
    rm_error error;
    size_t budget = 1 << 20;
    if (!rm_image_decode(&image, data, size, &budget, nullptr, &error)) {
        fuzz_check_error(&error);
        return 0;
    }
    rm_description *read = rm_read_scene_text(room, sizeof room - 1, "room.cub", nullptr, nullptr);
    REQUIRE(read && read->texture_count == 1);
    rm_image_destroy(&read->textures[0]);
    read->textures[0] = image;
    rm_scene *scene = rm_world_compile(read, nullptr);
    REQUIRE(scene);
    fuzz_play(scene, nullptr);
    rm_scene_destroy(scene);
    return 0;
}
