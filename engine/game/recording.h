// What a replay holds, in memory and in its file.
#pragma once

#include "raymark/replay.h"

struct rm_replay {
    uint64_t scene_hash;
    rm_camera start;
    uint32_t *inputs; // one for each tick, packed as in the file
    uint32_t length, capacity;
};

// Makes room for this many ticks in all.
bool rm_replay_reserve(rm_replay *replay, uint32_t ticks, rm_error *error);
