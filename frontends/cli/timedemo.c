// raymark timedemo: times each of a run of frames.
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/frame_times.h"
#include "cli/headless.h"
#include "raymark/base.h"
#include "support/interrupt.h"
#include "support/status.h"

enum { DEFAULT_FRAMES = 600, DEFAULT_TRACED_FRAMES = 60, MAX_FRAMES = 10000000, DEFAULT_TURN = 3 };

typedef struct timedemo {
    headless run;
    int frames;  // 0 until it is given or defaulted
    double turn; // NaN likewise
    bool json;

    int timed;     // frames so far
    int workers;   // the most threads that shared a frame
    uint64_t hash; // of the last frame that was timed
} timedemo;

static void apply_defaults(timedemo *demo) {
    if (isnan(demo->turn))
        demo->turn = DEFAULT_TURN;
    if (demo->run.replay) {
        const int ticks = (int)rm_replay_length(demo->run.replay);
        if (!demo->frames || demo->frames > ticks)
            demo->frames = ticks ? ticks : 1;
    } else if (!demo->frames) {
        demo->frames = demo->run.options.view.trace ? DEFAULT_TRACED_FRAMES : DEFAULT_FRAMES;
    }
}

// The first frame also faults memory in and builds indexes, and would always be the worst.
static bool warm_up(headless *run, rm_error *error) {
    const int samples = run->options.view.trace;
    run->options.view.trace = samples ? 1 : 0;
    const bool drawn = headless_draw(run, 0, 1, error);
    run->options.view.trace = samples;
    return drawn;
}

static bool time_frame(timedemo *demo, uint64_t *times_ns, rm_error *error) {
    headless *run = &demo->run;
    uint64_t time;
    int stops;
    do { // a frame during which the program was stopped is drawn again
        stops = cli_stop_count();
        const uint64_t start = rm_clock_ns();
        if (!headless_draw(run, demo->timed, demo->frames, error))
            return false;
        time = rm_clock_ns() - start;
    } while (stops != cli_stop_count());

    // Ctrl-C can leave a frame of several passes unfinished, so each is hashed while it is there.
    if (run->accumulator && cli_interrupt_signal())
        return true;
    if (run->accumulator)
        demo->hash = rm_frame_hash(&run->frame);
    times_ns[demo->timed++] = time;
    const int workers = rm_renderer_stats(run->renderer).workers;
    if (workers > demo->workers)
        demo->workers = workers;
    return true;
}

static bool time_frames(timedemo *demo, uint64_t *times_ns, rm_error *error) {
    headless *run = &demo->run;
    rm_camera *camera = &run->options.view.camera;
    const double first_heading = camera->heading;
    const bool has_ticks = run->replay && rm_replay_length(run->replay) > 0;
    if (!warm_up(run, error))
        return false;
    cli_interrupt_catch();
    for (int i = 0; i < demo->frames && !cli_interrupt_signal(); i++) {
        if (run->options.view.trace)
            progress_update(&run->progress, (double)i / demo->frames);
        if (has_ticks)
            headless_play_to(run, (uint32_t)i + 1);
        else
            camera->heading = first_heading + i * demo->turn;
        if (!time_frame(demo, times_ns, error))
            return false;
    }
    if (!run->accumulator)
        demo->hash = rm_frame_hash(&run->frame);
    return true;
}

static void print_json(FILE *out, const timedemo *demo, frame_times times) {
    const headless *run = &demo->run;
    const rm_renderer_config renderer = rm_renderer_describe(run->renderer);
    fprintf(out, "{\"frames\": %d, \"width\": %d, \"height\": %d, ", demo->timed, run->frame.width,
            run->frame.height);
    fprintf(out, "\"isa\": \"%s\", \"threads\": %d, \"workers\": %d, \"caster\": \"%s\", ",
            rm_isa_name(renderer.isa), renderer.threads, demo->workers,
            rm_caster_name(run->options.view.caster));
    fprintf(out, "\"trace\": %d, ", run->options.view.trace);
    fprintf(out, "\"mean_us\": %.3f, \"fps\": %.1f, \"p50_us\": %.3f, \"p99_us\": %.3f, ",
            times.mean_us, times.fps, times.p50_us, times.p99_us);
    fprintf(out, "\"worst_us\": %.3f, \"hash\": \"%016" PRIx64 "\"}\n", times.worst_us, demo->hash);
}

static void print_text(FILE *out, const timedemo *demo, frame_times times) {
    const headless *run = &demo->run;
    const rm_renderer_config renderer = rm_renderer_describe(run->renderer);
    fprintf(out, "frames   %d at %dx%d\n", demo->timed, run->frame.width, run->frame.height);
    fprintf(out, "isa      %s\nthreads  %d", rm_isa_name(renderer.isa), renderer.threads);
    if (demo->workers != renderer.threads)
        fprintf(out, " (%d worked)", demo->workers);
    fprintf(out, "\ncaster   %s\n", rm_caster_name(run->options.view.caster));
    if (run->options.view.trace)
        fprintf(out, "trace    %d a pixel\n", run->options.view.trace);
    fprintf(out, "mean     %.1f µs (%.*f fps)\n", times.mean_us, times.fps < 10 ? 2 : 0, times.fps);
    fprintf(out, "p50      %.1f µs\np99      %.1f µs\nworst    %.1f µs\n", times.p50_us,
            times.p99_us, times.worst_us);
    fprintf(out, "hash     %016" PRIx64 "\n", demo->hash);
}

static void print_report(const timedemo *demo, frame_times times) {
    (demo->json ? print_json : print_text)(headless_report_stream(&demo->run), demo, times);
}

static bool time_and_report(timedemo *demo, const char *scene_path, rm_error *error) {
    if (!headless_open(&demo->run, scene_path, error))
        return false;
    apply_defaults(demo);
    uint64_t *times_ns = calloc((size_t)demo->frames, sizeof *times_ns);
    if (!times_ns)
        return rm_fail(error, RM_OUT_OF_MEMORY, "not enough memory for the frame times");
    const bool timed = time_frames(demo, times_ns, error);
    progress_end(&demo->run.progress);
    if (timed && demo->timed)
        print_report(demo, frame_times_summarize(times_ns, (size_t)demo->timed));
    free(times_ns);
    if (timed && demo->timed < demo->frames) {
        fprintf(stderr, "Interrupted after %d of %d frames%s\n", demo->timed, demo->frames,
                demo->run.output_path ? ", so no picture is saved" : "");
        return true;
    }
    return timed && headless_finish(&demo->run, error);
}

int timedemo_main(int argc, char **argv) {
    timedemo demo = {.turn = NAN};
    const cli_option options[] = {
        cli_int("frames", "N", &demo.frames, 1, MAX_FRAMES,
                "frames to time (default 600; 60 with --trace;\n"
                "or the whole replay)"),
        cli_real("turn", "DEG", &demo.turn, -360, 360, "the turn between frames (default 3)"),
        cli_text("replay", "FILE", &demo.run.replay_path,
                 "follow this recording, a frame for each tick"),
        cli_output("LAST.png|LAST.ppm", &demo.run.output_path, "save the last frame"),
        cli_flag("json", &demo.json, "print JSON"),
        {},
    };
    cli_command command = {
        .name = "timedemo",
        .usage = "[SCENE] [VIEW] [--frames N] [--turn DEG] [-o LAST.png] [--json]\n"
                 "[SCENE] [VIEW] --replay FILE [--frames N] [-o LAST.png] [--json]",
        .description =
            "Draws frames as fast as it can, turning on the spot or following a replay.\n"
            "Prints the mean, p50, p99 and worst frame time, and the last frame's hash.\n"
            "SCENE is a file, or the name of a shipped scene (default: the showcase).",
        .example = "raymark timedemo --threads 1\n"
                   "raymark timedemo maze.cub --size 1920x1080 --frames 2000 --json",
        .options = options,
    };
    const char *scene_path = headless_parse(&demo.run, &command, argc, argv);
    if (demo.run.replay_path && !isnan(demo.turn))
        cli_refuse(&command, "--turn cannot go with --replay, which has its own turns");

    rm_error error;
    const bool done = time_and_report(&demo, scene_path, &error);
    headless_close(&demo.run);
    return done ? CLI_SUCCESS : cli_fail(&error);
}
