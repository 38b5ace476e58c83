#include <string.h>

#include "base/hash.h"
#include "base/math.h"
#include "cast/cast.h"
#include "suites/jobs/jobs.h"

typedef struct casting_state {
    float depths[RM_MAX_FRAME_SIDE];
    uint32_t sources[RM_MAX_FRAME_SIDE];
    rm_sight sight;
} casting_state;

static bool open_casting(trial *run) {
    return trial_allocate(run, sizeof(casting_state));
}

// The renderer draws each beam as it comes. In its place, this keeps what the check needs.
static bool cast(trial *run, int step) {
    const benchmark *bench = run->bench;
    casting_state *state = run->state;
    rm_view view = trial_view(run, step);
    rm_cast_plan plan = {};
    if (!rm_cast_plan_frame(&plan, rm_kernels_for(bench->isa), run->world->scene, &view,
                            bench->width, bench->height, run->error))
        return false;
    for (int x = 0; x < bench->width;) {
        int strips = rm_min(RM_BEAM_STRIPS, rm_divide_up(bench->width - x, RM_STRIP));
        rm_cast_beam(&plan, x, 1, strips, &state->sight);
        for (int i = 0; i < strips; i++, x += RM_STRIP) {
            const rm_hits *hits = &state->sight.opaque[i];
            memcpy(state->depths + x, hits->depth, sizeof hits->depth);
            memcpy(state->sources + x, hits->source, sizeof hits->source);
        }
    }
    rm_cast_plan_destroy(&plan);
    return true;
}

static bool digest_hits(trial *run, uint64_t *hash) {
    const casting_state *state = run->state;
    size_t width = (size_t)run->bench->width;
    *hash = rm_hash_bytes(0, state->depths, width * sizeof *state->depths);
    *hash = rm_hash_bytes(*hash, state->sources, width * sizeof *state->sources);
    return true;
}

const job CASTER = {.family = "caster",
                    .has_frame = true,
                    .open = open_casting,
                    .step = cast,
                    .digest = digest_hits};

const job DDA = {.family = "dda",
                 .baseline = &PLAIN_DDA,
                 .has_frame = true,
                 .open = open_casting,
                 .step = cast,
                 .digest = digest_hits};
