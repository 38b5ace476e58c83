// Light transport. A path has three vertices, x1 to x3, and brings the eye
//
//   L = sum over k of  T(k) * albedo(xk) * lamp(xk),   or T(k) * sky if it escapes before xk,
//
// where the throughput T(k) is the product of the albedos and the glass before xk. Directions are
// drawn in proportion to the cosine, which cancels it, and lamp() is irradiance over pi.
#include <assert.h>
#include <stddef.h>

#include "kernels/kernels.h"
#include "kernels/simd/angles.h"
#include "kernels/simd/trace.h"

enum { VERTICES = 3, CANDIDATES = 2 };

// What `travelled` becomes at a diffuse bounce, after which no detail can be seen.
constexpr float DIFFUSED = 0x1p30F;

// The mip levels of what is not seen directly, as their sides. Shadows at the first vertex show
// the shape of what casts them.
constexpr float BOUNCE_PIXELS = 16;
constexpr float SHADOW_PIXELS = 128;

// The most that one lamp gives a surface that is seen, and one that only passes light on. A bounce
// seldom finds the bright spot beside a lamp, and without the second limit each find is a speck.
constexpr float BRIGHTEST_SEEN = 16;
constexpr float BRIGHTEST_BOUNCED = 2;

typedef struct batch {
    const rm_trace_job *job;
    rm_trace_workspace *workspace;
    rm_trace_paths *paths;
    int count, vertex;
} batch;

// sin(x * pi / 2), for x from -1 to 1.
RM_INLINE vf quarter_sine(vf x) {
    return ((x * x * 0.0720134F - 0.642319F) * (x * x) + 1.57038F) * x;
}

// A uniform point (x, y) of the unit disc, and the height z of the hemisphere above it.
RM_INLINE v3 sample_disc(vu seed, int vertex) {
    int dimension = vertex ? SECOND_DISC : FIRST_DISC;
    vf area = v_random(seed, dimension), radius = v_sqrt(area);
    vf half_angle = v_random(seed, dimension + 1) * 2 - 1;
    vf s = quarter_sine(half_angle), c = quarter_sine(1 - v_abs(half_angle));
    return (v3){(c * c - s * s) * radius, 2 * s * c * radius, v_sqrt(1 - area)};
}

RM_INLINE vu hash_pixel(vu x, uint32_t y) {
    vu hash = (x + (y << 16) + 1) * 0x9E3779B1;
    hash = (hash ^ hash >> 16) * 0x85EBCA6B;
    hash = (hash ^ hash >> 13) * 0xC2B2AE35;
    return hash ^ hash >> 16;
}

static uint32_t reverse_bits(uint32_t bits) {
    bits = __builtin_bswap32(bits);
    bits = (bits & 0x0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F);
    bits = (bits & 0x33333333) << 2 | (bits >> 2 & 0x33333333);
    return (bits & 0x55555555) << 1 | (bits >> 1 & 0x55555555);
}

// Adds a path for each pixel of the tile. A direction has depth 1, so t is a depth.
static void start_paths(batch *at, const rm_trace_tile *tile, int sample) {
    const rm_trace_job *job = at->job;
    rm_trace_paths *paths = at->paths;
    uint32_t reversed = reverse_bits((uint32_t)sample);
    int first = at->count, end = at->count += tile->rows * RM_TRACE_COLUMNS;
    for (int i = first; i < end; i += LANES) {
        int y = tile->top + (i - first) / RM_TRACE_COLUMNS;
        vu x = v_lanes() + (uint32_t)(tile->left + i % RM_TRACE_COLUMNS);
        vu seed = hash_pixel(x, (uint32_t)y) + reversed;
        vf right = (v_to_float(x) - job->centre[0] + v_random(seed, IN_PIXEL)) * job->across;
        vf up = (job->centre[1] - (float)y - v_random(seed, IN_PIXEL + 1)) / job->scale;
        v3_store(paths->rays.origin, i, v3_all(job->eye[0], job->eye[1], 0.5F));
        v3_store(
            paths->rays.direction, i,
            (v3){job->ahead[0] - right * job->ahead[1], job->ahead[1] + right * job->ahead[0], up});
        v_store_f(paths->rays.travelled + i, v_all_f(0));
        v_store(paths->rays.from + i, v_all(0));
        v_store(paths->rays.seed + i, seed);
        v3_store(paths->throughput, i, v3_all(1, 1, 1));
        v3_store(paths->light, i, v3_all(0, 0, 0));
        v_store(paths->sample + i, v_lanes() + (uint32_t)i);
    }
}

// Samples are spread over their pixel, which filters as well, so textures can have twice the
// detail that the raster view gives them.
static float texture_scale(const rm_trace_job *job) {
    return 2 * job->scale;
}

static float least_pixels(const batch *at) {
    return at->vertex ? BOUNCE_PIXELS : 1;
}

static void find_hits(const batch *at, bool shadows) {
    rm_trace_workspace *workspace = at->workspace;
    rm_trace_query query = {
        .geometry = &at->job->geometry,
        .rays = &at->paths->rays,
        .count = at->count,
        .shadows = shadows,
        .same_origins = !shadows && at->vertex && at->job->lights.lamps,
        .sprite_facing = !shadows && !at->vertex ? at->job->ahead : nullptr,
        .scale = shadows ? 0 : texture_scale(at->job),
        .least_pixels = shadows && !at->vertex ? SHADOW_PIXELS : least_pixels(at),
        .salt = GENERATORS[at->vertex],
    };
    RM_KERNEL(find_hits)(&query, &workspace->queues, &workspace->hits);
    if (workspace->observe)
        workspace->observe(workspace->context, &query);
}

// The panorama runs clockwise from east, and from the zenith down to the horizon.
RM_INLINE void look_at_sky(vf *u, vf *v, vmask escaped, v3 d) {
    vf turn = v_atan(v_abs(d.y), v_abs(d.x) + 0x1p-40F) * (0.25F / RM_QUARTER_TURN);
    turn = v_select_f(v_is_negative(d.x), 0.5F - turn, turn);
    *u = v_select_f(escaped, v_select_f(v_is_negative(d.y), 1 - turn, turn), *u);
    vf from_zenith = v_atan(v_sqrt(d.x * d.x + d.y * d.y), v_abs(d.z));
    *v = v_select_f(escaped, from_zenith * (1 / RM_QUARTER_TURN), *v);
}

// Moves each path to its hit, and finds the normal and the point of the texture. The sky's normal
// is 0.
static void meet_surfaces(const batch *at) {
    const rm_trace_hits *hits = &at->workspace->hits;
    struct rm_texturing *texturing = &at->workspace->texturing;
    rm_trace_paths *paths = at->paths;
    const float top = at->job->geometry.top;
    const bool sky = at->job->lights.sky, panes = at->job->geometry.panes;
    for (int i = 0, count = at->count; i < count; i += LANES) {
        v3 d = v3_load(paths->rays.direction, i);
        vf t = v_load_f(hits->t + i);
        v3 p = v3_add(v3_load(paths->rays.origin, i), v3_scale(d, t));
        vu what = v_load(hits->what + i);
        vmask pane = v_top_bit(what), plane = v_equal(what, v_all(RM_TRACE_FLOOR));
        vmask ceiling = plane & v_not(v_is_negative(d.z));
        if (top > 1) { // a ray that has looked for tall sprites may have gone over a wall
            ceiling |= v_not(pane) & v_less_f(v_all_f(1), p.z);
            plane |= ceiling;
        }
        p.z = v_select_f(plane, v_or_zero(ceiling, v_all_f(1)), v_clamp_f(p.z, 0, top));

        // A wall's texture reads rightwards from whichever side it is seen.
        vmask along_y = v_top_bit(what << 31), back = v_top_bit(what << 30);
        vf sign = v_or_zero(v_not(plane), v_select_f(back, v_all_f(1), v_all_f(-1)));
        v3 normal = {v_or_zero(v_not(along_y), sign), v_or_zero(along_y, sign),
                     v_or_zero(plane, v_flip(v_all_f(-1), d.z))};
        vf x = p.x - v_floor(p.x), y = p.y - v_floor(p.y), along = v_select_f(along_y, x, y);
        vf u =
            v_select_f(plane, x, v_select_f(v_top_bit(what << 31 ^ what << 30), 1 - along, along));
        vf v = v_select_f(plane, y, 1 - p.z);
        if (sky && v_bits(ceiling)) {
            look_at_sky(&u, &v, ceiling, d);
            normal.z = v_or_zero(v_not(ceiling), normal.z);
        }
        if (panes) {
            v3 facing = {v_load_f(hits->normal[0] + i), v_load_f(hits->normal[1] + i), v_all_f(0)};
            normal = v3_select(pane, facing, normal);
        }

        // The next rays start just clear of the surface, by more than rounding can come to.
        vf clearance = 0x1p-12F + (v_abs(p.x) + v_abs(p.y)) * 0x1p-19F;
        v3_store(paths->rays.origin, i,
                 (v3){p.x + normal.x * clearance, p.y + normal.y * clearance, p.z});
        v3_store(paths->normal, i, normal);
        v_store(paths->rays.from + i, v_select(ceiling, v_all(RM_TRACE_CEILING), what));
        v_store(texturing->texel + i,
                v_select(ceiling, v_all(RM_TRACE_CEILING), v_min(what, v_all(RM_TRACE_FLOOR))));
        v_store_f(texturing->u + i, u);
        v_store_f(texturing->v + i, v);
    }
    v_look_up(at->job->geometry.surfaces, texturing->texel, texturing->surface, at->count);
}

// A quarter turn of sky looks about half as tall again as a wall one cell away.
static void pick_texels(const batch *at) {
    struct rm_texturing *texturing = &at->workspace->texturing;
    rm_trace_rays *rays = &at->paths->rays;
    const rm_atlas atlas = at->job->geometry.atlas;
    const float scale = texture_scale(at->job), least = least_pixels(at);
    const vu sky = v_all(at->job->lights.sky ? RM_TRACE_CEILING : RM_TRACE_SURFACES);
    for (int i = 0, count = at->count; i < count; i += LANES) {
        vu what = v_load(rays->from + i), surface = v_load(texturing->surface + i),
           texel = v_all(0);
        vf before = v_load_f(rays->travelled + i),
           travelled = before + v_load_f(at->workspace->hits.t + i);
        vmask textured = v_live(i, count) & v_not(v_top_bit(surface | what));
        if (v_bits(textured)) {
            v_texture_point point = {surface, v_less(v_all(RM_TRACE_FLOOR - 1), what),
                                     v_equal(what, sky), v_load_f(texturing->u + i),
                                     .v = v_load_f(texturing->v + i)};
            vmask sharp_sky = point.sky & v_less_f(before, v_all_f(DIFFUSED));
            vf distance =
                v_select_f(sharp_sky, v_all_f(1 / 1.5F), v_max_f(travelled, v_all_f(0x1p-10F)));
            point.pixels = v_max_f(scale / distance, v_all_f(least));
            texel = v_select(textured,
                             v_pick_texel(&atlas, point, v_load(rays->seed + i), textured), texel);
        }
        v_store(texturing->texel + i, texel);
        v_store_f(rays->travelled + i, travelled);
    }
    v_look_up(atlas.texels, texturing->texel, texturing->texel, at->count);
}

// Also takes the light that glass on the way has kept out of the throughput.
static void find_albedos(const batch *at) {
    const struct rm_texturing *texturing = &at->workspace->texturing;
    const rm_trace_hits *hits = &at->workspace->hits;
    rm_trace_paths *paths = at->paths;
    const bool panes = at->job->geometry.panes;
    for (int i = 0, count = at->count; i < count; i += LANES) {
        vu surface = v_load(texturing->surface + i);
        vu texel = v_select(v_top_bit(surface), surface, v_load(texturing->texel + i));
        vf unit = v_all_f(1.0F / 255);
        if (panes) {
            vmask pane = v_top_bit(v_load(hits->what + i));
            texel = v_select(pane, v_load(hits->texel + i), texel);
            unit = v_select_f(pane, v_unit_of(texel), unit);
            v_store_f(paths->backlight + i, v_or_zero(pane, 1 - v_cover(v_alpha(texel))));
            v3_store(paths->throughput, i,
                     v3_mul(v3_load(paths->throughput, i), v3_load(hits->filter, i)));
        }
        v3_store(paths->albedo, i, v_texel_color(texel, unit));
    }
}

static void finish_paths(const batch *at, const uint32_t *samples, float light[3][RM_BATCH_ROOM],
                         int count) {
    float (*finished)[RM_BATCH_ROOM] = at->workspace->finished;
    for (int i = 0; i < count; i++)
        for (int c = 0; c < 3; c++)
            finished[c][samples[i]] = light[c][i];
}

// Ends the paths that have reached the sky, and closes the gaps in every array that is still
// needed.
static void escape(batch *at) {
    enum {
        ARRAY = sizeof(float[RM_BATCH_ROOM]),
        KEPT = offsetof(rm_trace_paths, incoming) / ARRAY
    };
    rm_trace_paths *paths = at->paths;
    uint32_t *samples = at->workspace->hits.what;
    int kept = 0, ended = 0;
    for (int i = 0, count = at->count; i < count; i += LANES) {
        v3 normal = v3_load(paths->normal, i);
        vmask live = v_live(i, count), on_surface = v_less_f(v_all_f(0), v3_dot(normal, normal));
        v_choice chosen = v_choose(live & v_not(on_surface));
        v3 light = v3_add(v3_load(paths->light, i),
                          v3_mul(v3_load(paths->throughput, i), v3_load(paths->albedo, i)));
        v_append(samples + ended, v_load(paths->sample + i), chosen);
        v_append_f(paths->unshadowed[0] + ended, light.x, chosen);
        v_append_f(paths->unshadowed[1] + ended, light.y, chosen);
        v_append_f(paths->unshadowed[2] + ended, light.z, chosen);
        ended += chosen.count;

        chosen = v_choose(live & on_surface);
        for (char *array = (char *)paths; ended && array < (char *)paths + KEPT * ARRAY;
             array += ARRAY) {
            vu lanes = v_compress(v_load(array + (size_t)i * sizeof(float)), chosen);
            memcpy(array + (size_t)kept * sizeof(float), &lanes, sizeof lanes);
        }
        kept += chosen.count;
    }
    finish_paths(at, samples, paths->unshadowed, ended);
    at->count = kept;
}

typedef struct lamp {
    v3 place, color;
    vf fade, core;
    vf weight; // 1 / the chance that it was picked; 0 if no lamp can light the point
} lamp;

// Picks from alias tables, given by their first entries and their lengths.
RM_INLINE lamp pick_lamp(const rm_trace_lights *lights, vu first, vu count, vf random) {
    vmask lit = v_less(v_all(0), count);
    vf scaled = random * v_to_float(count);
    vu entry = v_min(v_truncate(scaled), count - 1), choice[4], place[4], color[4];
    v_indexes index = v_indexes_where(lit, 2 * (first + entry));
    v_gather_quads(&lights->choices->first, &index, choice);
    vmask takes_first = v_less_f((scaled - v_to_float(entry)) * (1 << (32 - RM_LAMP_BITS)),
                                 v_to_float(choice[0] >> RM_LAMP_BITS));
    v_keep(&index, 4 * (v_select(takes_first, choice[0], choice[1]) % (1 << RM_LAMP_BITS)));
    v_gather_quads((const uint32_t *)lights->lamps, &index, place);
    v_gather_quads((const uint32_t *)lights->lamps + 4, &index, color);
    return (lamp){{(vf)place[0], (vf)place[1], (vf)place[2]},
                  {(vf)color[0], (vf)color[1], (vf)color[2]},
                  (vf)place[3],
                  (vf)color[3],
                  v_or_zero(lit, (vf)v_select(takes_first, choice[2], choice[3]))};
}

typedef struct lamplight {
    v3 to;       // from the surface to the lamp
    v3 color;    // an estimate of all lamps' irradiance over pi, if nothing is in the way
    vf strength; // of its strongest channel
} lamplight;

RM_INLINE lamplight shine(const rm_trace_job *job, const rm_trace_paths *paths, int i,
                          lamp source) {
    v3 p = v3_load(paths->rays.origin, i);
    v3 to = {source.place.x - (float)job->geometry.origin[0] - p.x,
             source.place.y - (float)job->geometry.origin[1] - p.y, source.place.z - p.z};
    vf squared = v3_dot(to, to) + 0x1p-40F, distance = v_sqrt(squared);
    vf facing = v3_dot(v3_load(paths->normal, i), to); // the cosine times the distance
    if (job->geometry.panes) {
        // A sprite stands for something round, which a lamp lights from any side and never touches.
        vu from = v_load(paths->rays.from + i);
        vmask sprite = v_top_bit(from & from << 31);
        facing = v_select_f(sprite, facing * 0.4F + distance * 0.5F,
                            v_max_f(facing, -facing * v_load_f(paths->backlight + i)));
        source.core += v_or_zero(sprite, v_all_f(0.25F));
    }
    vf faded = squared * source.fade;
    vf above = v_max_f(facing, v_all_f(0)) * v_max_f(1 - faded * faded, v_all_f(0));
    vf below = distance * (squared + source.core);

    vf strongest = v_max_f(v_max_f(source.color.x, source.color.y), source.color.z);
    vf over_most = v_select_f(v_less_f(v_load_f(paths->rays.travelled + i), v_all_f(DIFFUSED)),
                              v_all_f(1 / BRIGHTEST_SEEN), v_all_f(1 / BRIGHTEST_BOUNCED));
    vf factor = above / v_max_f(below, above * strongest * over_most) * source.weight;
    return (lamplight){to, v3_scale(source.color, factor), strongest * factor};
}

// A cell's table knows nothing of the way that a surface faces. So the first vertex draws several
// lamps, and keeps one in proportion to its light there: resampled importance sampling.
RM_INLINE lamplight choose_lamp(const batch *at, int i, vu seed, vmask live, int candidates) {
    const rm_trace_job *job = at->job;
    const rm_trace_lights *lights = &job->lights;
    const rm_trace_lamp *only = lights->lamps;
    if (!lights->starts)
        return shine(job, at->paths, i,
                     (lamp){v3_all(only->x, only->y, only->z),
                            v3_all(only->color[0], only->color[1], only->color[2]),
                            v_all_f(only->fade), v_all_f(only->core), v_all_f(1)});
    v_indexes index;
    v3 p = v3_load(at->paths->rays.origin, i);
    v_keep(&index, v_cell_index(&job->geometry, v_floor(p.x), v_floor(p.y)));
    vu first = v_gather(lights->starts, &index);
    vu count = v_select(live, v_gather(lights->starts + 1, &index) - first, v_all(0));

    lamplight drawn[CANDIDATES];
    vf total = v_all_f(0), share = v_all_f(1 / (float)candidates);
    for (int k = 0; k < candidates; k++) {
        vf random = (v_random(seed, PICK_LAMP) + (float)k) * share;
        drawn[k] = shine(job, at->paths, i, pick_lamp(lights, first, count, random));
        total += drawn[k].strength;
    }
    lamplight kept = drawn[0];
    if (candidates == 1)
        return kept;
    vf left = v_random(seed, KEEP_LAMP) * total;
    for (int k = 1; k < candidates; k++) {
        left -= drawn[k - 1].strength;
        vmask later = v_at_most_f(v_all_f(0), left);
        kept = (lamplight){v3_select(later, drawn[k].to, kept.to),
                           v3_select(later, drawn[k].color, kept.color),
                           v_select_f(later, drawn[k].strength, kept.strength)};
    }
    kept.color = v3_scale(kept.color, total * share / v_max_f(kept.strength, v_all_f(0x1p-60F)));
    return kept;
}

// `to` leads to a lamp's centre. This leads to a point of the disc that the lamp shows.
RM_INLINE v3 aim_at_lamp(v3 to, v3 disc) {
    vf level = to.x * to.x + to.y * to.y + 0x1p-40F;
    vf sideways = disc.x * RM_LAMP_RADIUS / v_sqrt(level);
    vf up = disc.y * RM_LAMP_RADIUS / v_sqrt(level * (level + to.z * to.z));
    return v3_add(to, (v3){-to.y * sideways - to.x * to.z * up, to.x * sideways - to.y * to.z * up,
                           level * up});
}

// Gives each path a shadow ray, and the light that it gains if nothing is in the way.
static void sample_lamps(const batch *at) {
    rm_trace_paths *paths = at->paths;
    const float gloss = at->job->lights.gloss;
    for (int i = 0, count = at->count; i < count; i += LANES) {
        vu seed = v_load(paths->rays.seed + i);
        lamplight light;
        if (at->vertex) { // nobody can see whether these shadows are soft
            light = choose_lamp(at, i, seed, v_live(i, count), 1);
        } else {
            light = choose_lamp(at, i, seed, v_live(i, count), CANDIDATES);
            light.to = aim_at_lamp(light.to, sample_disc(seed, 0));
        }
        vf diffuse =
            1 - v_or_zero(v_less_f(v_all_f(0), v_load_f(paths->normal[2] + i)), v_all_f(gloss));
        v3 reflected = v3_mul(v3_load(paths->throughput, i), v3_load(paths->albedo, i));
        v3_store(paths->unshadowed, i, v3_mul(reflected, v3_scale(light.color, diffuse)));
        v3_store(paths->rays.direction, i,
                 v3_select(v_less_f(v_all_f(0), light.strength), light.to, v3_all(0, 0, 0)));
    }
}

static void add_lamplight(const batch *at) {
    const rm_trace_hits *hits = &at->workspace->hits;
    rm_trace_paths *paths = at->paths;
    for (int i = 0, count = at->count; i < count; i += LANES) {
        v3 light = v3_load(paths->unshadowed, i);
        if (at->job->geometry.panes)
            light = v3_mul(light, v3_load(hits->filter, i));
        light = v3_select(v_less_f(v_load_f(hits->t + i), v_all_f(1)), v3_all(0, 0, 0), light);
        v3_store(paths->light, i, v3_add(v3_load(paths->light, i), light));
    }
}

// Every normal is level or vertical. The floor mirrors with the chance `gloss`.
static void bounce(const batch *at) {
    rm_trace_paths *paths = at->paths;
    float gloss = at->job->lights.gloss;
    for (int i = 0, count = at->count; i < count; i += LANES) {
        vu seed = v_load(paths->rays.seed + i);
        v3 n = v3_load(paths->normal, i), disc = sample_disc(seed, at->vertex);
        v3 direction =
            v3_select(v_less_f(v_all_f(0), v_abs(n.z)), (v3){disc.x, disc.y, disc.z * n.z},
                      (v3){n.x * disc.z - n.y * disc.x, n.y * disc.z + n.x * disc.x, disc.y});
        v3 albedo = v3_load(paths->albedo, i);
        vf travelled = v_all_f(DIFFUSED);
        if (gloss > 0) {
            vf chance = v_random(seed, at->vertex ? SECOND_MIRROR : FIRST_MIRROR);
            vmask mirrors = v_less_f(v_all_f(0), n.z) & v_less_f(chance, v_all_f(gloss));
            v3 incoming = v3_load(paths->incoming, i);
            direction = v3_select(mirrors, (v3){incoming.x, incoming.y, -incoming.z}, direction);
            albedo = v3_select(mirrors, v3_all(1, 1, 1), albedo);
            travelled = v_select_f(mirrors, v_load_f(paths->rays.travelled + i), travelled);
        }
        v3_store(paths->rays.direction, i, direction);
        v_store_f(paths->rays.travelled + i, travelled);
        v3_store(paths->throughput, i, v3_mul(v3_load(paths->throughput, i), albedo));
    }
}

// Returns the light of each path, in the order in which they were started.
static float (*follow_paths(batch *at)) [RM_BATCH_ROOM] {
    const rm_trace_lights *lights = &at->job->lights;
    rm_trace_paths *paths = at->paths;
    for (at->vertex = 0; at->vertex < VERTICES; at->vertex++) {
        find_hits(at, false);
        meet_surfaces(at);
        pick_texels(at);
        find_albedos(at);
        if (lights->sky)
            escape(at);
        bool last = at->vertex == VERTICES - 1;
        if (lights->gloss > 0 && !last)
            memcpy(paths->incoming, paths->rays.direction, sizeof paths->incoming);
        if (lights->lamps) {
            sample_lamps(at);
            find_hits(at, true);
            add_lamplight(at);
        }
        if (!last)
            bounce(at);
    }
    if (!lights->sky)
        return paths->light;
    finish_paths(at, paths->sample, paths->light, at->count);
    return at->workspace->finished;
}

// The tone curve is y = x / sqrt(x^2 + 1 / 1.6^2). The sRGB curve after it is a polynomial in the
// fourth root, fitted to within 0.07 of a level.
RM_INLINE vu to_level(vf x) {
    vf y = x / v_sqrt(x * x + 0.390625F), r = v_sqrt(v_sqrt(y));
    vf curve = ((r * -34.260366F + 241.73404F) * r + 65.88684F) * r - 18.406759F;
    return v_truncate(v_select_f(v_less_f(y, v_all_f(0.0031308F)), y * (12.92F * 255), curve) +
                      0.5F);
}

static void add_to_sums(const rm_trace_tile *tile, float light[3][RM_BATCH_ROOM], int count,
                        int sample) {
    const int rows = tile->rows;
    rm_light_sums *sums = tile->sums;
    for (int i = 0; i < count; sample++)
        for (int row = 0; row < rows; row++)
            for (int x = 0; x < RM_TRACE_COLUMNS; x += LANES, i += LANES)
                for (int c = 0; c < 3; c++) {
                    float *sum = sums[row].color[c] + x;
                    vf before = sample ? v_load_f(sum) : v_all_f(0);
                    v_store_f(sum, before + v_load_f(light[c] + i));
                }
}

void RM_KERNEL(trace_tile)(const rm_trace_job *job, const rm_trace_tile *tile,
                           rm_trace_workspace *workspace) {
    assert(tile->rows >= 1 && tile->rows <= RM_TRACE_MAX_ROWS);
    assert(tile->first_sample <= tile->end_sample && tile->end_sample > 0);
    for (int sample = tile->first_sample; sample < tile->end_sample;) {
        int first = sample;
        batch at = {job, workspace, &workspace->paths, 0, 0};
        while (sample < tile->end_sample && at.count + tile->rows * RM_TRACE_COLUMNS <= RM_BATCH)
            start_paths(&at, tile, sample++);
        int count = at.count;
        add_to_sums(tile, follow_paths(&at), count, first);
    }
    float share = 1 / (float)tile->end_sample;
    for (int row = 0; row < tile->rows; row++)
        for (int x = 0; x < RM_TRACE_COLUMNS; x += LANES) {
            vu pixels = v_all(0xFF);
            for (int c = 0; c < 3; c++)
                pixels = pixels << 8 | to_level(v_load_f(tile->sums[row].color[c] + x) * share);
            v_store(tile->pixels + row * tile->stride + x, pixels);
        }
}
