#include "schedule.h"

#include <math.h>

#include "base/math.h"
#include "base/pool.h"
#include "raymark/render.h"

typedef struct worker {
    double clock;
    int front, back; // what is left of its run
    int runs_tried;
    int tile; // that it has cast, or -1
} worker;

static int runs_to_try(int self, int workers) {
    return self == 0 ? workers : rm_min(workers, 1 + RM_POOL_NEIGHBOURS);
}

// The worker that acts next, or -1 when all have given up.
static int earliest(const worker *all, int workers) {
    int found = -1;
    for (int i = 0; i < workers; i++)
        if (all[i].runs_tried < runs_to_try(i, workers) &&
            (found < 0 || all[i].clock < all[found].clock))
            found = i;
    return found;
}

double schedule_frame(const modelled_frame *frame) {
    worker all[RM_MAX_THREADS];
    int workers = frame->workers;
    // A helper must fetch the job and then the plan.
    for (int i = 0; i < workers; i++)
        all[i] = (worker){.clock = i ? 2 * frame->hop_ns : 0,
                          .tile = -1,
                          .front = frame->count * i / workers,
                          .back = frame->count * (i + 1) / workers};
    double end = 0;
    for (int i; (i = earliest(all, workers)) >= 0;) {
        worker *self = &all[i], *owner = &all[(i + self->runs_tried) % workers];
        if (owner->front == owner->back) {
            // The first look at other runs waits for their lines, which then arrive together.
            self->clock += self->runs_tried++ ? 0 : frame->hop_ns;
            continue;
        }
        modelled_piece piece = frame->pieces[owner == self ? owner->front++ : --owner->back];
        double ns = piece.draw_ns + (piece.tile == self->tile ? 0 : piece.cast_ns);
        self->tile = piece.tile;
        self->clock +=
            (i && i == frame->slow_worker ? 3 * ns : ns) + (owner == self ? 0 : frame->hop_ns);
        end = fmax(end, self->clock + (i ? frame->hop_ns : 0));
    }
    return frame->serial_ns + end;
}
