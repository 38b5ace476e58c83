// The replay file, which docs/playing.md describes. Numbers are little-endian.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/hash.h"
#include "game/recording.h"

// Raise it when the layout changes, and when old inputs would play out differently.
enum { VERSION = 1 };

static const uint8_t MAGIC[8] = {'r', 'm', 'r', 'e', 'p', 'l', 'a', 'y'};

enum { HEADER_SIZE = 52, RUN_SIZE = 6, CHECKSUM_SIZE = 8, MAX_RUN = UINT16_MAX };

static size_t file_size(size_t runs) {
    return HEADER_SIZE + runs * RUN_SIZE + CHECKSUM_SIZE;
}

static void put(uint8_t **next, uint64_t value, int size) {
    for (int i = 0; i < size; i++)
        *(*next)++ = (uint8_t)(value >> 8 * i);
}

static uint64_t take(const uint8_t **next, int size) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++, ++*next)
        value |= (uint64_t)(*next)[0] << 8 * i;
    return value;
}

typedef union real {
    double value;
    uint64_t bits;
} real;

static double take_real(const uint8_t **next) {
    return (real){.bits = take(next, 8)}.value;
}

static uint32_t run_length(const rm_replay *replay, uint32_t first) {
    uint32_t length = 1;
    while (length < MAX_RUN && first + length < replay->length &&
           replay->inputs[first + length] == replay->inputs[first])
        length++;
    return length;
}

static void encode(const rm_replay *replay, uint32_t runs, uint8_t *bytes) {
    memcpy(bytes, MAGIC, sizeof MAGIC);
    uint8_t *next = bytes + sizeof MAGIC;
    put(&next, VERSION, 4);
    put(&next, replay->length, 4);
    put(&next, runs, 4);
    put(&next, replay->scene_hash, 8);
    put(&next, (real){replay->start.x}.bits, 8);
    put(&next, (real){replay->start.y}.bits, 8);
    put(&next, (real){replay->start.heading}.bits, 8);
    for (uint32_t tick = 0, length; tick < replay->length; tick += length) {
        length = run_length(replay, tick);
        put(&next, length, 2);
        put(&next, replay->inputs[tick], 4);
    }
    put(&next, rm_hash_bytes(0, bytes, (size_t)(next - bytes)), CHECKSUM_SIZE);
}

bool rm_replay_save(const rm_replay *replay, const char *path, rm_error *error) {
    uint32_t runs = 0;
    for (uint32_t tick = 0; tick < replay->length; tick += run_length(replay, tick))
        runs++;
    uint8_t *bytes = malloc(file_size(runs));
    if (!bytes)
        return rm_fail_memory(error, "a replay");
    encode(replay, runs, bytes);
    bool saved = rm_output_write(path, bytes, file_size(runs), error);
    free(bytes);
    return saved;
}

typedef struct header {
    uint32_t ticks, runs;
    uint64_t scene_hash;
    rm_camera start;
} header;

static bool fail_cut(rm_error *error, size_t size, size_t whole) {
    return rm_fail(error, RM_INVALID_REPLAY,
                   "the file is cut short, at %zu bytes of at least %zu; copy or record it again",
                   size, whole);
}

static bool fail_damaged(rm_error *error, const char *sign) {
    return rm_fail(error, RM_INVALID_REPLAY, "the file is damaged (%s); copy or record it again",
                   sign);
}

static bool read_header(const uint8_t *bytes, size_t size, header *header, rm_error *error) {
    if (size && memcmp(bytes, MAGIC, size < sizeof MAGIC ? size : sizeof MAGIC) != 0)
        return rm_fail(error, RM_INVALID_REPLAY,
                       "this is not a raymark replay; `raymark play --record FILE` makes one");
    if (size < HEADER_SIZE)
        return fail_cut(error, size, file_size(0));
    const uint8_t *next = bytes + sizeof MAGIC;
    uint64_t version = take(&next, 4);
    if (version != VERSION)
        return rm_fail(error, RM_INVALID_REPLAY,
                       "it is of version %" PRIu64 ", and this raymark plays version %d", version,
                       VERSION);
    header->ticks = (uint32_t)take(&next, 4);
    header->runs = (uint32_t)take(&next, 4);
    header->scene_hash = take(&next, 8);
    header->start.x = take_real(&next);
    header->start.y = take_real(&next);
    header->start.heading = take_real(&next);
    return true;
}

static bool check_size(size_t size, const header *header, rm_error *error) {
    size_t whole = file_size(header->runs);
    if (size < whole)
        return fail_cut(error, size, whole);
    return size == whole || fail_damaged(error, "bytes follow its end");
}

static bool check_sum(const uint8_t *bytes, size_t size, rm_error *error) {
    const uint8_t *sum = bytes + size - CHECKSUM_SIZE;
    return take(&sum, CHECKSUM_SIZE) == rm_hash_bytes(0, bytes, size - CHECKSUM_SIZE) ||
           fail_damaged(error, "its checksum is wrong");
}

static bool check_scene(const header *header, const rm_scene *scene, rm_error *error) {
    return header->scene_hash == rm_scene_hash(scene) ||
           rm_fail(error, RM_INVALID_REPLAY,
                   "it was recorded in another scene (hash %016" PRIx64 ", not %016" PRIx64
                   "); give the scene that it was recorded in, unchanged",
                   header->scene_hash, rm_scene_hash(scene));
}

static bool read_runs(rm_replay *replay, const uint8_t *next, const header *header,
                      rm_error *error) {
    if (!rm_replay_reserve(replay, header->ticks, error))
        return false;
    for (uint32_t run = 0; run < header->runs; run++) {
        uint32_t length = (uint32_t)take(&next, 2), input = (uint32_t)take(&next, 4);
        if (length > header->ticks - replay->length)
            return fail_damaged(error, "it has more ticks than it says");
        while (length--)
            replay->inputs[replay->length++] = input;
    }
    return replay->length == header->ticks ||
           fail_damaged(error, "it has fewer ticks than it says");
}

rm_replay *rm_replay_parse(const void *bytes, size_t size, const char *path, const rm_scene *scene,
                           rm_error *error) {
    header header = {0};
    rm_replay *replay = NULL;
    if (read_header(bytes, size, &header, error) && check_size(size, &header, error) &&
        check_sum(bytes, size, error) && check_scene(&header, scene, error))
        replay = rm_replay_create(scene, &header.start, error);
    if (replay && read_runs(replay, (const uint8_t *)bytes + HEADER_SIZE, &header, error))
        return replay;
    rm_replay_destroy(replay);
    rm_blame_file(error, path);
    return NULL;
}

rm_replay *rm_replay_load(const char *path, const rm_scene *scene, rm_error *error) {
    rm_file file;
    if (!rm_file_read(&file, path, file_size(RM_MAX_REPLAY_TICKS), error))
        return NULL;
    rm_replay *replay = rm_replay_parse(file.data, file.size, path, scene, error);
    rm_file_release(&file);
    return replay;
}
