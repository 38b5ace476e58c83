#include "sdl/light.h"

#include <math.h>

#include "raymark/base.h"

enum {
    // Longer than the tile game's enemies rest between their steps.
    STILL_AFTER_NS = 400000000,
    // A first measurement needs a frame at least this long.
    CALIBRATION_NS = 3000000,
};

// The weight of each frame in the running figures.
constexpr double SMOOTHING = 0.125;

rm_view play_light_view(rm_view view, int samples) {
    view.trace = samples;
    view.caster = RM_CASTER_DDA;
    view.supersample = 1;
    view.fog = 0;
    return view;
}

void play_light_reset(play_light *light, const play_module *module) {
    module->accumulator_destroy(light->accumulator);
    *light = (play_light){};
}

static play_budget make_budget(const play_light *light, const play_light_job *job) {
    return (play_budget){light->budget_ns / light->ns_per_path, job->frame->width,
                         job->frame->height, job->view->retro};
}

// Doubles the samples of a coarse frame until it is long enough to time. The first frame, which
// builds the renderer's indexes, is left out.
static bool time_paths(play_light *light, const play_light_job *job, rm_renderer *renderer,
                       rm_error *error) {
    rm_view view = play_light_view(*job->view, 1);
    view.retro = RM_MAX_RETRO / 2;
    for (uint64_t time = 0;
         view.trace <= RM_MAX_SAMPLES && (view.trace <= 2 || time < CALIBRATION_NS);
         view.trace *= 2) {
        uint64_t start = rm_clock_ns();
        if (!job->module->render(renderer, job->scene, &view, job->frame, error))
            return false;
        time = rm_clock_ns() - start;
        light->ns_per_path = (double)time / play_load_paths((play_load){view.retro, view.trace},
                                                            job->frame->width, job->frame->height);
    }
    return true;
}

static bool calibrate(play_light *light, const play_light_job *job, rm_error *error) {
    light->budget_ns = (double)job->budget_ns;
    if (job->at_full_speed)
        return time_paths(light, job, job->renderer, error);
    rm_renderer *fastest = job->module->renderer_create(nullptr, error);
    bool timed = fastest && time_paths(light, job, fastest, error);
    job->module->renderer_destroy(fastest);
    return timed;
}

// One frame that another program held up must not shrink the load for long.
static void measure(play_light *light, const play_light_job *job, uint64_t time_ns) {
    double paths = play_load_paths(light->load, job->frame->width, job->frame->height);
    double ns_per_path = fmin((double)time_ns / paths, 2 * light->ns_per_path);
    light->ns_per_path += (ns_per_path - light->ns_per_path) * SMOOTHING;
    light->budget_ns += ((double)job->budget_ns - light->budget_ns) * SMOOTHING;
}

static bool has_moved(const play_light *light, const play_light_job *job) {
    const rm_camera *was = &light->view.camera, *is = &job->view->camera;
    return was->x != is->x || was->y != is->y || was->heading != is->heading ||
           was->tilt != is->tilt || light->view.retro != job->view->retro ||
           light->width != job->frame->width || light->height != job->frame->height;
}

static play_load choose_load(const play_light *light, const play_light_job *job, bool is_still) {
    if (job->view->trace)
        return (play_load){job->view->retro, job->view->trace};
    play_budget budget = make_budget(light, job);
    if (!is_still)
        return play_load_moving(budget, light->load.divisor);
    return play_load_still(budget,
                           light->is_still ? light->load.divisor : play_load_still_divisor(budget));
}

bool play_light_draw(play_light *light, const play_light_job *job, rm_error *error) {
    const play_module *module = job->module;
    if (!light->accumulator)
        light->accumulator = module->accumulator_create(error);
    bool is_automatic = !job->view->trace;
    if (!light->accumulator ||
        (is_automatic && light->ns_per_path == 0 && !calibrate(light, job, error)))
        return false;

    uint64_t start = rm_clock_ns();
    if (has_moved(light, job)) {
        light->view = *job->view;
        light->width = job->frame->width;
        light->height = job->frame->height;
        light->changed_ns = start;
    }
    bool is_still = start - light->changed_ns >= STILL_AFTER_NS;
    play_load load = choose_load(light, job, is_still);
    rm_view view = play_light_view(*job->view, load.samples);
    view.retro = load.divisor;
    view.phase = light->view.phase;
    if (!module->render_accumulate(job->renderer, job->scene, &view, light->accumulator, job->frame,
                                   error))
        return false;

    // If the accumulator has started again at the same size, a door or an enemy has moved.
    int held = module->accumulator_samples(light->accumulator);
    if (held == load.samples && held < RM_MAX_SAMPLES && load.divisor == light->load.divisor)
        light->changed_ns = start;
    light->load = load;
    light->is_still = is_still;
    light->samples_held = held;
    if (is_automatic && job->at_full_speed && held < RM_MAX_SAMPLES)
        measure(light, job, rm_clock_ns() - start);
    return true;
}
