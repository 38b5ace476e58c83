#include "trace/lamps.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "kernels/srgb.h"

// A lamp fades out where it would give 1 / RANGE^2 of white, and at MAX_RANGE cells at the latest.
enum { RANGE = 24, MAX_RANGE = 96 };

// If the lamps reach more cells than this between them, every range is cut until they do not.
enum { MAX_SIGHTINGS = 1 << 24 };

// The cells round a lamp that it may reach.
enum { MARGIN = MAX_RANGE + 2, SIDE = 2 * MARGIN + 1 };

static_assert(RM_MAX_LAMPS <= 1 << RM_LAMP_BITS, "a choice must hold any lamp's number");

// A lamp can light a cell.
typedef struct sighting {
    uint32_t cell, lamp;
    float light;
} sighting;

// Directions within a quadrant, each as dy / (dx + dy). It is empty if low > high.
typedef struct fan {
    float low, high;
} fan;

static const fan NO_FAN = {2, -1};

typedef struct survey {
    const rm_scene *scene;
    const rm_trace_lamp *lamps;
    sighting *sightings;
    size_t count, capacity;
    uint32_t places[SIDE][SIDE]; // of the present lamp's sightings; valid if they point back
} survey;

static float strongest(const rm_trace_lamp *lamp) {
    return rm_maxf(rm_maxf(lamp->color[0], lamp->color[1]), lamp->color[2]);
}

static rm_trace_lamp convert(const rm_lamp *from, float range_share) {
    rm_trace_lamp lamp = {from->x, from->y, from->z, .core = RM_LAMP_RADIUS * RM_LAMP_RADIUS};
    for (int c = 0; c < 3; c++)
        lamp.color[c] =
            rm_to_linear((float)(from->color >> (16 - 8 * c) & 255) / 255) * from->strength;
    float range = rm_clampf(RANGE * sqrtf(strongest(&lamp)), 1, MAX_RANGE) * range_share;
    lamp.fade = 1 / (range * range);
    return lamp;
}

// A cell in line with the lamp is seen from two quadrants, and keeps the greater light.
static void sight(survey *at, uint32_t number, int x, int y, float share) {
    const rm_trace_lamp *lamp = &at->lamps[number];
    float dx = (float)x + 0.5F - lamp->x, dy = (float)y + 0.5F - lamp->y;
    float squared = dx * dx + dy * dy, faded = squared * lamp->fade;
    float light = strongest(lamp) * share * rm_maxf(1 - faded * faded, 0.1F) / (squared + 0.25F);
    uint32_t cell = (uint32_t)rm_cell_index(at->scene, x, y);
    uint32_t *place = &at->places[y - (int)lamp->y + MARGIN][x - (int)lamp->x + MARGIN];
    sighting *known = at->sightings + (*place < at->count ? *place : 0);
    if (*place < at->count && known->cell == cell && known->lamp == number) {
        known->light = rm_maxf(known->light, light);
        return;
    }
    *place = (uint32_t)at->count;
    at->sightings[at->count++] = (sighting){cell, number, light};
}

// The directions from any part of the lamp to any part of a cell, whose near corner is (x, y) from
// the lamp's centre.
static fan fan_to(float x, float y) {
    float near_x = rm_maxf(x - RM_LAMP_RADIUS, 0), far_x = x + 1 + RM_LAMP_RADIUS;
    float near_y = rm_maxf(y - RM_LAMP_RADIUS, 0), far_y = y + 1 + RM_LAMP_RADIUS;
    return (fan){near_y / (far_x + near_y + 0x1p-20F),
                 (far_y + 0x1p-20F) / (near_x + far_y + 0x1p-20F)};
}

// How far a cell's near edge is from a point, along one axis and in that direction.
static float to_near_edge(float from, int cell, int direction) {
    return direction > 0 ? (float)cell - from : from - (float)cell - 1;
}

// Light enters a cell from the two before it, in the directions that got through those and that
// lead to this one. Joining the two fans may add directions and never loses one, so no cell that
// the lamp can light is missed.
static void survey_quadrant(survey *at, uint32_t number, int dx, int dy) {
    const rm_trace_lamp *lamp = &at->lamps[number];
    const rm_scene *scene = at->scene;
    int first_x = rm_clamp((int)(lamp->x - (float)dx * RM_LAMP_RADIUS), 0, scene->info.width - 1);
    int first_y = rm_clamp((int)(lamp->y - (float)dy * RM_LAMP_RADIUS), 0, scene->info.height - 1);
    int columns = dx > 0 ? scene->info.width - first_x : first_x + 1;
    int rows = dy > 0 ? scene->info.height - first_y : first_y + 1;
    fan fans[MARGIN]; // of the row before, as far as `end`
    for (int row = 0, begin = 0, end = 0; row < rows && (row < 2 || begin < end); row++) {
        int y = first_y + row * dy, next_begin = MARGIN, next_end = 0;
        float near_y = to_near_edge(lamp->y, y, dy);
        fan before = NO_FAN;
        for (int i = row < 2 ? 0 : begin; i < rm_min(columns, MARGIN); i++) {
            int x = first_x + i * dx;
            float near_x = to_near_edge(lamp->x, x, dx);
            fan above = i < end ? fans[i] : NO_FAN, whole = fan_to(near_x, near_y), in = whole;
            if (near_x > RM_LAMP_RADIUS || near_y > RM_LAMP_RADIUS)
                in = (fan){rm_maxf(rm_minf(before.low, above.low), whole.low),
                           rm_minf(rm_maxf(before.high, above.high), whole.high)};
            float gap_x = rm_maxf(near_x, 0), gap_y = rm_maxf(near_y, 0);
            bool lit = in.low <= in.high && (gap_x * gap_x + gap_y * gap_y) * lamp->fade < 1 &&
                       !rm_bitmap_get(&scene->solid.cells[1], y, x);
            before = fans[i] = lit ? in : NO_FAN;
            if (lit) {
                sight(at, number, x, y,
                      rm_maxf((in.high - in.low) / (whole.high - whole.low), 0.4F));
                next_begin = rm_min(next_begin, i);
                next_end = i + 1;
            } else if (i >= end && i > 0) {
                break;
            }
        }
        begin = next_begin;
        end = next_end;
    }
}

// Stops early if there are too many sightings.
static bool survey_lamps(survey *at) {
    at->count = 0;
    for (uint32_t i = 0; i < (uint32_t)at->scene->lamp_count && at->count <= MAX_SIGHTINGS; i++) {
        if (at->count + SIDE * SIDE > at->capacity) {
            at->capacity = 2 * at->count + SIDE * SIDE;
            sighting *more = realloc(at->sightings, at->capacity * sizeof *more);
            if (!more)
                return false;
            at->sightings = more;
        }
        for (int quadrant = 0; quadrant < 4 && strongest(&at->lamps[i]) > 0x1p-40F; quadrant++)
            survey_quadrant(at, i, quadrant & 1 ? -1 : 1, quadrant & 2 ? -1 : 1);
    }
    return true;
}

// Walker's alias method. Each entry comes with a lamp in `first` and its light in weight[0]. A lamp
// with less than the mean fills part of its own entry, and one with more fills the rest.
static void balance(rm_lamp_choice *table, uint32_t count) {
    constexpr float FLOOR = 1.0F / 64; // of the mean chance, which every lamp has at the least
    float total = 0;
    for (uint32_t i = 0; i < count; i++)
        total += table[i].weight[0];
    for (uint32_t i = 0; i < count; i++) {
        float share = table[i].weight[0] / total * (float)count * (1 - FLOOR) + FLOOR;
        table[i] = (rm_lamp_choice){table[i].first, UINT32_MAX, {(float)count / share, share}};
    }
    // Until an entry is closed, `second` is UINT32_MAX and weight[1] is what its lamp has left.
    for (uint32_t i = 0, rich = 0; i < count; i++)
        for (uint32_t poor = i; table[poor].second == UINT32_MAX && table[poor].weight[1] < 1;) {
            while (rich < count && (table[rich].second != UINT32_MAX || table[rich].weight[1] < 1))
                rich++;
            if (rich == count)
                break;
            float left = rm_maxf(table[poor].weight[1], 0);
            table[rich].weight[1] -= 1 - left;
            table[poor].second = table[rich].first;
            table[poor].first |= (uint32_t)(left * (1 << (32 - RM_LAMP_BITS))) << RM_LAMP_BITS;
            table[poor].weight[1] = table[rich].weight[0];
            poor = rich;
        }
    for (uint32_t i = 0; i < count; i++)
        if (table[i].second == UINT32_MAX) {
            table[i].second = table[i].first;
            table[i].weight[1] = table[i].weight[0];
        }
}

// Sorts the sightings by cell.
static bool tabulate(rm_lamp_tables *tables, const survey *at) {
    size_t cells = (size_t)at->scene->info.width * (size_t)at->scene->info.height;
    uint32_t *starts = tables->starts = calloc(cells + 1, sizeof *starts);
    tables->choices = calloc(at->count + 1, sizeof *tables->choices);
    if (!starts || !tables->choices)
        return false;
    for (size_t i = 0; i < at->count; i++)
        starts[at->sightings[i].cell]++;
    for (size_t cell = 1; cell <= cells; cell++)
        starts[cell] += starts[cell - 1];
    for (size_t i = at->count; i-- > 0;) {
        const sighting *seen = &at->sightings[i];
        tables->choices[--starts[seen->cell]] =
            (rm_lamp_choice){seen->lamp, .weight = {seen->light}};
    }
    for (size_t cell = 0; cell < cells; cell++)
        balance(tables->choices + starts[cell], starts[cell + 1] - starts[cell]);
    return true;
}

bool rm_lamp_tables_create(rm_lamp_tables *tables, const rm_scene *scene, rm_error *error) {
    *tables = (rm_lamp_tables){};
    if (!scene->lamp_count)
        return true;
    tables->lamps = calloc((size_t)scene->lamp_count, sizeof *tables->lamps);
    survey *at = tables->lamps ? calloc(1, sizeof *at) : nullptr;
    if (!at)
        return rm_fail_memory(error, "the lamps");
    at->scene = scene;
    at->lamps = tables->lamps;
    float range_share = 1;
    bool ok;
    do {
        for (int i = 0; i < scene->lamp_count; i++)
            tables->lamps[i] = convert(&scene->lamps[i], range_share);
        ok = survey_lamps(at);
        range_share *= 0.7F;
    } while (ok && at->count > MAX_SIGHTINGS);
    ok = ok && tabulate(tables, at);
    free(at->sightings);
    free(at);
    return ok || rm_fail_memory(error, "the cells that each lamp lights");
}

void rm_lamp_tables_destroy(rm_lamp_tables *tables) {
    free(tables->lamps);
    free(tables->starts);
    free(tables->choices);
    *tables = (rm_lamp_tables){};
}

// It is held up and to the right, so that its shadows show. Its wide core keeps a wall at arm's
// length from burning out, while it still reaches across a room.
rm_trace_lamp rm_carried_lamp(const rm_scene *scene, const rm_camera *camera) {
    rm_vec2 ahead = rm_direction(camera->heading);
    double x = camera->x - 0.14 * ahead.y, y = camera->y + 0.14 * ahead.x;
    if (!rm_scene_is_open(scene, x, y) || !rm_scene_is_open(scene, x, camera->y)) {
        x = camera->x;
        y = camera->y;
    }
    return (rm_trace_lamp){(float)x, (float)y, 0.62F, .color = {7, 6.2F, 5}, .core = 6};
}
