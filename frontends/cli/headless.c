#include "cli/headless.h"

#include <math.h>

#include "raymark/overlay.h"
#include "support/interrupt.h"
#include "support/output.h"

// A few tenths of a second with SIMD, and a few seconds without.
enum { PATHS_A_WORKER_A_PASS = 8 << 20 };

static bool can_hold_picture(const char *path) {
    return cli_has_extension(path, ".png") || cli_has_extension(path, ".ppm") ||
           rm_output_is_direct(path);
}

const char *headless_parse(headless *run, cli_command *command, int argc, char **argv) {
    command->view_options = cli_view_options(&run->options);
    command->operand = "SCENE";
    command->max_operands = 1;
    const cli_operands scenes = cli_parse(command, argc, argv);
    cli_view_check_usage(command, &run->options, run->replay_path);
    if (run->output_path && !can_hold_picture(run->output_path))
        cli_refuse(command, "the output's name must end in .png or .ppm, and '%s' does not",
                   run->output_path);
    return scenes.count ? scenes.items[0] : nullptr;
}

static bool check_output_is_no_input(const headless *run, rm_error *error) {
    return !run->output_path ||
           cli_check_not_input(run->output_path, run->scene, &run->replay_path, 1, error);
}

static bool start_replay(headless *run, rm_error *error) {
    run->replay = cli_replay_open(run->replay_path, run->scene, error);
    if (!run->replay)
        return false;
    const rm_camera start = rm_replay_start(run->replay);
    run->game = rm_game_create(run->scene, &start, error);
    if (run->game)
        headless_play_to(run, 0);
    return run->game;
}

// The tile game's player and enemies exist only in a game. That starts on the pose's tile, and
// the camera stays exactly where it was asked to be.
static bool place_actors(headless *run, rm_error *error) {
    rm_view *view = &run->options.view;
    const rm_camera camera = view->camera;
    run->game = rm_game_create(run->scene, &camera, error);
    if (!run->game)
        return false;
    rm_game_view(run->game, 1, view);
    view->camera = camera;
    cli_view_hold_phase(&run->options, view);
    return true;
}

static bool is_tile_game(const headless *run) {
    return rm_scene_describe(run->scene).format == RM_FORMAT_BER;
}

static bool start_game(headless *run, rm_error *error) {
    if (run->replay_path)
        return start_replay(run, error);
    return !is_tile_game(run) || place_actors(run, error);
}

static int samples_in_a_pass(const headless *run) {
    const int retro = run->options.view.retro ? run->options.view.retro : 1;
    const rm_renderer_config renderer = rm_renderer_describe(run->renderer);
    const int workers = renderer.threads < renderer.cpus ? renderer.threads : renderer.cpus;
    const double pixels = (double)run->frame.width * run->frame.height / (retro * retro);
    return (int)fmax(fmin(PATHS_A_WORKER_A_PASS * (double)workers / pixels, RM_MAX_SAMPLES), 1);
}

bool headless_open(headless *run, const char *scene_path, rm_error *error) {
    cli_view *options = &run->options;
    if (run->output_path && !cli_check_writable(run->output_path, CLI_PICTURE, error))
        return false;
    run->scene = cli_view_open(options, scene_path, error);
    if (!run->scene || !check_output_is_no_input(run, error) || !start_game(run, error))
        return false;
    run->renderer = rm_renderer_create(&options->renderer, error);
    if (!run->renderer ||
        !rm_frame_create(&run->frame, options->width ? options->width : CLI_DEFAULT_WIDTH,
                         options->height ? options->height : CLI_DEFAULT_HEIGHT, error))
        return false;
    run->progress = progress_start();
    if (options->view.trace <= samples_in_a_pass(run))
        return true;
    run->accumulator = rm_accumulator_create(error);
    return run->accumulator;
}

void headless_play_to(headless *run, uint32_t ticks) {
    for (uint32_t tick = rm_game_describe(run->game).ticks; tick < ticks; tick++)
        rm_game_tick(run->game, rm_replay_input(run->replay, tick));
    rm_game_view(run->game, 1, &run->options.view);
    cli_view_hold_phase(&run->options, &run->options.view);
}

// Passes add up to the same bytes as one call of rm_render.
static bool trace_in_passes(headless *run, int index, int count, rm_error *error) {
    rm_view pass = run->options.view;
    const int samples = pass.trace, most = samples_in_a_pass(run);
    rm_accumulator_reset(run->accumulator);
    for (int done = 0; done < samples && !cli_interrupt_signal(); done += pass.trace) {
        progress_update(&run->progress, (index + (double)done / samples) / count);
        pass.trace = samples - done < most ? samples - done : most;
        if (!rm_render_accumulate(run->renderer, run->scene, &pass, run->accumulator, &run->frame,
                                  error))
            return false;
    }
    return true;
}

bool headless_draw(headless *run, int index, int count, rm_error *error) {
    const cli_view *options = &run->options;
    if (run->accumulator
            ? !trace_in_passes(run, index, count, error)
            : !rm_render(run->renderer, run->scene, &options->view, &run->frame, error))
        return false;
    if (options->minimap) {
        const rm_overlay overlay = {.frame = &run->frame, .isa = options->renderer.isa};
        rm_overlay_minimap(&overlay, run->scene, &options->view, 0);
    }
    return true;
}

bool headless_finish(const headless *run, rm_error *error) {
    if (run->output_path && !rm_frame_save(&run->frame, run->output_path, error))
        return false;
    if (run->replay && is_tile_game(run)) {
        const rm_game_status status = rm_game_describe(run->game);
        fprintf(stderr, "Moves: %d\n", status.moves);
        if (status.outcome != RM_PLAYING)
            fprintf(stderr, "%s\n", cli_ending(status.outcome));
    }
    return true;
}

FILE *headless_report_stream(const headless *run) {
    return run->output_path && rm_path_is_stdout(run->output_path) ? stderr : stdout;
}

void headless_close(headless *run) {
    progress_end(&run->progress);
    rm_accumulator_destroy(run->accumulator);
    rm_frame_destroy(&run->frame);
    rm_renderer_destroy(run->renderer);
    rm_game_destroy(run->game);
    rm_replay_destroy(run->replay);
    rm_scene_destroy(run->scene);
}
