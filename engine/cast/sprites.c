#include "cast/sprites.h"

#include <stdlib.h>

#include "world/surfaces.h"

// From this many sprites on, casting the walls once more to cull by them costs less than it saves.
enum { WORTH_CULLING = 2048 };

enum { MOST_STRIPS = RM_MAX_FRAME_SIDE / RM_STRIP, BATCH = 1024 };

// Where a sprite is in the frame.
typedef struct outline {
    float depth;
    int first, last; // columns, with one to spare on each side; none if last < first
} outline;

static inline outline find_outline(const rm_cast_plan *plan, uint32_t number) {
    const rm_view *view = &plan->view;
    rm_sprite sprite = number < RM_MAX_ACTORS
                           ? (rm_sprite){.x = view->actors[number].x, .y = view->actors[number].y}
                           : view->sprites[number - RM_MAX_ACTORS];
    rm_vec2 at = rm_eye_see(&plan->eye, sprite.x, sprite.y);
    double radius = 0.5 * rm_sprite_size(&sprite), end = plan->eye.columns;
    if (!(at.y >= 1e-9 && __builtin_fabs(at.x) <= at.y * plan->plane + radius))
        return (outline){.last = -1};
    double scale = 0.5 / (plan->eye.half_spacing * at.y);
    double left = end / 2 + (at.x - radius) * scale - 1,
           right = end / 2 + (at.x + radius) * scale + 1;
    return (outline){(float)at.y, left > 0 ? (int)left : 0, (int)(right < end ? right : end - 1)};
}

// How far the walls are: in each column, and at most in each strip.
typedef struct wall_depths {
    float columns[RM_MAX_FRAME_SIDE], strips[MOST_STRIPS];
} wall_depths;

static bool is_before_a_wall(outline at, const wall_depths *walls) {
    for (int x = at.first; x <= at.last; x++)
        if (at.depth > walls->strips[x / RM_STRIP])
            x |= RM_STRIP - 1;
        else if (at.depth <= walls->columns[x])
            return true;
    return false;
}

// `walls` may be nullptr.
static inline void list_if_visible(rm_cast_plan *plan, uint32_t number, const wall_depths *walls) {
    outline at = find_outline(plan, number);
    if (at.last < at.first ||
        (number >= RM_MAX_ACTORS &&
         !rm_sprite_is_valid(plan->scene, &plan->view.sprites[number - RM_MAX_ACTORS])))
        return;
    if (!walls || is_before_a_wall(at, walls))
        plan->sprites.items[plan->sprites.count++].order =
            (uint64_t)rm_float_bits(at.depth) << 32 | number;
}

static void find_wall_depths(const rm_cast_plan *plan, int strips, wall_depths *walls) {
    rm_rays rays;
    rm_hits hits[RM_BEAM_STRIPS];
    rm_cast_job job = {&plan->eye, &rays, &plan->scene->solid, plan->faces};
    for (int first = 0; first < strips; first += RM_BEAM_STRIPS) {
        int count = rm_min(strips - first, RM_BEAM_STRIPS);
        plan->kernels->aim(&plan->eye, first * RM_STRIP, 1, count * RM_STRIP, &rays);
        plan->kernels->cast[plan->view.caster](&job, hits);
        for (int i = 0; i < count; i++) {
            float furthest = 0, *columns = walls->columns + (ptrdiff_t)(first + i) * RM_STRIP;
            for (int lane = 0; lane < RM_STRIP; lane++) {
                columns[lane] = hits[i].depth[lane] * RM_WALL_ALLOWANCE;
                furthest = rm_maxf(furthest, columns[lane]);
            }
            walls->strips[first + i] = furthest;
        }
    }
}

// Lists from the first `count` sprites, a multiple of RM_STRIP.
static void cull(rm_cast_plan *plan, int count) {
    const rm_eye *eye = &plan->eye;
    wall_depths walls;
    float *depths = walls.strips, widened[MOST_STRIPS];
    rm_cull_job job = {
        .eye = {(float)eye->cell[0] + eye->within[0], (float)eye->cell[1] + eye->within[1]},
        .ahead = {eye->ahead[0], eye->ahead[1]},
        .plane = plan->plane,
        .depths = widened,
        .strips = rm_divide_up(eye->columns, RM_STRIP),
        .strips_per_plane = 0.5F / (eye->half_spacing * RM_STRIP)};
    find_wall_depths(plan, job.strips, &walls);
    for (int i = 0; i < job.strips; i++) {
        widened[i] = rm_maxf(
            depths[i], rm_maxf(depths[rm_max(i - 1, 0)], depths[rm_min(i + 1, job.strips - 1)]));
        job.furthest = rm_maxf(job.furthest, depths[i]);
    }
    for (int first = 0; first < count; first += BATCH) {
        uint32_t listed[BATCH];
        int found = plan->kernels->cull_sprites(&job, plan->view.sprites + first,
                                                rm_min(count - first, BATCH), listed);
        for (int i = 0; i < found; i++)
            list_if_visible(plan, (uint32_t)(RM_MAX_ACTORS + first) + listed[i], &walls);
    }
}

bool rm_list_sprites(rm_cast_plan *plan) {
    const rm_view *view = &plan->view;
    rm_sprite_list *list = &plan->sprites;
    int total = view->actor_count + view->sprite_count;
    if (total > list->capacity) {
        // Room for twice as many, so that a growing count seldom allocates. Little is ever touched.
        free(list->items);
        list->items = malloc(4 * (size_t)total * sizeof *list->items);
        list->capacity = list->items ? 2 * total : 0;
        if (!list->items)
            return false;
    }
    for (int i = 0; i < view->actor_count; i++)
        list_if_visible(plan, (uint32_t)i, nullptr);
    int culled = view->sprite_count < WORTH_CULLING ? 0 : view->sprite_count & -RM_STRIP;
    if (culled)
        cull(plan, culled);
    for (int i = culled; i < view->sprite_count; i++)
        list_if_visible(plan, (uint32_t)(RM_MAX_ACTORS + i), nullptr);

    rm_sort_by_depth(&list->items->order, &list->items[list->count].order, (size_t)list->count);
    for (int i = 0; i < list->count; i++) {
        uint32_t number = (uint32_t)list->items[i].order;
        outline at = find_outline(plan, number);
        list->items[i] = (rm_listed_sprite){
            .number = number, .first = (uint16_t)at.first, .last = (uint16_t)at.last};
    }
    return true;
}

void rm_gather_listed_sprites(rm_gathering *in, int first, int last) {
    const rm_sprite_list *list = &in->plan->sprites;
    for (int i = 0; i < list->count; i++)
        if ((list->items[i].first <= last) & (list->items[i].last >= first))
            rm_gather_sprite(in, list->items[i].number);
    rm_gather_flush(in);
}
