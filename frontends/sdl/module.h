// The game and drawing code, as a table of functions. The executable has one such table built in,
// and --reload takes another from a shared library that is made of the same sources.
//
// The host keeps the scene, the game, the frame and the HUD across a reload. None of them points
// into a module. A renderer and an accumulator are destroyed by the module that made them.
#pragma once

#include "raymark/game.h"
#include "raymark/overlay.h"
#include "raymark/render.h"

// Raise it when a struct that host and module share changes its meaning but not its size.
enum { PLAY_LAYOUT_VERSION = 1 };

enum { PLAY_SHARED_STRUCTS = 16 };

// A module is compatible if this and rm_game_layout() equal the host's.
typedef struct play_layout {
    uint32_t version;
    uint32_t sizes[PLAY_SHARED_STRUCTS];
} play_layout;

typedef struct play_module {
    play_layout layout;

    __typeof__(rm_game_layout) *game_layout;
    __typeof__(rm_game_tick) *game_tick;
    __typeof__(rm_game_view) *game_view;

    __typeof__(rm_renderer_create) *renderer_create;
    __typeof__(rm_renderer_destroy) *renderer_destroy;
    __typeof__(rm_renderer_describe) *renderer_describe;
    __typeof__(rm_renderer_wake) *renderer_wake;
    __typeof__(rm_renderer_stats) *renderer_stats;
    __typeof__(rm_render) *render;

    __typeof__(rm_accumulator_create) *accumulator_create;
    __typeof__(rm_accumulator_destroy) *accumulator_destroy;
    __typeof__(rm_accumulator_samples) *accumulator_samples;
    __typeof__(rm_render_accumulate) *render_accumulate;

    __typeof__(rm_overlay_workers) *overlay_workers;
    __typeof__(rm_overlay_minimap) *overlay_minimap;
    __typeof__(rm_overlay_counters) *overlay_counters;
    __typeof__(rm_overlay_hud) *overlay_hud;
    __typeof__(rm_overlay_help) *overlay_help;
    __typeof__(rm_overlay_message) *overlay_message;
} play_module;

#define PLAY_MODULE_SYMBOL "rm_play_module"
RM_API extern const play_module rm_play_module;
