// Finds what rays hit. Walls are upright and as tall as the world, so a ray walks the grid in two
// dimensions, as far as the floor or ceiling that it is heading for.
//
// Each pass takes every ray across one square of the grid, and packs those that go on into full
// vectors:
//
//   walking --+--> walking   it leaves the square before it ends
//             +--> stopped   its cell is solid
//             +--> testing   its cell has panes --> crossing   it meets one, seen from above
#include <assert.h>

#include "kernels/kernels.h"
#include "kernels/simd/trace.h"

// A pane counts as this much nearer, so that one that lies on a wall is in front of it.
constexpr float PANE_BIAS = 1 - 0x1p-13F;
// Of two panes, the later in a list must be this much nearer to be in front.
constexpr float PANE_TIE = 1 + 0x1p-15F;

typedef struct search {
    const rm_trace_query *query;
    rm_trace_queues *queues;
    rm_trace_hits *hits;
    float width;                             // of the grid
    int walking, stopped, testing, crossing; // the length of each queue
} search;

typedef struct walker {
    vu ray, cell, word;
    vf near[2], direction[2], limit;
} walker;

RM_INLINE void queue_for_panes(search *at, walker ray, vmask has_panes) {
    struct rm_testing *to = &at->queues->testing;
    v_choice chosen = v_choose(has_panes);
    int end = at->testing;
    v_append(to->ray + end, ray.ray, chosen);
    v_append(to->pane + end, ray.word - RM_GRID_PANES, chosen);
    for (int axis = 0; axis < 2; axis++) {
        vf origin =
            v_select_f(v_is_negative(ray.direction[axis]), ray.near[axis] + 1, -ray.near[axis]);
        v_append_f(to->origin[axis] + end, origin, chosen);
        v_append_f(to->direction[axis] + end, ray.direction[axis], chosen);
    }
    v_append_f(to->limit + end, ray.limit, chosen);
    at->testing += chosen.count;
}

// Queues the rays that leave the empty square ahead of their cell before they end. Only one axis
// leaves the square, x at a tie, so a ray never slips between two corners.
//
//     +---+---+---+
//     | o-|-._|   |       a square of side 3; the ray leaves it along x,
//     +---+---+`--+---+   after moving 1 cell along y
//     |   |   |  `|-> |
//     +---+---+---+---+
//     |   |   |   |
//     +---+---+---+
RM_INLINE void cross_square(search *at, walker ray, vmask live, bool panes) {
    vmask back[2] = {v_is_negative(ray.direction[0]), v_is_negative(ray.direction[1])};
    vu sides = v_select(back[1], ray.word >> 16, ray.word);
    vf side = v_to_float(v_select(back[0], sides >> 8, sides) & 255);
    if (panes) {
        vmask has_panes = live & v_top_bit(ray.word << 1);
        side = v_select_f(has_panes, v_all_f(1), side);
        if (v_bits(has_panes))
            queue_for_panes(at, ray, has_panes);
    }

    vf speed[2] = {v_abs(ray.direction[0]), v_abs(ray.direction[1])};
    vf far[2] = {ray.near[0] + side, ray.near[1] + side};
    v_choice chosen = v_choose(
        live & (v_less_f(far[0], ray.limit * speed[0]) | v_less_f(far[1], ray.limit * speed[1])));
    if (!chosen.count)
        return;

    vf exits[2] = {far[0] / speed[0], far[1] / speed[1]};
    vmask along_x = v_at_most_f(exits[0], exits[1]);
    vf t = v_min_f(exits[0], exits[1]);
    vf other =
        t * v_select_f(along_x, speed[1], speed[0]) - v_select_f(along_x, ray.near[1], ray.near[0]);
    other = v_to_float(v_truncate(v_min_f(v_max_f(other, v_all_f(0)), side - 1)));
    vf moves[2] = {v_select_f(along_x, side, other), v_select_f(along_x, other, side)};
    vu cell = ray.cell + v_truncate(v_flip(moves[0], ray.direction[0]) +
                                    v_flip(moves[1], ray.direction[1]) * at->width);

    struct rm_walking *to = &at->queues->walking;
    int end = at->walking;
    v_append(to->ray + end, ray.ray, chosen);
    v_append(to->cell + end, cell, chosen);
    v_append_f(to->t + end, v_select_f(along_x, v_abs(t), -v_abs(t)), chosen);
    for (int axis = 0; axis < 2; axis++) {
        v_append_f(to->near[axis] + end, ray.near[axis] + moves[axis], chosen);
        v_append_f(to->direction[axis] + end, ray.direction[axis], chosen);
    }
    v_append_f(to->limit + end, ray.limit, chosen);
    at->walking += chosen.count;
}

// Too small to matter, and safe to divide by.
RM_INLINE vf not_zero(vf value) {
    return v_flip(v_max_f(v_abs(value), v_all_f(0x1p-40F)), value);
}

// Where a ray ends if nothing is in its way.
RM_INLINE vf find_limit(const rm_trace_query *query, vf z, v3 direction) {
    if (query->shadows)
        return v_or_zero(v_less_f(v_all_f(0), v3_dot(direction, direction)), v_all_f(1));
    vf rise = v_select_f(v_is_negative(direction.z), z, query->geometry->top - z);
    return rise / v_abs(not_zero(direction.z));
}

// The loads have a loop of their own, in which none waits for its index.
static void locate_origins(const rm_trace_query *query, struct rm_starting *starting) {
    const rm_trace_geometry *geometry = query->geometry;
    int count = query->count;
    for (int i = 0; i < count; i += LANES) {
        vf x = v_load_f(query->rays->origin[0] + i), y = v_load_f(query->rays->origin[1] + i);
        v_store_f(starting->within[0] + i, x - v_floor(x));
        v_store_f(starting->within[1] + i, y - v_floor(y));
        v_store(starting->cell + i, v_cell_index(geometry, v_floor(x), v_floor(y)));
    }
    v_look_up(geometry->grid, starting->cell, starting->word, count);
}

// Rays go as far as `limit`, which becomes their t. One that starts in a wall stops there.
RM_INLINE void start(search *at, int first, vmask live, vf limit, bool panes) {
    const struct rm_starting *starting = &at->queues->starting;
    walker ray = {v_lanes() + (uint32_t)first, v_load(starting->cell + first),
                  .word = v_load(starting->word + first)};
    for (int axis = 0; axis < 2; axis++) {
        vf within = v_load_f(starting->within[axis] + first);
        ray.direction[axis] = not_zero(v_load_f(at->query->rays->direction[axis] + first));
        ray.near[axis] = v_select_f(v_is_negative(ray.direction[axis]), within - 1, -within);
    }
    ray.limit = v_or_zero(v_not(v_top_bit(ray.word)), limit);
    v_store_f(at->hits->t + first, ray.limit);
    cross_square(at, ray, live & v_less_f(v_all_f(0), ray.limit), panes);
}

RM_INLINE void start_all(search *at, bool panes) {
    const rm_trace_query query = *at->query;
    for (int i = 0; i < query.count; i += LANES) {
        v_store(at->hits->what + i, v_all(RM_TRACE_FLOOR));
        if (panes) {
            v3_store(at->hits->filter, i, v3_all(1, 1, 1));
            v_store_f(at->hits->last_glass + i, v_all_f(0));
        }
        vf limit = find_limit(&query, v_load_f(query.rays->origin[2] + i),
                              v3_load(query.rays->direction, i));
        v_store_f(at->hits->t + i, limit);
    }
    for (int i = 0; i < query.count; i += LANES)
        start(at, i, v_live(i, query.count), v_load_f(at->hits->t + i), panes);
}

RM_INLINE void step_all(search *at, bool panes) {
    const uint32_t *grid = at->query->geometry->grid;
    struct rm_walking *from = &at->queues->walking;
    struct rm_stopped *stopped = &at->queues->stopped;
    int count = at->walking;
    at->walking = 0;
    v_store(from->cell + count, v_all(0));
    for (int i = 0; i < count; i += LANES) {
        walker ray = {v_load(from->ray + i),
                      v_load(from->cell + i),
                      v_gather(grid, v_indexes_in(from->cell + i)),
                      {v_load_f(from->near[0] + i), v_load_f(from->near[1] + i)},
                      {v_load_f(from->direction[0] + i), v_load_f(from->direction[1] + i)},
                      v_load_f(from->limit + i)};
        vf t = v_load_f(from->t + i);
        vmask live = v_live(i, count), solid = v_top_bit(ray.word);
        if (panes)
            live &= v_less_f(v_abs(t), ray.limit);
        vu facing = v_select(v_is_negative(t), (vu)ray.direction[1] >> 31 << 1 | 1,
                             (vu)ray.direction[0] >> 31 << 1);
        v_choice chosen = v_choose(live & solid);
        v_append(stopped->ray + at->stopped, ray.ray, chosen);
        v_append(stopped->what + at->stopped, ray.word << 2 | facing, chosen);
        v_append_f(stopped->t + at->stopped, v_abs(t), chosen);
        at->stopped += chosen.count;
        if (chosen.count < LANES)
            cross_square(at, ray, live & v_not(solid), panes);
    }
}

RM_INLINE void record_walls(search *at, bool panes) {
    const struct rm_stopped *stopped = &at->queues->stopped;
    for (int i = 0; i < at->stopped; i++) {
        uint32_t ray = stopped->ray[i];
        if (panes && at->hits->t[ray] < stopped->t[i])
            continue;
        at->hits->t[ray] = stopped->t[i];
        at->hits->what[ray] = stopped->what[i];
    }
    at->stopped = 0;
}

// Tests each waiting ray against one pane, seen from above. The ray o + t d meets the pane c + s e
// at t = (c - o) x e / d x e and s = (c - o) x d / d x e.
RM_INLINE void test_panes(search *at) {
    const rm_trace_query *query = at->query;
    struct rm_testing *from = &at->queues->testing;
    struct rm_crossing *to = &at->queues->crossing;
    const uint32_t *panes = (const uint32_t *)query->geometry->panes;
    int count = at->testing;
    at->testing = at->crossing = 0;
    for (int i = 0; i < count; i += LANES) {
        vmask live = v_live(i, count);
        vu ray = v_load(from->ray + i), shape[4], rest[4];
        v_indexes index = v_indexes_where(live, 4 * v_load(from->pane + i));
        v_gather_quads(panes, &index, shape);
        v_gather_quads(panes + 4, &index, rest);
        vu next = rest[0], object = rest[1], surface = rest[2];
        vf size = (vf)rest[3], limit = v_load_f(from->limit + i);
        vf ox = v_load_f(from->origin[0] + i), oy = v_load_f(from->origin[1] + i);
        vf dx = v_load_f(from->direction[0] + i), dy = v_load_f(from->direction[1] + i);

        vmask sprite = v_top_bit(object << 31);
        vf facing[2];
        if (query->sprite_facing) {
            facing[0] = v_all_f(query->sprite_facing[0]);
            facing[1] = v_all_f(query->sprite_facing[1]);
        } else {
            vf shrink = 1 / v_sqrt(dx * dx + dy * dy);
            facing[0] = dx * shrink;
            facing[1] = dy * shrink;
        }
        vf ex = v_select_f(sprite, -facing[1] * (vf)shape[2], (vf)shape[2]);
        vf ey = v_select_f(sprite, facing[0] * (vf)shape[2], (vf)shape[3]);
        vf wx = (vf)shape[0] - ox, wy = (vf)shape[1] - oy;
        vf inverse = 1 / (dx * ey - dy * ex); // positive if e points to the ray's right
        vf t = (wx * ey - wy * ex) * inverse, s = (wx * dy - wy * dx) * v_abs(inverse);

        // A pane that is listed in several cells counts in the one where the ray meets it.
        vf reach = 0.5F + 0x1p-12F + (v_abs(ox) + v_abs(oy)) * 0x1p-18F;
        vmask meets = live & v_at_most_f(v_abs(s), v_all_f(1)) & v_less_f(v_all_f(0), t) &
                      v_less_f(t * PANE_BIAS, limit) &
                      v_at_most_f(v_abs(ox + t * dx - 0.5F), reach) &
                      v_at_most_f(v_abs(oy + t * dy - 0.5F), reach);
        if (query->shadows) { // a sprite does not shadow a lamp in its middle
            vf apart = (dx - wx) * (dx - wx) + (dy - wy) * (dy - wy);
            meets &= v_not(sprite & v_less_f(apart, v_all_f(RM_LAMP_IN_SPRITE)));
        }

        // A door has slid into its post, which is at the end away from e.
        vf shown = v_select_f(sprite, v_all_f(1), size);
        vf u = (s * 0.5F + 0.5F) * shown + v_or_zero(v_not(v_is_negative(inverse)), 1 - shown);
        v_choice chosen = v_choose(meets);
        v_append(to->ray + at->crossing, ray, chosen);
        v_append(to->object + at->crossing, object, chosen);
        v_append(to->surface + at->crossing, surface, chosen);
        v_append_f(to->t + at->crossing, t * PANE_BIAS, chosen);
        v_append_f(to->u + at->crossing, u, chosen);
        v_append_f(to->height + at->crossing, v_select_f(sprite, size, v_all_f(1)), chosen);
        v_append_f(to->right[0] + at->crossing, v_flip(ex, inverse), chosen);
        v_append_f(to->right[1] + at->crossing, v_flip(ey, inverse), chosen);
        at->crossing += chosen.count;

        chosen = v_choose(live & v_less(v_all(0), next));
        v_append(from->ray + at->testing, ray, chosen);
        v_append(from->pane + at->testing, next, chosen);
        v_append_f(from->origin[0] + at->testing, ox, chosen);
        v_append_f(from->origin[1] + at->testing, oy, chosen);
        v_append_f(from->direction[0] + at->testing, dx, chosen);
        v_append_f(from->direction[1] + at->testing, dy, chosen);
        v_append_f(from->limit + at->testing, limit, chosen);
        at->testing += chosen.count;
    }
}

// A texel of alpha a stops a ray with the chance a^4. A ray that goes on takes the texel's colour,
// in the proportion 1 - (1 - a)^2. A shadow ray loses that share of its light in place of stopping.
RM_INLINE void cross_panes(search *at) {
    const rm_trace_query *query = at->query;
    const rm_trace_rays *rays = query->rays;
    const struct rm_crossing *from = &at->queues->crossing;
    rm_trace_hits *hits = at->hits;
    for (int i = 0; i < at->crossing; i += LANES) {
        vmask live = v_live(i, at->crossing);
        v_indexes ray = v_indexes_where(live, v_load(from->ray + i));
        vf t = v_load_f(from->t + i);
        vu what = v_load(from->object + i) | RM_TRACE_PANE, seed = v_gather(rays->seed, &ray);
        vf z = v_gather_f(rays->origin[2], &ray) + t * v_gather_f(rays->direction[2], &ray);
        v_texture_point point = {.surface = v_load(from->surface + i),
                                 .u = v_load_f(from->u + i),
                                 .v = 1 - z / v_load_f(from->height + i),
                                 .pixels = v_all_f(query->least_pixels)};
        if (query->scale > 0)
            point.pixels =
                v_max_f(query->scale / (v_gather_f(rays->travelled, &ray) + t), point.pixels);
        live &= v_less_f(t * PANE_TIE, v_gather_f(hits->t, &ray)) &
                v_not(v_equal(what, v_gather(rays->from, &ray))) & v_at_most_f(v_all_f(0), point.v);
        v_indexes index =
            v_indexes_where(live, v_pick_texel(&query->geometry->atlas, point, seed, live));
        vu texel = v_gather(query->geometry->atlas.texels, &index);

        vf alpha = v_alpha(texel), cover = v_cover(alpha);
        vf chance = query->shadows
                        ? v_all_f(1 - 0x1p-24F)
                        : v_random(seed * (what * 2 * query->salt + query->salt), PASS_GLASS);
        vmask stops = live & v_less_f(chance, cover);
        vf rx = v_load_f(from->right[0] + i), ry = v_load_f(from->right[1] + i);
        vf shrink = 1 / v_sqrt(rx * rx + ry * ry), nx = -ry * shrink, ny = rx * shrink;
        for (uint32_t lanes = v_bits(stops); lanes; lanes &= lanes - 1) {
            int lane = __builtin_ctz(lanes);
            uint32_t to = ray.lane[lane];
            hits->t[to] = t[lane];
            hits->what[to] = what[lane];
            hits->texel[to] = texel[lane];
            hits->normal[0][to] = nx[lane];
            hits->normal[1][to] = ny[lane];
        }

        uint32_t tinted = v_bits(live & v_not(stops) & v_less_f(v_all_f(0), alpha));
        if (!tinted)
            continue;
        vf kept = query->shadows ? 1 - cover : v_all_f(1), clear = (1 - alpha) * (1 - alpha);
        v3 filter = v3_scale(v_texel_color(texel, v_unit_of(texel)), 1 - clear);
        filter = v3_scale(v3_add(filter, (v3){clear, clear, clear}), kept);
        for (; tinted; tinted &= tinted - 1) {
            int lane = __builtin_ctz(tinted);
            uint32_t to = ray.lane[lane];
            hits->filter[0][to] *= filter.x[lane];
            hits->filter[1][to] *= filter.y[lane];
            hits->filter[2][to] *= filter.z[lane];
            hits->last_glass[to] = rm_maxf(hits->last_glass[to], t[lane]);
        }
    }
}

// Rays that a pane has stopped need walk no further.
RM_INLINE void shorten_walks(search *at) {
    struct rm_walking *walking = &at->queues->walking;
    for (int i = 0; i < at->walking; i += LANES) {
        v_indexes ray = v_indexes_where(v_live(i, at->walking), v_load(walking->ray + i));
        v_store_f(walking->limit + i, v_gather_f(at->hits->t, &ray));
    }
}

// A ray is in each queue at most once, so it meets its panes in the same order in any batch.
static void walk_among_panes(search at) {
    while (at.walking || at.testing) {
        bool crossed = false;
        while (at.testing) {
            test_panes(&at);
            cross_panes(&at);
            crossed |= at.crossing > 0;
        }
        if (crossed)
            shorten_walks(&at);
        step_all(&at, true);
    }
    record_walls(&at, true);
}

// A cell's panes are in no order of depth, so a ray may have taken the colour of glass behind what
// stopped it. Those few rays go again, as far as their hits.
static void refilter(search at) {
    rm_trace_hits *hits = at.hits;
    for (int i = 0, count = at.query->count; i < count; i += LANES) {
        vf t = v_load_f(hits->t + i);
        vmask wrong = v_live(i, count) & v_less_f(t, v_load_f(hits->last_glass + i));
        if (!v_bits(wrong))
            continue;
        v3_store(hits->filter, i, v3_select(wrong, v3_all(1, 1, 1), v3_load(hits->filter, i)));
        start(&at, i, wrong, t, true);
    }
    walk_among_panes(at);
}

void RM_KERNEL(find_hits)(const rm_trace_query *query, rm_trace_queues *queues,
                          rm_trace_hits *hits) {
    assert(query->count >= 0 && query->count <= RM_BATCH && query->least_pixels >= 1);
    if (!query->same_origins)
        locate_origins(query, &queues->starting);
    const search fresh = {query, queues, hits, .width = (float)query->geometry->width};
    search at = fresh;
    if (query->geometry->panes) {
        start_all(&at, true);
        walk_among_panes(at);
        if (!query->shadows)
            refilter(fresh);
    } else {
        start_all(&at, false);
        while (at.walking)
            step_all(&at, false);
        record_walls(&at, false);
    }
}
