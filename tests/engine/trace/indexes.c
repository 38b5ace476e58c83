// The tracer's indexes only say where to look. On random maps, these tests hold what is found
// through them against a search of everything, in doubles.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "kernels/kernels.h"
#include "support/isas.h"
#include "support/studio.h"
#include "support/test.h"
#include "trace/grid.h"
#include "trace/lamps.h"
#include "world/compile.h"

enum { SIDE = 45, SEGMENTS = 30, LAMPS = 12 };

// Every object is opaque. Later seeds have more walls.
static rm_scene *random_scene(rm_random *random, int seed) {
    char header[8192] = "NO builtin:brick@4\nSO builtin:brick@4\nWE builtin:brick@4\n"
                        "EA builtin:brick@4\nF 1,2,3\nC 4,5,6\nS builtin:brick@4\n";
    for (int i = 0; i < SEGMENTS * (seed % 2); i++) {
        double x = rm_random_between(random, 5, SIDE - 5),
               y = rm_random_between(random, 5, SIDE - 5);
        snprintf(header + strlen(header), 100, "SEG %.3f %.3f %.3f %.3f builtin:brick@4\n", x, y,
                 x + rm_random_between(random, -4, 4), y + rm_random_between(random, 0.1, 4));
    }
    for (int i = 0; i < LAMPS; i++) // some in line with cells' sides
        snprintf(header + strlen(header), 100, "LIGHT %.*f %.*f 0.5 255,255,255 %d\n", i % 3,
                 rm_random_between(random, 2, SIDE - 2), i % 4,
                 rm_random_between(random, 2, SIDE - 2), 1 + i % 2);
    char grid[SIDE * (SIDE + 1)];
    for (int i = 0; i < SIDE * (SIDE + 1); i++) {
        int x = i % (SIDE + 1), y = i / (SIDE + 1), dice = (int)rm_random_below(random, 200);
        bool wall = !(x % (SIDE - 1)) || !(y % (SIDE - 1)) || dice < seed * seed;
        grid[i] = x == SIDE ? '/' : wall ? '1' : dice > 195 && seed % 2 ? '2' : '0';
    }
    grid[SIDE + 2] = 'N';
    grid[sizeof grid - 1] = '\0';
    rm_description *description = studio_read(header, grid);
    return rm_world_compile(description, nullptr);
}

static double meet_line(const double o[2], const double d[2], double x, double y, double ex,
                        double ey) {
    double cross = d[0] * ey - d[1] * ex, wx = x - o[0], wy = y - o[1];
    double t = (wx * ey - wy * ex) / cross, s = (wx * d[1] - wy * d[0]) / cross;
    return t > 0 && s >= 0 && s <= 1 ? t : INFINITY;
}

static double nearest_wall(const rm_scene *scene, const double o[2], const double d[2]) {
    double t = INFINITY;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (rm_cell_is_solid(scene, x, y))
                t = fmin(t, fmin(meet_line(o, d, x + (d[0] < 0), y, 0, 1),
                                 meet_line(o, d, x, y + (d[1] < 0), 1, 0)));
    return t;
}

static double nearest_object(const rm_scene *scene, const double o[2], const double d[2]) {
    double t = INFINITY, ex = -d[1] / hypot(d[0], d[1]), ey = d[0] / hypot(d[0], d[1]);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        if (scene->cells[i] == '2')
            t = fmin(t, meet_line(o, d, x + 0.5 - ex / 2, y + 0.5 - ey / 2, ex, ey));
    }
    for (int i = 0; i < scene->segment_count; i++) {
        const rm_segment *s = &scene->segments[i];
        t = fmin(t, meet_line(o, d, s->x1, s->y1, s->x2 - s->x1, s->y2 - s->y1));
    }
    return t;
}

static void rays_find_the_nearest_hit(void **state) {
    rm_trace_workspace *work = rm_allocate(sizeof *work);
    memset(work, 0, sizeof *work);
    rm_trace_rays *rays = &work->paths.rays;
    for (int seed = 0; seed < 8; seed++) {
        rm_random random = {seed};
        rm_scene *scene = random_scene(&random, seed);
        rm_trace_grid grid;
        assert_true(rm_trace_grid_create(&grid, scene, nullptr) &&
                    rm_trace_grid_update(&grid, scene, &(rm_view){}, nullptr));
        rm_trace_geometry geometry = {
            grid.words, SIDE, SIDE, {20, 7}, seed % 2 ? grid.panes : nullptr, 1, scene->atlas};
        int count = RM_BATCH - seed * 9;
        double expected[RM_BATCH];
        for (int i = 0; i < count; i++) {
            double o[2], d[2];
            do {
                for (int axis = 0; axis < 2; axis++) {
                    rays->origin[axis][i] =
                        (float)(rm_random_between(&random, 0, SIDE) - geometry.origin[axis]);
                    o[axis] = (double)rays->origin[axis][i] + geometry.origin[axis];
                    d[axis] = rays->direction[axis][i] =
                        i % 16 == axis ? 0 : (float)rm_random_between(&random, -1, 1);
                }
            } while (rm_cell_is_solid(scene, (int)o[0], (int)o[1]));
            double z = rays->origin[2][i] = (float)rm_random_between(&random, 0, 1);
            double dz = rays->direction[2][i] = (float)pow(rm_random_between(&random, -1, 1), 5);
            expected[i] = fmin((dz < 0 ? -z : 1 - z) / dz,
                               fmin(nearest_wall(scene, o, d), nearest_object(scene, o, d)));
        }
        FOR_EACH_ISA(isa) {
            rm_trace_query query = {&geometry, rays, count, .least_pixels = 16, .salt = 1};
            rm_kernels_for(isa)->find_hits(&query, &work->queues, &work->hits);
            for (int i = 0; i < count; i++)
                if (!(fabs(work->hits.t[i] - expected[i]) < 2e-4 * expected[i] + 1e-5))
                    fail_msg("seed %d, %s: ray %d stops at %g, not %g", seed, rm_isa_name(isa), i,
                             work->hits.t[i], expected[i]);
        }
        rm_trace_grid_destroy(&grid);
        rm_scene_destroy(scene);
    }
    free(work);
}

// Fills in the chance that a cell's table picks each lamp, and checks the weights that go with
// them.
static void read_table(const rm_lamp_tables *tables, int cell, double chances[LAMPS]) {
    uint32_t first = tables->starts[cell], count = tables->starts[cell + 1] - first;
    double weights[LAMPS] = {};
    memset(chances, 0, sizeof weights);
    for (const rm_lamp_choice *at = tables->choices + first; at < tables->choices + first + count;
         at++) {
        double share = (at->first >> 16) / 65536.0;
        chances[at->first & 0xFFFF] += share / count;
        chances[at->second] += (1 - share) / count;
        weights[at->first & 0xFFFF] = at->weight[0];
        weights[at->second] = at->weight[1];
    }
    for (int i = 0; i < LAMPS; i++)
        assert_true(weights[i] == 0 || fabs(chances[i] * weights[i] - 1) < 2e-3);
}

static void a_cell_lists_every_lamp_that_can_light_it_and_few_others(void **state) {
    for (int seed = 2; seed < 9; seed += 2) {
        rm_random random = {seed};
        rm_scene *scene = random_scene(&random, seed);
        rm_lamp_tables tables;
        assert_true(rm_lamp_tables_create(&tables, scene, nullptr));
        int seen = 0;
        for (int i = 0; i < LAMPS * 150; i++) {
            const rm_lamp *lamp = &scene->lamps[i % LAMPS];
            rm_vec2 rim = rm_direction(rm_random_between(&random, 0, 360));
            rm_vec2 way = rm_direction(rm_random_between(&random, 0, 360));
            double o[2] = {lamp->x + 0.05 * rim.x, lamp->y + 0.05 * rim.y}, d[2] = {way.x, way.y};
            double end = rm_cell_is_solid(scene, (int)o[0], (int)o[1])
                             ? 0
                             : fmin(nearest_wall(scene, o, d), 23.9);
            for (int step = 1; step < 20 && end > 0; step++, seen++) {
                double t = end * (1 - pow(0.6, step)), chances[LAMPS];
                read_table(&tables, (int)(o[1] + t * d[1]) * SIDE + (int)(o[0] + t * d[0]),
                           chances);
                assert_true(chances[i % LAMPS] > 0);
            }
        }
        assert_true(seen > 10000);
        // Where a third of the cells are walls, a lamp sees a small part of those in its range.
        assert_true(seed < 8 || tables.starts[SIDE * SIDE] < LAMPS * 100);
        rm_lamp_tables_destroy(&tables);
        rm_scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_find_the_nearest_hit),
        cmocka_unit_test(a_cell_lists_every_lamp_that_can_light_it_and_few_others),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
