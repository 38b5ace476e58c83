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

    typeof(rm_game_layout) *game_layout;
    typeof(rm_game_tick) *game_tick;
    typeof(rm_game_view) *game_view;

    typeof(rm_renderer_create) *renderer_create;
    typeof(rm_renderer_destroy) *renderer_destroy;
    typeof(rm_renderer_describe) *renderer_describe;
    typeof(rm_renderer_wake) *renderer_wake;
    typeof(rm_renderer_stats) *renderer_stats;
    typeof(rm_render) *render;

    typeof(rm_accumulator_create) *accumulator_create;
    typeof(rm_accumulator_destroy) *accumulator_destroy;
    typeof(rm_accumulator_samples) *accumulator_samples;
    typeof(rm_render_accumulate) *render_accumulate;

    typeof(rm_overlay_workers) *overlay_workers;
    typeof(rm_overlay_minimap) *overlay_minimap;
    typeof(rm_overlay_counters) *overlay_counters;
    typeof(rm_overlay_hud) *overlay_hud;
    typeof(rm_overlay_help) *overlay_help;
    typeof(rm_overlay_message) *overlay_message;
} play_module;

#define PLAY_MODULE_SYMBOL "rm_play_module"
RM_API extern const play_module rm_play_module;
