#include "cast/objects.h"

#include <math.h>

#include "kernels/beam.h"
#include "world/surfaces.h"

enum { NO_LETTER = 0 };

typedef struct walk {
    rm_gathering *in;
    bool stops_when_full; // a ray that has all its layers goes no further
    uint8_t door_letter;  // of the last door that was found fully opened by its state
    rm_segment_set met;
} walk;

// The depth at which the beam's middle meets a segment's line, or that of the nearer end to there.
static float depth_ahead(const rm_gathering *in, const rm_segment *segment) {
    rm_vec2 a = rm_eye_see(&in->plan->eye, segment->x1, segment->y1);
    rm_vec2 b = rm_eye_see(&in->plan->eye, segment->x2, segment->y2);
    double middle = (in->leftmost + in->rightmost) / 2, before = middle * a.y - a.x;
    float along = rm_clampf((float)(before / (before + b.x - middle * b.y)), 0, 1);
    return rm_maxf((float)(a.y + along * (b.y - a.y)), 0);
}

// Layers are sorted by insertion, so a crowded cell's segments go from near to far. Each batch is
// a sample of the whole list, which leaves little for the later ones to insert in front.
[[gnu::noinline]] static void gather_crowded_cell(walk *at, const uint32_t *indexes, size_t count) {
    enum { BATCH = 1024 };
    uint64_t batch[BATCH], spare[BATCH];
    for (size_t first = 0, batches = (count + BATCH - 1) / BATCH; first < batches; first++) {
        size_t size = 0;
        for (size_t i = first; i < count; i += batches) {
            if (!rm_segment_set_add(&at->met, indexes[i]))
                continue;
            float depth = depth_ahead(at->in, &at->in->plan->scene->segments[indexes[i]]);
            batch[size++] = (uint64_t)rm_float_bits(depth) << 32 | indexes[i];
        }
        rm_sort_by_depth(batch, spare, size);
        for (size_t i = 0; i < size; i++)
            rm_gather_segment(at->in, (uint32_t)batch[i]);
    }
}

static inline void visit(walk *at, int x, int y) {
    const rm_scene *scene = at->in->plan->scene;
    if (scene->segment_count && rm_bitmap_get(&scene->segment_index.rows, y, x)) {
        const uint32_t *indexes;
        size_t count = rm_segments_in_row(scene, x, x, y, &indexes);
        if (count >= RM_WORTH_SORTING)
            gather_crowded_cell(at, indexes, count);
        else
            for (size_t i = 0; i < count; i++)
                if (rm_segment_set_add(&at->met, indexes[i]))
                    rm_gather_segment(at->in, indexes[i]);
    }
    rm_gather_cell(at->in, x, y);
}

// Whether a cell has a door that is fully open, and so shows nothing.
static bool is_open_door(walk *at, int x, int y) {
    const rm_cast_plan *plan = at->in->plan;
    rm_role role = rm_cell_kind_at(plan->scene, x, y)->role;
    if (!rm_role_is_door(role) ||
        rm_door_opening(role, rm_cell_state(plan->scene, &plan->view, x, y)) < 255)
        return false;
    if (role == RM_ROLE_DOOR)
        at->door_letter = plan->scene->cells[rm_cell_index(plan->scene, x, y)];
    return true;
}

typedef uint8_t sixteen __attribute__((vector_size(16)));

// A bit for each of 16 cells from `cell` on that is not a fully open door of the two usual sorts:
// an 'o' in state 0, or the walk's letter in state 255.
static inline uint64_t cells_to_visit(const walk *at, size_t cell, uint8_t open_letter) {
    const rm_cast_plan *plan = at->in->plan;
    sixteen letters, states = {};
    memcpy(&letters, plan->scene->cells + cell, sizeof letters);
    if (plan->view.cell_states)
        memcpy(&states, plan->view.cell_states + cell, sizeof states);
    sixteen shown = (sixteen) ~(((letters == open_letter) & (states == 0)) |
                                ((letters == at->door_letter) & (states == 255)));
    uint64_t halves[2];
    memcpy(halves, &shown, sizeof halves);
    if (!(halves[0] | halves[1]))
        return 0;
    // Each byte keeps its own bit, and the product adds all eight up in the top byte.
    const uint64_t own_bits = 0x8040201008040201, ones = 0x0101010101010101;
    return (halves[0] & own_bits) * ones >> 56 | (halves[1] & own_bits) * ones >> 56 << 8;
}

// An open door costs a visit and stops no ray. So among many of them, this takes the box round the
// wedge's next lines row by row, and passes over 16 at a time. Returns whether there were still
// many.
static bool sweep(walk *at, const rm_occupancy *grid, rm_beam *beam) {
    const rm_scene *scene = at->in->plan->scene;
    int lines = rm_min(beam->lines_left, RM_BLOCK),
        end_line = beam->line + (lines - 1) * beam->forward;
    rm_extent across = rm_beam_extent(beam, lines);
    int first[2], last[2];
    first[beam->axis] = rm_min(beam->line, end_line);
    last[beam->axis] = rm_max(beam->line, end_line);
    first[!beam->axis] = rm_beam_cell(beam, across.low);
    last[!beam->axis] = rm_beam_cell(beam, across.high);
    uint8_t open_letter = scene->kinds['o'].role == RM_ROLE_OPEN_DOOR ? 'o' : NO_LETTER;
    int groups_with_doors = 0;
    for (int y = first[1]; y <= last[1]; y++)
        for (int x = first[0]; x <= last[0]; x += 16) {
            uint64_t bits = x + 16 > scene->info.width
                                ? 0xFFFF
                                : cells_to_visit(at, rm_cell_index(scene, x, y), open_letter);
            groups_with_doors += bits != 0xFFFF;
            int end = rm_min(x + 15, last[0]);
            if (scene->segment_count)
                bits |= rm_bitmap_window(rm_bitmap_line(&scene->segment_index.rows, y), x, end);
            if (bits)
                bits &= rm_bitmap_window(rm_bitmap_line(&grid->cells[1], y), x, end);
            for (; bits; bits &= bits - 1)
                visit(at, x + __builtin_ctzll(bits), y);
        }
    rm_beam_advance(beam, lines);
    return groups_with_doors >= lines / 2;
}

// How far along an axis a ray can still meet something that will show.
static inline float reach(const walk *at, int ray, int axis) {
    const rm_gathering *in = at->in;
    unsigned strip = (unsigned)ray / RM_STRIP, lane = (unsigned)ray % RM_STRIP;
    const rm_layers *layers = &in->sight->layers[strip];
    float depth = rm_minf(in->sight->opaque[strip].depth[lane], in->plan->range);
    if (layers->count == RM_MAX_LAYERS && at->stops_when_full)
        depth = rm_minf(depth, layers->ranks[RM_MAX_LAYERS - 1].depth[lane]);
    return depth * fabsf(in->sight->rays.step[axis][ray]) * RM_WALL_ALLOWANCE + 0x1p-6F;
}

// How many lines the longest ray crosses. Lanes are kept apart until the end, so that it
// vectorises.
static int count_lines(const rm_gathering *in, int axis) {
    float furthest[RM_STRIP] = {}, most = 0;
    for (ptrdiff_t strip = 0; strip < in->sight->rays.count / RM_STRIP; strip++)
#pragma GCC unroll 1
        for (int lane = 0; lane < RM_STRIP; lane++)
            furthest[lane] = rm_maxf(
                furthest[lane], in->sight->opaque[strip].depth[lane] *
                                    fabsf(in->sight->rays.step[axis][strip * RM_STRIP + lane]));
    for (int lane = 0; lane < RM_STRIP; lane++)
        most = rm_maxf(most, furthest[lane]);
    return (int)(rm_minf(most, rm_minf(in->plan->range, RM_MAX_MAP_SIDE)) * RM_WALL_ALLOWANCE +
                 0x1p-6F) +
           2;
}

// Drops the outer rays that end before the beam's line. False if none is left.
static inline bool drop_spent_rays(const walk *at, rm_beam *beam) {
    float distance = (float)beam->distance / (float)RM_ONE_CELL;
    uint64_t before = beam->rays;
    while (beam->rays && reach(at, rm_beam_first_ray(beam), beam->axis) < distance)
        beam->rays &= beam->rays - 1;
    while (beam->rays && reach(at, rm_beam_last_ray(beam), beam->axis) < distance)
        beam->rays ^= (uint64_t)1 << rm_beam_last_ray(beam);
    if (beam->rays && beam->rays != before)
        rm_beam_narrow(beam, &at->in->sight->rays);
    return beam->rays;
}

// Visits some cells, and returns how many have an open door.
static int visit_all(walk *at, const rm_cell *cells, int count) {
    const rm_scene *scene = at->in->plan->scene;
    for (int i = 0; i < count; i++)
        __builtin_prefetch(&scene->cells[rm_cell_index(scene, cells[i].x, cells[i].y)]);
    int open_doors = 0;
    for (int i = 0; i < count; i++) {
        open_doors += is_open_door(at, cells[i].x, cells[i].y);
        visit(at, cells[i].x, cells[i].y);
    }
    return open_doors;
}

// Visits the set cells of the wedge's next lines, and returns how many have an open door. They are
// listed first, so that their letters are fetched together. Whether a line has any cannot be
// predicted, so its first two are written in any case, and counted only if they are there.
[[gnu::always_inline]] static inline int visit_lines(walk *at, rm_beam *beam, int axis, int lines) {
    enum { ROOM = 128 };
    rm_cell cells[ROOM + RM_WINDOW + 1];
    int count = 0, open_doors = 0;
    for (; lines; lines--, rm_beam_advance(beam, 1)) {
        int first = rm_beam_cell(beam, beam->low), last = rm_beam_cell(beam, beam->high);
        do {
            uint64_t bits = rm_bitmap_window(rm_bitmap_line(beam->cells, beam->line), first, last);
            do {
                for (int i = 0; i < 2; i++, bits &= bits - 1) {
                    int cell = first + __builtin_ctzll(bits | (uint64_t)1 << 63);
                    cells[count] = axis ? (rm_cell){cell, beam->line} : (rm_cell){beam->line, cell};
                    count += bits != 0;
                }
            } while (bits);
            if (count >= ROOM) {
                open_doors += visit_all(at, cells, count);
                count = 0;
            }
            first += RM_WINDOW;
        } while (first <= last);
    }
    return open_doors + visit_all(at, cells, count);
}

// Near the eye the beam goes line by line, since what it meets may stop its rays. The further it
// has come, the more lines it takes at once.
static void follow(walk *at, const rm_occupancy *grid, rm_beam beam) {
    beam.lines_left = rm_min(beam.lines_left, count_lines(at->in, beam.axis));
    for (bool many_doors = false; rm_beam_seek(&beam) && drop_spent_rays(at, &beam);) {
        int lines = rm_clamp((int)(beam.distance >> RM_SLOPE_BITS) / 4, 1,
                             rm_min(beam.lines_left, RM_BLOCK));
        if (many_doors)
            many_doors = sweep(at, grid, &beam);
        else
            many_doors = (beam.axis ? visit_lines(at, &beam, 1, lines)
                                    : visit_lines(at, &beam, 0, lines)) > lines;
        rm_gather_flush(at->in);
    }
}

static void walk_through(walk *at, const rm_occupancy *grid) {
    const rm_rays *rays = &at->in->sight->rays;
    for (uint64_t waiting = rm_all_rays(rays); waiting;) {
        rm_beam beam = rm_beam_start(grid, &at->in->plan->eye, rays, waiting);
        waiting &= ~beam.rays;
        follow(at, grid, beam);
    }
}

void rm_gather_objects(rm_gathering *in) {
    const rm_scene *scene = in->plan->scene;
    walk at;
    at.in = in;
    at.stops_when_full = true;
    at.door_letter = NO_LETTER;
    rm_segment_set_clear(&at.met, scene->segment_count);
    walk_through(&at, &scene->objects);

    // Whatever is opaque behind the last layer still hides the wall.
    for (int strip = 0; strip < in->sight->rays.count / RM_STRIP; strip++)
        at.stops_when_full &= in->sight->layers[strip].count < RM_MAX_LAYERS;
    if (!at.stops_when_full && scene->opaque_objects.cells[0].words)
        walk_through(&at, &scene->opaque_objects);
}
