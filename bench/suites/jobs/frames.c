#include <string.h>
#include <wchar.h>

#include "raymark/overlay.h"
#include "suites/jobs/jobs.h"

const job FRAME = {.family = "frame",
                   .revision = 1,
                   .baseline = &FILL,
                   .rival = &PLAIN,
                   .has_frame = true,
                   .open = trial_open_renderer,
                   .step = trial_render,
                   .digest = trial_digest_frame};

typedef struct overlay_state {
    rm_hud hud;
    int last_step;
} overlay_state;

static bool open_overlay(trial *run) {
    if (!trial_allocate(run, sizeof(overlay_state)) || !trial_open_renderer(run))
        return false;
    overlay_state *state = run->state;
    for (uint64_t i = 0; i < RM_HUD_HISTORY; i++) {
        uint64_t ns = 50000 + i * 7919 % 20000;
        rm_hud_record(&state->hud, &(rm_hud_sample){16666667, ns, 6 * ns, {ns / 4, ns / 2}});
    }
    return trial_render(run, 0);
}

static bool draw_overlay(trial *run, int step) {
    overlay_state *state = run->state;
    rm_view view = trial_view(run, step);
    rm_overlay overlay = {.frame = &run->frame, .isa = run->bench->isa};
    rm_overlay_minimap(&overlay, run->world->scene, &view, 0);
    // The same words on every machine.
    rm_hud_status status = {RM_ISA_AVX2, 1, "dda vsync", "F1 or H: help", nullptr};
    rm_overlay_hud(&overlay, &state->hud, &status);
    state->last_step = step;
    return true;
}

// The panels are see-through, so what is under them has to be drawn afresh.
static bool digest_overlay(trial *run, uint64_t *hash) {
    int step = ((overlay_state *)run->state)->last_step;
    return trial_render(run, step) && draw_overlay(run, step) && trial_digest_frame(run, hash);
}

const job OVERLAY = {.family = "overlay",
                     .baseline = &FILL,
                     .has_frame = true,
                     .open = open_overlay,
                     .step = draw_overlay,
                     .digest = digest_overlay};
