#include "cast/gather.h"

#include <math.h>

#include "world/surfaces.h"

// At equal depths segments are in front, then the things in cells, then actors.
enum { SOURCE_CELL = 1 << 20, SOURCE_ACTOR = 1 << 28 };
_Static_assert((int)RM_MAX_SEGMENTS <= SOURCE_CELL &&
                   SOURCE_CELL + RM_MAX_MAP_CELLS <= SOURCE_ACTOR,
               "every thing needs a source of its own");

rm_gathering rm_gather_start(const rm_cast_plan *plan, rm_sight *sight) {
    const rm_eye *eye = &plan->eye;
    return (rm_gathering){
        .plan = plan,
        .sight = sight,
        .eye = {eye->cell[0] + (double)eye->within[0], eye->cell[1] + (double)eye->within[1]},
        .ahead = {eye->ahead[0], eye->ahead[1]},
        .leftmost = sight->rays.right[0],
        .rightmost = sight->rays.right[sight->rays.count - 1],
    };
}

// A point in the camera's terms: x to the right, and y its depth.
static rm_vec2 see(const rm_gathering *in, double x, double y) {
    x -= in->eye.x;
    y -= in->eye.y;
    return (rm_vec2){y * in->ahead.x - x * in->ahead.y, x * in->ahead.x + y * in->ahead.y};
}

typedef struct thing {
    rm_vec2 ends[2];
    float first_u; // how much of the texture is cut off at the first end
    float length;  // of the whole texture, in cells
    rm_material_id material;
    uint32_t source;
    bool shaded;
} thing;

static void add(const rm_gathering *in, const thing *what) {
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

    const rm_scene *scene = in->plan->scene;
    uint32_t texture = rm_material_texture(scene, what->material, in->plan->view.phase);
    pane.u[0] = flipped ? 0 : what->first_u;
    pane.u[1] = flipped ? 1 - what->first_u : 1;
    pane.tilt = (float)((a.y - b.y) / cross);
    pane.level = (float)((b.x - a.x) / cross);
    pane.range_squared = in->plan->range * in->plan->range;
    pane.surface = rm_upright_surface(&scene->atlas, texture, what->length, what->shaded);
    pane.source = what->source;
    pane.see_through = scene->see_through[texture];
    in->plan->kernels->add_pane(&pane, &in->sight->rays, in->sight->opaque, in->sight->layers);
}

static void add_sprite(const rm_gathering *in, double x, double y, rm_material_id material,
                       uint32_t source) {
    rm_vec2 centre = see(in, x, y);
    add(in, &(thing){{{centre.x - 0.5, centre.y}, {centre.x + 0.5, centre.y}},
                     .length = 1,
                     .material = material,
                     .source = source});
}

static void add_door(const rm_gathering *in, int x, int y, int opening, rm_material_id material,
                     uint32_t source) {
    if (opening == 255)
        return;
    float gap = (float)opening / 255;
    bool runs_east = rm_door_runs_east(in->plan->scene, x, y);
    thing door = {
        .first_u = gap, .length = 1, .material = material, .source = source, .shaded = runs_east};
    for (int end = 0; end < 2; end++) {
        rm_vec2 point = rm_door_point(runs_east, end ? 1.0 - gap : 0);
        door.ends[end] = see(in, x + point.x, y + point.y);
    }
    add(in, &door);
}

void rm_gather_segment(const rm_gathering *in, uint32_t index) {
    const rm_segment *segment = &in->plan->scene->segments[index];
    add(in, &(thing){{see(in, segment->x1, segment->y1), see(in, segment->x2, segment->y2)},
                     .length = rm_segment_length(segment),
                     .material = segment->material,
                     .source = index,
                     .shaded = rm_segment_is_shaded(segment)});
}

void rm_gather_cell(const rm_gathering *in, int x, int y) {
    const rm_scene *scene = in->plan->scene;
    const rm_view *view = &in->plan->view;
    const rm_cell_kind *kind = rm_cell_kind_at(scene, x, y);
    if (!rm_role_is_object(kind->role))
        return;
    uint8_t state = rm_cell_state(scene, view, x, y);
    rm_material_id material = rm_cell_material(kind, state);
    uint32_t source = SOURCE_CELL + (uint32_t)rm_cell_index(scene, x, y);
    if (!material)
        return;
    if (rm_role_is_door(kind->role))
        add_door(in, x, y, rm_door_opening(kind->role, state), material, source);
    else
        add_sprite(in, x + 0.5, y + 0.5, material, source);
}

void rm_gather_actors(const rm_gathering *in) {
    const rm_cast_plan *plan = in->plan;
    for (int i = 0; i < plan->view.actor_count; i++) {
        const rm_actor *actor = &plan->view.actors[i];
        rm_material_id material = plan->scene->looks[actor->look];
        if (material)
            add_sprite(in, actor->x, actor->y, material, SOURCE_ACTOR + (uint32_t)i);
    }
}
