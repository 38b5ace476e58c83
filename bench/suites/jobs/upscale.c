// Retro's enlarging alone. A real frame does it a tile at a time, with the source still in cache.
#include "base/math.h"
#include "kernels/kernels.h"
#include "suites/jobs/jobs.h"

static bool draw_small_frame(trial *run) {
    if (!trial_allocate(run, sizeof(rm_frame)) || !trial_open_renderer(run))
        return false;
    rm_view view = trial_view(run, 0);
    int factor = view.retro;
    view.retro = 1;
    return rm_frame_create(run->state, rm_divide_up(run->frame.width, factor),
                           rm_divide_up(run->frame.height, factor), run->error) &&
           rm_render(run->renderer, run->world->scene, &view, run->state, run->error);
}

static bool upscale(trial *run, int) {
    const rm_frame *small = run->state;
    rm_kernels_for(run->bench->isa)
        ->enlarge(&run->frame, small->pixels, small->row_pitch, run->bench->view.retro);
    return true;
}

static void close_small_frame(trial *run) {
    if (run->state)
        rm_frame_destroy(run->state);
}

const job UPSCALE = {.family = "upscale",
                     .baseline = &FILL,
                     .has_frame = true,
                     .open = draw_small_frame,
                     .step = upscale,
                     .digest = trial_digest_frame,
                     .close = close_small_frame};
