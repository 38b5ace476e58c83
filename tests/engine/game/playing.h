// Small games for tests. In a map, '/' parts the rows.
#pragma once

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "raymark/replay.h"
#include "support/scene_text.h"
#include "support/studio.h"
#include "support/test.h"

#define assert_near(value, expected) assert_true(fabs((value) - (expected)) < 1e-6)

typedef struct playing {
    rm_scene *scene;
    rm_game *game;
} playing;

// `rows` may start with SEG lines.
static inline rm_scene *parse_cub(const char *rows) {
    return studio_scene(TINY_HEADER "D builtin:brick@2\n", rows);
}

static inline rm_scene *parse_ber(const char *rows) {
    return studio_scene(nullptr, rows);
}

static inline playing begin(rm_scene *scene, const rm_camera *start) {
    playing playing = {scene, rm_game_create(scene, start, nullptr)};
    assert_non_null(playing.game);
    return playing;
}

static inline void finish(playing playing) {
    rm_game_destroy(playing.game);
    rm_scene_destroy(playing.scene);
}

static inline rm_view view_at(playing playing, double fraction) {
    rm_view view = {};
    rm_game_view(playing.game, fraction, &view);
    return view;
}

static inline rm_camera camera_of(playing playing) {
    return view_at(playing, 1).camera;
}

// Returns the events of all the ticks.
static inline unsigned hold(playing playing, rm_input input, int ticks) {
    unsigned events = 0;
    while (ticks--)
        events |= rm_game_tick(playing.game, input);
    return events;
}

static inline int state_at(playing playing, double fraction, int x, int y) {
    return view_at(playing, fraction).cell_states[y * rm_scene_describe(playing.scene).width + x];
}

// The caller finishes the game, and with it the scene.
static inline playing play_replay(rm_scene *scene, const rm_replay *replay) {
    rm_camera start = rm_replay_start(replay);
    playing playing = begin(scene, &start);
    for (uint32_t tick = 0; tick < rm_replay_length(replay); tick++)
        rm_game_tick(playing.game, rm_replay_input(replay, tick));
    return playing;
}
