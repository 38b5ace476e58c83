// The beam walks the cells that hold things as it walked the walls, so only what is in view costs
// anything. Each thing goes to the kernel as a pane.
#include "cast/things.h"

#include <math.h>

#include "kernels/beam.h"
#include "scene/prepare.h"

// At equal depths segments are in front, then the things in cells, then actors.
enum { SOURCE_CELL = 1 << 20, SOURCE_ACTOR = 1 << 28 };

enum { RECENT_SEGMENTS = 64 };

typedef struct gathering {
    const rm_cast_plan *plan;
    rm_sight *sight;
    rm_vec2 eye, ahead;
    float leftmost, rightmost; // the beam's edges at depth 1
    // A segment is met in each cell that it crosses. These, plus 1, need not be added again.
    uint32_t recent[RECENT_SEGMENTS];
} gathering;

// A point in the camera's terms: x to the right, and y its depth.
static rm_vec2 see(const gathering *in, double x, double y) {
    x -= in->eye.x;
    y -= in->eye.y;
    return (rm_vec2){y * in->ahead.x - x * in->ahead.y, x * in->ahead.x + y * in->ahead.y};
}

typedef struct thing {
    rm_vec2 ends[2];
    float first_u; // how much of the texture is cut off at the first end
    uint32_t texture, source;
    bool shaded;
} thing;

static void add(const gathering *in, const thing *what) {
    rm_vec2 a = what->ends[0], b = what->ends[1];
    double cross = b.x * a.y - a.x * b.y;
    bool flipped = cross < 0; // seen from behind, where the texture must still read rightward
    rm_vec2 left = flipped ? b : a, right = flipped ? a : b;
    rm_pane pane = {.right = {(float)left.x, (float)right.x},
                    .depth = {(float)left.y, (float)right.y}};

    // The kernel's own test, at the outermost rays; then one for being edge on or behind the eye.
    bool in_front = left.y > 0 && right.y > 0;
    if (in_front && (in->rightmost * pane.depth[0] < pane.right[0] ||
                     pane.right[1] <= in->leftmost * pane.depth[1]))
        return;
    if (fabs(cross) < 1e-9 || (left.y <= 0 && right.y <= 0))
        return;

    const rm_prepared *prepared = in->plan->scene->prepared;
    pane.u[0] = flipped ? 0 : what->first_u;
    pane.u[1] = flipped ? 1 - what->first_u : 1;
    pane.tilt = (float)((a.y - b.y) / cross);
    pane.level = (float)((b.x - a.x) / cross);
    pane.range_squared = in->plan->range * in->plan->range;
    pane.surface = rm_surface(what->texture, rm_thing_style(prepared, what->texture, what->shaded));
    pane.source = what->source;
    pane.see_through = prepared->see_through[what->texture];
    in->plan->kernels->add_pane(&pane, &in->sight->rays, in->sight->opaque, in->sight->layers);
}

static void add_sprite(const gathering *in, double x, double y, uint32_t texture, uint32_t source) {
    rm_vec2 centre = see(in, x, y);
    add(in, &(thing){{{centre.x - 0.5, centre.y}, {centre.x + 0.5, centre.y}},
                     .texture = texture,
                     .source = source});
}

static void add_door(const gathering *in, int x, int y, int opening, uint32_t texture,
                     uint32_t source) {
    float gap = (float)opening / 255;
    bool runs_east = rm_door_runs_east(in->plan->scene, x, y);
    thing door = {.first_u = gap, .texture = texture, .source = source, .shaded = runs_east};
    door.ends[0] = runs_east ? see(in, x, y + 0.5) : see(in, x + 0.5, y);
    door.ends[1] = runs_east ? see(in, x + 1.0 - gap, y + 0.5) : see(in, x + 0.5, y + 1.0 - gap);
    add(in, &door);
}

static void add_segments(gathering *in, int x, int y) {
    const rm_scene *scene = in->plan->scene;
    const uint32_t *indexes = NULL;
    for (int i = 0, count = rm_scene_segments_at(scene, x, y, &indexes); i < count; i++) {
        uint32_t index = indexes[i], *recent = &in->recent[index % RECENT_SEGMENTS];
        if (*recent == index + 1)
            continue;
        *recent = index + 1;
        const rm_segment *segment = &scene->segments[index];
        add(in, &(thing){{see(in, segment->x1, segment->y1), see(in, segment->x2, segment->y2)},
                         .texture = segment->texture,
                         .source = index,
                         .shaded = rm_segment_is_shaded(segment)});
    }
}

static void add_cell(gathering *in, int x, int y) {
    const rm_scene *scene = in->plan->scene;
    const rm_view *view = &in->plan->view;
    if (scene->segment_count)
        add_segments(in, x, y);
    const rm_cell_kind *kind = rm_cell_kind_at(scene, x, y);
    if (rm_role_is_solid(kind->role) || kind->role == RM_ROLE_FLOOR)
        return;
    size_t index = rm_cell_index(scene, x, y);
    uint8_t state = view->cell_states ? view->cell_states[index] : 0;
    int texture = rm_cell_texture(kind, state, view->phase);
    uint32_t source = SOURCE_CELL + (uint32_t)index;
    if (texture < 0)
        return;
    if (kind->role == RM_ROLE_DOOR || kind->role == RM_ROLE_OPEN_DOOR)
        add_door(in, x, y, rm_door_opening(kind->role, state), (uint32_t)texture, source);
    else
        add_sprite(in, x + 0.5, y + 0.5, (uint32_t)texture, source);
}

// How far along an axis a ray can still meet something that will show.
static float reach(const gathering *in, int ray, int axis) {
    int strip = ray / RM_STRIP, lane = ray % RM_STRIP;
    const rm_layers *layers = &in->sight->layers[strip];
    float depth = rm_minf(in->sight->opaque[strip].depth[lane], in->plan->range);
    if (layers->count == RM_MAX_LAYERS)
        depth = rm_minf(depth, layers->ranks[RM_MAX_LAYERS - 1].depth[lane]);
    return depth * fabsf(in->sight->rays.step[axis][ray]) * RM_WALL_ALLOWANCE + 0x1p-6F;
}

static void drop_spent_rays(const gathering *in, rm_beam *beam) {
    float distance = (float)beam->distance / (float)RM_ONE_CELL;
    while (beam->rays && reach(in, rm_beam_first_ray(beam), beam->axis) < distance)
        beam->rays &= beam->rays - 1;
    while (beam->rays && reach(in, rm_beam_last_ray(beam), beam->axis) < distance)
        beam->rays ^= (uint64_t)1 << rm_beam_last_ray(beam);
}

static void follow(gathering *in, rm_beam beam) {
    float furthest = 0;
    for (int ray = rm_beam_first_ray(&beam); ray <= rm_beam_last_ray(&beam); ray++)
        furthest = rm_maxf(furthest, reach(in, ray, beam.axis));
    beam.lines_left = rm_min(beam.lines_left, (int)furthest + 2);
    while (rm_beam_seek(&beam)) {
        drop_spent_rays(in, &beam);
        if (!beam.rays)
            return;
        rm_beam_narrow(&beam, &in->sight->rays);
        for (rm_runs runs = rm_beam_runs(&beam); rm_runs_next(&runs);)
            for (int cell = runs.first; cell < runs.end; cell++)
                add_cell(in, beam.axis ? cell : beam.line, beam.axis ? beam.line : cell);
        rm_beam_advance(&beam, 1);
    }
}

void rm_cast_things(const rm_cast_plan *plan, rm_sight *sight) {
    const rm_eye *eye = &plan->eye;
    const rm_rays *rays = &sight->rays;
    gathering in = {
        .plan = plan,
        .sight = sight,
        .eye = {eye->cell[0] + (double)eye->within[0], eye->cell[1] + (double)eye->within[1]},
        .ahead = {eye->ahead[0], eye->ahead[1]},
        .leftmost = rays->right[0],
        .rightmost = rays->right[rays->count - 1],
    };
    const rm_occupancy *cells = &plan->scene->prepared->things;
    for (uint64_t waiting = cells->cells[0].words ? rm_all_rays(rays) : 0; waiting;) {
        rm_beam beam = rm_beam_start(cells, eye, rays, waiting);
        waiting &= ~beam.rays;
        follow(&in, beam);
    }
    for (int i = 0; i < plan->view.actor_count; i++) {
        const rm_actor *actor = &plan->view.actors[i];
        rm_art art = plan->scene->looks[actor->look];
        if (art.frames)
            add_sprite(&in, actor->x, actor->y, art.first + plan->view.phase % art.frames,
                       SOURCE_ACTOR + (uint32_t)i);
    }
}
