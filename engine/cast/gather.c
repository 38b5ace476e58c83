#include "cast/gather.h"

#include <math.h>

#include "world/surfaces.h"

// At equal depths segments are in front, then the objects in cells, then actors, then sprites.
enum { SOURCE_CELL = 1 << 20, SOURCE_SPRITE = 1 << 28 };
static_assert((int)RM_MAX_SEGMENTS <= SOURCE_CELL &&
                  SOURCE_CELL + RM_MAX_MAP_CELLS <= SOURCE_SPRITE &&
                  SOURCE_SPRITE + RM_MAX_ACTORS + RM_MAX_SPRITES <= RM_SOURCE_WALL,
              "every object needs a source of its own");

void rm_gather_start(rm_gathering *in, const rm_cast_plan *plan, rm_sight *sight) {
    const rm_rays *rays = &sight->rays;
    for (int strip = 0; strip < rays->count / RM_STRIP; strip++)
        memset(sight->layers[strip].counts, 0, sizeof sight->layers[strip].counts);
    // Rays past the frame's last column repeat it, so the spacing is taken where there is one.
    int spaced = rays->count - 1;
    while (spaced && rays->right[spaced] == rays->right[rays->count - 1])
        spaced--;
    float span = rays->right[spaced] - rays->right[0];
    in->plan = plan;
    in->sight = sight;
    in->leftmost = rays->right[0];
    in->rightmost = rays->right[rays->count - 1];
    in->rays_per_plane = spaced ? (float)spaced / span : 0;
    in->queued = 0;
    in->last_texture = UINT32_MAX;
}

void rm_gather_flush(rm_gathering *in) {
    rm_sight *sight = in->sight;
    for (int i = 0; i < in->queued; i++)
        in->plan->kernels->add_pane(&in->queue[i], &sight->rays, sight->opaque, sight->layers);
    in->queued = 0;
}

// Finds the rays that may meet a pane, from its ends. False if there are none.
static inline bool find_rays(const rm_gathering *in, rm_pane *pane) {
    pane->first_ray = 0;
    pane->end_ray = in->sight->rays.count;
    if (!(pane->depth[0] > 0 && pane->depth[1] > 0))
        return pane->depth[0] > 0 || pane->depth[1] > 0;
    // These are the kernel's own tests, at the outermost rays.
    if (in->rightmost * pane->depth[0] < pane->right[0] ||
        pane->right[1] <= in->leftmost * pane->depth[1])
        return false;
    float last = (float)(pane->end_ray - 1);
    float left = (pane->right[0] / pane->depth[0] - in->leftmost) * in->rays_per_plane;
    float right = (pane->right[1] / pane->depth[1] - in->leftmost) * in->rays_per_plane;
    pane->first_ray = (int)rm_clampf(left + 0.75F, 0, last);
    if (pane->right[1] <= in->rightmost * pane->depth[1] && in->rays_per_plane > 0)
        pane->end_ray = (int)rm_clampf(right + 0.25F, 0, last) + 1;
    return pane->first_ray < pane->end_ray;
}

// Queues the pane, which is the next of the queue.
static inline void add(rm_gathering *in, rm_pane *pane, uint32_t texture, uint32_t surface) {
    const rm_cast_plan *plan = in->plan;
    pane->range_squared = plan->range * plan->range;
    pane->surface = surface;
    pane->is_layer = plan->scene->see_through[texture] || pane->height != 1;
    if (++in->queued == RM_QUEUED_PANES)
        rm_gather_flush(in);
}

// Sets a pane's ends, and its texture, which reads rightward from either side. `cut` of the texture
// is missing at `a`. False if no ray meets it.
static inline bool place(const rm_gathering *in, rm_pane *pane, rm_vec2 a, rm_vec2 b, float cut) {
    double cross = b.x * a.y - a.x * b.y;
    bool flipped = cross < 0;
    rm_vec2 left = flipped ? b : a, right = flipped ? a : b;
    pane->right[0] = (float)left.x;
    pane->right[1] = (float)right.x;
    pane->depth[0] = (float)left.y;
    pane->depth[1] = (float)right.y;
    pane->u[0] = flipped ? 0 : cut;
    pane->u[1] = flipped ? 1 - cut : 1;
    pane->height = 1;
    return fabs(cross) >= 1e-9 && find_rays(in, pane);
}

// Takes a pane's depths from the line between two points. False if that is seen edge on.
static inline bool set_line(rm_pane *pane, rm_vec2 a, rm_vec2 b) {
    double cross = b.x * a.y - a.x * b.y;
    if (fabs(cross) < 1e-9)
        return false;
    pane->slant = (float)((a.y - b.y) / cross);
    pane->level = (float)((b.x - a.x) / cross);
    pane->nearest = rm_maxf(rm_minf((float)a.y, (float)b.y), RM_NEAREST_PANE);
    pane->furthest = rm_maxf(rm_maxf((float)a.y, (float)b.y), pane->nearest);
    return true;
}

static inline void add_sprite(rm_gathering *in, double x, double y, float size, uint32_t texture,
                              uint32_t source) {
    rm_vec2 centre = rm_eye_see(&in->plan->eye, x, y);
    float depth = (float)centre.y, bound = rm_maxf(depth, RM_NEAREST_PANE);
    rm_pane *pane = &in->queue[in->queued];
    *pane = (rm_pane){.right = {(float)(centre.x - 0.5 * size), (float)(centre.x + 0.5 * size)},
                      .depth = {depth, depth},
                      .u = {0, 1},
                      .nearest = bound,
                      .furthest = bound,
                      .height = size,
                      .source = source};
    if (!(centre.y >= 1e-9 && find_rays(in, pane)))
        return;
    if (texture != in->last_texture)
        in->last_surface = rm_upright_surface(&in->plan->scene->atlas, texture, 1, false);
    in->last_texture = texture;
    add(in, pane, texture, in->last_surface);
}

static void add_door(rm_gathering *in, int x, int y, int opening, uint32_t texture,
                     uint32_t source) {
    float gap = (float)opening / 255;
    bool runs_east = rm_door_runs_east(in->plan->scene, x, y);
    rm_vec2 post = rm_door_point(runs_east, 0), edge = rm_door_point(runs_east, 1.0 - gap);
    post = rm_eye_see(&in->plan->eye, x + post.x, y + post.y);
    edge = rm_eye_see(&in->plan->eye, x + edge.x, y + edge.y);
    rm_pane *pane = &in->queue[in->queued];
    pane->source = source;
    if (place(in, pane, post, edge, gap) && set_line(pane, post, edge))
        add(in, pane, texture, rm_upright_surface(&in->plan->scene->atlas, texture, 1, runs_east));
}

void rm_gather_segment(rm_gathering *in, uint32_t index) {
    const rm_scene *scene = in->plan->scene;
    const rm_eye *eye = &in->plan->eye;
    const rm_segment *segment = &scene->segments[index],
                     *carrier = rm_segment_carrier(scene, index);
    rm_vec2 a = rm_eye_see(eye, segment->x1, segment->y1),
            b = rm_eye_see(eye, segment->x2, segment->y2);
    rm_pane *pane = &in->queue[in->queued];
    pane->source = index;
    if (!place(in, pane, a, b, 0))
        return;
    if (carrier != segment) {
        a = rm_eye_see(eye, carrier->x1, carrier->y1);
        b = rm_eye_see(eye, carrier->x2, carrier->y2);
    }
    uint32_t texture = rm_material_texture(scene, segment->material, in->plan->view.phase);
    if (set_line(pane, a, b))
        add(in, pane, texture,
            rm_upright_surface(&scene->atlas, texture, rm_segment_length(segment),
                               rm_segment_is_shaded(segment)));
}

void rm_gather_cell(rm_gathering *in, int x, int y) {
    const rm_scene *scene = in->plan->scene;
    const rm_view *view = &in->plan->view;
    const rm_cell_kind *kind = rm_cell_kind_at(scene, x, y);
    if (!rm_role_is_object(kind->role))
        return;
    uint8_t state = kind->role == RM_ROLE_SPRITE ? 0 : rm_cell_state(scene, view, x, y);
    rm_material_id material = rm_cell_material(kind, state);
    if (!material)
        return;
    uint32_t texture = rm_material_texture(scene, material, view->phase);
    uint32_t source = SOURCE_CELL + (uint32_t)rm_cell_index(scene, x, y);
    if (!rm_role_is_door(kind->role))
        add_sprite(in, x + 0.5, y + 0.5, 1, texture, source);
    else if (rm_door_opening(kind->role, state) < 255)
        add_door(in, x, y, rm_door_opening(kind->role, state), texture, source);
}

void rm_gather_sprite(rm_gathering *in, uint32_t number) {
    const rm_scene *scene = in->plan->scene;
    const rm_view *view = &in->plan->view;
    if (number < RM_MAX_ACTORS) {
        const rm_actor *actor = &view->actors[number];
        add_sprite(in, actor->x, actor->y, 1,
                   rm_material_texture(scene, scene->looks[actor->look], view->phase),
                   SOURCE_SPRITE + number);
    } else {
        const rm_sprite *sprite = &view->sprites[number - RM_MAX_ACTORS];
        add_sprite(in, sprite->x, sprite->y, rm_sprite_size(sprite),
                   rm_sprite_texture(scene, sprite), SOURCE_SPRITE + number);
    }
}

// A radix sort, a byte at a time. After four passes the items are back where they began.
void rm_sort_by_depth(uint64_t *items, uint64_t *spare, size_t count) {
    for (int shift = 32; count >= RM_WORTH_SORTING && shift < 64; shift += 8) {
        uint32_t starts[257] = {};
        for (size_t i = 0; i < count; i++)
            starts[(items[i] >> shift & 255) + 1]++;
        for (int digit = 1; digit < 256; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < count; i++)
            spare[starts[items[i] >> shift & 255]++] = items[i];
        uint64_t *sorted = spare;
        spare = items;
        items = sorted;
    }
}
