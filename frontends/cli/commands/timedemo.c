// raymark timedemo: times each of a run of frames.
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/error.h"
#include "cli/commands/commands.h"
#include "cli/commands/frame_times.h"
#include "cli/commands/stage.h"
#include "cli/status.h"

enum { DEFAULT_FRAMES = 600, MAX_FRAMES = 10000000, DEFAULT_TURN = 3 };

typedef struct timedemo {
    stage stage;
    int frames;  // 0 until it is given or settled
    double turn; // NaN likewise
    bool json;
} timedemo;

static void settle_defaults(timedemo *demo) {
    if (isnan(demo->turn))
        demo->turn = DEFAULT_TURN;
    if (demo->stage.replay) {
        const int ticks = (int)rm_replay_length(demo->stage.replay);
        if (!demo->frames || demo->frames > ticks)
            demo->frames = ticks ? ticks : 1;
    } else if (!demo->frames) {
        demo->frames = DEFAULT_FRAMES;
    }
}

static bool time_frames(timedemo *demo, uint64_t *times_ns, rm_error *error) {
    stage *stage = &demo->stage;
    rm_camera *camera = &stage->options.view.camera;
    const double first_heading = camera->heading;
    const bool has_ticks = stage->replay && rm_replay_length(stage->replay) > 0;

    // The first frame also faults its memory in, and would always be the worst.
    if (!stage_draw(stage, error))
        return false;
    for (int i = 0; i < demo->frames; i++) {
        if (has_ticks)
            stage_play_to(stage, (uint32_t)i + 1);
        else
            camera->heading = first_heading + i * demo->turn;
        const uint64_t start = rm_clock_ns();
        if (!stage_draw(stage, error))
            return false;
        times_ns[i] = rm_clock_ns() - start;
    }
    return true;
}

static void print_report(const timedemo *demo, frame_times times) {
    const stage *stage = &demo->stage;
    const rm_renderer_config renderer = rm_renderer_describe(stage->renderer);
    const char *isa = rm_isa_name(renderer.isa);
    const char *caster = rm_caster_name(stage->options.view.caster);
    FILE *stream = stage_report_stream(stage);
    fprintf(stream,
            demo->json ? "{\"frames\": %d, \"width\": %d, \"height\": %d, \"isa\": \"%s\", "
                         "\"threads\": %d, \"caster\": \"%s\", "
                       : "frames   %d at %dx%d\nisa      %s\nthreads  %d\ncaster   %s\n",
            demo->frames, stage->frame.width, stage->frame.height, isa, renderer.threads, caster);
    fprintf(stream,
            demo->json ? "\"mean_us\": %.3f, \"fps\": %.1f, \"p50_us\": %.3f, \"p99_us\": %.3f, "
                         "\"worst_us\": %.3f, \"hash\": \"%016" PRIx64 "\"}\n"
                       : "mean     %.1f µs (%.0f fps)\np50      %.1f µs\np99      %.1f µs\n"
                         "worst    %.1f µs\nhash     %016" PRIx64 "\n",
            times.mean_us, times.fps, times.p50_us, times.p99_us, times.worst_us,
            rm_frame_hash(&stage->frame));
}

static bool run(timedemo *demo, const char *scene_path, rm_error *error) {
    if (!stage_open(&demo->stage, scene_path, error))
        return false;
    settle_defaults(demo);
    uint64_t *times_ns = calloc((size_t)demo->frames, sizeof *times_ns);
    if (!times_ns)
        return rm_fail_memory(error, "the frame times");
    const bool timed = time_frames(demo, times_ns, error);
    if (timed)
        print_report(demo, frame_times_summarize(times_ns, (size_t)demo->frames));
    free(times_ns);
    return timed && stage_finish(&demo->stage, error);
}

int timedemo_main(int argc, char **argv) {
    timedemo demo = {.turn = NAN};
    const cli_option options[] = {
        cli_int("frames", "N", &demo.frames, 1, MAX_FRAMES,
                "frames to time (default 600, or the whole replay)"),
        cli_real("turn", "DEG", &demo.turn, -360, 360, "the turn between frames (default 3)"),
        cli_text("replay", "FILE", &demo.stage.replay_path,
                 "follow this recording, a frame for each tick"),
        cli_output("LAST.png|LAST.ppm", &demo.stage.output_path, "save the last frame"),
        cli_flag("json", &demo.json, "print JSON"),
        {0},
    };
    cli_command command = {
        .name = "timedemo",
        .usage = "SCENE [VIEW] [--frames N] [--turn DEG] [-o LAST.png] [--json]\n"
                 "SCENE [VIEW] --replay FILE [--frames N] [-o LAST.png] [--json]",
        .description =
            "Draws frames as fast as it can, turning on the spot or following a replay.\n"
            "Prints the mean, p50, p99 and worst frame time, and the last frame's hash.",
        .example = "raymark timedemo maze.cub --threads 1\n"
                   "raymark timedemo maze.cub --size 1920x1080 --frames 2000 --json",
        .options = options,
    };
    const char *scene_path = stage_parse(&demo.stage, &command, argc, argv);
    if (demo.stage.replay_path && !isnan(demo.turn))
        cli_refuse(&command, "--turn cannot go with --replay, which has its own turns");

    rm_error error;
    const bool done = run(&demo, scene_path, &error);
    stage_close(&demo.stage);
    return done ? CLI_SUCCESS : cli_fail(&error);
}
