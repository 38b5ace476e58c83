// Replays: a game's start and its inputs, tick by tick. To play one:
//
//     rm_camera start = rm_replay_start(replay);
//     rm_game *game = rm_game_create(scene, &start, &error);
//     for (uint32_t tick = 0; tick < rm_replay_length(replay); tick++)
//         rm_game_tick(game, rm_replay_input(replay, tick));
//     rm_game_view(game, 1, &view);
//
// The caller owns each replay that a call returns. A replay keeps no pointer to its scene. Given a
// NULL replay, a call that can fail does so, and the others return zeros.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "raymark/error.h"
#include "raymark/game.h"
#include "raymark/scene.h"

enum { RM_MAX_REPLAY_HOURS = 6 };
enum { RM_MAX_REPLAY_TICKS = RM_MAX_REPLAY_HOURS * 3600 * RM_TICKS_PER_SECOND };

typedef struct rm_replay rm_replay;

// An empty replay to record into. `start` is as for rm_game_create.
RM_API rm_replay *rm_replay_create(const rm_scene *scene, const rm_camera *start, rm_error *error);

// Reads a replay of this scene, from this release or an earlier one. One of another scene or a
// later version, or a cut or damaged one, is refused with the cause.
RM_API rm_replay *rm_replay_load(const char *path, const rm_scene *scene, rm_error *error);

// The same from a file's bytes. `path` only names it in errors, and may be NULL.
RM_API rm_replay *rm_replay_parse(const void *bytes, size_t size, const char *path,
                                  const rm_scene *scene, rm_error *error);

// Accepts NULL.
RM_API void rm_replay_destroy(rm_replay *replay);

// Adds a tick. Past RM_MAX_REPLAY_TICKS or without memory it fails, and keeps the earlier ones.
RM_API bool rm_replay_append(rm_replay *replay, rm_input input, rm_error *error);

// Writes the file whole or not at all.
RM_API bool rm_replay_save(const rm_replay *replay, const char *path, rm_error *error);

RM_API rm_camera rm_replay_start(const rm_replay *replay);

// In ticks. It may be 0.
RM_API uint32_t rm_replay_length(const rm_replay *replay);

// Standing still, for a tick past the end.
RM_API rm_input rm_replay_input(const rm_replay *replay, uint32_t tick);
