// Runs each job again and again, refusing its first request for memory or a thread, then its
// second, and so on. Every run must give the right result or say that memory ran out, and leave
// no block, descriptor or file behind.
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/hash.h"
#include "faults/injector.h"
#include "raymark/raymark.h"
#include "support/scratch.h"
#include "support/test.h"

enum { WIDTH = 96, HEIGHT = 32 };

typedef struct job {
    const char *name;
    // Sets *result to a hash of what it made. It may leave that 0 only if it fails.
    bool (*run)(const struct job *job, uint64_t *result, rm_error *error);
    const char *path;
    const rm_scene *scene;
    rm_view view;
    rm_map_kind kind;
    int segment_count;
    bool lenient, callers_buffer;
} job;

static const char *const files[][2] = {
    {"wall.xpm", "/* XPM */\nstatic char *wall[] = {\"3 2 3 1\", \"a c red\", \"b c #00FF00\",\n"
                 "\"c c None\", \"abc\", \"cba\"};\n"},
    {"black.xpm", "\"1 1 1 1\", \"a c black\", \"a\""},
    {"world.cub", "NO wall.xpm\nSO wall.png\nWE builtin:brick@8\nEA wall.xpm\nFT wall.png\n"
                  "LIGHT b 0.5 9,8,7\n"
                  "C 1,2,3\nD wall.xpm\nS wall.xpm\nWALL A wall.png\nSPRITE b wall.png\n"
                  "FRAME a black.xpm\nFRAME a builtin:torch@4\nSPRITE f anim:a\nDOOR g BLACK.xpm\n"
                  "LIGHT A .5 9,9,9\nLIGHT 0 1 1,1,1\n"
                  "SEG 2.5 1 3 3 wall.xpm\nSEG 2 3 3.5 1 wall.png\n\n"
                  "1111111\n1000211\n1E00D01\n100b1A1\n1111111\n"},
    {"guessed.cub", "NO wall.xpm\nSO wall.png\nWE absent.xpm\nEA wall.png\nXX 1\n\n"
                    "1111\n1E0?1\n10\t1\n1111\n"},
    {"level.ber", "1111111\n1P0C0E1\n10000X1\n1111111\n"},
    {"guessed.ber", "1111111\n1P0C?E\n\n10000X1\n1111111\n"},
};

static bool tries_all;

static int lowest_free_descriptor(void) {
    const int descriptor = open(".", O_RDONLY);
    close(descriptor);
    return descriptor;
}

static void run_with_fault(const job *job, int request, bool lasting, uint64_t right) {
    const int blocks = injector_live_blocks(), descriptor = lowest_free_descriptor();
    const int file_count = scratch_count();
    uint64_t result = 0;
    rm_error error = {};
    injector_arm(request, lasting);
    const bool done = job->run(job, &result, &error);
    assert_true(injector_disarm());

    if (!done && !strstr(error.detail, "memory"))
        fail_msg("%s, request %d: %s", job->name, request, rm_error_format(&error, "unclear").text);
    if ((done || result) && result != right)
        fail_msg("%s, request %d: the result is wrong", job->name, request);
    if (injector_live_blocks() != blocks || lowest_free_descriptor() != descriptor ||
        scratch_count() != file_count)
        fail_msg("%s, request %d: a leak", job->name, request);
}

// A .ber makes thousands of requests, nearly all the same few for each level of each picture.
// Without --all, such a job has only its first and last requests refused, and a sample between.
static bool is_tried(int request, int requests) {
    enum { FEW = 300, ENDS = 10, SAMPLE = 16 };
    return tries_all || requests <= FEW || request < ENDS || request >= requests - ENDS ||
           request % (requests / SAMPLE | 1) == 0;
}

static void fail_each_request(job job) {
    uint64_t right = 0;
    rm_error error;
    injector_arm(INT_MAX, false);
    const bool done = job.run(&job, &right, &error);
    injector_disarm();
    if (!done)
        fail_msg("%s: %s", job.name, rm_error_format(&error, "with no fault").text);

    const int requests = injector_requests();
    print_message("%s: %d requests\n", job.name, requests);
    assert_true(requests > 0);
    for (int request = 0; request < requests; request++) {
        if (is_tried(request, requests)) {
            run_with_fault(&job, request, false, right);
            run_with_fault(&job, request, true, right);
        }
    }
}

// ---- Drawing ----

static bool draw(const job *job, rm_renderer *renderer, const rm_frame *frame, uint64_t *result,
                 rm_error *error) {
    rm_view view = job->view;
    view.camera = rm_scene_describe(job->scene).spawn;
    const bool drawn = rm_render(renderer, job->scene, &view, frame, error);
    if (!drawn) {
        // A renderer that failed must work once there is memory again.
        injector_disarm();
        assert_true(rm_render(renderer, job->scene, &view, frame, nullptr));
    }
    *result = rm_frame_hash(frame);

    const rm_overlay overlay = {.frame = frame};
    rm_overlay_minimap(&overlay, job->scene, &view, 0);
    rm_overlay_moves(&overlay, 12);
    rm_overlay_hud(&overlay, &(rm_hud){}, &(rm_hud_status){.threads = 1});
    *result ^= rm_frame_hash(frame) << 1;
    return drawn;
}

static bool render(const job *job, uint64_t *result, rm_error *error) {
    static uint32_t buffer[HEIGHT][WIDTH];
    rm_frame frame = rm_frame_wrap(buffer, WIDTH, HEIGHT, sizeof buffer[0]);
    rm_renderer *renderer =
        rm_renderer_create(&(rm_renderer_config){.threads = 3, .cpus = 3}, error);
    const bool done = renderer &&
                      (job->callers_buffer || rm_frame_create(&frame, WIDTH, HEIGHT, error)) &&
                      draw(job, renderer, &frame, result, error);
    rm_frame_destroy(&frame);
    rm_renderer_destroy(renderer);
    return done;
}

static void rendering(void **state) {
    rm_scene *world = rm_scene_load("world.cub", nullptr, nullptr);
    rm_scene *level = rm_scene_load("level.ber", nullptr, nullptr);
    const rm_actor enemy = {3.5f, 1.5f, RM_LOOK_ENEMY};
    job jobs[] = {
        {"dda", .scene = world},
        {"march", .scene = world, .view = {.caster = RM_CASTER_MARCH}},
        {"segments", .scene = world, .view = {.caster = RM_CASTER_SEGMENTS}},
        {"retro and fog", .scene = world, .view = {.retro = 2, .fog = 3}},
        {"supersampling", .scene = world, .view = {.supersample = 3}},
        {"tracing", .scene = world, .view = {.trace = 1}},
        {"a caller's buffer", .scene = world, .callers_buffer = true},
        {"a .cub from above", .scene = world, .view = {.projection = RM_TOP_DOWN}},
        {"a .ber", .scene = level, .view = {.actors = &enemy, .actor_count = 1}},
        {"a .ber from above", .scene = level,
         .view = {.projection = RM_TOP_DOWN, .actors = &enemy, .actor_count = 1}},
    };
    for (size_t i = 0; i < COUNT(jobs); i++) {
        jobs[i].run = render;
        uint64_t hash;
        assert_true(
            render(&jobs[i], &hash, nullptr)); // or the scene would keep what it first makes
        fail_each_request(jobs[i]);
    }
    rm_scene_destroy(world);
    rm_scene_destroy(level);
}

// ---- Making scenes ----

// Judges a scene by its picture, so that a guess in place of a real texture shows.
static bool look_at(rm_scene *scene, uint64_t *result) {
    if (!scene)
        return false;
    injector_disarm();
    assert_true(render(&(job){.scene = scene}, result, nullptr));
    rm_scene_destroy(scene);
    return true;
}

// Each step allocates: arrays, added textures, a first door, looks for an actor and wall faces.
static bool build_and_change(const job *job, uint64_t *result, rm_error *error) {
    const rm_texture texture = {(const uint8_t[]){200, 100, 50, 255, 9, 99, 199, 128}, 1, 1, 2};
    const rm_letter_def letters[] = {{'1', RM_LETTER_WALL, 1}, {'D', RM_LETTER_DOOR, 1}};
    const rm_segment_def overlapping[] = {{2, 1, 3, 2, 1}, {2.2f, 1.2f, 2.7f, 1.7f, 1}};
    rm_scene *scene =
        rm_scene_create(&(rm_scene_def){6, 3, "111111100001111111", &texture, letters, overlapping,
                                        1, 2, job->segment_count, .spawn = {1.5, 1.5}},
                        error);
    struct job drawing = {
        .scene = scene,
        .view = {.caster = RM_CASTER_SEGMENTS, .actors = &(rm_actor){4, 1.5f}, .actor_count = 1}};
    bool done = scene && rm_scene_add_textures(scene, &texture, 1, error) &&
                rm_scene_set_cell(scene, 3, 1, 'D', error) && render(&drawing, result, error);
    rm_scene_destroy(scene);
    return done;
}

static bool load(const job *job, uint64_t *result, rm_error *error) {
    return look_at(rm_scene_load(job->path, &(rm_scene_options){.lenient = job->lenient}, error),
                   result);
}

static bool check(const job *job, uint64_t *result, rm_error *error) {
    *result = 1;
    return rm_scene_check(job->path, nullptr, error);
}

static bool generate(const job *job, uint64_t *result, rm_error *error) {
    const rm_map_recipe recipe = {
        job->kind, 24, 1, "NO wall.xpm\nSO wall.xpm\nWE wall.xpm\nEA wall.xpm\nF 1,2,3\nC 4,5,6\n"};
    return look_at(rm_scene_generate(&recipe, error), result);
}

static void loading(void **state) {
    fail_each_request((job){"a .cub", load, .path = "world.cub"});
    fail_each_request((job){"a .ber", load, .path = "level.ber"});
    fail_each_request((job){"a lenient .cub", load, .path = "guessed.cub", .lenient = true});
    fail_each_request((job){"a lenient .ber", load, .path = "guessed.ber", .lenient = true});
    fail_each_request((job){"arrays", build_and_change});
    fail_each_request((job){"arrays with segments", build_and_change, .segment_count = 2});
    fail_each_request((job){"checking a .cub", check, .path = "world.cub"});
    fail_each_request((job){"checking a .ber", check, .path = "level.ber"});
}

static void generating(void **state) {
    for (rm_map_kind kind = 0; kind < RM_MAP_KIND_COUNT; kind++)
        fail_each_request((job){rm_map_kind_name(kind), generate, .kind = kind});
}

// ---- Saving, games and replays ----

// Gives a hash of the file that a job saved, and removes it. A failed save must have left none.
static bool take_file(const job *job, bool saved, uint64_t *result) {
    injector_disarm();
    rm_file file = {};
    assert_int_equal(rm_file_read(&file, job->path, SIZE_MAX, nullptr), saved);
    if (saved)
        *result = rm_hash_bytes(0, file.data, file.size);
    rm_file_release(&file);
    remove(job->path);
    return saved;
}

static bool save_picture(const job *job, uint64_t *result, rm_error *error) {
    uint32_t pixels[] = {0xFFC02010, 0xFF10C020, 0xFF2010C0, 0xFF808080};
    const rm_frame frame = rm_frame_wrap(pixels, 2, 2, 2 * sizeof *pixels);
    return take_file(job, rm_frame_save(&frame, job->path, error), result);
}

static void saving(void **state) {
    fail_each_request((job){"a PNG", save_picture, .path = "saved.png"});
    fail_each_request((job){"a PPM", save_picture, .path = "saved.ppm"});
}

enum { TICKS = 5000 }; // enough for a recording to grow

static bool record(const job *job, uint64_t *result, rm_error *error) {
    rm_replay *replay = rm_replay_create(job->scene, nullptr, error);
    bool done = replay;
    for (int tick = 0; done && tick < TICKS; tick++) {
        const rm_input input = {.forward = 1, .turn = tick / 50, .step = tick / 10 % 5};
        done = rm_replay_append(replay, input, error);
        assert_int_equal(rm_replay_length(replay), tick + done);
    }
    done = done && rm_replay_save(replay, job->path, error);
    rm_replay_destroy(replay);
    return result ? take_file(job, done, result) : done;
}

static bool play(const job *job, uint64_t *result, rm_error *error) {
    rm_replay *replay = rm_replay_load(job->path, job->scene, error);
    rm_game *game = replay ? rm_game_create(job->scene, nullptr, error) : nullptr;
    const bool done = game;
    if (done) {
        rm_view view = {};
        for (uint32_t tick = 0; tick < rm_replay_length(replay); tick++)
            rm_game_tick(game, rm_replay_input(replay, tick));
        rm_game_view(game, 1, &view);
        *result = rm_hash_bytes(0, &view.camera, sizeof view.camera);
    }
    rm_game_destroy(game);
    rm_replay_destroy(replay);
    return done;
}

static void games_and_replays(void **state) {
    static const char *const paths[] = {"world.cub", "level.ber"};
    for (size_t i = 0; i < COUNT(paths); i++) {
        rm_scene *scene = rm_scene_load(paths[i], nullptr, nullptr);
        const job recording = {"recording", record, .path = "saved.replay", .scene = scene};
        fail_each_request(recording);
        assert_true(record(&recording, nullptr, nullptr));
        fail_each_request((job){"playing", play, .path = "saved.replay", .scene = scene});
        remove("saved.replay");
        rm_scene_destroy(scene);
    }
}

static int make_files(void **state) {
    assert_int_equal(scratch_enter(state), 0);
    for (size_t i = 0; i < COUNT(files); i++)
        scratch_write_text(files[i][0], files[i][1]);
    uint32_t pixels[] = {0xFF102030, 0xFF405060, 0xFF708090};
    const rm_frame frame = rm_frame_wrap(pixels, 3, 1, sizeof pixels);
    return !rm_frame_save(&frame, "wall.png", nullptr);
}

int main(int argc, char **argv) {
    tries_all = argc > 1 && strcmp(argv[1], "--all") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loading), cmocka_unit_test(generating),        cmocka_unit_test(rendering),
        cmocka_unit_test(saving),  cmocka_unit_test(games_and_replays),
    };
    return cmocka_run_group_tests(tests, make_files, scratch_leave);
}
