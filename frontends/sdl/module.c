#include "sdl/module.h"

const play_module rm_play_module = {
    .layout = {PLAY_LAYOUT_VERSION,
               {sizeof(play_module), sizeof(rm_input), sizeof(rm_view), sizeof(rm_frame),
                sizeof(rm_error), sizeof(rm_renderer_config), sizeof(rm_render_stats),
                sizeof(rm_overlay), sizeof(rm_hud), sizeof(rm_hud_status)}},

    .game_layout = rm_game_layout,
    .game_tick = rm_game_tick,
    .game_view = rm_game_view,

    .renderer_create = rm_renderer_create,
    .renderer_destroy = rm_renderer_destroy,
    .renderer_describe = rm_renderer_describe,
    .renderer_wake = rm_renderer_wake,
    .renderer_stats = rm_renderer_stats,
    .render = rm_render,

    .accumulator_create = rm_accumulator_create,
    .accumulator_destroy = rm_accumulator_destroy,
    .accumulator_samples = rm_accumulator_samples,
    .render_accumulate = rm_render_accumulate,

    .overlay_workers = rm_overlay_workers,
    .overlay_minimap = rm_overlay_minimap,
    .overlay_counters = rm_overlay_counters,
    .overlay_hud = rm_overlay_hud,
    .overlay_help = rm_overlay_help,
    .overlay_message = rm_overlay_message,
};
