#include "raymark/replay.h"

#include <stdlib.h>

#include "base/error.h"
#include "game/recording.h"
#include "game/state.h"

// Where each field of an input starts. The turn has the bits below them, and signed fields are in
// two's complement.
enum { FORWARD_BIT = 16, RIGHT_BIT = 18, USE_BIT = 20, STEP_BIT = 24, FACE_BIT = 28 };

static uint32_t pack(rm_input input) {
    return ((uint32_t)input.turn & 0xFFFF) | ((uint32_t)input.forward & 3) << FORWARD_BIT |
           ((uint32_t)input.right & 3) << RIGHT_BIT | (uint32_t)input.use << USE_BIT |
           (uint32_t)input.step << STEP_BIT | (uint32_t)input.face << FACE_BIT;
}

static int signed_field(uint32_t packed, int first_bit, int bits) {
    int value = (int)(packed >> first_bit & ((1U << bits) - 1));
    return value >> (bits - 1) ? value - (1 << bits) : value;
}

static rm_input unpack(uint32_t packed) {
    return rm_input_clamp((rm_input){.forward = signed_field(packed, FORWARD_BIT, 2),
                                     .right = signed_field(packed, RIGHT_BIT, 2),
                                     .turn = signed_field(packed, 0, 16),
                                     .use = packed >> USE_BIT & 1,
                                     .step = (rm_compass)(packed >> STEP_BIT & 7),
                                     .face = (rm_compass)(packed >> FACE_BIT & 7)});
}

rm_replay *rm_replay_create(const rm_scene *scene, const rm_camera *start, rm_error *error) {
    rm_pose pose;
    if (!rm_pose_start(&pose, scene, start, error))
        return NULL;
    rm_replay *replay = calloc(1, sizeof *replay);
    if (!replay) {
        rm_fail_memory(error, "a replay");
        return NULL;
    }
    replay->scene_hash = rm_scene_hash(scene);
    replay->start = (rm_camera){.x = pose.at.x, .y = pose.at.y, .heading = pose.heading};
    return replay;
}

void rm_replay_destroy(rm_replay *replay) {
    if (replay)
        free(replay->inputs);
    free(replay);
}

bool rm_replay_reserve(rm_replay *replay, uint32_t ticks, rm_error *error) {
    if (ticks > RM_MAX_REPLAY_TICKS)
        return rm_fail(error, RM_LIMIT_EXCEEDED, "a replay lasts at most %d hours (%d ticks)",
                       RM_MAX_REPLAY_HOURS, RM_MAX_REPLAY_TICKS);
    if (ticks <= replay->capacity)
        return true;
    uint32_t capacity = ticks + replay->capacity;
    uint32_t *inputs = realloc(replay->inputs, capacity * sizeof *inputs);
    if (!inputs)
        return rm_fail_memory(error, "a replay");
    replay->inputs = inputs;
    replay->capacity = capacity;
    return true;
}

bool rm_replay_append(rm_replay *replay, rm_input input, rm_error *error) {
    if (!rm_replay_reserve(replay, replay->length + 1, error))
        return false;
    replay->inputs[replay->length++] = pack(rm_input_clamp(input));
    return true;
}

rm_camera rm_replay_start(const rm_replay *replay) {
    return replay->start;
}

uint32_t rm_replay_length(const rm_replay *replay) {
    return replay->length;
}

rm_input rm_replay_input(const rm_replay *replay, uint32_t tick) {
    return unpack(tick < replay->length ? replay->inputs[tick] : 0);
}
