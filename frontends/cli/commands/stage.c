#include "cli/commands/stage.h"

#include "base/file.h"
#include "cli/game.h"
#include "raymark/overlay.h"

static bool can_hold_picture(const char *path) {
    return rm_path_has_extension(path, ".png") || rm_path_has_extension(path, ".ppm") ||
           rm_output_is_direct(path);
}

const char *stage_parse(stage *stage, cli_command *command, int argc, char **argv) {
    command->view_options = cli_view_options(&stage->options);
    command->operand = "SCENE";
    command->min_operands = command->max_operands = 1;
    const char *scene_path = cli_parse(command, argc, argv).items[0];
    cli_check_replay_usage(command, &stage->options, stage->replay_path);
    if (stage->output_path && !can_hold_picture(stage->output_path))
        cli_refuse(command, "the output's name must end in .png or .ppm, and '%s' does not",
                   stage->output_path);
    return scene_path;
}

static bool check_output_is_no_input(const stage *stage, rm_error *error) {
    return !stage->output_path ||
           cli_check_output(stage->output_path, stage->scene, &stage->replay_path, 1, error);
}

static bool start_replay(stage *stage, rm_error *error) {
    stage->replay = rm_replay_load(stage->replay_path, stage->scene, error);
    if (!stage->replay)
        return false;
    const rm_camera start = rm_replay_start(stage->replay);
    stage->game = rm_game_create(stage->scene, &start, error);
    if (stage->game)
        stage_play_to(stage, 0);
    return stage->game;
}

// The tile game's player and enemies exist only in a game. That starts on the pose's tile, and
// the camera stays exactly where it was asked to be.
static bool place_actors(stage *stage, rm_error *error) {
    rm_view *view = &stage->options.view;
    const rm_camera camera = view->camera;
    stage->game = rm_game_create(stage->scene, &camera, error);
    if (!stage->game)
        return false;
    rm_game_view(stage->game, 1, view);
    view->camera = camera;
    return true;
}

static bool is_tile_game(const stage *stage) {
    return rm_scene_describe(stage->scene).format == RM_FORMAT_BER;
}

static bool start_game(stage *stage, rm_error *error) {
    if (stage->replay_path)
        return start_replay(stage, error);
    return !is_tile_game(stage) || place_actors(stage, error);
}

bool stage_open(stage *stage, const char *scene_path, rm_error *error) {
    cli_view *options = &stage->options;
    if (stage->output_path && !rm_output_probe(stage->output_path, error))
        return false;
    stage->scene = cli_view_open(options, scene_path, error);
    if (!stage->scene || !check_output_is_no_input(stage, error) || !start_game(stage, error))
        return false;
    stage->renderer = rm_renderer_create(&options->renderer, error);
    return stage->renderer &&
           rm_frame_create(&stage->frame, options->width ? options->width : CLI_DEFAULT_WIDTH,
                           options->height ? options->height : CLI_DEFAULT_HEIGHT, error);
}

void stage_play_to(stage *stage, uint32_t ticks) {
    for (uint32_t tick = rm_game_describe(stage->game).ticks; tick < ticks; tick++)
        rm_game_tick(stage->game, rm_replay_input(stage->replay, tick));
    rm_game_view(stage->game, 1, &stage->options.view);
}

bool stage_draw(stage *stage, rm_error *error) {
    const cli_view *options = &stage->options;
    if (!rm_render(stage->renderer, stage->scene, &options->view, &stage->frame, error))
        return false;
    if (options->minimap) {
        const rm_overlay overlay = {.frame = &stage->frame, .isa = options->renderer.isa};
        rm_overlay_minimap(&overlay, stage->scene, &options->view, 0);
    }
    return true;
}

bool stage_finish(const stage *stage, rm_error *error) {
    if (stage->output_path && !rm_frame_save(&stage->frame, stage->output_path, error))
        return false;
    if (stage->replay && is_tile_game(stage)) {
        const rm_game_status status = rm_game_describe(stage->game);
        fprintf(stderr, "Moves: %d\n", status.moves);
        if (status.outcome != RM_PLAYING)
            fprintf(stderr, "%s\n", cli_ending(status.outcome));
    }
    return true;
}

FILE *stage_report_stream(const stage *stage) {
    return stage->output_path && rm_path_is_stdout(stage->output_path) ? stderr : stdout;
}

void stage_close(stage *stage) {
    rm_frame_destroy(&stage->frame);
    rm_renderer_destroy(stage->renderer);
    rm_game_destroy(stage->game);
    rm_replay_destroy(stage->replay);
    rm_scene_destroy(stage->scene);
}
