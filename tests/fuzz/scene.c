// The .cub or .ber reader, by EXTENSION, both strict and lenient.
#include "fuzz.h"
#include "world/world.h"

static void count_guess(void *count, const rm_error *guess) {
    fuzz_check_error(guess);
    ++*(int *)count;
}

// What drawing and the game rely on.
static void check_closed(const rm_scene *scene) {
    for (int y = 0; y < scene->info.height; y++) {
        for (int x = 0; x < scene->info.width; x++) {
            const uint8_t *cell = scene->cells + rm_cell_index(scene, x, y);
            int width = scene->info.width;
            REQUIRE(*cell == ' ' || scene->kinds[*cell].role != RM_ROLE_VOID);
            if (rm_role_is_solid(scene->kinds[*cell].role))
                continue;
            REQUIRE(x > 0 && y > 0 && x < width - 1 && y < scene->info.height - 1);
            REQUIRE(cell[-1] != ' ' && cell[1] != ' ' && cell[-width] != ' ' && cell[width] != ' ');
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    // From here, the only textures within reach are tiny.
    const char *text = (const char *)data, *path = MAPS "/../tests/fuzz/any" EXTENSION;
    rm_error error;
    rm_scene *strict = rm_scene_parse(text, size, path, nullptr, &error);
    if (!strict)
        fuzz_check_error(&error);

    int guesses = 0;
    rm_scene_options options = {true, count_guess, &guesses};
    rm_scene *lenient = rm_scene_parse(text, size, path, &options, &error);
    if (lenient) {
        REQUIRE(strict ? !guesses && rm_scene_hash(strict) == rm_scene_hash(lenient) : guesses);
        check_closed(lenient);
        fuzz_play(lenient, nullptr);
    } else {
        // Lenient reading needs only a grid and a spawn, in text that it can split into lines.
        fuzz_check_error(&error);
        REQUIRE(!strict);
        REQUIRE(error.reason == RM_NO_MAP || error.reason == RM_EMPTY_FILE ||
                error.reason == RM_NO_PLAYER || error.reason == RM_LIMIT_EXCEEDED ||
                (error.reason == RM_INVALID_CHARACTER && error.line == 1));
    }
    rm_scene_destroy(strict);
    rm_scene_destroy(lenient);
    return 0;
}
