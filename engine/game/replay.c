// Replays, in memory and in the file that docs/playing.md describes.
#include "raymark/replay.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/hash.h"
#include "game/state.h"

struct rm_replay {
    uint64_t scene_hash;
    rm_camera start;
    uint64_t *inputs; // one for each tick, packed as in the file
    uint32_t length, capacity;
};

// Where each field of a packed input starts. Signed fields are in two's complement.
enum {
    TURN_BIT = 0,
    FORWARD_BIT = 16,
    RIGHT_BIT = 18,
    USE_BIT = 20,
    STEP_BIT = 24,
    FACE_BIT = 28,
    TILT_BIT = 32,
    RESTART_BIT = 48
};

static uint64_t make_field(int value, int first_bit, int bits) {
    return ((uint64_t)value & ((1U << bits) - 1)) << first_bit;
}

static uint64_t pack(rm_input input) {
    return make_field(input.turn, TURN_BIT, 16) | make_field(input.forward, FORWARD_BIT, 2) |
           make_field(input.right, RIGHT_BIT, 2) | make_field(input.use, USE_BIT, 1) |
           make_field((int)input.step, STEP_BIT, 3) | make_field((int)input.face, FACE_BIT, 3) |
           make_field(input.tilt, TILT_BIT, 16) | make_field(input.restart, RESTART_BIT, 1);
}

static int field(uint64_t packed, int first_bit, int bits) {
    return (int)(packed >> first_bit & ((1U << bits) - 1));
}

static int signed_field(uint64_t packed, int first_bit, int bits) {
    int value = field(packed, first_bit, bits);
    return value >> (bits - 1) ? value - (1 << bits) : value;
}

static rm_input unpack(uint64_t packed) {
    return rm_input_clamp((rm_input){.forward = signed_field(packed, FORWARD_BIT, 2),
                                     .right = signed_field(packed, RIGHT_BIT, 2),
                                     .turn = signed_field(packed, TURN_BIT, 16),
                                     .use = field(packed, USE_BIT, 1),
                                     .step = (rm_compass)field(packed, STEP_BIT, 3),
                                     .face = (rm_compass)field(packed, FACE_BIT, 3),
                                     .tilt = signed_field(packed, TILT_BIT, 16),
                                     .restart = field(packed, RESTART_BIT, 1)});
}

rm_replay *rm_replay_create(const rm_scene *scene, const rm_camera *start, rm_error *error) {
    rm_pose pose;
    if (!rm_pose_start(&pose, scene, start, error))
        return nullptr;
    rm_replay *replay = calloc(1, sizeof *replay);
    if (!replay) {
        rm_fail_memory(error, "a replay");
        return nullptr;
    }
    replay->scene_hash = rm_scene_hash(scene);
    replay->start =
        (rm_camera){.x = pose.at.x, .y = pose.at.y, .heading = pose.heading, .tilt = pose.tilt};
    return replay;
}

void rm_replay_destroy(rm_replay *replay) {
    if (replay)
        free(replay->inputs);
    free(replay);
}

// Makes room for this many ticks in all.
static bool reserve(rm_replay *replay, uint32_t ticks, rm_error *error) {
    if (ticks > RM_MAX_REPLAY_TICKS)
        return rm_fail(error, RM_LIMIT_EXCEEDED, "a replay lasts at most %d hours (%d ticks)",
                       RM_MAX_REPLAY_HOURS, RM_MAX_REPLAY_TICKS);
    if (ticks <= replay->capacity)
        return true;
    uint32_t capacity = ticks + replay->capacity;
    uint64_t *inputs = realloc(replay->inputs, capacity * sizeof *inputs);
    if (!inputs)
        return rm_fail_memory(error, "a replay");
    replay->inputs = inputs;
    replay->capacity = capacity;
    return true;
}

bool rm_replay_append(rm_replay *replay, rm_input input, rm_error *error) {
    if (!replay)
        return rm_fail_null(error, "replay");
    if (!reserve(replay, replay->length + 1, error))
        return false;
    replay->inputs[replay->length++] = pack(rm_input_clamp(input));
    return true;
}

rm_camera rm_replay_start(const rm_replay *replay) {
    return replay ? replay->start : (rm_camera){};
}

uint32_t rm_replay_length(const rm_replay *replay) {
    return replay ? replay->length : 0;
}

rm_input rm_replay_input(const rm_replay *replay, uint32_t tick) {
    return unpack(tick < rm_replay_length(replay) ? replay->inputs[tick] : 0);
}

// ---- The file. Numbers are little-endian. ----

// Raise it when the layout changes, and when old inputs would play out differently.
enum { VERSION = 2 };

static const uint8_t MAGIC[8] = {'r', 'm', 'r', 'e', 'p', 'l', 'a', 'y'};

enum { VERSION_SIZE = 4, RUN_LENGTH_SIZE = 2, CHECKSUM_SIZE = 8, MAX_RUN = UINT16_MAX };

// Version 2 appends the tilt to the header, and the tilt and the restart to each input.
static const struct {
    size_t header_size;
    int input_size;
} LAYOUTS[VERSION + 1] = {[1] = {52, 4}, [2] = {60, 8}};

static size_t file_size(uint32_t version, size_t runs) {
    size_t run_size = RUN_LENGTH_SIZE + (size_t)LAYOUTS[version].input_size;
    return LAYOUTS[version].header_size + runs * run_size + CHECKSUM_SIZE;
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
    put(&next, VERSION, VERSION_SIZE);
    put(&next, replay->length, 4);
    put(&next, runs, 4);
    put(&next, replay->scene_hash, 8);
    put(&next, (real){replay->start.x}.bits, 8);
    put(&next, (real){replay->start.y}.bits, 8);
    put(&next, (real){replay->start.heading}.bits, 8);
    put(&next, (real){replay->start.tilt}.bits, 8);
    for (uint32_t tick = 0, length; tick < replay->length; tick += length) {
        length = run_length(replay, tick);
        put(&next, length, RUN_LENGTH_SIZE);
        put(&next, replay->inputs[tick], LAYOUTS[VERSION].input_size);
    }
    put(&next, rm_hash_bytes(0, bytes, (size_t)(next - bytes)), CHECKSUM_SIZE);
}

bool rm_replay_save(const rm_replay *replay, const char *path, rm_error *error) {
    if (!replay)
        return rm_fail_null(error, "replay");
    uint32_t runs = 0;
    for (uint32_t tick = 0; tick < replay->length; tick += run_length(replay, tick))
        runs++;
    uint8_t *bytes = malloc(file_size(VERSION, runs));
    if (!bytes)
        return rm_fail_memory(error, "a replay");
    encode(replay, runs, bytes);
    bool saved = rm_output_write(path, bytes, file_size(VERSION, runs), error);
    free(bytes);
    return saved;
}

typedef struct header {
    uint32_t version, ticks, runs;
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
    if (size < sizeof MAGIC + VERSION_SIZE)
        return fail_cut(error, size, file_size(1, 0));
    const uint8_t *next = bytes + sizeof MAGIC;
    uint32_t version = (uint32_t)take(&next, VERSION_SIZE);
    if (version < 1 || version > VERSION)
        return rm_fail(error, RM_INVALID_REPLAY,
                       "it is of version %" PRIu32 ", and this raymark plays versions 1 to %d",
                       version, VERSION);
    if (size < LAYOUTS[version].header_size)
        return fail_cut(error, size, file_size(version, 0));
    header->version = version;
    header->ticks = (uint32_t)take(&next, 4);
    header->runs = (uint32_t)take(&next, 4);
    header->scene_hash = take(&next, 8);
    header->start.x = take_real(&next);
    header->start.y = take_real(&next);
    header->start.heading = take_real(&next);
    header->start.tilt = version >= 2 ? take_real(&next) : 0;
    return true;
}

// Checks that the file is whole, undamaged and of this scene.
static bool check_file(const uint8_t *bytes, size_t size, const header *header,
                       const rm_scene *scene, rm_error *error) {
    size_t whole = file_size(header->version, header->runs);
    if (size != whole)
        return size < whole ? fail_cut(error, size, whole)
                            : fail_damaged(error, "bytes follow its end");
    const uint8_t *sum = bytes + size - CHECKSUM_SIZE;
    if (take(&sum, CHECKSUM_SIZE) != rm_hash_bytes(0, bytes, size - CHECKSUM_SIZE))
        return fail_damaged(error, "its checksum is wrong");
    return header->scene_hash == rm_scene_hash(scene) ||
           rm_fail(error, RM_INVALID_REPLAY,
                   "it was recorded in another scene (hash %016" PRIx64 ", not %016" PRIx64
                   "); give the scene that it was recorded in, unchanged",
                   header->scene_hash, rm_scene_hash(scene));
}

static bool read_runs(rm_replay *replay, const uint8_t *bytes, const header *header,
                      rm_error *error) {
    const uint8_t *next = bytes + LAYOUTS[header->version].header_size;
    if (!reserve(replay, header->ticks, error))
        return false;
    for (uint32_t run = 0; run < header->runs; run++) {
        uint32_t length = (uint32_t)take(&next, RUN_LENGTH_SIZE);
        uint64_t input = take(&next, LAYOUTS[header->version].input_size);
        if (length > header->ticks - replay->length)
            return fail_damaged(error, "it has more ticks than it says");
        assert(!length || replay->inputs);
        while (length--)
            replay->inputs[replay->length++] = input;
    }
    return replay->length == header->ticks ||
           fail_damaged(error, "it has fewer ticks than it says");
}

rm_replay *rm_replay_parse(const void *bytes, size_t size, const char *path, const rm_scene *scene,
                           rm_error *error) {
    if (!scene || (size && !bytes)) {
        rm_fail_null(error, scene ? "buffer" : "scene");
        return nullptr;
    }
    header header = {};
    rm_replay *replay = nullptr;
    if (read_header(bytes, size, &header, error) && check_file(bytes, size, &header, scene, error))
        replay = rm_replay_create(scene, &header.start, error);
    if (replay && read_runs(replay, bytes, &header, error))
        return replay;
    rm_replay_destroy(replay);
    rm_blame_file(error, path);
    return nullptr;
}

rm_replay *rm_replay_load(const char *path, const rm_scene *scene, rm_error *error) {
    rm_file file;
    if (!rm_file_read(&file, path, file_size(VERSION, RM_MAX_REPLAY_TICKS), error))
        return nullptr;
    rm_replay *replay = rm_replay_parse(file.data, file.size, path, scene, error);
    rm_file_release(&file);
    return replay;
}
