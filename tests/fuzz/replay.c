// The replay reader, with a scene of each format.
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "fuzz.h"

enum { SCENE_HASH_OFFSET = 20, HASH_SIZE = 8 };

static void try_replay(const uint8_t *bytes, size_t size, const rm_scene *scene) {
    rm_error error;
    rm_replay *replay = rm_replay_parse(bytes, size, "fuzz.replay", scene, &error);
    if (replay)
        fuzz_play(scene, replay);
    else
        fuzz_check_error(&error);
    rm_replay_destroy(replay);
}

// No mutation gets past the checksum and the scene's hash, so they are put right.
static void try_resealed(const uint8_t *data, size_t size, const rm_scene *scene) {
    uint8_t *bytes = malloc(size);
    REQUIRE(bytes);
    memcpy(bytes, data, size);
    uint64_t hash = rm_scene_hash(scene);
    memcpy(bytes + SCENE_HASH_OFFSET, &hash, HASH_SIZE);
    hash = rm_hash_bytes(0, bytes, size - HASH_SIZE);
    memcpy(bytes + size - HASH_SIZE, &hash, HASH_SIZE);
    try_replay(bytes, size, scene);
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const paths[] = {MAPS "/showcase.cub", MAPS "/crossing.ber"};
    static rm_scene *scenes[2];
    for (int i = 0; i < 2; i++) {
        if (!scenes[i])
            scenes[i] = rm_scene_load(paths[i], nullptr, nullptr);
        REQUIRE(scenes[i]);
        try_replay(data, size, scenes[i]);
        if (size >= SCENE_HASH_OFFSET + HASH_SIZE)
            try_resealed(data, size, scenes[i]);
    }
    return 0;
}
