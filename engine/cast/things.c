// The beam walks the cells that hold things as it walked the walls, so only what is in view costs
// anything.
#include "cast/things.h"

#include <math.h>

#include "cast/gather.h"
#include "kernels/beam.h"
#include "world/world.h"

enum { SLOTS = 1024 };
_Static_assert(RM_MAX_SEGMENTS / SLOTS < UINT16_MAX, "a slot must hold any segment's tag");

typedef struct walk {
    rm_gathering in;
    bool stops_when_full; // a ray that has all its layers goes no further
    // A segment is met in each cell that it crosses, and need not be gathered again while slot
    // index % SLOTS holds its tag.
    uint16_t *slots;
} walk;

static void visit(walk *at, int x, int y) {
    const rm_scene *scene = at->in.plan->scene;
    const uint32_t *indexes = NULL;
    size_t count = scene->segment_count ? rm_segments_in_row(scene, x, x, y, &indexes) : 0;
    for (size_t i = 0; i < count; i++) {
        uint16_t *slot = &at->slots[indexes[i] % SLOTS], tag = (uint16_t)(indexes[i] / SLOTS + 1);
        if (*slot != tag)
            rm_gather_segment(&at->in, indexes[i]);
        *slot = tag;
    }
    rm_gather_cell(&at->in, x, y);
}

// How far along an axis a ray can still meet something that will show.
static float reach(const walk *at, int ray, int axis) {
    const rm_gathering *in = &at->in;
    int strip = ray / RM_STRIP, lane = ray % RM_STRIP;
    const rm_layers *layers = &in->sight->layers[strip];
    float depth = rm_minf(in->sight->opaque[strip].depth[lane], in->plan->range);
    if (layers->count == RM_MAX_LAYERS && at->stops_when_full)
        depth = rm_minf(depth, layers->ranks[RM_MAX_LAYERS - 1].depth[lane]);
    return depth * fabsf(in->sight->rays.step[axis][ray]) * RM_WALL_ALLOWANCE + 0x1p-6F;
}

static void drop_spent_rays(const walk *at, rm_beam *beam) {
    float distance = (float)beam->distance / (float)RM_ONE_CELL;
    while (beam->rays && reach(at, rm_beam_first_ray(beam), beam->axis) < distance)
        beam->rays &= beam->rays - 1;
    while (beam->rays && reach(at, rm_beam_last_ray(beam), beam->axis) < distance)
        beam->rays ^= (uint64_t)1 << rm_beam_last_ray(beam);
}

static void follow(walk *at, rm_beam beam) {
    float furthest = 0;
    for (int ray = rm_beam_first_ray(&beam); ray <= rm_beam_last_ray(&beam); ray++)
        furthest = rm_maxf(furthest, reach(at, ray, beam.axis));
    beam.lines_left = rm_min(beam.lines_left, (int)furthest + 2);
    while (rm_beam_seek(&beam)) {
        drop_spent_rays(at, &beam);
        if (!beam.rays)
            return;
        rm_beam_narrow(&beam, &at->in.sight->rays);
        for (rm_runs runs = rm_beam_runs(&beam); rm_runs_next(&runs);)
            for (int cell = runs.first; cell < runs.end; cell++)
                visit(at, beam.axis ? cell : beam.line, beam.axis ? beam.line : cell);
        rm_beam_advance(&beam, 1);
    }
}

static void walk_through(walk *at, const rm_occupancy *cells) {
    const rm_rays *rays = &at->in.sight->rays;
    for (uint64_t waiting = cells->cells[0].words ? rm_all_rays(rays) : 0; waiting;) {
        rm_beam beam = rm_beam_start(cells, &at->in.plan->eye, rays, waiting);
        waiting &= ~beam.rays;
        follow(at, beam);
    }
}

static bool has_full_layers(const rm_sight *sight) {
    for (int strip = 0; strip < sight->rays.count / RM_STRIP; strip++)
        if (sight->layers[strip].count == RM_MAX_LAYERS)
            return true;
    return false;
}

void rm_cast_things(const rm_cast_plan *plan, rm_sight *sight) {
    const rm_scene *scene = plan->scene;
    uint16_t slots[SLOTS];
    memset(slots, 0, (size_t)rm_min(plan->scene->segment_count, SLOTS) * sizeof *slots);
    walk at = {.in = rm_gather_start(plan, sight), .stops_when_full = true, .slots = slots};
    walk_through(&at, &scene->objects);
    // Whatever is opaque behind the last layer still hides the wall.
    at.stops_when_full = false;
    if (has_full_layers(sight))
        walk_through(&at, &scene->opaque_objects);
    rm_gather_actors(&at.in);
}
